id: macos-wrong-arch
title: Python and this library were built for different Mac processors
about: torch
match:
  - 'but is an incompatible architecture|mach-o, but wrong architecture'
  - pattern: 'attempting to link with file built for macOS-(?:x86_64|arm64)|found architecture .(?:x86_64|arm64)., required architecture'
    near: 'torch|libc10'
    unless_near: 'building for iOS'
    example: 'ld: warning: ignoring file libtorch.dylib, building for macOS-arm64 but attempting to link with file built for macOS-x86_64'
when: {about_torch: true}
unless_near: 'dlopen\(\S{0,200}-packages/(?![\w.-]{0,30}(?:{torch}))'
fix:
  - first:
      - near: 'have \W?x86_64\W+need \W?arm64'
        when: {raised_by: torch}
        unless: 'migrat|time machine|new mac'  # Then every package is Intel's.
        text: Your Python is for Apple silicon, but this torch is for Intel, probably from an install under Rosetta. Reinstall torch in a terminal where `arch` prints `arm64`.
        run: {install: torch, options: --force-reinstall --no-cache-dir}
      - near: 'have \W?arm64e?\W+need \W?x86_64'
        text: The library is for Apple silicon, and the program that loads it is an Intel one. On Apple silicon, use the arm64 build of Python (or of the application), and make the environment again with it. An Intel Mac needs the Intel build of the library.
      - {needs: 'libtorch[/-]|\bcmake\b|\bld: ', text: 'The libtorch is for Intel, and the program is for Apple silicon. Download the arm64 archive.', unless: 'site-packages'}
      - Most likely the library is for Intel, and the program is for Apple silicon. Make a new environment with a Python in which `platform.machine()` gives `arm64`, and install there with `pip install --no-cache-dir`.
labels: 'install: wrong build'
examples:
  match: "OSError: dlopen(torch/lib/libtorch_global_deps.dylib): (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"
  no_match: "NotImplementedError: The operator 'aten::_fft_r2c' is not currently implemented for the MPS device."
