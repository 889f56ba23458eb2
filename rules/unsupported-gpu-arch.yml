id: unsupported-gpu-arch
title: The compiler does not know this GPU architecture
about: torch
match:
  - 'Unsupported gpu architecture'
  - {pattern: 'Unknown CUDA arch\b', with: {compiler: torch}}
  - {pattern: 'invalid value for --gpu-architecture', with: {compiler: nvrtc}}
  - {pattern: '(?:sm_(?P<refused_sm>\d{2,3})[af]?\W )?is not defined for option .gpu-(?:name|architecture)', with: {compiler: ptxas}}
never: {other_hardware: true}
causes:
  - id: nvrtc
    when: {compiler: nvrtc}
    title: This PyTorch's run-time compiler is older than your GPU
    fix:
      - The compiler comes with torch, so the local CUDA toolkit does not matter. You need a torch built for a newer CUDA.
      - first:
          - {when: {gpu: true, already_installed: false}, include: install}
          - Take a newer release from https://pytorch.org/get-started/locally/.
    canonical: https://github.com/pytorch/pytorch/issues/87595
    examples: 'nvrtc: error: invalid value for --gpu-architecture (-arch)'
  - id: triton-ptxas
    when: {compiler: ptxas}
    near: 'triton|PTXASError'
    title: Triton's own `ptxas` is older than your GPU
    fix:
      - first:
          - include: own-image
          - text: 'Triton brings its own assembler. Point it to the `ptxas` of CUDA toolkit {first_toolkit} or later instead, and start the program from the same terminal:'
            never: {os: windows}
            run: {set: TRITON_PTXAS_PATH=/usr/local/cuda/bin/ptxas}
          - Triton brings its own assembler. Point `TRITON_PTXAS_PATH` at the `ptxas` of a CUDA toolkit that knows this GPU.
      - A newer torch, with its Triton, also works.
    examples: |
      triton.runtime.errors.PTXASError: PTXAS error: Internal Triton PTX codegen error
      ptxas fatal : Value 'sm_121a' is not defined for option 'gpu-name'
  - id: list-spelling
    when: {compiler: torch}
    near: 'Unknown CUDA arch \([^)\n]*[,"'' ]|Unknown CUDA arch \((?:sm_|compute_)?\d+\)'
    title: '`TORCH_CUDA_ARCH_LIST` is misspelt'
    fix:
      - Write each entry with a dot, and separate entries with semicolons, as in `8.0;8.6+PTX`.
      - first:
          - {text: 'Correct it wherever you set it, and build again:', run: '{set_respelt_arch_list}'}
          - include: arch-list
    examples: 'ValueError: Unknown CUDA arch (8.0,8.6) or GPU not supported'
  - id: torch-list
    when: {compiler: torch}
    title: This PyTorch does not know that GPU architecture
    fix:
      - first:
          - torch's extension builder accepts {rejected_arch} from torch {first_torch} on. Upgrade torch, or build for an architecture that it knows.
          - Upgrade torch, or build for an architecture that it knows.
      - first:
          - {text: 'Set this list, which suits your GPU, torch and nvcc, and build again:', run: '{set_arch_list}'}
          - To keep this torch, set `TORCH_CUDA_ARCH_LIST` to the highest capability that it knows, with `+PTX`.
    examples: 'ValueError: Unknown CUDA arch (8.9) or GPU not supported'
  - id: dropped
    when: {arch_dropped: true}
    any: [{when: {toolkit: true}}, {never: {rejected_arch: '>=5'}}, {unless: '\bcuda\W{0,3}(?:[7-9]|1[0-2])\.\d|ubuntu 1[468]'}]  # An nvcc of that age is too old instead.
    title: Your CUDA toolkit no longer supports an architecture that this build asks for
    fix:
      - nvcc accepts compute capability {rejected_arch} only up to CUDA {last_toolkit}. Remove it from `TORCH_CUDA_ARCH_LIST`, or from the `-gencode` flags in the project's build script. If your own GPU is the one that needs it, build with CUDA {last_toolkit} or older.
      - first:
          - {text: 'Set this list, which suits your GPU, and build again:', run: '{set_arch_list}'}
          - {when: {gpu: false}, text: 'If your card is newer, set this and build again:', run: '{set_common_arch_list}'}
    related: https://github.com/pytorch/pytorch/issues/121099
    examples: "nvcc fatal   : Unsupported gpu architecture 'compute_35'"
  - id: another-nvcc
    when: {unused_toolkit: true}
    never: {compiler: true}
    title: The build does not use the CUDA toolkit that you have
    fix: {include: another-nvcc}
    examples:
      - |
        Cuda compilation tools, release 12.4, V12.4.131
        nvcc fatal   : Unsupported gpu architecture 'compute_89'
      - |
        This machine has CUDA 12.1.
        nvcc fatal   : Unsupported gpu architecture 'compute_89'
        error: command '/usr/bin/nvcc' failed with exit code 1
fix:
  - first:
      - Compute capability {rejected_arch} needs CUDA {first_toolkit} or later, and your nvcc is {toolkit}.
      - Compute capability {rejected_arch} needs CUDA {first_toolkit} or later.
      - The CUDA toolkit that this build found is older than the architecture that it asks for.
  - first:
      - {needs: 'tiny.?cuda.?nn|Obtained compute capability', text: 'To build with the nvcc that you have, set `TCNN_CUDA_ARCHITECTURES` to the highest capability that it knows, written without the dot.'}
      - {when: {toolkit: true}, text: 'To build with the nvcc that you have, set this and build again:', run: '{set_arch_list}'}
      - {text: 'To build with the nvcc that you have, if that is CUDA {refusing_toolkit}, set this and build again:', run: '{set_older_arch_list}'}
      - To build with the nvcc that you have, set `TORCH_CUDA_ARCH_LIST` to the highest capability that it knows, with `+PTX`.
    # An engine chooses its own architectures, and so does DeepSpeed when it builds as it starts.
    when: {engine: false}
    unless: 'Building extension module (?:fused_(?:adam|lamb|lion)|cpu_adam|transformer_inference)'
  - first:
      - {when: {torch_cuda_has_arch: true}, include: cuda-toolkit}
      - The lasting fix is to install a newer toolkit, of the same major version as `torch.version.cuda`, and point `CUDA_HOME` at it. If no such toolkit supports your GPU, first install a torch built for a newer CUDA.
labels: 'install: compiling'
examples:
  match: "nvcc fatal   : Unsupported gpu architecture 'compute_120'"
  no_match:
    - 'Unknown CUDA Architecture Name 9.0a in CUDA_SELECT_NVCC_ARCH_FLAGS'
    - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
