id: rocm-unsupported-gfx
title: This ROCm build has no kernels for your GPU
about: torch
match:
  - 'HIP error\W{1,3}(?:invalid device f(?:unction)?|no kernel image)|hipErrorNoBinaryForGpu|hipErrorInvalidDeviceFunction'
  - 'Cannot read \S{0,300}TensileLibrary|TensileLibrary\w*\.dat: (?:No such file|Illegal seek)|Unable to find code object for all current devices'
  - pattern: 'no kernel image is available|CUDA error: invalid device function|device kernel image is invalid'
    when: {accelerator: amd}
    example: |
      On a Radeon RX 6600:
      RuntimeError: CUDA error: invalid device function
fix:
  - when: {gfx: [gfx1035, gfx1036, gfx1103]}
    text: '`{gfx}` is an integrated GPU. If the machine also has a graphics card, select that with `HIP_VISIBLE_DEVICES`.'
  - unless: 'HSA_OVERRIDE_GFX_VERSION'
    never: {os: windows}
    first:
      - when: {gfx: [gfx1031, gfx1032, gfx1034]}
        text: 'Your GPU (`{gfx}`) can usually run the kernels of its close relative, though AMD does not support that. Set this, and start the program from the same terminal:'
        run: {set: HSA_OVERRIDE_GFX_VERSION=10.3.0}
      - when: {gfx: [gfx1101, gfx1102]}
        text: 'Your GPU (`{gfx}`) can usually run the kernels of its close relative, though AMD does not support that. Set this, and start the program from the same terminal:'
        run: {set: HSA_OVERRIDE_GFX_VERSION=11.0.0}
  - first:
      - when: {gfx: [gfx90a, gfx942, gfx1030, gfx1100]}
        unless: HSA_OVERRIDE_GFX_VERSION
        unless_near: TensileLibrary
        text: PyTorch's own ROCm wheels include `{gfx}`. If `torch.cuda.get_arch_list()` shows it, rebuild the extension in the traceback with `PYTORCH_ROCM_ARCH={gfx}`.
      - A ROCm build of torch (and of any extension in the traceback) that includes `{gfx}` ends this. `torch.cuda.get_arch_list()` shows what yours has.
      - Compare your GPU's target (`rocminfo | grep gfx`) with `torch.cuda.get_arch_list()`, and install a ROCm build of torch (and of any extension in the traceback) that includes it.
  - when: {gfx: [false, gfx1030, gfx1100]}
    text: If the machine also has an integrated GPU, torch may have picked that. Select the card with `HIP_VISIBLE_DEVICES`.
causes:
  - id: rocblas
    near: 'TensileLibrary'
    canonical: https://github.com/ROCm/rocBLAS/issues/1339
    examples: 'rocBLAS error: Cannot read /env/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx900'
labels: 'install: wrong build'
related: https://github.com/pytorch/pytorch/issues/147626
examples:
  match:
    - 'RuntimeError: HIP error: invalid device function'
  no_match:
    - 'RuntimeError: CUDA error: invalid device function'
    - 'RuntimeError: No HIP GPUs are available'
