id: nvml-driver-mismatch
title: The NVIDIA kernel module and the driver's libraries are different versions
about: torch
match:
  - pattern: 'Driver ?/ ?library version miss?match|NVMLError_LibRmVersionMismatch'
    example: 'RuntimeError: Failed to initialize NVML: Driver/library version mismatch'
  - 'forward compatibility was attempted on non supported|cuda runtime error \(80[34]\)|unsupported display driver ?/ ?cuda driver combination'
needs: '{torch}|{gpu_unusable}|cudaGetDeviceCount|CUDA error|RuntimeError'
never: {other_hardware: true}
consequences: ['{gpu_unusable}', 'cudaGetDeviceCount', 'nvmlInit|NCCL error']
outranks: [no-nvidia-driver]
fix: |
  Run `nvidia-smi` on the host.

  - If it fails too, the driver was updated while the old one was loaded. Reboot, and if that is not enough, reinstall one driver from one source.
  - If it works, your container's CUDA is newer than the host's driver. Update the host's driver, or use an image with an older CUDA.
labels: 'install: system'
related: https://github.com/pytorch/pytorch/issues/40671
examples:
  match: 'UserWarning: CUDA initialization: Unexpected error from cudaGetDeviceCount(). Error 804: forward compatibility was attempted on non supported HW'
  no_match:
    - 'Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
    - "torch/cuda/__init__.py:546: UserWarning: Can't initialize NVML"
