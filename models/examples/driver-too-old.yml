- |-
  PyTorch says my NVIDIA driver is too old
- |-
  Default torch wheel needs driver 580, our cluster has 535
  After pip upgraded to the CUDA 13 build the GPUs are unavailable, with a warning to update the driver. I have no root.
- |-
  cu121 build on a 470 driver
  nvidia-smi tops out at CUDA 11.4, and torch refuses to initialise and asks for a newer driver.
- |-
  Driver insufficient for the runtime in your container
  The host has 450.80 and the PyTorch image is CUDA 12. The older tag works.
- |-
  PTX from an unsupported toolchain
  vLLM's kernels fail to load on driver 550. I gather the wheel was compiled by a newer CUDA than my driver understands.
- |-
  told to update gpu driver
  when starting, torch prints found version 11060 or similar and says go to nvidia and download a new one. then it uses cpu
- |-
  Latest release requires a newer driver than my cloud VM has
  The provider fixes it at 525. Torch 2.11 won't start CUDA since that's outdated for it. Could you keep a cu12 build?
- |-
  WSL2: torch rejects the Windows driver as outdated
  The laptop vendor's driver is from 2020, and I installed the cu124 wheel.
- |-
  is_available False with an old-driver warning
  Tesla T4, driver 418, torch 1.13 cu117.
- |-
  Can I run this without upgrading the driver?
  PyTorch aborts because the driver supports only CUDA 10.1 and the build wants 11.3. It's a shared lab machine.
- |-
  Update moved us to cu130 and GPU init fails on 570
  The message is that the installed driver is older than this torch needs.
- |-
  GeForce driver 391 isn't new enough for torch
  I get an assertion telling me either to update it or to install a PyTorch compiled for my driver version.
- |-
  Kubernetes nodes' driver lags behind the image's CUDA
  Pods crash in torch's lazy init with the insufficient driver error.
- |-
  torch 提示显卡驱动版本太旧
  服务器驱动是 470，装的是 cu121，没有权限升级。
- |-
  升级 torch 后说驱动过低，用不了 GPU
  新版默认 CUDA 13，我的驱动只支持到 12.2。
- |-
  驱动版本不满足 CUDA 运行时的要求
  在容器里跑 pytorch 出现的，宿主机驱动 440。
- |-
  启动时让我更新 NVIDIA 驱动
  PyTorch 说检测到的版本是 11040，太老了，然后退回 CPU。
- |-
  驅動程式太舊，PyTorch 無法初始化 CUDA
- |-
  NVIDIAドライバが古すぎるとtorchに言われます
  ドライバは460で、cu124版を入れました。
- |-
  PyTorch diz que o driver da NVIDIA é antigo demais
  Tenho o 470 e instalei a versão cu126.
- |-
  NVIDIA driver too old for the installed torch
  After pip install -r requirements.txt PyTorch warns that my driver is too old and falls back to CPU. nvidia-smi shows 470.82 and CUDA 11.4, torch is 2.3.0+cu121.
- |-
  CUDA 13 wheel doesn't work with driver 550
  Upgrading to torch 2.11 made cuda unavailable, with a warning asking me to update the GPU driver. I can't update it on this server.
- |-
  Can I run this with an older driver?
  Our cluster is on driver 450 and the admins won't upgrade. The pinned torch is built for CUDA 12.1 and refuses to initialize because of the old driver.
- |-
  Driver version insufficient in the Docker image
  The latest image fails at the first torch CUDA call, saying the driver is insufficient for the runtime. The host has 515.65. The previous tag with CUDA 11.7 works.
- |-
  Torch asks me to update my NVIDIA driver
  Windows 10, RTX 2060, driver 457.51. On launch it says the driver is outdated and gives a link to the NVIDIA download page. Is there a way without updating?
- |-
  PTX toolchain error on A100
  The vLLM kernels fail as their PTX comes from a newer toolchain than my driver supports. Driver 535, wheel built with CUDA 12.9.
- |-
  Old driver warning, found version 10010
  I installed pytorch with cudatoolkit 10.2, but the driver 418 only supports 10.1. is_available is False.
- |-
  Please provide a cu118 build for old drivers
  The default install pulls cu124 torch, which tells me the NVIDIA driver is too old. We're stuck on the 470 series.
- |-
  GPU stopped working after torch upgrade, driver outdated
  PyTorch wants either a newer driver or a build compiled for my version of the CUDA driver. nvidia-smi says 12.2 and torch.version.cuda says 13.0.
- |-
  AssertionError about driver being too old
  Running train.py on the lab machine with a Titan X. The driver is 384 and I installed the newest pytorch. Do I need a new driver or an older pytorch?
- |-
  Kubernetes nodes' driver is older than the runtime needs
  Pods see the GPU with driver 525, but torch cu130 fails CUDA initialization and says to upgrade the driver.
- |-
  提示显卡驱动版本太旧
  驱动是 470，装的 torch 是 cu121，初始化 CUDA 时让我更新 NVIDIA 驱动。
- |-
  服务器驱动太低，不能升级怎么办
  nvidia-smi 最高支持 CUDA 11.2，项目要求的 pytorch 是 CUDA 12 的，运行就说 driver 过旧。
- |-
  升级 torch 后报驱动版本不足
  新版默认是 CUDA 13，我的驱动 535 不够，之前 cu126 是正常的。
