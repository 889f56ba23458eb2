id: missing-build-tools
title: A tool that the build needs is missing
about: python
match:
  - pattern: 'Failed to find C compiler|No working C\+\+ compiler found|InvalidCxxCompiler|xcrun: error: invalid active developer path|xcode-select: note: No developer tools were found'
    with: {missing: compiler}
    example: 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
  - pattern: '(?:gcc|[gc]\+\+|\bcc|clang). failed: (?:No such file|[^\x00-\x7f]|Datei oder|Aucun fichier|No existe)|(?:unable to execute|No such file or directory:) .(?:[\w/-]{0,40}(?:gcc|[gc]\+\+)|cc|clang)[''"]|: (?:gcc|[gc]\+\+|cc): (?:command )?not found|error: linker .cc. not found'
    with: {missing: compiler}
    example: "error: command 'x86_64-linux-gnu-gcc' failed: No such file or directory"
  - pattern: '(?:trying to exec|cannot execute) .cc1plus|No CMAKE_(?:C|CXX)_COMPILER could be found|build program corresponding to .Unix Makefiles|Command .\[.which., .c\+\+.\]. returned non-zero|Unknown compiler\(s\): \[\[.c[c+]|Could not find compiler set in environment variable C'
    never: {os: windows}
    unless_near: 'Visual Studio|NMake'
    with: {missing: compiler}
    example: "gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory"
  - pattern: '\b(?:Python|pyconfig)\.h\W{0,2}(?:: No such file|: 没有那个文件| (?:file )?not found)|C1083[^\n]{0,60}\bPython\.h'
    with: {missing: Python.h}
    example: 'main.c:5:10: fatal error: Python.h: No such file or directory'
  - pattern: 'Failed to find Python libs'
    with: {missing: Python.h}
    weak: true
    example: 'UserWarning: Failed to find Python libs.'
  - pattern: 'CMake must be installed to build|CMake is not (?:installed on your system|found in PATH)|No such file or directory: .cmake[''"]|command .cmake. failed: No such file|Cannot find CMake executable|Could not find .cmake. executable|Problem with the CMake installation'
    with: {missing: cmake}
    example: 'RuntimeError: CMake must be installed to build the following extensions: dlib'
  - pattern: 'can.t find Rust compiler|Cargo, the Rust package manager, is not installed|No such file or directory: .cargo[''"]'
    with: {missing: rust}
    example: "error: can't find Rust compiler"
  - pattern: 'Cannot find command .git\b|Bad git executable|Git executable not found|No such file or directory: .git[''"]'
    with: {missing: git}
    example: "ERROR: Cannot find command 'git' - do you have 'git' installed and in your PATH?"
  # Scripts ask git for a version and carry on, and people miss it for reasons of their own.
  - pattern: '(?<![\w.-])(?P<missing>git|cmake)(?:\.exe)?{no_such_command}|command not found: (?P<missing>git|cmake)$'
    needs: '{traceback}|\.(?:bat|sh|py)\b|\bpip3? install'
    weak: true
    example: |
      C:\app>update.bat
      "git" не является внутренней или внешней
  - pattern: 'git: .lfs. is not a git command|git-lfs: (?:command )?not found'
    with: {missing: git-lfs}
    example: "git: 'lfs' is not a git command. See 'git --help'."
  - pattern: 'command .(?P<missing>swig|make)(?:\.exe)?. failed: (?:No such file|None)|No such file or directory: .(?P<missing>swig|make|pkg-config)[''"]|(?P<missing>pkg-config) is required for building'
    never: {os: windows}
    example: "error: command 'swig' failed: No such file or directory"
