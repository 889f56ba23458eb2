id: mkl-ijit-symbol
title: conda's MKL is too new for this PyTorch
about: torch
match: 'iJIT_(?:NotifyEvent|IsProfilingActive|GetNewMethodID)'
fix:
  - text: 'MKL 2024.1 dropped a symbol that conda''s `pytorch` packages use. With the environment activated, install an older MKL, and add the same limit to your environment file:'
    run: '{conda} install -y "mkl<2024.1"'
  - The pip wheels do not have this problem.
labels: 'install: packages'
related: https://github.com/pytorch/pytorch/issues/123097
examples:
  match: 'ImportError: /env/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
  no_match: 'OSError: libmkl_intel_lp64.so.1: cannot open shared object file: No such file or directory'
