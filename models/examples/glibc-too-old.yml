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
- |-
  GLIBC 2.28 required on CentOS 7
  import torch fails after installing the nightly. ldd --version says 2.17 and I have no root.
- |-
  flash-attn wheel needs newer GLIBC than Ubuntu 20.04
  The prebuilt wheel installs but the import wants GLIBC_2.32, I have 2.31. Could you build on an older system?
- |-
  torch_sparse: GLIBC version missing
  On our HPC the PyG libraries are disabled because libm.so.6 has no GLIBC_2.29. OS is RHEL 8.
- |-
  libtorch doesn't run on Ubuntu 18.04
  My program exits on start as libtorch_cpu.so needs a glibc version that the system libc.so.6 lacks.
- |-
  Can't import PyTorch on old Red Hat server
  It asks for GLIBC_2.14 and the machine has 2.12. Is there any build for older glibc?
- |-
  glibc error with the latest release
  The previous version of your torch extension loaded fine on Debian 10, the new one requires GLIBC 2.34.
- |-
  libcublas from conda pytorch requires GLIBC_2.27
  Installed pytorch with cudatoolkit 11.1 on the cluster and import fails. The nodes run CentOS 7.
- |-
  How to use this without upgrading glibc?
  The compiled torch ops need a newer libc than our university server has. The admin says no OS upgrade this year.
- |-
  Lambda deployment fails on glibc version
  The Amazon Linux 2 runtime has glibc 2.26, and the torch libs I packaged on my laptop want 2.28.
- |-
  Jetson Nano: torch wheel wants GLIBC 2.29
  JetPack 4.6 is based on Ubuntu 18.04 and the import stops at libm.
- |-
  Wheels aren't really manylinux2014
  They install on glibc 2.17 but the _C library of the torch ops refers to GLIBC_2.27 symbols and doesn't load.
- |-
  CentOS 7 上 import torch 提示缺少 GLIBC_2.28
  系统的 glibc 是 2.17，不敢升级，有别的办法吗？
- |-
  flash-attn 需要更高版本的 glibc
  Ubuntu 20.04 只有 2.31，预编译的包导入失败。
- |-
  集群 libc.so.6 版本过低，torch_cluster 加载不了
  要求 GLIBC 2.29，我没有管理员权限。
