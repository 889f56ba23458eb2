id: rocm-unsupported-gfx
title: This ROCm build has no kernels for your GPU
about: torch
match:
  - 'HIP error\W{1,3}(?:invalid device f(?:unction)?|no kernel image)|hipErrorNoBinaryForGpu(?! ?: continue)|hipErrorInvalidDeviceFunction'
  - 'Cannot read \S{0,300}TensileLibrary|TensileLibrary\w*\.dat: (?:No such file|Illegal seek)|Unable to find code object for all current devices|No compatible code objects found for:? gfx'
  - pattern: 'no kernel image is available|CUDA error: invalid device function|device kernel image is invalid'
    when: {accelerator: amd}
    example: |
      On a Radeon RX 6600:
      RuntimeError: CUDA error: invalid device function
# Then the fault is that a ROCm build was installed at all.
any: [{unless: 'geforce|\b[rg]tx ?\d'}, {needs: 'radeon|\bamd\b|gfx\d|\b(?:rx|mi) ?\d{3}|instinct'}]
causes:
  - id: hipblaslt
    near: 'blaslt error: Cannot read'
    unless: 'TORCH_BLAS_PREFER_HIPBLASLT\W{1,4}0'
    title: This build's hipBLASLt has no kernels for your GPU
    fix:
      - text: 'Have torch use rocBLAS instead, and start the program from the same terminal:'
        run: [{set: TORCH_BLAS_PREFER_HIPBLASLT=0}, {set: DISABLE_ADDMM_CUDA_LT=1}]
    related: null
    examples: 'rocblaslt error: Cannot read /opt/rocm/lib/hipblaslt/library/TensileLibrary_lazy_gfx90a.dat: No such file or directory'
  - id: integrated-gpu
    any:
      - when: {integrated_beside_card: true}
      - when: {gfx: gfx1036}  # Too small to compute on, so there is a card beside it.
      - {needs: '\bigpu\b|integrated (?:gpu|graphics)', when: {gfx: true, gfx_is_integrated: false}, unless_near: TensileLibrary}
    never: {gfx_override: true}
    unless: ['(?:HIP|ROCR|CUDA)_VISIBLE_DEVICES', 'rocm/vllm']  # Most of those images lack the card too.
    title: PyTorch may be using the integrated GPU, which this build has no kernels for
    fix:
      - first:
          - when: {os: windows}
            text: 'Let PyTorch see only the graphics card, which Windows usually lists second, and start the program from the same terminal:'
            run: {set: HIP_VISIBLE_DEVICES=1}
          - text: 'Let PyTorch see only the graphics card (use 0 if `rocminfo` lists that GPU first, or 1 if second), and start the program from the same terminal:'
            run: {set: HIP_VISIBLE_DEVICES=0}
    examples: |
      rocminfo lists gfx1100 and gfx1036 here.
      RuntimeError: HIP error: invalid device function
  # AMD's own builds are made for the card that they are installed for, so a gap in one is AMD's to mend.
  - id: amd-build
    needs: '\+rocm[\d.]+a20\d{6}|rocm[_-]sdk[_-](?:libraries|device)|therock'
    mode: label
    labels: 'install: unclear'
    examples: |
      PyTorch version: 2.11.0+rocm7.13.0a20260416
      torch.AcceleratorError: HIP error: device kernel image is invalid
  # A supported card that used to work, or a wish for one that has no stand-in: no build is known to help.
  - id: no-known-build
    any:
      - when: {first_gfx_torch: true, torch_lacks_gfx: false}
        needs: '\ba regression\b|\A.*regression|\bused to work|\b(?:worked|w(?:as|ere) working) (?:fine )?(?:before|until|(?:in|on|with) (?:ROCm )?\d)'
      - when: {gfx: true, first_gfx_torch: false, gfx_override: false}
        needs: '\A.*{wish}'
    mode: label
    labels: 'install: unclear'
    examples:
      - |
        My gfx1100 worked with ROCm 6.3, and since the update I get:
        RuntimeError: HIP error: invalid device function
      - |
        Title: Kernels for gfx90c would be welcome
        RuntimeError: HIP error: invalid device function
  - id: rocblas
    near: 'TensileLibrary'
    canonical: https://github.com/ROCm/rocBLAS/issues/1339
    examples: 'rocBLAS error: Cannot read /env/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx900'
fix:
  - first:
      - unless: 'HSA_OVERRIDE_GFX_VERSION'
        never: {os: windows}
        text: 'Your GPU (`{gfx}`) can usually run the kernels of a similar GPU, though AMD does not support that. Set this, and start the program from the same terminal:'
        run: {set: 'HSA_OVERRIDE_GFX_VERSION={gfx_override}'}
      - when: {torch_lacks_gfx: true, install_command: true}
        all: ['{your_torch} is older than your GPU (`{gfx}`).', {include: install}]
      - when: {first_gfx_torch: true}
        never: {os: windows}
        text: PyTorch's own ROCm wheels include `{gfx}` in torch {first_gfx_torch} and later, but an image or a compiled package is often built for a few other GPUs only. Use one that lists your GPU, or build it with `PYTORCH_ROCM_ARCH={gfx}`.
      - when: {gfx: gfx803}
        text: Current ROCm releases no longer support this card (`gfx803`). Run on the CPU, or build an old ROCm and torch for it.
      - when: {gfx: true}
        text: AMD publishes torch for more GPUs than PyTorch does. Install `torch[device-{gfx}]` as [its instructions](https://github.com/ROCm/TheRock/blob/main/RELEASES.md) say, if they list it.
      - The fix depends on your GPU, so please post the output of `rocminfo | grep gfx`. On Linux, an RX 6000 card usually runs with `HSA_OVERRIDE_GFX_VERSION=10.3.0`, and an RX 7000 card with `11.0.0`.
  - any: [{when: {integrated_beside_card: true}}, {when: {gfx: [gfx1030, gfx1100, gfx1200, gfx1201]}}]
    unless: '(?:HIP|ROCR|CUDA)_VISIBLE_DEVICES|rocm/vllm'
    text: 'If the machine also has an integrated GPU, hide that one: set `HIP_VISIBLE_DEVICES=0` if `rocminfo` lists the card first.'
labels: 'install: wrong build'
related: https://github.com/pytorch/pytorch/issues/147626
examples:
  match:
    - 'RuntimeError: HIP error: invalid device function'
  no_match:
    - 'RuntimeError: CUDA error: invalid device function'
    - ':3:hip_platform.cpp :700 : init: Returned hipErrorNoBinaryForGpu : continue parsing remaining modules'
    - 'RuntimeError: No HIP GPUs are available'
