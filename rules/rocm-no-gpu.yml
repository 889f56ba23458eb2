id: rocm-no-gpu
title: The ROCm build of PyTorch finds no usable AMD GPU
about: torch
match:
  - 'No HIP GPUs? (?:are |is )?available|Unexpected error from hipGetDeviceCount|(?:HIP error|runtime error \(100\) ?): (?:no ROCm-capable device|hipErrorNoDevice)'
  # ROCm's own tools print these, whatever the GPU is wanted for.
  - pattern: 'no ROCm-capable device is detected|Unable to open /dev/kfd read-write(?!: Invalid argument)|ROCk module is NOT loaded'
    needs: ['{torch}', '{gpu_unusable}|\A.*(?:\bcpu\b|(?:not|n''t) (?:see|detect|find))']
    example: |
      torch.cuda.is_available() is False, and rocminfo says:
      Unable to open /dev/kfd read-write: Permission denied
  - pattern: '{sees_no_gpu}|deserialize object on a CUDA device'
    when: {build: rocm}
    example: |
      torch version: 2.8.0+rocm6.4
      RuntimeError: Torch is not able to use GPU
  - pattern: '{said_unavailable}|Is CUDA available ?: False'
    any: [{when: {build: rocm}}, {when: {accelerator: amd, build: false}, needs: 'rocm/pytorch|whl/(?:nightly/)?rocm'}]
    needs: '{gpu_missed}'
    weak: true
    example: |
      Title: torch.cuda.is_available() is False
      torch version: 2.8.0+rocm6.4
consequences: ['{gpu_unusable}', 'hipErrorNoDevice|hipErrorInvalidDevice\b']
causes:
  - id: no-amd-gpu
    needs: '\b(?:geforce|[rg]tx ?\d{3})|\b(?:non-AMD|(?:no|without an?) AMD (?:gpu|card))'
    unless: 'radeon|\brx ?\d{3}|\bgfx\d|instinct|\bmi ?\d{2}'
    title: This is the build of PyTorch for AMD's GPUs, and there is none here
    fix: Uninstall torch, torchvision and torchaudio, and install the build for this machine from https://pytorch.org/get-started/locally/.
    labels: 'install: wrong build'
    examples: |
      My card is a GeForce RTX 3060.
      RuntimeError: No HIP GPUs are available
  - id: wsl
    any: [{when: {wsl: true}}, {needs: '\bWSL2?\b(?! system or)'}]
    fix: Under WSL there is no `/dev/kfd`, and adding your user to a group does not help. You need AMD's Windows driver and its runtime for WSL, and the steps differ by ROCm release, so follow [AMD's guide](https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installrad/wsl/install-pytorch.html).
    examples: |
      Ubuntu 24.04 in WSL2
      RuntimeError: No HIP GPUs are available
  - id: windows
    when: {os: windows}
    fix: On Windows, ROCm supports only some cards, and each needs a minimum driver version. Check your card against [AMD's guide](https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installrad/windows/install-pytorch.html), and unset `HIP_VISIBLE_DEVICES` if it is set. With a card that is not listed, run on the CPU.
    examples: |
      OS: Windows 11
      RuntimeError: No HIP GPUs are available
  - id: no-driver
    needs: 'ROCk module is NOT loaded|\*-display UNCLAIMED'
    fix: The `amdgpu` kernel driver is not loaded. Install a release of it that supports your kernel and your GPU, reboot, and check that `rocminfo` lists the card.
    examples: |
      RuntimeError: No HIP GPUs are available
      ROCk module is NOT loaded, possibly no GPU devices
  - id: old-card
    when: {gfx: gfx803}
    fix: Current ROCm releases no longer support this card (`{gfx}`), so no setting makes this build find it. Run on the CPU, or use a newer card.
    examples: |
      I have an RX 570.
      RuntimeError: No HIP GPUs are available
  - id: container-user
    needs: ['/dev/kfd read-write: Permission denied', '\b(?:docker|podman)\b|container\b']
    title: The container's user has no permission to open `/dev/kfd`
    fix:
      - first:
          - {needs: podman, text: 'Start the container with `--group-add keep-groups`, as a user who is in the host''s `render` group.'}
          - Start the container with `--group-add $(stat -c %g /dev/kfd)`, which adds the host's group by its number.
    examples: |
      In the container, torch.cuda.is_available() is False.
      Unable to open /dev/kfd read-write: Permission denied
  - id: user
    needs: '/dev/kfd read-write: Permission denied|is not member of \S+ group'
    title: Your user has no permission to open `/dev/kfd`
    fix:
      text: 'Run this, or have the administrator do it, then log in again:'
      run: &join_groups sudo usermod -a -G render,video $LOGNAME
    related: https://github.com/ROCm/legacy-rocm-build/issues/1798
    examples: |
      torch.cuda.is_available() is False.
      Unable to open /dev/kfd read-write: Permission denied
  - id: container
    needs: '\b(?:docker|podman) run\b'
    unless: '--device[ =]+\W?/dev/kfd|--privileged|Device Type: GPU'
    fix: A container sees the GPU only if it is given both devices. Start it with `--device=/dev/kfd --device=/dev/dri --group-add video`.
    examples: |
      $ docker run -it trainer
      RuntimeError: No HIP GPUs are available
  - id: hidden-gpu
    needs: '(?:HIP|ROCR)_VISIBLE_DEVICES ?= ?\W?[1-9]'
    fix: '`HIP_VISIBLE_DEVICES` and `ROCR_VISIBLE_DEVICES` hide every GPU if they name one that does not exist. Unset them, and try again.'
    examples: |
      $ HIP_VISIBLE_DEVICES=2 python train.py
      RuntimeError: No HIP GPUs are available
  # The usual cause is ruled out, and the others are too many to guess at.
  - id: unexplained
    needs: 'Device Type: GPU|rocminfo\W? (?:works|lists|shows|runs)|^(?:\(\S+\) )?root@|\b(?:docker|podman|distrobox|apptainer|singularity)\b|\busermod\b'
    mode: label
    labels: 'install: unclear'
    examples:
      - |
        rocminfo lists my card, and yet:
        RuntimeError: No HIP GPUs are available
      - |
        Inside docker:
        RuntimeError: No HIP GPUs are available
fix:
  text: 'Most often your user has no permission to open `/dev/kfd`. If `rocminfo` says "Permission denied", run this and log in again:'
  run: *join_groups
labels: 'install: system'
examples:
  match: 'RuntimeError: No HIP GPUs are available'
  no_match:
    - |
      Unable to open /dev/kfd read-write: Invalid argument
    - 'RuntimeError: HIP error: invalid device function'
    - 'ROCk module is NOT loaded, possibly no GPU devices'
