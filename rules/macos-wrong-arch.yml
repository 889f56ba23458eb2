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
fix: Something was installed under Rosetta and run natively, or the reverse. On Apple silicon, use a native terminal and a Python in which `platform.machine()` gives `arm64`, make a new environment, and reinstall with `--no-cache-dir`. For libtorch, download the archive for your processor.
labels: 'install: wrong build'
examples:
  match: "OSError: dlopen(torch/lib/libtorch_global_deps.dylib): (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"
  no_match: "NotImplementedError: The operator 'aten::_fft_r2c' is not currently implemented for the MPS device."
