id: libstdcxx-too-old
title: An old `libstdc++` was loaded first
about: torch
match:
  - '(?:GLIBCXX_3\.4|CXXABI_1\.3)[\d.]*\W{0,3}not f'
  - pattern: 'GLIBCXX_3\.4\.\d+'
    in: [title, prose]
    near: '(?:can ?not|can''t|unable to|n''t) (?:be )?f[io]u?nd|missing|找不到'
    weak: true
    example: 'Importing torch says that GLIBCXX_3.4.30 is missing.'
any:
  - when: {about_torch: true}
  - when: {exception: [importerror, oserror], culprit: true}
  - {when: {exception: importerror}, near: '\.cpython-3\S+\.so'}
unless_near: '\bnode\d*(?:/bin/node)?: /lib|required by \S*/node\)'
causes:
  - id: conda-copy
    near: '(?:conda|mamba|miniforge|envs/)\S*libstdc\+\+'
    fix:
      - text: 'The copy in your conda environment is too old for the library in the error. With the environment activated, update it:'
        run: '{conda} install -y -c conda-forge "libstdcxx-ng>=13"'
    examples:
      - "ImportError: /opt/conda/envs/app/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by torch/lib/libc10.so)"
      - "ImportError: /opt/conda/lib/libstdc++.so.6: version `GLIBCXX_3.4.32' not found (required by _ops.cpython-39-x86_64-linux-gnu.so)"
fix:
  - first:
      - any: [{when: {environment: conda}}, {when: {environment: unknown}, needs: '(?<!\[)\bconda\b'}]
        text: 'The copy that was loaded is too old for the library in the error. With the conda environment activated, install a newer copy and put it first on the library path, then start the program from the same terminal:'
        run: ['{conda} install -y -c conda-forge "libstdcxx-ng>=13"', {set: 'LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH'}]
      - The system's copy is too old for the library in the error. Use a newer system or a container, or a conda environment, which can bring its own. Do not overwrite the copy in `/usr/lib`.
labels: 'install: system'
related: https://github.com/pytorch/pytorch/issues/8318
examples:
  match: "ImportError: /usr/lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /env/torch/lib/libtorch_python.so)"
  no_match: 'c++ -D_GLIBCXX_USE_CXX11_ABI=0 -I/env/torch/include -c op.cpp'
