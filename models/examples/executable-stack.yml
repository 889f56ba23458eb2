- |-
  torch stopped importing after glibc 2.41
  The loader won't give libtorch_cpu an executable stack. Arch Linux.
- |-
  Debian 13 base image breaks torch 1.11
  Something about the shared object requiring an executable stack, invalid argument.
- |-
  libtorch_cpu.so is marked execstack
  Tumbleweed refuses to load it now.
- |-
  ROCm torch fails to load on Manjaro
  It can't enable the executable stack for libamdhip64.
- |-
  Need to clear the exec stack flag to import torch
  Without patchelf on the library, the import fails since my distro upgrade.
- |-
  导入 torch 提示无法启用可执行栈
  系统升级到 glibc 2.41 之后出现。
- |-
  libtorch_cpu.so 需要可执行堆栈，加载失败
- |-
  libtorch не загружается: не удаётся включить исполняемый стек
