id: nvidia-lib-symbol-mismatch
title: PyTorch loaded the wrong copy of an NVIDIA library
match:
  - 'undefined symbol:? (?:__nvJitLink|nccl[A-Z]|cublas[A-Z]|cupti[A-Z]|cusparse[A-Z])'
  - 'symbol:? \w+,? version libcublas(?:Lt)?\.so'
  - 'not defined in file lib(?:cublas|nvJitLink|cupti|cusparse|cudart)'
unless_near: 'NCCL INFO[^\n]*undefined symbol'
fix: |
  Try this:

  ```
  env -u LD_LIBRARY_PATH python -c "import torch"
  ```

  If it works, take the CUDA toolkit's folder out of `LD_LIBRARY_PATH`: torch brings its own libraries. If not, look in `pip list` for `nvidia-*` packages of two CUDA versions, and install torch with its dependencies in a new environment.
causes:
  - id: nccl
    near: 'undefined symbol:? nccl'
    canonical: https://github.com/pytorch/pytorch/issues/186591
labels: 'install: system'
canonical: https://github.com/pytorch/pytorch/issues/138460
examples:
  match:
    - 'ImportError: libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4, version libnvJitLink.so.12'
    - 'ImportError: /env/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister'
  no_match:
    - 'torch.distributed.DistBackendError: NCCL error: unhandled system error'
    - 'host:72:72 [0] NCCL INFO NET/Plugin: libnccl-net.so: undefined symbol: ncclNetPlugin_v8'
