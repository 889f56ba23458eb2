- |-
  Torch finds no NVIDIA driver inside the container
  The host has a 3090. I started it with plain docker run.
- |-
  New GPU VM: PyTorch says there's no driver on the system
  nvidia-smi isn't even a command. I thought that the wheel had everything.
- |-
  libcuda is absent in the pod
  The CUDA build of torch can't load the driver library. The pod spec requests no GPU resource.
- |-
  asked to check that I have an nvidia gpu and installed a driver
  ubuntu with rtx 2060, still on nouveau. torch stops at model.cuda()
- |-
  Compose service isn't given the GPU
  The training script exits as torch can't detect any NVIDIA driver, and the banner says the same.
- |-
  容器里 torch 提示没有找到 NVIDIA 驱动
  宿主机正常，启动时没加 --gpus。
- |-
  新装的系统运行时说未安装英伟达驱动
  torch 是 cuda 版，nvidia-smi 命令也不存在。
- |-
  PyTorch no encuentra ningún controlador NVIDIA
  Pasa dentro de Docker; en el anfitrión la GPU funciona.
