id: windows-long-path
title: A path is longer than Windows' limit of 260 characters
about: python
match:
  - 'not have Windows Long Path support|Filename longer than 260 characters|Cannot open compiler generated file: .{2}: Invalid argument'
  - pattern: '\[WinError 206\]|\(os error 206\)|The filename or extension is too long|文件名或扩展名太长'
    # Windows says the same of a command line that is too long.
    unless_near: 'add_dll_directory|_execute_child|CreateProcess'
    example: 'ERROR: Could not install packages due to an OSError: [WinError 206] The filename or extension is too long'
  - pattern: '(?:unable to create file|cannot create directory at|unable to stat|cannot stat) [^\n]{1,400}: Filename too long'
    with: {tool: git}
    example: 'error: unable to create file csrc/ck/example/conv_fp16.cpp: Filename too long'
  # Only a new pip gives the hint. Windows itself just says that there is no such file.
  - pattern: '\[(?:Errno 2|WinError 3)\][^'']{1,60}''[a-z]:\\(?:\\{0,2}+[^\\'']){225}'
    example: >-
      FileNotFoundError: [Errno 2] No such file or directory:
      'C:\Users\someone\OneDrive\Documents\programs\painter_windows_portable\painter\plugins\monocular-depth-estimation\checkpoints\acme\depth\.cache\huggingface\download\checkpoints\depth_large.pth.0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef.incomplete'
never: {os: [linux, macos]}
consequences: ['Could not install packages due to|No module named|unable to checkout|No such file or directory']
causes:
  - id: git
    when: {tool: git}
    fix: {text: 'git has its own setting for long paths. Run this, then clone or install again:', run: git config --global core.longpaths true}
    canonical: null
    examples: 'error: unable to create file a/b.cpp: Filename too long'
  - id: compiler
    near: 'longer than 260 characters|compiler generated file'
    fix: ninja and MSVC can fail even with long paths switched on. Move the project to a short folder such as `C:\src`, set `TEMP` and `TMP` to one such as `C:\t`, and build again.
    canonical: null
    examples: 'ninja: error: Stat(C:/Users/me/app/build/op.obj): Filename longer than 260 characters'
fix:
  - near: 'pip-install-\w+[\\/]+(?:xformers|flash.attn)'
    text: pip is unpacking this package's sources, as it found no wheel for your Python and torch. First look for a version that has a wheel. Otherwise, even with long paths switched on, you face a long compile.
  - first:
      - needs: '{no_root}'
        text: 'Make an environment in a short folder, then repeat the install in the same terminal:'
        run: ['python -m venv C:\v', 'C:\v\Scripts\activate']
      - all:
          - text: 'Switch long paths on in a terminal opened as administrator, then try again from a new one:'
            run: 'reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f'
          - If you have no administrator rights, install into an environment in a short folder, such as `python -m venv C:\v` makes.
labels: 'install: system'
canonical: https://pip.pypa.io/warnings/enable-long-paths
examples:
  match: 'HINT: This error might have occurred since this system does not have Windows Long Path support enabled.'
  no_match:
    - "OSError: [Errno 36] File name too long: 'a prompt.png'"
    - |
      os.add_dll_directory(path)
      FileNotFoundError: [WinError 206] The filename or extension is too long
