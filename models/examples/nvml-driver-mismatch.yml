- |-
  GPU gone after unattended upgrades
  nvidia-smi says the driver and library versions don't match, and torch can't initialise CUDA. I haven't rebooted.
- |-
  Forward compatibility attempted on unsupported hardware
  Your PyTorch container gives error 804 on my GeForce.
- |-
  Kernel module is 535.104 while the user-space libs are 535.129
  NVML won't initialise and all the training jobs fail.
- |-
  torch reports an unsupported display driver and cuda driver combination
  Code 803, right after apt updated the nvidia packages.
- |-
  nvml version mismatch
  was training yesterday, today the library is newer than the loaded driver and cuda is false
- |-
  系统更新后驱动和库版本不匹配
  nvidia-smi 初始化 NVML 失败，torch 也用不了 GPU。
- |-
  容器里 torch 报 804 错误
  说在不支持的硬件上尝试了向前兼容，显卡是 3080。
- |-
  NVMLのドライバとライブラリのバージョンが一致しない
  apt upgradeの後からtorchでGPUが使えません。
- |-
  Driver and library version mismatch after apt upgrade
  nvidia-smi fails to initialize NVML and torch no longer sees the GPU. I haven't rebooted yet.
- |-
  CUDA error 804 in Docker on RTX 3090
  torch warns that forward compatibility isn't supported on this hardware. The host driver is 525 and the image is CUDA 12.4.
- |-
  GPU lost overnight, NVML mismatch
  unattended-upgrades installed a new NVIDIA driver while training ran. New PyTorch jobs fail and nvidia-smi reports that the versions differ.
- |-
  Error 803 from cudaGetDeviceCount
  PyTorch says the display driver and CUDA driver combination is unsupported. The container has a compat libcuda that's different from the host's.
- |-
  Kernel module is 535 but the libraries are 550
  torch.cuda.is_available() went False and dmesg shows an NVRM API mismatch. Can I fix this without a reboot?
- |-
  NCCL fails at nvmlInit with version mismatch
  DDP training crashes at the start since the driver update yesterday. nvidia-smi gives the same driver/library complaint.
- |-
  Forward compatibility error on GeForce
  Starting the container gives error 804 on CUDA initialization. On our A100 server the same image works.
- |-
  NVML version mismatch after installing the CUDA toolkit
  The installer also replaced the driver libraries. Now neither nvidia-smi nor pytorch works.
- |-
  torch can't init CUDA until reboot
  Every time Ubuntu updates the nvidia packages we get the NVML driver/library mismatch and error 804.
- |-
  One node has mismatched NVIDIA driver libraries
  Jobs on it fail in torch with error 803. /proc/driver/nvidia/version doesn't match the libnvidia-ml version.
- |-
  Two drivers installed, NVML doesn't initialize
  I used the runfile and later the distro package. Now there's a driver library mismatch and the webui can't use the GPU.
- |-
  nvidia-smi 提示驱动和库版本不匹配
  系统自动更新之后 NVML 初始化失败，torch 也用不了 GPU，还没有重启。
- |-
  容器里 torch 报 804 错误
  说硬件不支持前向兼容，显卡是 4090，宿主机 nvidia-smi 正常。
- |-
  更新驱动后 CUDA 初始化报 803
  内核模块还是旧版本，和用户态的驱动库不一致。
