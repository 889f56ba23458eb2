id: nvidia-lib-symbol-mismatch
title: PyTorch loaded the wrong copy of an NVIDIA library
about: torch
match:
  - 'undefined symbol:? (?:__nvJitLink|nccl[A-Z]|cublas[A-Z]|cupti[A-Z]|cusparse[A-Z])'
  - pattern: 'torch/lib/\S+: undefined symbol: (?:cuda[A-Z]\w+, version libcudart|nvshmem)|version .libnvJitLink\.so\.\d+. not found'
    example: 'ImportError: /env/torch/lib/libc10_cuda.so: undefined symbol: cudaGetDriverEntryPointByVersion, version libcudart.so.12'
  - pattern: 'symbol:? \w+,? version libcublas(?:Lt)?\.so|not defined in file lib(?:cublas|nvJitLink|cupti|cusparse|cudart)'
    example: 'OSError: libcublas.so.11: symbol free_gemm_select version libcublasLt.so.11 not defined in file libcublasLt.so.11'
fix:
  - include: own-libraries-first
  - If that changes nothing, look in `pip list` for `nvidia-*` packages of two CUDA versions, and install torch with its dependencies in a new environment.
causes:
  - id: newer-cublas
    near: '(?<!lib(?:cublas|cusolver|torch)[\w.]{0,20})\.so: undefined symbol: cublas\w+, version libcublas(?:Lt)?\.so\.12'
    title: An extension needs a newer cuBLAS than the one that came with torch
    fix:
      - text: '{the_culprit} was compiled with a later CUDA 12 toolkit, so upgrade cuBLAS. torch also runs with the newer one, although pip may warn about the version.'
        run: {install: nvidia-cublas-cu12, options: --upgrade --no-deps}
    canonical: null
    examples: 'ImportError: /env/site-packages/acme_ops/ops.abi3.so: undefined symbol: cublasGemmGroupedBatchedEx, version libcublas.so.12'
  - id: old-nvjitlink-wheel
    near: '__nvJitLink\w+_12_\d'
    needs: 'nvidia.nvjitlink.cu12\W{1,3}12\.[0-3]\b'
    title: Your nvidia-nvjitlink-cu12 may be older than the NVIDIA libraries beside it
    fix:
      - {text: 'Upgrade it, and keep any other copy off the library path. Then start the program from the same terminal.', run: [{install: nvidia-nvjitlink-cu12>=12.4}, unset LD_LIBRARY_PATH]}
    examples: |
      nvidia-nvjitlink-cu12    12.0.140
      ImportError: /env/torch/lib/libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12
  - id: nccl
    near: 'undefined symbol:? nccl'
    never: {installer: conda}
    fix:
      - text: torch brings the NCCL that it needs. Probably another package overwrote that copy, or one on `LD_LIBRARY_PATH` is loaded instead. The commands below fix both cases, and keep your torch.
        run:
          - unset LD_LIBRARY_PATH
          - uninstall: nvidia-nccl-cu11 nvidia-nccl-cu12 nvidia-nccl-cu13
          - install: torch
    canonical: https://github.com/pytorch/pytorch/issues/186591
    examples: 'ImportError: /env/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister'
labels: 'install: system'
canonical: https://github.com/pytorch/pytorch/issues/138460
examples:
  match:
    - 'ImportError: libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4, version libnvJitLink.so.12'
  no_match:
    - 'torch.distributed.DistBackendError: NCCL error: unhandled system error'
    - 'host:72:72 [0] NCCL INFO NET/Plugin: libnccl-net.so: undefined symbol: ncclNetPlugin_v8'
