id: nvml-driver-mismatch
title: The NVIDIA kernel module and the driver's libraries are different versions
about: torch
match:
  - pattern: 'Driver ?/ ?library version miss?match|NVMLError_LibRmVersionMismatch'
    example: 'RuntimeError: Failed to initialize NVML: Driver/library version mismatch'
  - 'forward compatibility was attempted on non supported|cuda runtime error \(80[34]\)|unsupported display driver ?/ ?cuda driver combination'
needs: '{torch}|{gpu_unusable}|cudaGetDeviceCount|CUDA error|RuntimeError|NCCL WARN'
never: {other_hardware: true}
consequences: ['{gpu_unusable}', 'cudaGetDeviceCount', 'nvmlInit|NCCL error']
outranks: [no-nvidia-driver, bitsandbytes-cuda-setup]
causes:
  - id: forward-compatibility
    near: 'forward compatibility was attempted|\(804\)'
    fix:
      - first:
          - needs: 'docker|container|/opt/conda/|\bimage\b'
            text: The image's CUDA is newer than the host's driver, and its compatibility libraries do not work with GeForce cards. Update the host's driver, use an image with an older CUDA, or remove the `cuda-compat` package from the image. If `nvidia-smi` fails on the host too, reboot first.
          - Most often the driver was updated while the old one was loaded, so reboot. In a container, it means that the image's CUDA is newer than the host's driver, so update the driver or use an older image.
    canonical: https://github.com/NVIDIA/nvidia-docker/issues/1515
    examples: 'RuntimeError: cuda runtime error (804) : forward compatibility was attempted on non supported HW'
  - id: compat-library
    near: 'unsupported display driver|\(803\)'
    needs: 'docker|container|cuda/compat|kubernetes|\bk8s\b'
    fix: Most likely the image's own `libcuda`, in `/usr/local/cuda/compat`, hides the host's newer one. Take that folder off the library path (`LD_LIBRARY_PATH` and `/etc/ld.so.conf.d`), or use a newer image. If `nvidia-smi` fails on the host too, reboot instead.
    canonical: null
    examples: |
      In docker:
      RuntimeError: Error 803: system has unsupported display driver / cuda driver combination
fix: The driver was most likely updated while the old one was loaded. Reboot the machine (the host, if you use a container). If `nvidia-smi` still fails there, reinstall the NVIDIA driver, from one source only. Reinstalling torch will not help.
labels: 'install: system'
related: https://github.com/pytorch/pytorch/issues/40671
examples:
  match: 'UserWarning: CUDA initialization: Unexpected error from cudaGetDeviceCount(). Error 804: forward compatibility was attempted on non supported HW'
  no_match:
    - 'Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
    - "torch/cuda/__init__.py:546: UserWarning: Can't initialize NVML"