consequences: ['WinError 2\]|Error building extension|CMAKE_\w+_COMPILER not set|CMAKE_MAKE_PROGRAM|clang\W failed|BackendCompilerFailed|CppCompileError|while executing command git']
causes:
  - id: embedded-python
    when: {missing: Python.h}
    needs: 'python_embedd?ed|[\\/]system[\\/]+python[\\/]'
    title: This embedded Python has no `include` and `libs` folders
    fix:
      - first:
          - Triton and extensions compile against them. Copy both folders from a full installation of Python {python} into the folder that holds this `python.exe`. `libs` is not `Lib`, which must stay as it is.
          - Triton and extensions compile against them. Copy both folders from a full installation of the same Python version into the folder that holds this `python.exe`. `libs` is not `Lib`, which must stay as it is.
    examples: |
      D:\ComfyUI\python_embeded\Lib\site-packages\triton\windows_utils.py
      cuda_utils.c:13: error: include file 'Python.h' not found
  - id: headers-on-windows
    when: {missing: Python.h}
    any: [{when: {os: windows}}, {near: 'C1083|include file .Python\.h. not found|find Python libs'}]
    title: The compiler cannot find Python's headers
    fix: An embedded or portable Python comes without the `include` and `libs` folders. Copy both folders from a full installation of the same version into the folder that holds `python.exe`, or use a full Python.
    examples: |
      OS: Windows 10
      op.cpp(1): fatal error C1083: Cannot open include file: 'Python.h': No such file or directory
  - id: triton-on-windows
    when: {missing: compiler, os: windows}
    near: 'Failed to find C compiler'
    title: Triton found no C compiler
    fix:
      - first:
          - text: Current builds of `triton-windows` include a C compiler, and version {matching_triton} goes with {your_torch}.
            when: {torch: '>=2.6'}
            run: {install: 'triton-windows=={matching_triton}.*', options: --upgrade}
          - Current builds of `triton-windows` include a C compiler. Upgrade `triton-windows` to the latest build of the version that its README gives for your torch.
    examples: |
      OS: Windows 11
      RuntimeError: Failed to find C compiler. Please specify via CC environment variable.
  - id: compiler-on-windows
    when: {missing: compiler, os: windows}
    title: No C++ compiler was found
    fix: Install Microsoft's [C++ Build Tools](https://visualstudio.microsoft.com/visual-cpp-build-tools/) with "Desktop development with C++", and start the program from the "x64 Native Tools Command Prompt".
    examples: |
      OS: Windows 11
      InvalidCxxCompiler: No working C++ compiler found in torch._inductor.config.cpp.cxx
  - id: compiler-on-macos
    when: {missing: compiler}
    any: [{when: {os: macos}}, {near: 'xcrun|xcode-select'}]
    title: Apple's command-line tools are not installed
    fix: {text: 'They hold the C and C++ compilers, which this step needs.', run: xcode-select --install}
    examples: 'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools)'
  - id: compiler
    when: {missing: compiler}
    title: No C or C++ compiler was found
    fix:
      - {near: 'triton|inductor|Failed to find C compiler', text: 'Triton and `torch.compile` compile code while the program runs, so they need a compiler even if you build nothing yourself.'}
      - include: system-package
      - {near: cc1plus, text: 'If you chose a particular gcc, it needs the g++ of the same version.'}
    examples: '/bin/sh: 1: c++: not found'
  - id: rust
    when: {missing: rust}
    title: pip found no wheel for your Python, and building this package needs Rust
    fix:
      - first:
          - {when: {wheelless: true}, include: wheelless}
          - Most often the `{unbuilt}` that was asked for is too old to have a wheel for your Python. Make the environment with the Python that this project names, or allow a newer version of that package.
          - Most often an old pinned version has no wheel for a newer Python. Make the environment with the Python that this project names, or allow a newer version of that package.
      - If you can change neither Python nor the package's version, install Rust from https://rustup.rs and open a new terminal.
    examples: 'Cargo, the Rust package manager, is not installed or is not on PATH.'
  # An isolated build would not see it, and CMake 4 refuses older projects.
  - id: cmake-from-pip
    when: {missing: cmake, in_build: false, exception: FileNotFoundError}
    unless: '\bpip3? install'
    title: This step needs CMake, and found none
    fix: {text: 'pip can install the official CMake, without administrator rights.', run: {install: cmake<4}}
    examples: |
      Traceback (most recent call last):
        File "make_ops.py", line 7, in <module>
      FileNotFoundError: [Errno 2] No such file or directory: 'cmake'
  - id: named
    when: {system_package: true}
    title: This step needs {system_package}, and found none
    fix: {include: system-package}
    examples: 'ImportError: Failed to initialize: Bad git executable.'
fix: Install the tool that the error names, and try again in a new terminal.
labels: 'install: compiling'
examples:
  no_match:
    - "error: command 'gcc' failed with exit status 1"
    - "fatal error C1083: Cannot open include file: 'stdio.h': No such file or directory"
    - "error: [Errno 2] No such file or directory: 'nvcc'"
    - 'fatal: clone failed, git exit code: 128'
