id: unsupported-gpu-arch
title: The compiler does not know this GPU architecture
match:
  - 'Unsupported gpu architecture'
  - 'Unknown CUDA arch\b'
  - 'invalid value for --gpu-architecture'
  - 'is not defined for option .gpu-(?:name|architecture)'
never: {gpu_vendor: amd}
causes:
  - id: nvrtc
    near: 'invalid value for --gpu-architecture'
    title: This PyTorch's run-time compiler is older than your GPU
    fix:
      - The compiler comes with torch, so the local CUDA toolkit does not matter. You need a torch built for a newer CUDA.
      - first:
          - when: {already_installed: true}
            text: Take a newer release from https://pytorch.org/get-started/locally/.
        include: install
    canonical: https://github.com/pytorch/pytorch/issues/87595
    examples: 'nvrtc: error: invalid value for --gpu-architecture (-arch)'
  - id: torch-list
    near: 'Unknown CUDA arch\b'
    title: This PyTorch does not know that GPU architecture
    fix:
      - first:
          - torch's extension builder accepts {rejected_arch} from torch {first_torch} on. Upgrade torch, or build for an architecture that it knows.
          - Upgrade torch, or build for an architecture that it knows. Check the spelling of `TORCH_CUDA_ARCH_LIST` too, as in `8.0;8.6+PTX`.
      - first:
          - |
            This list suits your GPU, torch and nvcc:

            ```
            {set_arch_list}
            ```
          - To keep this torch, set `TORCH_CUDA_ARCH_LIST` to the highest capability that it knows, with `+PTX`.
  - id: dropped
    when: {arch_dropped: true}
    title: Your CUDA toolkit has dropped an architecture that this build asks for
    fix:
      - nvcc accepts compute capability {rejected_arch} only up to CUDA {last_toolkit}. Remove it from `TORCH_CUDA_ARCH_LIST`, or from the `-gencode` flags in the project's build script. If your own GPU is the one that needs it, build with CUDA {last_toolkit} or older.
      - |
        This list suits your GPU:

        ```
        {set_arch_list}
        ```
    related: https://github.com/pytorch/pytorch/issues/121099
    examples: "nvcc fatal   : Unsupported gpu architecture 'compute_35'"
fix:
  - first:
      - Compute capability {rejected_arch} needs CUDA {first_toolkit} or later, and your nvcc is {toolkit}.
      - Compute capability {rejected_arch} needs nvcc from CUDA {first_toolkit} or later.
      - Your nvcc is older than the architecture that the build asks for.
  - Install a newer toolkit, of the same major version as `torch.version.cuda`, and point `CUDA_HOME` at it.
  - first:
      - when: {toolkit: true}
        text: |
          To build with the nvcc that you have:

          ```
          {set_arch_list}
          ```
      - As a stopgap, set `TORCH_CUDA_ARCH_LIST` to the highest capability that your nvcc knows, with `+PTX`.
labels: 'install: compiling'
canonical: https://github.com/deepspeedai/DeepSpeed/issues/607
examples:
  match:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_120'"
    - 'ValueError: Unknown CUDA arch (8.9) or GPU not supported'
  no_match:
    - 'Unknown CUDA Architecture Name 9.0a in CUDA_SELECT_NVCC_ARCH_FLAGS'
    - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
