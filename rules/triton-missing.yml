id: triton-missing
title: Triton is not installed
about: torch
match:
  - 'Cannot find a working triton installation|TritonMissing|Windows not yet supported for torch\.compile'
  - pattern: '(?:No matching distribution found for|satisfies the requirement|installation candidates for) (?P<requirement>triton(?![\w-])\S*)|Distribution .triton==[^\n]{0,200}can''t be installed'
    example: 'ERROR: No matching distribution found for triton'
  - pattern: '(?<![\w-])triton(?:[=<>][\w.,=<>]{1,30})? has no wheels with a matching'
    example: 'Because triton==3.2.0 has no wheels with a matching platform tag (e.g., `win_amd64`)'
  - pattern: '(?:No module named .?|No package metadata was found for )triton(?![\w.-])'
    unless_near: '_is_triton_available'
    any: [{never: {os: linux}}, {when: {failure: traceback}}]
    example: "ModuleNotFoundError: No module named 'triton'"
causes:
  - id: only-a-warning
    needs: 'A matching Triton is not available'
    unless: 'Error: No module named .triton|triton installation|TritonMissing|distribution found for triton'
    title: This warning does no harm
    fix: xformers prints it wherever Triton is absent, as it usually is on Windows, and then works without it. If something else fails, please post that error.
    canonical: null
    examples: |
      Title: No module named 'triton'
      A matching Triton is not available, some optimizations will not be enabled.
      Error caught was: No module named 'triton'
  - id: macos
    when: {accelerator: apple}
    fix: Triton has no wheels for macOS. Take it out of the requirements and run without the features that need it, or use Linux.
    examples: |
      On an M2 MacBook:
      ERROR: No matching distribution found for triton
  # Only on Linux does the index list any version.
  - id: pinned-version
    near: 'requirement triton\S* [^\n]*from versions: \d|triton\S* has no wheels with a matching Python'
    title: That Triton release has no wheel for your Python
    fix:
      - first:
          - {text: '{your_torch} goes with Triton {matching_triton}.', run: {install: 'triton=={matching_triton}.*'}}
          - {text: 'The nearest release that your Python can install is {nearest_listed}.', run: {install: 'triton=={nearest_listed}'}}
          - {text: Install a release that has a wheel for your Python., run: {install: triton}}
      - torch installs the Triton that it needs, so you can delete the `triton` line from the requirements. To keep that version instead, use an older Python.
    canonical: null
    examples: 'ERROR: Could not find a version that satisfies the requirement triton==2.1.0 (from versions: 2.2.0, 2.3.0)'
  - id: linux
    any: [{when: {os: linux}}, {when: {posix: true}}]
    fix:
      - first:
          - never: {accelerator: [amd, intel]}
            text: '{your_torch} goes with Triton {matching_triton}.'
            run: {install: 'triton=={matching_triton}.*'}
          - never: {accelerator: [amd, intel]}
            text: Install Triton and torch in one command, so that the installer picks the Triton that matches your torch.
            run: {install: torch triton}
          - torch's builds for your GPU bring a Triton of their own. Reinstall torch with its dependencies, from the same index.
    canonical: null
    examples: |
      RuntimeError: Cannot find a working triton installation.
      OS: Ubuntu 24.04
fix:
  - first:
      - text: Triton has no official wheels for Windows, and `triton-windows` {matching_triton} goes with {your_torch}.
        when: {torch: '>=2.4'}
        run: {install: 'triton-windows=={matching_triton}.*'}
      - when: {torch: false}
        text: Triton has no official wheels for Windows, so use `triton-windows` instead. Its newest release suits a current torch, and its README gives the one for an older torch.
        run: {install: triton-windows}
      - when: {torch: '<2.4'}
        text: Triton has no official wheels for Windows, and its replacement, `triton-windows`, needs a later torch than your {torch}.
      - Triton has no official wheels for Windows. There, install the `triton-windows` package, at the version that its README gives for your torch.
  - {near: 'distribution found for triton|requirement triton', text: 'Also delete `triton` from the requirements, as `triton-windows` does not satisfy that requirement.'}
  - Or run without `torch.compile` and Triton kernels, or use WSL2.
labels: 'install: packages'
canonical: https://github.com/pytorch/pytorch/issues/122094
examples:
  match: 'RuntimeError: Cannot find a working triton installation.'
  no_match:
    - |
      Title: Slow on Windows
      Found backend triton: {'available': False, 'unavailable_reason': "ImportError: No module named 'triton'"}
    - |
      A matching Triton is not available, some optimizations will not be enabled.
      Error caught was: No module named 'triton'
    - "ModuleNotFoundError: No module named 'triton.ops'"
