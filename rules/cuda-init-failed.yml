id: cuda-init-failed
title: The NVIDIA driver is there, but CUDA does not start
about: torch
match:
  - pattern: 'CUDA unknown error\W{1,4}this may be due|CUDA initialization: CUDA unknown error|cuda runtime error \((?:30|999)\) : unknown error at \S*THCGeneral'
    with: {state: unknown}
  - pattern: '(?:Error 802|\(802\) ?|CUDA error|CUDA failure \d*)\W{1,3}system not yet initiali[sz]ed|cudaErrorSystemNotReady|CUDA_ERROR_SYSTEM_NOT_READY'
    with: {state: fabric}
  - pattern: 'Error 500: named symbol not found'
    with: {state: docker-desktop}
  # In a running job this follows another process's crash, so it counts only where a context is first made.
  - pattern: 'CUDA-capable device(?:s|\(s\)) (?:is/)?are busy or unavailable'
    any:
      - needs: '\A.*busy or unavailable|all CUDA-capable|E\. Process|Exclusive.Process|\bGRID [A-Z]\d'
      - near: '_lazy_init|_cuda_init|_cuda_setDevice|cudaMemGetInfo|\.cuda\(|\.to\('
      - unless: '{traceback}'
    with: {state: busy}
  - 'CUDA driver initialization failed, you might not|already set an error\? Error (?:2|3|101|304|999)\b'
  - pattern: 'Unexpected error from cudaGetDeviceCount'
    in: title
    unless: 'Error \d+:|out of memory|forward compatibility|unsupported display'
    example: |
      Title: Unexpected error from cudaGetDeviceCount()
      It stops at once.
needs: '{torch}|{gpu_unusable}|cudaGetDeviceCount|CUDA (?:unknown )?error|RuntimeError'
never: {other_hardware: true}
consequences: ['{gpu_unusable}', 'cudaGetDeviceCount']
outranks: [bitsandbytes-cuda-setup]
causes:
  - id: listed-twice
    near: 'Error 101'
    needs: 'CUDA_VISIBLE_DEVICES\W{1,6}(?:\d,){0,15}(\d),(?:\d,){0,15}\1\b'
    title: '`CUDA_VISIBLE_DEVICES` names a GPU twice'
    fix: CUDA then refuses the whole list. Give each number once; several processes can still share a GPU.
    labels: usage
    examples: |
      CUDA_VISIBLE_DEVICES=0,1,0,1
      RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 101: invalid device ordinal
  - id: driver-state
    when: {state: unknown}
    fix:
      - first:
          - {when: {os: windows}, text: 'Most often the driver is in a bad state, as after sleep or an update. Reboot.'}
          - {when: {wsl: true}, text: 'Most often the driver is in a bad state, as after sleep or an update. Reboot, or run this in Windows:', run: wsl --shutdown}
          - text: 'Most often the driver is in a bad state, as after a suspend or an update. Reboot, or on Linux close every GPU program and run this on the host:'
            run: sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm
      - Reinstalling torch or the toolkit will not help.
    related: https://github.com/pytorch/pytorch/issues/159954
    examples: 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment'
  - id: fabric-manager
    when: {state: fabric}
    title: NVIDIA Fabric Manager is not running
    fix:
      - text: 'A server with NVSwitch (A100, H100, B200) cannot start CUDA without it. The host''s administrator has to install `nvidia-fabricmanager` in exactly the driver''s version, and start it:'
        run: sudo systemctl enable --now nvidia-fabricmanager
      - Your driver's version is {driver}.
    related: https://github.com/pytorch/pytorch/issues/35710
    examples: 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
  - id: docker-desktop
    when: {state: docker-desktop}
    title: Docker Desktop is too old for your NVIDIA driver
    fix: Drivers from 555 on need a newer NVIDIA Container Toolkit than old releases of Docker Desktop have. Update Docker Desktop (or the toolkit, if you installed Docker inside WSL), and start the container again.
    examples: 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 500: named symbol not found'
  # nvidia-smi shows that no GPU is in exclusive mode.
  - id: busy-unexplained
    when: {state: busy}
    needs: 'NVIDIA-SMI \d'
    unless: 'E\. Process|Exclusive.Process'
    mode: label
    labels: 'install: unclear'
    examples: |
      RuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable
      | NVIDIA-SMI 550.54.15   Driver Version: 550.54.15   CUDA Version: 12.4 |
  - id: busy
    when: {state: busy}
    title: The GPU refuses another process
    fix: This usually means that the GPU is in exclusive mode (`E. Process` in `nvidia-smi`) and already in use. Choose a free GPU with `CUDA_VISIBLE_DEVICES`, and run only one process on each GPU. On a shared or virtual GPU, ask the administrator.
    examples: 'RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable'
fix:
  - first:
      - needs: 'NVIDIA-SMI \d'
        text: The fault is in the driver or in how this process reaches it, so reinstalling torch will not help. Reboot, or start the container again, and check that `CUDA_VISIBLE_DEVICES` names only GPUs that exist.
      - The fault is in the driver or in how this process reaches it, so reinstalling torch will not help. Run `nvidia-smi` where the program runs. If that fails or shows `ERR!`, reboot; if it works, please post its output.
labels: 'install: system'
examples:
  match: 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.'
  no_match:
    - 'RuntimeError: CUDA error: unknown error'
    - 'RuntimeError: CUDA error: named symbol not found'
    - |
      Title: The server crashes after an hour
      Traceback (most recent call last):
        File "serve.py", line 80, in step
          stream.synchronize()
      RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable
