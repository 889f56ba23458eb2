- |-
  torch installed by poetry can't find libcudnn
  None of the nvidia packages were installed along with 2.0.1, so the import fails.
- |-
  torchaudio looks for the CUDA 13 runtime library
  I only have libcudart 12 from my torch, and the shared object can't be opened.
- |-
  libcublas isn't anywhere on the system path
  import torch raises this in our slim image, where we install with --no-deps.
- |-
  Extension needs libcusparse.so.11, which doesn't exist here
  Ubuntu 22.04, importing torch_sparse.
- |-
  nccl shared library missing at import torch
  i removed some nvidia folders from site-packages to save space
- |-
  导入 torch 时找不到 libcudnn.so.9
  提示无法打开共享对象文件，Linux 系统。
- |-
  缺少 libcudart 动态库，mmcv 加载失败
  它要 10.2 的，机器上没有这个文件。
- |-
  Falta libcublas al importar torch
  Dice que no puede abrir el objeto compartido porque no existe.
