id: msvc-not-found
title: The Microsoft C++ compiler was not found
about: python
match:
  # Any package counts, in a report about torch or among a project's requirements.
  - pattern: 'Microsoft Visual C\+\+ 14\.\d+ (?:or greater )?is required|.nmake. .-\?. failed with'
    any: [{when: {requirements_file: true}}, {when: {about_torch: true}}, {needs: '\binstall\.py|\A.*requirements'}, {when: {unbuilt: true}}]
    with: {builder: pip}
    example: |
      Collecting pyopenjtalk (from -r requirements.txt (line 9))
      CMake Error at CMakeLists.txt:9 (project):
        Running 'nmake' '-?' failed with: no such file or directory
  - 'Could not find MSVC/GCC/CLANG installation|Compiler: cl(?:\.exe)? is not found|Cannot find compiler .cl\.exe|\[''where'', ''cl''\]'
  - pattern: 'Could not locate a supported Microsoft Visual C\+\+ installation|compiler found in \S+ \(None, .cl\b'
    example: "InvalidCxxCompiler: No working C++ compiler found in torch._inductor.config.cpp.cxx: (None, 'cl')"
  - pattern: 'command .cl(?:\.exe)?. failed: (?:None|No such file)'
    when: {about_torch: true}
    example: 'Building a torch extension: error: command ''cl.exe'' failed: None'
  - pattern: 'Error checking compiler version for cl'
    needs: '\A.*(?:\bcl\b|compiler)|^error: \[WinError 2\]'
    weak: true
    example: |
      Title: No compiler
      UserWarning: Error checking compiler version for cl: [WinError 2]
  - pattern: '(?:can ?not|can''t|couldn''t) find (?:`|'')?cl\.exe|cl\.exe(?=\W? (?:is |was )?(?:not found|missing))|(?:找不到|没有) ?cl\.exe'
    in: [title, prose]
    weak: true
    example: 'The build can''t find cl.exe.'
never: {os: macos}
consequences: ['WinError 2\]', 'No module named', 'CMAKE_\w+_COMPILER not set']
outranks: [missing-build-tools, missing-python-dependency]
causes:
  - id: requirement
    when: {builder: pip}
    unless_near: 'cpp_extension'
    title: A package has to be compiled, and the Microsoft C++ compiler is not installed
    fix:
      - '{built_package} has no wheel for your Python on Windows.'
      - first:
          - when: {environment: [comfyui-portable, comfyui-repack, embedded, one-click]}
            text: This bundled Python has no headers either, so a compiler alone will not do. Install a prebuilt wheel of that package for its Python version. The project's README often links one.
          - all: [{include: build-tools}, Then repeat the install from a new terminal.]
    canonical: null
    examples: |
      Collecting insightface==0.7.3 (from -r requirements.txt (line 4))
      building 'insightface.thirdparty.face3d.mesh.cython.mesh_core_cython' extension
      error: Microsoft Visual C++ 14.0 or greater is required.
fix:
  - first:
      - needs: '\b(?:have|installed) (?:\w+ )?(?:VS|visual studio) ?20\d\d|\b(?:VS|visual studio) ?20\d\d (?:\w+ )?is installed'
        text: Start your command from the "x64 Native Tools Command Prompt", which puts `cl` on `PATH`. If there is no such prompt, add "Desktop development with C++" in the Visual Studio Installer.
      - all: [{include: build-tools}, 'Then start your command from the "x64 Native Tools Command Prompt", which puts `cl` on `PATH`.']
  - To build an extension there, first run `set DISTUTILS_USE_SDK=1`.
labels: 'install: compiling'
canonical: https://github.com/pytorch/pytorch/pull/132533
examples:
  match:
    - 'torch._inductor.exc.InductorError: RuntimeError: Compiler: cl is not found.'
    - |
      building 'torch_scatter._scatter_cpu' extension
      error: Microsoft Visual C++ 14.0 or greater is required.
  no_match:
    - "error: command 'cl.exe' failed with exit status 2"
    - 'UserWarning: Error checking compiler version for cl: [WinError 2] The system cannot find the file specified'
    - |
      building 'lxml.etree' extension
      error: Microsoft Visual C++ 14.0 or greater is required.
