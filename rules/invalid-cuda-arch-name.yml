id: invalid-cuda-arch-name
title: CMake was given a CUDA architecture name that it does not know
about: torch
match:
  - 'Invalid CUDA_ARCH_NAME(?:[\w\s,:]{0,120}\. Got \w)?'
  - 'Unknown CUDA Architecture Name|arch_bin wasn''t set for some reason'
never: {accelerator: [amd, intel, apple, ascend]}
causes:
  - id: cuda-arch-name
    near: 'Invalid CUDA_ARCH_NAME'
    fix:
      - first:
          - text: 'This build script has a fixed list of names. Delete the `build` folder, and configure again with the one that fits your GPU:'
            run: cmake .. {cmake_arch_flags}
          - This build script has a fixed list of names. Delete the `build` folder, and configure again with `-DCUDA_ARCH_NAME=` and your GPU's generation from the list in the message, or `All`.
      - In Detectron, updating past commit 8f2f5cf also fixes it.
    canonical: https://github.com/facebookresearch/Detectron/issues/251
    examples: |
      Invalid CUDA_ARCH_NAME, supported values: Kepler, Maxwell, Pascal, Volta,
      All, Manual.  Got Auto
  - id: fermi
    near: 'Architecture Name 2\.[01]\b'
    title: This GPU is too old for PyTorch
    fix: It is a Fermi card (compute capability 2), which no release of PyTorch supports. Build without CUDA, by setting `USE_CUDA=0` (`NO_CUDA=1` before 1.2).
    related: null
    examples: 'Unknown CUDA Architecture Name 2.0 in CUDA_SELECT_NVCC_ARCH_FLAGS'
fix:
  - PyTorch's CMake script does not accept that spelling. Plain numbers work.
  - include: arch-list
labels: 'install: compiling'
related: https://github.com/pytorch/pytorch/issues/113948
examples:
  match:
    - 'Unknown CUDA Architecture Name 9.0a in CUDA_SELECT_NVCC_ARCH_FLAGS'
    - 'Found Unknown CUDA Architecture Name in CUDA_SELECT_NVCC_ARCH_FLAGS: Blackwel'
  no_match:
    - 'ValueError: Unknown CUDA arch (8.6) or GPU not supported'
    - 'Unknown CMake command "cuda_select_nvcc_arch_flags".'
