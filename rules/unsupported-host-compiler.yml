id: unsupported-host-compiler
title: Your C++ compiler is not a version that this build accepts
about: torch
match:
  - 'unsupported (?:GNU|Microsoft Visual Studio|clang) version|gcc versions later than \d|STL1002: Unexpected compiler version'
  - 'too old version of GCC|We need GCC \d+(?:\.\d)? or later'
  - pattern: '(?:greater than the maximum|less than the minimum) required version by CUDA'
    example: 'RuntimeError: The current installed version of g++ (13.2.0) is greater than the maximum required version by CUDA 12.1.'
  - pattern: 'unrecognized command.line option \W{1,2}-std=c\+\+(?:14|17|20)'
    when: {about_torch: true}
    example: |
      building 'torch_scatter._scatter_cpu' extension
      g++: error: unrecognized command line option '-std=c++17'
  - pattern: 'std_function\.h:\d+:\d+: error: parameter packs not expanded'
    needs: 'torch[/_]include|TORCH_EXTENSION_NAME|cpp_extension|building .\S+ extension'
    with: {max_gcc: '10'}  # nvcc before 11.6.2 cannot read GCC 11.2's headers.
    example: |
      building 'torch_scatter._scatter_cuda' extension
      /usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':
causes:
  - id: msvc
    near: 'Microsoft Visual Studio version|STL1002'
    fix:
      - first:
          - any: [{near: 'CUDA[\\/]+v9\.[01]\b'}, {when: {toolkit: '>=9,<9.2'}, unless_near: &toolkit-folder 'CUDA[\\/]+v\d'}]
            text: This CUDA refuses Visual Studio 2017 from 15.5 on, whatever the message says. Add the 14.11 toolset in the Visual Studio Installer and select it with `vcvarsall.bat x64 -vcvars_ver=14.11`, or use a newer toolkit with a torch to match.
          - near: 'versions between 201\d and 2019'
            text: This CUDA supports Visual Studio only up to 2019. Add the 2019 toolset (v142) in the Visual Studio Installer and select it with `vcvarsall.bat x64 -vcvars_ver=14.29`, or use a newer toolkit with a torch to match.
          - any:
              - near: 'CUDA[\\/]+v(?:11\.8|12\.[0-2])\b|expected CUDA 12\.4'
              - {when: {toolkit: '>=11.8,<12.3'}, unless_near: *toolkit-folder}
            text: CUDA 11.8 to 12.2 refuse Visual Studio 2022 17.10 and later, whatever the message says. Add an older MSVC toolset in the Visual Studio Installer and select it, as in `vcvarsall.bat x64 -vcvars_ver=14.39`, or use a newer toolkit with a torch to match.
          - Each CUDA toolkit accepts a range of MSVC versions, and may refuse late updates of a Visual Studio that the message names. Add an older MSVC toolset in the Visual Studio Installer and select it with `vcvarsall.bat x64 -vcvars_ver=` and its number, or use a newer toolkit with a torch to match.
    related: https://github.com/pytorch/vision/pull/8492
    examples: 'host_config.h(153): fatal error C1189: #error: -- unsupported Microsoft Visual Studio version!'
  - id: too-old
    near: 'too old version of GCC|We need GCC|less than the minimum|unrecognized command'
    fix:
      - first:
          - when: {environment: conda}
            never: {min_gcc: '>11', toolkit: '<11.4', torch_cuda: '<11.4', python: '<3.8'}
            text: 'With the conda environment activated, add GCC 11, which CUDA accepts from 11.4 on, and build again in the same terminal:'
            run: ['{conda} install -y -c conda-forge gxx=11', {set: CC=$CONDA_PREFIX/bin/gcc}, {set: CXX=$CONDA_PREFIX/bin/g++}]
          - Install GCC {min_gcc} or later alongside the system's own (conda-forge's `gxx` needs no root), and set `CC` and `CXX` to it for this build.
          - Install a newer GCC alongside the system's own (conda-forge's `gxx` needs no root), and set `CC` and `CXX` to it for this build.
    canonical: https://github.com/pytorch/pytorch/pull/120126
    examples: "#error \"You're trying to build PyTorch with a too old version of GCC. We need GCC 9 or later.\""
  - id: another-nvcc
    when: {unused_toolkit: true}
    title: The build does not use the CUDA toolkit that you have
    fix: {include: another-nvcc}
    related: null
    examples: |
      CUDA runtime version: 12.4.131
      error: #error -- unsupported GNU version! gcc versions later than 8 are not supported!
  - id: clang
    near: 'unsupported clang version'
    fix: Install a Clang in the range that the message gives, alongside the system's own, and set `CC` and `CXX` to it for this build.
    examples: 'error: -- unsupported clang version! clang version must be less than 16'
fix:
  - first:
      - when: {environment: conda, max_gcc: '>=9'}
        text: 'Your nvcc accepts GCC up to {max_gcc}. With the conda environment activated, add that version, and build again in the same terminal:'
        run: ['{conda} install -y -c conda-forge gxx={max_gcc}', {set: CC=$CONDA_PREFIX/bin/gcc}, {set: CXX=$CONDA_PREFIX/bin/g++}]
      - needs: '\b(?:fedora|arch ?linux|manjaro|opensuse)\b|{no_root}'
        when: {max_gcc: '>=9'}
        text: 'Your nvcc accepts GCC up to {max_gcc}. conda-forge has that version for any Linux, and needs no root. With conda or Miniforge installed, run this and build again in the same terminal:'
        run: ['conda create -y -p "$HOME/gcc{max_gcc}" -c conda-forge gxx={max_gcc}', {set: 'CC=$HOME/gcc{max_gcc}/bin/gcc'}, {set: 'CXX=$HOME/gcc{max_gcc}/bin/g++'}]
      - text: 'Your nvcc accepts GCC up to {max_gcc}. Install that version alongside the system''s own (`g++-{max_gcc}` on Debian and Ubuntu), and select it for this build only:'
        run: [{set: 'CC=gcc-{max_gcc}'}, {set: 'CXX=g++-{max_gcc}'}]
      - Install a GCC in the range that the message gives, alongside the system's own, and set `CC` and `CXX` to it for this build.
labels: 'install: compiling'
related: https://github.com/pytorch/pytorch/issues/136556
examples:
  match:
    - 'crt/host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!'
    - '  138 | #error -- unsupported GNU version! gcc versions later than 12 are not supported!'
  no_match: 'UserWarning: Your compiler (c++) may be ABI-incompatible with PyTorch!'
