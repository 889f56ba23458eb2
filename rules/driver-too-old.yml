id: driver-too-old
title: Your NVIDIA driver is too old for this build
about: torch
match:
  - 'driver on your system is too old|driver version is insufficient|cudaErrorInsufficientDriver|驱动(?:程序|版本)?(?:太旧|过旧|太老|过低|太低).{0,10}found version'
  - pattern: 'compiled with an unsupported toolchain|cudaErrorUnsupportedPtxVersion|CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
    with: {lacks: ptx}
  - pattern: '{said_unavailable}|Is CUDA available ?: (?:False|No)\b|Torch is not able to use GPU'
    when: {driver_too_old: true}
    needs: '{gpu_unusable}|{gpu_missed}'
    weak: true
    example: |
      My GPU is not used: torch.cuda.is_available() is False.
      torch version: 2.9.1+cu130
      Driver version: 550.54.14
  - pattern: 'unsatisfied condition: cuda>=(?P<image_cuda>\d\d\.\d)'
    when: {about_torch: true}
  - pattern: 'CUDA error: API call is not supported in the installed CUDA driver'
    with: {lacks: call}
  # Functions that the driver has gained. A missing old one means a link to no driver at all.
  - pattern: 'undefined symbol: (?P<function>cuMemcpy(?:3D)?BatchAsync)'
    never: {driver: '>=570'}
    with: {function_driver: '570'}
    example: 'ImportError: /env/site-packages/vllm/_C.abi3.so: undefined symbol: cuMemcpyBatchAsync'
  - pattern: 'undefined symbol: (?P<function>cuGreenCtxStreamCreate)'
    never: {driver: '>=555'}
    with: {function_driver: '555'}
    example: 'ImportError: /env/site-packages/sgl_kernel/common_ops.abi3.so: undefined symbol: cuGreenCtxStreamCreate'
  - pattern: 'undefined symbol: (?P<function>cu(?:GreenCtx(?!StreamCreate)|CtxFromGreenCtx|DevSmResource)\w*)'
    never: {driver: '>=550'}
    with: {function_driver: '550'}
  - pattern: 'undefined symbol: (?P<function>cu(?:TensorMap|Library|Kernel|GetProcAddress_v2)\w*)'
    never: {driver: '>=525'}
    with: {function_driver: '525'}
    example: 'ImportError: /env/site-packages/vllm/_C.abi3.so: undefined symbol: cuTensorMapEncodeTiled'
never: {other_hardware: true}
consequences: ['{gpu_unusable}', 'CUDA (?:runtime )?error', 'NCCL error|ncclUnhandledCudaError', 'Error response from daemon', 'support bf16']
outranks: [bitsandbytes-cuda-setup]
causes:
  - id: image
    when: {image_cuda: true}
    title: Your NVIDIA driver is too old for this image
    fix:
      - first:
          - include: own-image
          - The image is for CUDA {image_cuda}. Update the host's driver until `nvidia-smi` shows that version, or take a tag for the CUDA that it shows now.
    canonical: null
    examples: |
      $ docker run --gpus all vllm/vllm-openai
      nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver to a newer version
  - id: driver-call
    when: {lacks: call}
    fix:
      - first:
          - Update the driver to {ptx_driver} or later (on the host, if you use a container or WSL). Your current driver lacks a function that this build calls.
          - Update the driver (on the host, if you use a container or WSL). Your current driver lacks a function that this build calls.
    canonical: null
    examples: 'RuntimeError: CUDA error: API call is not supported in the installed CUDA driver'
  - id: ptx
    when: {lacks: ptx}
    fix:
      - A kernel here ships as PTX, which only a driver at least as new as its toolkit can compile.
      - first:
          - include: own-image
          - Update the driver to {ptx_driver} or later (on the host, if you use a container or WSL), or replace {the_culprit} with a build for an older CUDA.
          - Update the driver (on the host, if you use a container or WSL), or replace {the_culprit} with a build for the CUDA version that `nvidia-smi` shows, or older.
    canonical: null
    examples: 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
  - id: driver-function
    when: {function_driver: true}
    fix: 'Update the NVIDIA driver to {function_driver} or later (on the host, if you use a container or WSL): {the_culprit} calls `{function}`, which older drivers lack. If you cannot update it, go back to an older release of that package.'
    canonical: null
    examples: 'ImportError: /env/site-packages/sgl_kernel/common_ops.abi3.so: undefined symbol: cuGreenCtxDestroy'
  - id: no-python
    near: 'insufficient'
    needs: '\bnvcc\b|\bapt(?:-get)? install|\bcmake\b|\.cu\b'
    unless: 'torch|python|\.py\b|\bpip3?\b|conda'
    fix: This program, or a library that it loads, was built for a newer CUDA than `nvidia-smi` shows. Take its build for that CUDA, or update the driver (on the host, if you use a container or WSL).
    canonical: null
    examples: 'main.cu:41 CUDA driver version is insufficient for CUDA runtime version'
  - id: extension
    when: {already_installed: true, driver: true}
    fix: torch {torch} itself starts on your driver, so another package here was built for a newer CUDA. Install that package's build for CUDA {torch_cuda}, or update the driver (on the host, if you use a container or WSL).
    examples: |
      RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version
      PyTorch version: 2.5.1+cu124
      OS: Ubuntu 22.04
      GPU 0: NVIDIA A10
      Driver version: 550.54.14
  - id: no-older-build
    when: {min_driver: true}
    never: {install_docs: true, right_image: true}
    fix:
      - first:
          - torch {torch} needs driver {torch_driver} or later, so update the driver (on the host, if you use a container or WSL). A newer CUDA toolkit will not help.
          - Update the driver to the newest for your GPU (on the host, if you use a container or WSL), and keep your torch. A newer CUDA toolkit will not help.
    examples: 'AssertionError: The NVIDIA driver on your system is too old (found version 7050).'
fix:
  - first:
      - {needs: '{cannot_change_cuda}', text: 'A torch that was built for an older CUDA runs on the driver that you have.'}
      - when: {driver_too_old: true}
        text: torch {torch} needs driver {torch_driver} or later, and you have {driver}. Update the driver (on the host, if you use a container or WSL), or install a torch built for an older CUDA.
      - torch {torch} needs driver {torch_driver} or later. Update the driver (on the host, if you use a container or WSL), or install a torch built for an older CUDA. A newer CUDA toolkit will not help.
      - Update the driver (on the host, if you use a container or WSL), or change to a torch built for an older CUDA. A newer CUDA toolkit will not help.
  - first:
      - include: own-image
      - never: {install_docs: true}
        text: "{engine}'s kernels are built for the same CUDA as its torch, so change both, as [its guide]({engine_docs}) says for an older CUDA."
      - include: install
labels: 'install: system'
canonical: https://github.com/pytorch/pytorch/issues/31243
examples:
  match:
    - 'UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11080).'
  no_match:
    - 'PyTorch no longer supports this GPU because it is too old.'
    - 'ImportError: /root/.triton/cache/ab12/cuda_utils.so: undefined symbol: cuModuleGetFunction'
    - |
      UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11080).
      KeyError: 'input_ids'
