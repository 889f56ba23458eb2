id: cuda-version-mismatch
title: Your CUDA toolkit is not the version that PyTorch was built with
about: torch
match:
  - '(?:detected CUDA version \S+ )?mismatches the version that was used to compile(?: PyTorch \([\d.]+\))?|detected CUDA version \S+ mismatch'
  - pattern: 'does not match the version torch was compiled with'
    example: 'Exception: Installed CUDA version 12.1 does not match the version torch was compiled with 11.7'
  # apex refuses another minor version as well, and torch has builds for few of those.
  - pattern: 'does not match the version used to compile Pytorch|extensions are being compiled with a version of Cuda that does not'
    with: {minor_too: 'true'}
    example: 'RuntimeError: Cuda extensions are being compiled with a version of Cuda that does not match'
never: {other_hardware: true}
unless_near: 'since the APIs are compatible|compiled with Cuda None'
fix:
  - first:
      - Your nvcc is CUDA {toolkit}, and torch was built with {torch_cuda}. The driver, and the number that `nvidia-smi` shows, do not matter here.
      - '`nvcc --version` must agree with `torch.version.cuda`. The driver, and the number that `nvidia-smi` shows, do not matter here.'
  - first:
      - needs: '{cannot_change_cuda}'
        never: {install_docs: true, engine: true, environment: conda, minor_too: true}
        text: Keep the toolkit that you have, and install a build of torch {toolkit_torch} that works with it.
        run: '{toolkit_command}'
      - all:
          - include: cuda-toolkit
          - never: {install_docs: true, engine: true, minor_too: true}
            # With conda the toolkit is one command, so a torch that may be pinned is left alone.
            any: [{when: {toolkit_keeps_torch: true}}, {never: {environment: conda}}, {when: {posix: false}}]
            all:
              - text: Or keep your toolkit, and install a build of torch {toolkit_torch} that works with it.
                run: '{toolkit_command}'
              - when: {toolkit_command: true, toolkit_keeps_torch: false}
                text: This project may need a different torch release, so changing the toolkit is safer.
labels: 'install: compiling'
examples:
  match:
    - |
      The detected CUDA version (11.8) mismatches the version that was used to compile
      PyTorch (12.4). Please make sure to use the same CUDA versions.
    - 'Installed CUDA version 12.3 does not match the version torch was compiled with 11.8, unable to compile'
  no_match:
    - 'UserWarning: The detected CUDA version (12.2) has a minor version mismatch with the version that was used to compile PyTorch (12.1).'
    - 'Installed CUDA version 12.3 does not match the version torch was compiled with 12.1 but since the APIs are compatible, accepting this combination'
