id: torchvision-torch-mismatch
title: torchvision and torch do not belong together
match:
  - 'torchvision::\w+ does not exist|No such operator torchvision::'
  - 'Couldn''t load custom C\+\+ ops'
  - 'PyTorch and torchvision were compiled with different'
  - 'Could not run .torchvision::\w+. with arguments from the .CUDA. backend'
  - 'partially initialized module .torchvision. has no attribute .extension'
  - 'torchvision/_C[\w.-]*\.so: undefined symbol'
  - 'from torchvision import _C ImportError: (?:DLL load failed|[^\n]{0,200}undefined symbol)'
  - pattern: 'torchvision/_meta_registrations\.py'
    near: 'No module named .torch\._custom_ops|module .torch\.library. has no attribute'
unless_near: 'torch\.hub\.list'
fix:
  - first:
      - when: {wrong_torchvision: true}
        text: You have torchvision {torchvision}, and torch {torch} goes with {matching_torchvision}.
      - torch {torch} goes with torchvision {matching_torchvision}, of the same CUDA variant.
  - first:
      - |
        Install the torchvision that was built for your torch:

        ```
        {torchvision_command}
        ```
      - Uninstall both, then install them in one command from one index, so that release and CUDA variant agree. https://pytorch.org/get-started/previous-versions/ lists the pairs.
labels: 'install: packages'
canonical: https://github.com/pytorch/vision/issues/1405
examples:
  match:
    - 'RuntimeError: operator torchvision::nms does not exist'
    - 'RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions.'
  no_match: 'UserWarning: Failed to load image Python extension: libtorch_cuda_cu.so: cannot open shared object file'
