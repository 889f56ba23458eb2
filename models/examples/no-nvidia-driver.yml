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
- |-
  No NVIDIA driver found inside Docker
  nvidia-smi works on the host, but in the container torch says there is no driver. I start it with docker run -it image, without --gpus.
- |-
  PyTorch can't find an NVIDIA driver
  New Ubuntu install with an RTX 3060. model.cuda() tells me to check that I have a GPU and installed a driver. nvidia-smi is not found either.
- |-
  libcuda.so.1 missing in the container
  The torch server fails on start because the driver library isn't there. I haven't installed the NVIDIA Container Toolkit.
- |-
  docker compose doesn't pass the GPU
  The service crashes with torch's no NVIDIA driver error. The compose file has no deploy.resources section for devices.
- |-
  No driver error on EC2 g4dn
  I launched a plain Ubuntu AMI and pip installed torch. It reports no NVIDIA driver on the system. Doesn't the wheel include it?
- |-
  WSL2: torch finds no NVIDIA driver
  There is no libcuda in /usr/lib/wsl/lib and nvidia-smi doesn't exist. Windows is still using the basic display adapter.
- |-
  Colab says there's no NVIDIA driver
  The cell that loads the model to cuda fails. Runtime type is the default one.
- |-
  Pod has no NVIDIA driver
  Our Kubernetes deployment doesn't use the nvidia runtime class, and PyTorch raises that it found no driver when it initializes CUDA.
- |-
  Driver gone after kernel update
  nvidia-smi can't communicate with the driver, lsmod shows no nvidia module, and torch now says no driver is installed.
- |-
  Docker can't select a device driver with gpu capability
  Running your PyTorch image with --gpus all fails immediately. Without the flag torch finds no NVIDIA driver.
- |-
  Is the NVIDIA driver needed in addition to cudatoolkit?
  I have a GTX 1080 on nouveau. Training stops with an assertion that no NVIDIA driver was found.
- |-
  docker 里提示找不到 NVIDIA 驱动
  宿主机 nvidia-smi 正常，启动容器时没有加 --gpus，torch 调用 cuda 就报错。
- |-
  运行报错说系统没有 NVIDIA 驱动
  新买的 GPU 云服务器，只装了 pytorch，nvidia-smi 命令也不存在。
- |-
  容器内缺少 libcuda.so.1
  没装 nvidia-container-toolkit，torch 检测不到显卡驱动。
