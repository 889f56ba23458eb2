id: arch-list-mismatch
title: This build has no kernels for your GPU
match:
  - 'no kernel image (?:is )?available|cudaErrorNoKernelImageForDevice|CUDA_ERROR_NO_BINARY_FOR_GPU'
  - 'is not compatible with the current PyTorch install'
  - 'PyTorch no longer supports this GPU|does not include kernels for this GPU|No published PyTorch CUDA builds for'
  # torch 2.8 to 2.10 print this falsely for a GB10, where 12.0 code runs.
  - pattern: 'which is of (?:cuda|compute) capability'
    never: {capability: '12.1'}
    weak: true
  - pattern: '\bsm_?\d{2,3}\W{0,3}(?:is )?(?:not compatible|incompatible)'
    in: [title, prose]
    when: {about_torch: true}
    weak: true
  - pattern: '(?:CUDA (?:kernel |runtime )?(?:error|failed)|cudaCheckError\(\) failed|error=(?:8|98))[^\n]{0,12}: invalid device function'
    unless: '\brocm|\bgfx\d'
    weak: true
  # A list is a packaging flaw only when the report is about it.
  - pattern: 'TORCH_CUDA_ARCH_LIST\W{1,4}[\d.; ]*\d\+PTX[; ]\d'
    when: {ptx_below_highest: true}
    needs: '\A.*(?:\barch(?:s|itectures?)?\b|arch_list|\bPTX\b|compute capabilit)'
    weak: true
  - {pattern: 'no kern[ae]l ima|(?:没有|无)可.{0,12}内核[映镜图]像|cuda runtime error \((?:48|209)\)', weak: true}
never: {gpu_vendor: amd, os: macos}
unless_near: 'HIP error|hipError'
consequences: ['CUDA (?:runtime )?error', 'CUDNN_STATUS|CUBLAS_STATUS|cublas runtime error', '{gpu_unusable}']
causes:
  - id: ptx-below-highest
    when: {ptx_below_highest: true}
    near: 'TORCH_CUDA_ARCH_LIST'
    unless: 'no kernel image|is not compatible with the current PyTorch'
    title: '`+PTX` is not on the highest entry of `TORCH_CUDA_ARCH_LIST`'
    fix: |
      A GPU newer than the list compiles its kernels from the PTX, so the PTX of an old architecture costs it speed and features. Put it on the highest entry of each list, as in:

      ```
      TORCH_CUDA_ARCH_LIST="{corrected_arch_list}"
      ```
    related: https://github.com/pyg-team/pyg-lib/pull/443
    examples: |
      Title: Our wheels target the wrong architectures
      export TORCH_CUDA_ARCH_LIST="7.0+PTX;8.0;9.0"
  - id: extension
    when: {gpu_fit: supported}
    unless: 'is not compatible with the current PyTorch|no longer supports this GPU'
    title: A compiled extension has no kernels for your GPU
    fix: &extension
      - first:
          - when: {gpu_fit: false}
            text: The error comes from a package's own kernel, not from torch, so reinstalling torch will not help.
          - torch {torch} itself supports your {gpu} (`{gpu_sm}`), so reinstalling it will not help. The package at the end of the traceback was built without code for this GPU.
          - torch itself supports your {gpu} (`{gpu_sm}`), so reinstalling it will not help. The package at the end of the traceback was built without code for this GPU.
      - first:
          - |
            Install a wheel of that package that covers `{gpu_sm}` or, if it supports this GPU at all, build it from source with:

            ```
            {set_arch_list}
            ```
          - Install a wheel of that package that covers your GPU, or build it from source with `TORCH_CUDA_ARCH_LIST` set to its compute capability.
    examples: |
      RuntimeError: CUDA error: no kernel image is available for execution on the device
      PyTorch version: 2.5.1+cu124
      OS: Ubuntu 22.04
      GPU 0: NVIDIA GeForce RTX 4090
  - id: extension
    when: {gpu_fit: false}
    near: 'failed with error (?:code )?no kernel image|\.(?:cuh?|h):\d+\): no kernel image'
    unless: 'is not compatible with the current PyTorch|no longer supports this GPU'
    title: A compiled extension has no kernels for your GPU
    fix: *extension
  - id: gpu-too-new
    when: {gpu_fit: too-new, capability: '>=10'}
    title: This PyTorch build has no kernels for your GPU
    fix: &too-new
      - first:
          - Your {gpu} is `{gpu_sm}`, and torch {torch} stops at `{highest_sm}`.
          - Your {gpu} is `{gpu_sm}`, and the installed torch stops at `{highest_sm}`.
          - Your {gpu} is `{gpu_sm}`, which is too new for this torch's CUDA {torch_cuda}.
      - when: {install_command: false, capability: '>=10'}
        text: It needs torch 2.7 or later, built for CUDA 12.8 or later. A `cu126` wheel never works, however new.
      - include: install
    related: https://github.com/pytorch/pytorch/issues/151376
  - id: gpu-too-new
    when: {gpu_fit: too-new}
    title: This PyTorch build has no kernels for your GPU
    fix: *too-new
  - id: gpu-too-old
    when: {gpu_fit: too-old}
    title: This PyTorch build has dropped your GPU
    fix:
      - first:
          - Your {gpu} is `{gpu_sm}`, and torch {torch} starts at `{lowest_sm}`.
          - Your {gpu} is `{gpu_sm}`, and the installed torch starts at `{lowest_sm}`.
          - Your {gpu} is `{gpu_sm}`, which this torch's CUDA {torch_cuda} has dropped.
      - when: {install_command: false, no_fit: false, capability: '>=5,<7.5'}
        text: The last builds for Maxwell, Pascal and Volta cards are those of torch 2.14 on the `cu126` index.
      - include: install
    examples: |
      NVIDIA GeForce GTX 1080 with CUDA capability sm_61 is not compatible with the current PyTorch installation.
      The current PyTorch install supports CUDA capabilities sm_75 sm_80 sm_86 sm_90 sm_100 sm_120.
  - id: torch-build
    needs: 'is not compatible with the current PyTorch|no longer supports this GPU'
    title: This PyTorch build has no kernels for your GPU
    fix:
      - include: install
fix:
  - first:
      - Either torch or a compiled extension was built without code for your {gpu} (`{gpu_sm}`).
      - Either torch or a compiled extension was built without code for this GPU.
  - 'If `python -c "import torch; print(torch.ones(1).cuda() + 1)"` works, it is the package at the end of the traceback: replace it, or rebuild it with `TORCH_CUDA_ARCH_LIST` covering your GPU. If that fails too, replace torch.'
  - include: install
labels: 'install: wrong build'
canonical: https://github.com/pytorch/pytorch/issues/31285
examples:
  match:
    - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
    - 'Found GPU0 Quadro K4200 which is of cuda capability 3.0. PyTorch no longer supports this GPU because it is too old.'
  no_match:
    - 'RuntimeError: HIP error: no kernel image is available for execution on the device'
    - 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
    - 'Found GeForce GTX 1060 which is too old to be supported by the triton GPU compiler'
    - 'This is not the usual "no kernel image is available" error: the process hangs.'
    - |
      Title: The build fails with a missing header
      TORCH_CUDA_ARCH_LIST="7.0+PTX;8.0;9.0" pip install .
      fatal error: Python.h: No such file or directory
