id: driver-too-old
title: Your NVIDIA driver is too old for this build
match:
  - 'driver on your system is too old'
  - 'driver version is insufficient|cudaErrorInsufficientDriver'
  - 'compiled with an unsupported toolchain|cudaErrorUnsupportedPtxVersion|CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
  - {pattern: '驱动(?:程序|版本)?(?:太旧|过旧|太老|过低|太低).{0,10}found version', weak: true}
never: {os: macos, gpu_vendor: amd}
consequences: ['{gpu_unusable}', 'CUDA (?:runtime )?error', 'ProcessGroupNCCL is only supported']
causes:
  - id: ptx
    near: 'unsupported toolchain|UnsupportedPtx|UNSUPPORTED_PTX'
    fix: A kernel here ships as PTX, which only a driver at least as new as its toolkit can compile. Update the driver (on the host, for a container or WSL), or use a build of the failing package for the CUDA version that `nvidia-smi` shows, or older.
    related: https://github.com/vllm-project/vllm/pull/28305
  - id: extension
    when: {already_installed: true}
    fix: torch {torch} itself starts on your driver, so another package here was built for a newer CUDA. Install that package's build for CUDA {torch_cuda}, or update the driver (on the host, for a container or WSL).
fix:
  - first:
      - torch {torch} needs driver {torch_driver} or later. Update the driver (on the host, for a container or WSL), or change the build. A newer CUDA toolkit will not help.
      - Update the driver (on the host, for a container or WSL), or change to a torch built for an older CUDA. A newer CUDA toolkit will not help.
  - include: install
labels: 'install: system'
canonical: https://github.com/pytorch/pytorch/issues/31243
examples:
  match:
    - 'UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11080).'
    - 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
  no_match:
    - 'PyTorch no longer supports this GPU because it is too old.'
    - |
      UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11080).
      KeyError: 'input_ids'
