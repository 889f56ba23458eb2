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
- |-
  import torch fails on Debian 13: executable stack
  libtorch_cpu.so can't be loaded since it requires an executable stack. torch 1.11, it worked on bookworm.
- |-
  Broken after glibc 2.41 update on Arch
  Since yesterday's system upgrade torch doesn't import, the loader won't enable the executable stack for libtorch_cpu.
- |-
  Docker image no longer starts, execstack error
  python:3.9-slim moved to trixie and our pinned torch 1.10 now fails with an invalid argument about the executable stack.
- |-
  libtorch_cpu.so needs execstack cleared
  I had to run patchelf --clear-execstack on it before the app would start on Fedora 42. Could you update the bundled torch?
- |-
  ROCm torch won't load on Tumbleweed
  The import stops at libamdhip64.so, which asks for an executable stack that the new glibc refuses.
- |-
  Executable stack error in WSL1
  Importing pytorch gives an ImportError that the shared object requires an executable stack and it can't be enabled.
- |-
  conda-forge pytorch import error on Manjaro
  The environment is from last year. After updating the OS, libtorch_cpu is rejected because its stack is marked executable.
- |-
  libtorch has the GNU_STACK RWE flag
  readelf shows an executable stack on libtorch_cpu.so and dlopen fails for that reason on Ubuntu 25.04.
- |-
  App crashes at launch on Steam Deck, something about a stack
  The log says the torch library cannot enable an executable stack. Started after the SteamOS update.
- |-
  Permission denied enabling exec stack for libtorch
  On our hardened server import torch 1.10 fails because executable stacks aren't allowed for shared objects.
- |-
  Old torch 1.11 env unusable on Kali
  I need this version for the repo, but loading libtorch_cpu.so hits the executable stack problem. Is there a workaround besides downgrading glibc?
- |-
  导入 torch 提示无法启用可执行栈
  系统升级到 glibc 2.41 后 libtorch_cpu.so 就加载不了了。
- |-
  Debian 13 镜像里 libtorch_cpu 报 executable stack 错误
  torch 1.11，换回旧的基础镜像就没问题。
- |-
  Arch 更新后 pytorch 无法导入，需要 execstack
  报错说共享库要求可执行堆栈，参数无效。
