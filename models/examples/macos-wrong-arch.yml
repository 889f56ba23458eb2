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
- |-
  Incompatible architecture importing torch on M1
  libtorch_global_deps.dylib is x86_64 but my Python needs arm64. I migrated the environment from my Intel MacBook.
- |-
  torch is arm64 but Python runs under Rosetta
  import torch works in Terminal, while in PyCharm dlopen complains about the mach-o architecture.
- |-
  libtorch doesn't link on Apple silicon
  The linker ignores libtorch.dylib since it's built for x86_64 and I'm building for arm64. I used the macOS zip from the website.
- |-
  torch_scatter built for the wrong architecture on M2
  pip compiled an x86_64 .so although torch and Python are arm64, so it can't be loaded.
- |-
  webui won't start on Mac: have x86_64, need arm64
  The venv was created with the Intel Homebrew python. Now the torch dylib fails to load.
- |-
  Mac app bundles the arm64 torch in the Intel build
  On my 2019 iMac it crashes at launch with an incompatible mach-o architecture for libtorch_cpu.dylib.
- |-
  mach-o error after installing on M3
  I ran the installer in a Rosetta terminal by accident. In a native shell the PyTorch libraries are the wrong architecture.
- |-
  detectron2 _C is x86_64 on my M1 Pro
  Build finishes, import says it's a mach-o file of another architecture. Do I need ARCHFLAGS?
- |-
  Jupyter kernel can't load torch, arm64 vs x86_64
  Anaconda is the Intel version and the torch in my user site-packages is for Apple silicon. dlopen refuses it.
- |-
  Rust bindings download Intel libtorch on M1 Mac
  cargo build fails at link time, found x86_64 where arm64 is required.
- |-
  Wrong architecture dylib in PyInstaller build
  The packaged macOS app is arm64, yet the torch _C library inside is x86_64 and fails on import.
- |-
  M1 上导入 torch 提示架构不兼容
  dylib 是 x86_64 的，需要的是 arm64，之前是在 Rosetta 终端里装的。
- |-
  Mac M2 链接 libtorch 失败，架构不对
  下载的库是 Intel 版，工程是 arm64。
- |-
  苹果芯片编译的 torch 扩展加载报 mach-o 错误
  Python 是 arm64，生成的 so 却是 x86_64。
