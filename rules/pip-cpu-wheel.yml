id: pip-cpu-wheel
title: This is the CPU-only build of PyTorch
about: torch
match:
  - '{no_cuda_build}'
  # A version is only a fact, until the reporter misses a GPU that they have or asked for.
  - pattern: '\d\+cpu\b'
    never: {build: [cuda, rocm]}
    unless: 'GPU models and configuration ?: (?:No CUDA|Could not)'
    any:
      - {when: {accelerator: nvidia}, needs: '{gpu_unusable}|{got_cpu_build}'}
      - near: 'with CUDA \w+ \(you have \S+\+cpu'
      - {needs: '{gpu_unusable}|{gpu_requested}', near: '(?:torch\W{1,12}(?:version\W{1,6})?|you have |__version__\W{1,8})\d[\w.]{1,24}\+cpu', unless: '\A.*\bcpu\b'}
    weak: true
    example: |
      The program does not use my GPU.
      PyTorch version: 2.6.0+cpu
      Is debug build: False
      GPU models and configuration: GPU 0: NVIDIA GeForce RTX 3060
  - pattern: 'CUDA used to build PyTorch ?: (?:None|Could not collect)|torch\.version\.cuda\W{1,6}(?:is |returns )?\W?None'
    when: {accelerator: nvidia}
    needs: '{gpu_unusable}'
    weak: true
    example: On my RTX 4070, torch.cuda.is_available() is False and torch.version.cuda is None.
  - pattern: 'Could not run .aten::empty\S+ with arguments from the .CUDA. backend|Cannot initialize CUDA without ATen_cuda'
    when: {build: cpu}
    example: |
      torch version: 2.3.1+cpu
      NotImplementedError: Could not run 'aten::empty.memory_format' with arguments from the 'CUDA' backend.
  - pattern: '{half_on_cpu}'
    when: {build: cpu, accelerator: nvidia}
    example: |
      torch version: 2.0.1+cpu, on an RTX 3060
      RuntimeError: "addmm_impl_cpu_" not implemented for 'Half'
  - pattern: 'CUDA_HOME environment variable is not set'
    when: {build: cpu}
    example: |
      OSError: CUDA_HOME environment variable is not set.
      PyTorch version: 2.6.0+cpu
never: {other_hardware: true}
unless: '{wants_cpu}'
any:  # On Linux, pip's default is a CUDA build, so a missed GPU alone does not show this one.
  - never: {os: linux, build: [cuda, rocm]}
  - when: {build: cpu}
  - when: {cpu: arm64}
  - needs: '{no_cuda_build}|{got_cpu_build}|\d\+cpu|CUDA used to build PyTorch|version\.cuda'
consequences: ['{gpu_unusable}', 'CUDA_HOME', 'no attribute ._cuda_', 'DLL load failed while importing _C', 'No operator found for']
outranks: [cuda-home-unset, extension-abi-mismatch]
fix:
  - first:
      - when: {os: windows}
        text: On Windows, a plain install of torch gives a build without CUDA, and so does any requirements file that reinstalls it. Installing the CUDA toolkit does not change that.
      - A build without CUDA cannot use any GPU, whatever driver or toolkit is installed. Installing from a requirements or lock file can replace a CUDA build with the CPU-only one.
  - include: install
  - when: {accelerator: false}
    text: If this machine has no NVIDIA GPU, run the program on the CPU device instead.
labels: 'install: wrong build'
canonical: https://github.com/pytorch/pytorch/issues/30664
examples:
  match: 'AssertionError: Torch not compiled with CUDA enabled'
  no_match:
    - |
      Title: It uses the CPU although I have a GPU
      OS: Linux
      In the container torch.cuda.is_available() gives False. On the host, nvidia-smi shows my RTX 3070.
    - |
      File "/Users/me/env/torch/cuda/__init__.py", line 284, in _lazy_init
      AssertionError: Torch not compiled with CUDA enabled
    - |
      Title: How to run the demo on CPU?
      AssertionError: Torch not compiled with CUDA enabled
    - |
      I don't have a GPU.
      AssertionError: Torch not compiled with CUDA enabled
    - |
      torch.cuda.is_available() is False
      PyTorch version: 2.6.0+cu124
    - |
      Title: The CPU back end gives the wrong order
      torch.cuda.is_available() is False, as it should be. I pass device="cuda" nowhere.
      torch 2.6.0+cpu
    - |
      288     if not hasattr(torch._C, "_cuda_getDeviceCount"):
      289         raise AssertionError("Torch not compiled with CUDA enabled")
      --> 298     torch._C._cuda_init()
      RuntimeError: No CUDA GPUs are available
