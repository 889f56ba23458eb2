id: torchvision-torch-mismatch
title: Your torchvision and torch builds do not match
about: torch
match:
  - 'torchvision::\w+ does not exist|No such operator torchvision::|Could not run .torchvision::\w+. with arguments from the .CUDA. backend'
  - 'Couldn''t load custom C\+\+ ops|PyTorch and torchvision were compiled with different|partially initialized module .torchvision. has no attribute .extension'
  - pattern: 'torchvision/_C[\w.-]*\.so: undefined symbol|from torchvision import _C ImportError: (?:DLL load failed|[^\n]{0,200}undefined symbol)'
    example: 'ImportError: /env/torchvision/_C.so: undefined symbol: _ZN3c106Device8validateEv'
  - pattern: '_OpNamespace. .torchvision. object has no attribute|could not be located in the dynamic link library [^\n]{0,200}torchvision[\\/]+_C\.pyd'
    example: "AttributeError: '_OpNamespace' 'torchvision' object has no attribute 'nms'"
  - pattern: 'torchvision==[\d.]+ is incompatible with torch=='
    weak: true
    example: 'WARNING torchvision==0.18 is incompatible with torch==2.4.'
  - pattern: 'No module named .torch\._custom_ops|module .torch\.library. has no attribute'
    near: 'torchvision[\\/]+_meta_registrations\.py'
    example: |
      File "/env/site-packages/torchvision/_meta_registrations.py", line 163, in <module>
      AttributeError: module 'torch.library' has no attribute 'register_fake'
  - pattern: '\btorchvision [\d.]+\S* (?:requires|has requirement) torch==\S+ but you(?:''ll)? have torch \d'
    weak: true
    example: 'torchvision 0.20.1 requires torch==2.5.1, but you have torch 2.6.0 which is incompatible.'
unless_near: 'torch\.hub\.list'
fix:
  - first:
      - when: {wrong_torchvision: true}
        text: You have torchvision {torchvision}, but torch {torch} needs torchvision {matching_torchvision}.
      - torch {torch} goes with torchvision {matching_torchvision}, of the same CUDA variant.
  - first:
      - when: {torchvision_command: true}
        # Without torch's version, the command mends the release but not the CUDA variant.
        any: [{when: {torch: true}}, {unless_near: 'different CUDA|from the .CUDA. backend'}]
        all:
          - {text: Install the torchvision that was built for your torch., run: '{torchvision_command}'}
          - when: {torch: false}
            text: If that changes nothing, the two probably come from different indexes. Uninstall torchvision, and repeat the command with the `--index-url` that torch came from.
      - when: {jetson: true}
        text: The published torchvision does not work with NVIDIA's torch for Jetson. Keep that torch, and build the matching torchvision from its source, or use NVIDIA's PyTorch container for your JetPack.
      - when: {wrong_torchvision: true}
        text: Install `torchvision=={matching_torchvision}` from the index or page that your torch came from.
      - when: {torch: false, install_command: true}
        any: [{when: {gpu: true}}, {when: {torch_cuda: true}}]
        all: ['torch and torchvision must be matching releases from the same index.', {include: install}]
      - Uninstall torch and torchvision, then install both in one command from the same index, so that their versions and CUDA builds match. https://pytorch.org/get-started/previous-versions/ lists the pairs.
  - include: unlocked-change
labels: 'install: packages'
canonical: https://github.com/pytorch/vision/issues/1405
examples:
  match:
    - 'RuntimeError: operator torchvision::nms does not exist'
    - 'RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions.'
  no_match: 'UserWarning: Failed to load image Python extension: libtorch_cuda_cu.so: cannot open shared object file'
