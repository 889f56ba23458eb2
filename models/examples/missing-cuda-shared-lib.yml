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
- |-
  libcudart.so.11.0 not found
  Importing the extension fails as it can't find libcudart 11. I have torch 2.2 with CUDA 12.1, and only libcudart.so.12 exists on the machine.
- |-
  libcudnn.so.8 missing after poetry install
  import torch fails with torch 2.0.1. None of the nvidia packages are in the lock file. With pip it works.
- |-
  torchaudio wants libcudart.so.13
  My torch is cu128 and torchaudio came from the default index. The import can't open the shared library.
- |-
  Can't find libcublas when importing torch
  I installed with --no-deps to keep the image small. Now torch says libcublas isn't in the system path.
- |-
  Missing libcudnn_ops_infer.so.8 during transcription
  whisperx aborts because it could not load this library. torch 2.5 only brings cuDNN 9.
- |-
  libcusparse.so.11 is missing for torch_sparse
  I get an OSError that the shared object doesn't exist. find / shows no such file. Do I need to add something to LD_LIBRARY_PATH?
- |-
  import torch can't locate libnccl.so.2
  I removed some nvidia-* packages to free up disk space and torch stopped importing.
- |-
  libnvrtc not found in Docker
  The GPU is visible and nvidia-smi works, but PyTorch fails to load libnvrtc.so.12 in the slim image.
- |-
  libcusparseLt.so.0 missing on Jetson
  Installed the torch wheel for JetPack 6 and the import stops on this shared library not being found.
- |-
  mmcv looks for libcudart.so.10.1
  The server has CUDA 11.3 only. Running the demo gives an ImportError for the missing CUDA runtime library.
- |-
  No libcupti / libcufft after uv sync
  torch is installed but its CUDA libraries aren't, so the import fails on one missing .so after another. Linux x86_64.
- |-
  找不到 libcudart.so.10.2
  导入 torch_sparse 时提示无法打开共享库，我的 CUDA 是 11.6。
- |-
  import torch 提示缺少 libcudnn.so.9
  离线安装的，只拷了 torch 的 whl，没有装 nvidia 的依赖包。
- |-
  运行时 libcublas.so.11 不存在
  环境里是 torch cu121，只有 libcublas.so.12，动态库加载失败。
