id: rocm-no-gpu
title: The ROCm build of PyTorch finds no usable AMD GPU
about: torch
match:
  - 'No HIP GPUs? (?:are |is )?available|Unexpected error from hipGetDeviceCount|(?:HIP error|runtime error \(100\) ?): (?:no ROCm-capable device|hipErrorNoDevice)'
  # ROCm's own tools print these, whatever the GPU is wanted for.
  - pattern: 'no ROCm-capable device is detected|Unable to open /dev/kfd read-write(?!: Invalid argument)|ROCk module is NOT loaded'
    needs: ['{torch}', '{gpu_unusable}|\A.*\bcpu\b']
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
    related: null
    examples: |
      My card is a GeForce RTX 3060.
      RuntimeError: No HIP GPUs are available
  - id: wsl
    any: [{when: {wsl: true}}, {needs: '\bWSL2?\b(?! system or)'}]
    fix: Under WSL there is no `/dev/kfd`, and groups do not help. It takes AMD's Windows driver and its runtime for WSL, and the steps differ by ROCm release, so follow [AMD's guide](https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installrad/wsl/install-pytorch.html).
    related: null
    examples: |
      Ubuntu 24.04 in WSL2
      RuntimeError: No HIP GPUs are available
  - id: windows
    when: {os: windows}
    fix: On Windows, ROCm supports only some cards, each from a certain driver on. Check yours against [AMD's guide](https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installrad/windows/install-pytorch.html), and unset `HIP_VISIBLE_DEVICES` if it is set. With a card that is not listed, run on the CPU.
    related: null
    examples: |
      OS: Windows 11
      RuntimeError: No HIP GPUs are available
  - id: no-driver
    needs: 'ROCk module is NOT loaded|\*-display UNCLAIMED'
    fix: The `amdgpu` kernel driver is not loaded. Install a release of it that supports your kernel and your GPU, reboot, and check that `rocminfo` lists the card.
    related: null
    examples: |
      RuntimeError: No HIP GPUs are available
      ROCk module is NOT loaded, possibly no GPU devices
  - id: old-card
    when: {gfx: gfx803}
    fix: Current ROCm releases no longer support this card (`{gfx}`), so no setting makes this build find it. Run on the CPU, or use a newer card.
    related: null
    examples: |
      I have an RX 570.
      RuntimeError: No HIP GPUs are available
  - id: container-user
    needs: ['/dev/kfd read-write: Permission denied', '\b(?:docker|podman)\b|container\b']
    title: The container's user may not open `/dev/kfd`
    fix:
      - first:
          - {needs: podman, text: 'Start the container with `--group-add keep-groups`, as a user who is in the host''s `render` group.'}
          - Start the container with `--group-add $(stat -c %g /dev/kfd)`, which adds the host's group by its number.
    examples: |
      In the container, torch.cuda.is_available() is False.
      Unable to open /dev/kfd read-write: Permission denied
  - id: container
    needs: '\b(?:docker|podman|distrobox|apptainer|singularity)\b'
    unless: '--device[ =]/dev/kfd|Device Type: GPU|\balso tried (?:the |a )?docker'
    fix: A container sees the GPU only if it is given both devices. Start it with `--device=/dev/kfd --device=/dev/dri --group-add video`, and check that `rocminfo` lists the card inside.
    examples: |
      Inside docker:
      RuntimeError: No HIP GPUs are available
fix:
  - needs: '(?:HIP|ROCR)_VISIBLE_DEVICES ?='
    text: First unset `HIP_VISIBLE_DEVICES` and `ROCR_VISIBLE_DEVICES`, which hide every GPU if they name one that does not exist.
  - first:
      - needs: 'Device Type: GPU'
        when: {build: false}
        text: '`rocminfo` lists the card, so the driver works, and the likeliest cause is that this torch is not the ROCm build. If this prints `None`, install that from https://pytorch.org/get-started/locally/:'
        unless: 'No HIP GPUs|hipError|%2Brocm'
        run: {python: '-c "import torch; print(torch.version.hip)"'}
      - needs: 'Device Type: GPU'
        text: '`rocminfo` lists the card, so the driver works. Run the program as the same user. If it still fails, this torch was built for another ROCm release, or its ROCm does not support that card.'
      - needs: '^(?:\(\S+\) )?root@'
        text: Check that `rocminfo` lists the card. If it does not, the `amdgpu` driver is missing or does not support it. If it does, install the torch that was built for your ROCm release.
      - all:
          - text: 'The usual cause on Linux is that your user may not open `/dev/kfd`. Run this, then log in again:'
            run: sudo usermod -a -G render,video $LOGNAME
          - '`rocminfo` should then list the card without sudo. If it does not, check that ROCm supports that card.'
labels: 'install: system'
related: https://github.com/ROCm/legacy-rocm-build/issues/1798
examples:
  match: 'RuntimeError: No HIP GPUs are available'
  no_match:
    - |
      Unable to open /dev/kfd read-write: Invalid argument
    - 'RuntimeError: HIP error: invalid device function'
    - 'ROCk module is NOT loaded, possibly no GPU devices'
