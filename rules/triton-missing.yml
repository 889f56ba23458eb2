id: triton-missing
title: Triton is not installed
match:
  - 'Cannot find a working triton installation|TritonMissing'
  - '(?:No matching distribution found for|satisfies the requirement|installation candidates for) triton(?![\w-])'
  - 'Distribution .triton==[^\n]{0,200}can''t be installed'
  - pattern: 'No module named .?triton(?![\w.])'
    unless_near: '_is_triton_available'
    never: {os: linux}
  - 'Windows not yet supported for torch\.compile'
causes:
  - id: macos
    when: {os: macos}
    fix: Triton has no wheels for macOS. Take it out of the requirements and run without the features that need it, or use Linux.
  - id: linux
    when: {os: linux}
    fix: On Linux, torch's CUDA wheels install the Triton that they need. Reinstall torch with its dependencies, and do not pin `triton` yourself. A CPU build comes without it.
    canonical: null
fix:
  - first:
      - Triton has no official wheels for Windows. Run without `torch.compile` and Triton kernels, use WSL2, or install the Windows build that goes with torch {torch} with `pip install "triton-windows=={matching_triton}.*"`.
      - Triton has no official wheels for Windows. Run without `torch.compile` and Triton kernels, use WSL2, or install the `triton-windows` package, at the version that its README gives for your torch.
labels: 'install: packages'
canonical: https://github.com/pytorch/pytorch/issues/122094
examples:
  match:
    - 'RuntimeError: Cannot find a working triton installation.'
    - 'ERROR: No matching distribution found for triton'
  no_match:
    - |
      A matching Triton is not available, some optimizations will not be enabled.
      Error caught was: No module named 'triton'
    - "ModuleNotFoundError: No module named 'triton.ops'"
