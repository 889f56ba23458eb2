id: cuda-on-apple
title: This code asks for CUDA, which no Mac has
about: torch
match:
  - '{no_cuda_build}'
  - pattern: 'deserialize object on a CUDA device|Invalid CUDA .device=|Torch is not able to use GPU|No CUDA GPUs are available|Found no NVIDIA driver|Cannot (?:get|initialize) CUDA \w* ?without ATen_cuda'
    example: |
      On a Mac mini:
      RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.
  - pattern: 'CUDA_HOME (?:environment variable (?:is )?not set|does not exist|is not set)|Cannot find CUDA_HOME|nvcc was not found|No such file or directory: .[\w./:-]*\bnvcc\b'
    with: {needed_by: package}
  - pattern: 'unsupported option .-fopenmp'
    needs: 'xformers/csrc|wheel for xformers'
    with: {needed_by: package}
    example: |
      Building wheel for xformers on my MacBook:
      clang: error: unsupported option '-fopenmp'
  - pattern: 'xFormers (?:can.t load C\+\+/CUDA|wasn.t buil[dt] with CUDA)'
    with: {needed_by: package}
    example: "On macOS 14 I get: xFormers wasn't build with CUDA support"
  - pattern: 'package flash_attn seems to be not installed|No module named .?flash_attn\b|not found in your environment: flash_attn\.'
    with: {needed_by: package}
    example: "On my MacBook: ModuleNotFoundError: No module named 'flash_attn'"
  - pattern: 'libs?bitsandbytes_\w+\.so\W{1,4}not a mach-o|bitsandbytes was compiled without GPU support'
    with: {needed_by: bitsandbytes}
when: {accelerator: apple}
# There it is torch's own compiler that asks for CUDA.
unless_near: 'BackendCompilerFailed'
consequences: ['{gpu_unusable}', 'bare_metal_version', 'clang\S* failed', 'No operator found for', 'CUDA SETUP', 'cadam32bit']
outranks: [missing-python-dependency]
causes:
  - id: bitsandbytes
    when: {needed_by: bitsandbytes}
    title: This bitsandbytes has no library for macOS
    fix:
      - first:
          - {when: {cpu: x86_64}, text: 'No release supports Intel Macs. Load the model without 4-bit or 8-bit quantisation.'}
          - text: Release 0.50 supports Apple silicon, and needs torch 2.4 and Python 3.10 or later.
            run: {install: bitsandbytes>=0.50}
      - On a Mac, the model can also be loaded without `load_in_8bit` and `load_in_4bit`.
    examples: "OSError: dlopen(/Users/me/env/bitsandbytes/libbitsandbytes_cpu.so, 0x0006): tried: 'libbitsandbytes_cpu.so' (not a mach-o file)"
  - id: package
    when: {needed_by: package}
    title: This package needs CUDA, which no Mac has
    fix:
      - first:
          - near: 'flash.?attn'
            text: flash-attn runs only on NVIDIA and AMD GPUs. Take it out of the requirements and use PyTorch's own attention (in transformers, `attn_implementation="sdpa"`).
          - needs: 'xformers'
            text: xformers has no kernels for a Mac. Take it out of the requirements, and run without its option, so that PyTorch's own attention is used.
          - It compiles CUDA kernels, and no toolkit or `CUDA_HOME` makes that work on macOS. Leave it out if it is optional. If the project needs it, it needs a machine with an NVIDIA GPU.
    examples: |
      File "/private/var/folders/x1/T/pip-install-a1/flash-attn/setup.py", line 9, in <module>
      OSError: CUDA_HOME environment variable is not set. I am on an M2 Mac.
fix:
  - first:
      - near: 'deserialize object'
        text: The checkpoint was saved on an NVIDIA GPU. Load it with `torch.load(path, map_location="cpu")`, and then move the model to `mps`, Apple's GPU.
      - {when: {cpu: x86_64}, text: 'No reinstall helps. Use the program''s CPU option, or replace `.cuda()` and `"cuda"` in its code with `.to("cpu")` and `"cpu"`.'}
      - No reinstall helps. Use the program's device option with `mps` (Apple's GPU) or `cpu`. If it has none, replace `.cuda()` and `"cuda"` in its code with `.to("mps")` and `"mps"`, and load checkpoints with `map_location="cpu"`.
  - include: failing-call
labels: usage
examples:
  match: |
    File "/Users/me/env/torch/cuda/__init__.py", line 284, in _lazy_init
    AssertionError: Torch not compiled with CUDA enabled
  no_match:
    - 'AssertionError: Torch not compiled with CUDA enabled'
    - |
      Building wheel for lightfm on my MacBook:
      clang: error: unsupported option '-fopenmp'
