id: msvc-not-found
title: The Microsoft C++ compiler was not found
about: torch
match:
  - pattern: 'Microsoft Visual C\+\+ 14\.\d+ (?:or greater )?is required'
    near: '{torch}'
    # The package that is being built decides, not the torch that pip lists on the way.
    unless_near: '(?:building wheel for|building '')(?! ?[\w.-]{0,30}(?:{torch}|cuda))\s*\w'
  - pattern: 'Microsoft Visual C\+\+ 14\.\d+ (?:or greater )?is required'
    near: 'torch.utils.cpp_extension'
    example: |
      C:\env\torch\utils\cpp_extension.py:184: UserWarning: Attempted to use ninja
      building 'painter._C' extension
      error: Microsoft Visual C++ 14.0 is required.
  - 'Could not find MSVC/GCC/CLANG installation|Compiler: cl(?:\.exe)? is not found|Cannot find compiler .cl\.exe|\[''where'', ''cl''\]'
  - pattern: 'Could not locate a supported Microsoft Visual C\+\+ installation|compiler found in \S+ \(None, .cl\b'
    example: "InvalidCxxCompiler: No working C++ compiler found in torch._inductor.config.cpp.cxx: (None, 'cl')"
  - pattern: 'command .cl(?:\.exe)?. failed: (?:None|No such file)'
    when: {about_torch: true}
    example: 'Building a torch extension: error: command ''cl.exe'' failed: None'
  - pattern: 'Error checking compiler version for cl'
    needs: '\A.*(?:\bcl\b|compiler)'
    weak: true
    example: |
      Title: No compiler
      UserWarning: Error checking compiler version for cl: [WinError 2]
  - pattern: '(?:can ?not|can''t|couldn''t) find (?:`|'')?cl\.exe|cl\.exe(?=\W? (?:is |was )?(?:not found|missing))|(?:找不到|没有) ?cl\.exe'
    in: [title, prose]
    weak: true
    example: 'The build can''t find cl.exe.'
never: {os: macos}
consequences: ['WinError 2\]']
outranks: [missing-build-tools]
fix:
  - text: 'Install Microsoft''s [C++ Build Tools](https://visualstudio.microsoft.com/visual-cpp-build-tools/), unless you have them:'
    run: winget install -e --id Microsoft.VisualStudio.2022.BuildTools --override "--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"
  - Then start your command from the "x64 Native Tools Command Prompt", which puts `cl` on `PATH`. To build an extension there, first run `set DISTUTILS_USE_SDK=1`.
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
