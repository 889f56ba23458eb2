- |-
  import torch fails on an nvJitLink symbol
  cusparse wants a 12.4 function, and my LD_LIBRARY_PATH has the 12.1 toolkit.
- |-
  libtorch_cuda references an NCCL function that my libnccl lacks
  I have both the cu11 and cu12 nccl wheels installed, and torch won't import.
- |-
  System cublasLt shadows the one from pip
  Importing torch ends with a symbol not defined in that library.
- |-
  torch only imports after unsetting LD_LIBRARY_PATH
  Otherwise there's an undefined symbol involving libnvJitLink.
- |-
  Undefined cupti symbol on importing PyTorch
  The cluster's CUDA module seems to supply an older libcupti.
- |-
  导入 torch 报 nccl 的符号未定义
  好像加载到了系统里旧版本的 nccl。
- |-
  libcusparse 找不到 nvJitLink 里的符号
  torch 是 cu124，本机 cuda 是 12.1，import 就失败。
- |-
  torch не импортируется: нет символа nccl
  Подхватывается старая версия библиотеки.
- |-
  import torch fails with nvJitLink undefined symbol
  libcusparse.so.12 can't resolve a symbol from libnvJitLink. torch 2.5.1+cu124, and the system CUDA 12.1 is in LD_LIBRARY_PATH.
- |-
  Undefined NCCL symbol in libtorch_cuda.so
  After upgrading torch the import fails on ncclCommRegister. pip list has both nvidia-nccl-cu11 and nvidia-nccl-cu12.
- |-
  torch only imports after unset LD_LIBRARY_PATH
  Otherwise cusparse picks up the older libnvJitLink from /usr/local/cuda and a symbol is undefined.
- |-
  libcublas symbol error on import
  torch 1.13 fails because a cublasLt symbol isn't defined in the libcublasLt.so.11 that gets loaded. The machine has CUDA 11.2 installed.
- |-
  cupti undefined symbol with torch 2.6
  libtorch_cpu.so wants a cuptiActivity function that the libcupti from our cluster's cuda module doesn't have.
- |-
  Installing jax broke torch: nccl symbol missing
  It replaced the NCCL wheel with an older version and import torch now ends in an undefined nccl symbol.
- |-
  nvjitlink version conflict
  A fresh venv on the cloud notebook can't import torch, __nvJitLinkComplete is unresolved. nvcc there is 12.2 and the wheel is cu124.
- |-
  PyTorch loads the system libnccl instead of its own
  The system one is 2.14, so ncclMemFree and others are undefined and the import fails.
- |-
  cu12 and cu13 nvidia packages mixed, torch won't import
  I switched indexes without cleaning the env. libtorch_cuda complains about the ncclCommResume symbol.
- |-
  ImportError from libcusparse after following the README
  It mentions an undefined nvJitLinkAddData symbol with a 12_1 suffix. My .bashrc exports the CUDA 12.0 lib64 folder.
- |-
  Docker image: torch 2.8 clashes with the base image's CUDA libs
  The base has an older libnvJitLink.so.12 first on the path, giving an undefined symbol when torch is imported.
- |-
  import torch 报 nvJitLink 符号未定义
  出错的是 libcusparse.so.12，系统 CUDA 是 12.1，torch 是 cu124。
- |-
  libtorch_cuda.so 找不到 nccl 的符号
  环境里同时有 nccl-cu11 和 nccl-cu12，升级 torch 后就导入不了。
- |-
  导入 torch 时 cublasLt 符号未定义
  把 LD_LIBRARY_PATH 里的 cuda 路径去掉就正常了，是库版本冲突吗？
