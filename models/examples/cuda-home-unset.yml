- |-
  Build asks me to set CUDA_HOME
  I only have the cu121 torch from pip, and there's no /usr/local/cuda. What should it point to?
- |-
  flash-attn can't find nvcc
  I'm in the pytorch runtime image, which apparently has no compiler.
- |-
  conda's cudatoolkit doesn't include nvcc, extension won't compile
  setup.py wants the CUDA install root.
- |-
  DeepSpeed can't locate a CUDA toolkit
  Torch uses the GPU fine, but op compilation fails because the CUDA home doesn't exist.
- |-
  No CUDA install root found on Windows
  Building the rasterizer stops and tells me to define an environment variable. I've only installed the GeForce driver.
- |-
  setup.py calls /usr/local/cuda/bin/nvcc, which isn't there
  So the custom torch ops aren't built.
- |-
  what is cuda home
  pip install of groundingdino say this variable is not set. torch cuda is true. which nvcc shows nothing
- |-
  Cluster: no toolkit on PATH when compiling the kernels
  cpp_extension gives up since it can't work out where CUDA lives.
- |-
  WSL has the driver but no nvcc, build fails
  nvidia-smi works. Installing the torch extension ends with the CUDA_HOME complaint.
- |-
  Space fails to build pointnet2 ops
  The builder has no CUDA toolkit, and torch raises about the missing home variable.
- |-
  JIT load of the fused op needs a CUDA compiler that I don't have
  It errors at first use asking for the path to my CUDA installation.
- |-
  CUDA_HOME is None in torch.utils.cpp_extension
  Hence the deformable attention build aborts. GPU torch, Ubuntu 22.04.
- |-
  Metadata generation for mamba-ssm fails, nvcc was not found
- |-
  编译扩展提示没有设置 CUDA_HOME
  我只用 conda 装了 cudatoolkit，找不到 cuda 目录。
- |-
  安装 flash-attn 时找不到 nvcc
  用的是 runtime 镜像，torch 能用 GPU。
- |-
  deepspeed 说 CUDA 路径不存在，无法编译算子
  服务器上只有驱动，没有 toolkit。
- |-
  setup.py 让我指定 CUDA 安装根目录
  环境变量应该填什么？系统里没有 nvcc。
- |-
  编译 torch 算子时 bin/nvcc 文件不存在
- |-
  拡張のビルドでCUDA_HOMEが未設定と言われる
  nvccは入っておらず、pipのtorchだけです。
- |-
  Erweiterung baut nicht, weil kein nvcc gefunden wird
  torch verlangt, dass ich CUDA_HOME setze, aber ich habe kein Toolkit.
