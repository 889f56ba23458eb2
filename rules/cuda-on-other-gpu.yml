id: cuda-on-other-gpu
title: This torch, or this code, is not made for your GPU
about: torch
match:
  - '{no_cuda_build}|not compiled with XPU|not linked with support for xpu'
  - pattern: '{sees_no_gpu}|Found no NVIDIA driver|deserialize object on a CUDA device'
    example: |
      My card is an RX 6800.
      RuntimeError: Found no NVIDIA driver on your system.
  - pattern: '{half_on_cpu}'
    never: {accelerator: none}
    example: |
      My card is an RX 6600.
      RuntimeError: "LayerNormKernelImpl" not implemented for 'Half'
  - pattern: 'Using CPU-only torch'
    weak: true
    example: 'WARNING Using CPU-only torch, although I have an Arc A770'
  - pattern: 'CUDA_HOME environment variable is not set|Cannot find CUDA_HOME|cuda(?:_runtime(?:_api)?)?\.h: No such file'
    with: {needed_by: package}
any:
  - when: {accelerator: [amd, intel, ascend]}
  - {when: {accelerator: none}, needs: 'directml'}
# A ROCm build calls its device `cuda`, so its troubles have classes of their own.
never: {build: rocm}
consequences: ['{gpu_unusable}']
outranks: [cuda-without-gpu]
causes:
  - id: translation-layer
    needs: '(?:zluda|directml)(?![\w-]*["'']? ?[=:] ?(?:false|none))'
    mode: label
    labels: 'install: unclear'
    examples: |
      I start the web UI with --use-zluda.
      RuntimeError: Torch is not able to use GPU
  - id: package
    when: {needed_by: package}
    title: This package needs CUDA, which your GPU does not run
    fix:
      - first:
          - "`{unbuilt}` compiles against NVIDIA's toolkit, and installing that would not make it run here. It has to be left out of the requirements for this hardware."
          - It compiles against NVIDIA's toolkit, and installing that would not make it run here. Leave it out of the install if it is optional.
    examples: |
      Installing torch extras on Ascend 910B:
      csrc/ops.h:4:10: fatal error: cuda_runtime_api.h: No such file or directory
  - id: ascend
    when: {accelerator: ascend}
    title: This code asks for CUDA on an Ascend NPU
    fix:
      - Reinstalling torch will not help. The `torch.cuda` calls and `"cuda"` devices have to become `torch.npu` and `"npu"`. To have that done for you, put `from torch_npu.contrib import transfer_to_npu` at the top of the script.
      - include: failing-call
    labels: usage
    examples: '在昇腾上运行：AssertionError: Torch not compiled with CUDA enabled'
  - id: intel-code
    when: {build: xpu}
    title: This code asks for CUDA on an Intel GPU
    fix:
      - '{your_torch} is the right build, and reinstalling will not help. The `torch.cuda` calls and `"cuda"` devices have to become `torch.xpu` and `"xpu"`.'
      - include: failing-call
    labels: usage
    examples: |
      torch version: 2.8.0+xpu
      AssertionError: Torch not compiled with CUDA enabled
  - id: wants-cpu
    when: {accelerator: [amd, intel]}
    needs: '{wants_cpu}|\b(?:can|could|possible)\b[^\n.?]{0,80} on (?:my|the) cpu\b[^\n.?]{0,20}\?'
    unless: '\bslow|compiled with XPU|support for xpu'  # Then the CPU was only a stopgap.
    title: This code asks for CUDA, which your GPU does not run
    fix:
      - first:
          - To run on the CPU, change `{cuda_option}` to `--device cpu`.
          - To run on the CPU, use the program's CPU option, or change its device to `"cpu"` in the code.
      - include: failing-call
    labels: usage
    examples: |
      I have a Radeon RX 6600. Can this be run on the CPU instead?
      AssertionError: Torch not compiled with CUDA enabled
  - id: intel
    when: {accelerator: intel}
    title: An Intel GPU needs the XPU build of PyTorch
    fix:
      - include: install
      - Then use `xpu` as the device wherever the program or its options say `cuda`.
    examples: 'AssertionError: Torch not compiled with XPU enabled'
  - id: replaced-in-image
    when: {accelerator: amd}
    near: Found no NVIDIA driver
    needs: ['\w:[\w.-]{0,40}rocm\d|\brocm/(?:pytorch|vllm)', '\b(?:pip3?|I|we) install']
    title: A later install replaced the image's ROCm torch with the CUDA one
    fix: Only the CUDA build prints this error. It probably came with a package that requires a specific torch version. Start a new container from the image, and install that package with `--no-deps`, or in a virtual environment of its own.
    examples: |
      In the rocm/pytorch image on my MI250, I ran pip install some-server.
      RuntimeError: Found no NVIDIA driver on your system.
  - id: amd
    when: {accelerator: amd}
    title: An AMD GPU needs the ROCm build of PyTorch
    fix:
      - first:
          - {when: {environment: comfyui-portable}, needs: ComfyUI_windows_portable, unless: portable_amd, text: 'This is ComfyUI''s download for NVIDIA cards. Take its AMD one, `ComfyUI_windows_portable_amd`, if that lists your card, or start `run_cpu.bat`.'}
          - all:
              - include: install
              - The ROCm build also calls its device `cuda`, so the code stays as it is.
              - {needs: 'whl/(?:nightly/)?rocm', text: 'If you installed it already, it went into another environment, or a later install replaced it.'}
    examples: |
      With my amd graphics card:
      AssertionError: Torch not compiled with CUDA enabled
fix: CUDA runs only on NVIDIA's GPUs. Install the torch build for your GPU from https://pytorch.org/get-started/locally/, or run on the CPU.
labels: 'install: wrong build'
examples:
  no_match:
    - |
      AMD Ryzen 9 5900X, AMD64
      AssertionError: Torch not compiled with CUDA enabled
    - |
      torch version: 2.8.0+rocm6.4
      RuntimeError: Torch is not able to use GPU
