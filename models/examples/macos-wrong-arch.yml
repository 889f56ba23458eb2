- |-
  Installer fetched Intel torch on my M1
  The dylib is x86_64 and Python needs arm64, so the import fails.
- |-
  torch is arm64 but my terminal runs under Rosetta
  dlopen complains about an incompatible architecture.
- |-
  Can't link libtorch on Apple silicon
  The linker ignores the libraries because they were built for x86_64.
- |-
  torch_scatter compiled for the wrong CPU on M2
  It's a mach-o file of the other architecture, and won't load.
- |-
  Migrated from an Intel MacBook, import torch fails
  The old venv's libraries have the wrong architecture for the M3.
- |-
  M1 上导入 torch 提示架构不兼容
  库是 x86_64 的，需要 arm64。
- |-
  苹果芯片装到了 Intel 版的 torch，dylib 加载不了
- |-
  M2 Macでtorchのアーキテクチャが合わない
  x86_64用のdylibが入っていて読み込めません。
