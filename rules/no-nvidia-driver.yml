id: no-nvidia-driver
title: PyTorch cannot see an NVIDIA driver
about: torch
match:
  - 'Found no NVIDIA driver|libcuda\.so(?:\.1)?: cannot open shared object|libnvidia-ml\.so\.1: cannot open shared object'
  - pattern: 'The NVIDIA Driver was not detected'
    weak: true
    example: 'WARNING: The NVIDIA Driver was not detected.'
  - pattern: 'could not select device driver \S* with capabilities: \[\[gpu|NVIDIA-SMI has failed because it couldn''t communicate'
    when: {about_torch: true}
    example: |
      $ docker run --gpus all pytorch/pytorch
      docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].
never: {other_hardware: true}
consequences: ['{gpu_unusable}']
fix:
  - |
    Make `nvidia-smi` work first, in the place where the program runs:

    - On the host, install the NVIDIA driver. Under WSL, install it in Windows only.
    - In Docker, install the NVIDIA Container Toolkit and run with `--gpus all`.
    - On a cluster or in Colab, use a node or runtime that has a GPU.
  - first:
      - {when: {accelerator: nvidia}, text: Reinstalling torch will not help.}
      - Without an NVIDIA GPU, run the program on the CPU device. Reinstalling torch will not help.
labels: 'install: system'
examples:
  match:
    - 'RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU'
    - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
  no_match:
    - 'RuntimeError: No CUDA GPUs are available'
    - "WARNING 03-20 22:03:03 _custom_ops.py:21] Failed to import from vllm._C with ImportError('libcuda.so.1: cannot open shared object file')"
