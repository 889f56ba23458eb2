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
