- |-
  libtorch needs a newer glibc than CentOS 7 has
  Loading it asks for 2.28 and we have 2.17.
- |-
  pyg-lib wheel doesn't load on Ubuntu 18.04
  It requires a libm version 2.29 that isn't on the system.
- |-
  flash-attn binary wants GLIBC 2.32
  I'm on Ubuntu 20.04 and can't upgrade. The import fails.
- |-
  Cluster's C library is too old for import torch
  RHEL 6, with libc.so.6 lacking the required version.
- |-
  Please build the torch ops on an older manylinux
  The current wheel can't be imported on Amazon Linux 2 because of its glibc.
- |-
  服务器 glibc 版本太低，torch 导入失败
  需要 2.27，系统是 CentOS 7，没有 root。
- |-
  flash_attn 提示 libc 里找不到 GLIBC 2.32
- |-
  glibcが古くてlibtorchを読み込めない
  2.28が必要と出ます。
