id: submodule-not-cloned
title: This checkout lacks its git submodules
about: python
match:
  - pattern: '(?:submodules?|third.?party|3rd.?party|extern(?:al)?|vendor|deps)[\\/][^\n]{1,120}?(?:is not installable|. does not exist\.$(?<=looks like a path\. File [^\n]{1,200})|does not appear to be a Python project|(?:has no|neither|no) .?setup\.py)'
    example: "ERROR: Directory 'submodules/simple-knn' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."
  - pattern: '\b(?:glm/glm\.hpp|cutlass/[\w/]{1,60}\.h|cute/\w{1,30}\.hpp)\W{0,2}(?:: No such file|: 没有那个文件| file not found)'
    # A header that is missing while the program runs is a fault of the installed package.
    unless_near: '(?:site|dist)-packages[\\/](?:flashinfer|deep_gemm|sglang|vllm|tilelang)|\.cache[\\/]'
    example: 'forward.h:19:10: fatal error: glm/glm.hpp: No such file or directory'
  - pattern: 'does not contain a CMakeLists\.txt file'
    near: '(?:submodules?|third.?party|3rd.?party|extern(?:al)?|vendor|deps)[\\/]\S+ does not contain'
    example: |
      CMake Error at CMakeLists.txt:12 (add_subdirectory):
      The source directory /src/app/third_party/fmt does not contain a CMakeLists.txt file.
  - pattern: 'Did you (?:forget to )?run .?git submodule update|CUTLASS submodule not found|No module named .matcha[''"](?!;)'
    example: "Did you run 'git submodule update --init --recursive'?"
# If the reporter has run the cure, the repository itself lacks the link, and only a maintainer can mend that.
any:
  - needs: 'fatal: not a git repository'
  - unless: '(?:^(?<!run:\s{1,9})(?:\S{0,80}\$ )?|\b(?:ran|tried|after(?: running)?) \W{0,3})git submodule update --init --recursive'
consequences: ['No module named|CMake Error|Could not find any of|^fatal: not a git']
causes:
  - id: zip-download
    needs: '[\\/ ][\w.-]{1,60}-(?:main|master)(?:[\\/>]|$)|fatal: not a git repository|\bdownload[^\n.]{0,30}\b(?:zips?|tarball)\b|下载[^\n，。]{0,6}(?:zip|压缩包)'
    title: A ZIP download has no git submodules
    fix:
      - first:
          - {text: 'In a ZIP download, some folders that the build needs are empty. Get the project this way, and repeat the install there:', run: 'git clone --recursive {unzipped_repository}'}
          - In a ZIP download, some folders that the build needs are empty. Get the project with `git clone --recursive` and its URL, and repeat the install there.
    examples:
      - '/proj/app-main/src/gemm.h:12:10: fatal error: cutlass/cutlass.h: No such file or directory'
      - |
        $ git submodule update --init --recursive
        fatal: not a git repository (or any of the parent directories): .git
        forward.h:19:10: fatal error: glm/glm.hpp: No such file or directory
fix:
  - first:
      - text: 'A folder that the project needs is still empty. In the repository''s root, fetch it and install again:'
        run: [&fetch git submodule update --init --recursive, {options: '{own_install}'}]
      - text: 'A folder that the project needs is still empty. In the repository''s root, run this, then repeat the install:'
        run: *fetch
  - {near: 'named .matcha', unless: 'PYTHONPATH', text: '`third_party/Matcha-TTS` must also be on `PYTHONPATH`.'}
labels: 'install: compiling'
examples:
  no_match:
    - "ERROR: Directory '.' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."
    - "ModuleNotFoundError: No module named 'matcha.models'; 'matcha' is not a package"
    - 'submodules/simple-knn/simple_knn.cu(90): error: identifier "FLT_MAX" is undefined'
    - |
      I already ran `git submodule update --init --recursive`.
      fatal error: glm/glm.hpp: No such file or directory
