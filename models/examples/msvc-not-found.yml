- |-
  torch.compile can't find cl on Windows
  Do I have to install Visual Studio for this?
- |-
  Building the torch extension asks for Microsoft C++ Build Tools
  It wants version 14 or greater. I have none.
- |-
  cl.exe is not on PATH
  The JIT build of the CUDA plugin runs where cl and fails.
- |-
  no c++ compiler on windows for detectron2
  pip say visual c++ is required. i only installed the redistributable
- |-
  StyleGAN ops can't locate an MSVC installation
  torch fails to set up the bias_act plugin from a normal command prompt as it finds no compiler.
- |-
  Windows 编译 torch 扩展找不到 cl.exe
  没有装 VS，必须装吗？
- |-
  安装 pytorch3d 提示需要 Visual C++ 14.0 以上的生成工具
- |-
  torch.compile findet den Compiler cl nicht
  Windows 11, die Build Tools sind nicht installiert.
