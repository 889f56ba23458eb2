id: cudnn-version-mismatch
title: PyTorch loaded a cuDNN that is not its own
about: torch
match:
  - 'cuDNN version (?:incompatibility|mismatch)|compiled against (?:cuDNN )?\(?\d[\d,. ]*\)? but (?:found runtime|link)'
  - 'libcudnn\w*\.so[.\d]*: undefined symbol|version libcudnn\w*\.so[.\d]* not defined in file'
  - pattern: 'CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH'
    example: 'RuntimeError: cudnnFinalize failed cudnn_status: CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH'
  - pattern: 'entry point cudnn\w+ could not be located'
    example: 'The procedure entry point cudnnGetLibConfig could not be located in the dynamic link library C:\env\torch\lib\cudnn_cnn64_9.dll'
outranks: [missing-cuda-shared-lib]
fix:
  - first:
      - when: {posix: true}
        near: 'LD_LIBRARY_PATH contains|/usr/(?:local/cuda|lib)\S*/libcudnn'
        include: own-libraries-first
      - when: {posix: true}
        never: {installer: conda, torch: '<1.13'}
        text: torch ships with the cuDNN that it needs. Probably another package overwrote that copy, or one on `LD_LIBRARY_PATH` is loaded instead. The commands below fix both cases, and keep your torch.
        run:
          - unset LD_LIBRARY_PATH
          - uninstall: nvidia-cudnn-cu11 nvidia-cudnn-cu12 nvidia-cudnn-cu13
          - install: torch
      - when: {os: windows}
        text: torch ships with the cuDNN that it needs, and another copy is found first. Remove the other copy's folder from `PATH`.
      - include: own-libraries-first
causes:
  - id: mixed-libraries
    near: 'undefined symbol|not defined in file'
    canonical: https://github.com/pytorch/pytorch/issues/119989
    examples: 'libcudnn_ops.so.9: undefined symbol: cudnnGetLibConfig, version libcudnn_graph.so.9'
labels: 'install: system'
canonical: https://github.com/pytorch/pytorch/issues/80637
examples:
  match:
    - 'RuntimeError: cuDNN version incompatibility: PyTorch was compiled  against (8, 5, 0) but found runtime version (8, 3, 3).'
    - 'Could not load library libcudnn_cnn_train.so.8. Error: /usr/local/cuda/lib64/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn'
  no_match: 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
