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
