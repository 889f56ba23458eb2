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
- |-
  CUDA_HOME not set when installing
  I run pip install -e . and it stops because the CUDA_HOME variable is missing. torch.cuda.is_available() is True. I never installed the CUDA toolkit, only pytorch.
- |-
  How to set CUDA_HOME in a conda environment?
  setup.py needs CUDA_HOME to compile the ops. I have cudatoolkit 11.3 from conda but there is no nvcc anywhere in the env.
- |-
  nvcc not found while building the extension
  python setup.py install fails since it can't find nvcc. nvidia-smi works, nvcc -V gives command not found.
  torch 2.1.0+cu118, Ubuntu 20.04
- |-
  Docker build fails: no nvcc in the image
  The Dockerfile starts from pytorch/pytorch:2.3.0-cuda12.1-cudnn8-runtime and flash-attn stops asking for CUDA_HOME. Should it be the devel image?
- |-
  Can't install diff-gaussian-rasterization, CUDA_HOME error
  Windows 11 with an RTX 3070. Both submodules fail and ask me to set the environment variable to the CUDA install root. I don't have a CUDA folder in Program Files.
- |-
  deepspeed install complains about CUDA_HOME
  On our server I have no sudo and there's no CUDA toolkit, just the driver. It says it's unable to compile the CUDA ops without it.
- |-
  Wrong nvcc path used for the build
  The torch extension build tries /usr/local/cuda-10.1/bin/nvcc and that file does not exist on my machine. Where does it get the path from?
- |-
  README should say the CUDA toolkit is required
  With only the pip torch wheel the install fails on the CUDA_HOME check. After installing the toolkit and exporting CUDA_HOME it compiled.
- |-
  Custom kernels won't compile on the slurm cluster, CUDA_HOME empty
  echo $CUDA_HOME prints nothing and cpp_extension raises an OSError about it. Do I need to module load cuda first?
- |-
  CUDA_HOME environment variable problem
  Hello, thanks for the code. When I run make.sh for the deformable attention I'm told to set CUDA_HOME. What value should I use? which nvcc finds nothing.
- |-
  pip install flash-attn fails, no CUDA toolkit found
  It warns that nvcc is not available and then errors on CUDA_HOME being undefined. This is a fresh cloud VM with driver 535 and torch cu121.
- |-
  安装时报错 CUDA_HOME 环境变量没有设置
  执行 python setup.py develop 就失败，torch 可以用 GPU，但是 nvcc -V 找不到命令。
- |-
  conda 环境里 CUDA_HOME 应该怎么设置
  编译算子要求这个变量，/usr/local 下面没有 cuda 文件夹，也没有 root 权限。
- |-
  docker 里编译扩展失败，找不到 nvcc
  镜像里只有 pytorch 和 CUDA 运行库，安装 mamba-ssm 时提示需要 CUDA_HOME。
