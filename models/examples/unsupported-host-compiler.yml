- |-
  nvcc refuses GCC 13
  Building the torch extension on Ubuntu 24.04 with CUDA 11.8 fails as the GNU version is too new.
- |-
  Visual Studio update broke the CUDA ops build
  Since 17.10 the toolkit's host_config header calls my MSVC unsupported.
- |-
  Torch headers need a newer gcc than CentOS 7 has
  I have 4.8.5, and the compile stops asking for 9 or later.
- |-
  g++ is above the maximum version for my CUDA
  cpp_extension checks it and won't build. Fedora, gcc 15.
- |-
  clang too recent for nvcc when compiling PyTorch
  It says that only versions below 16 are supported.
- |-
  gcc 版本太高，nvcc 不支持
  编译 torch 扩展时提示不能高于 11，我的是 12。
- |-
  编译算子提示 Visual Studio 版本不受支持
  VS2022 最新版加 CUDA 11.8。
- |-
  Слишком старый GCC для сборки расширения PyTorch
  Требуется 9 или новее, у меня 7.
- |-
  gcc 13 not supported by nvcc
  Building the torch extension on Ubuntu 24.04 with CUDA 12.1 fails in host_config.h, which allows up to gcc 12.
- |-
  Unsupported Visual Studio version when compiling
  After updating VS 2022 to 17.10, CUDA 11.8 refuses it and the submodules don't build.
- |-
  GCC too old to build the extension
  The PyTorch headers require GCC 9 or later. CentOS 7 has 4.8.5.
- |-
  g++ version is higher than the maximum for CUDA 11.3
  cpp_extension stops before compiling and asks for a compiler below 11. I have g++ 11.4.
- |-
  How to use another gcc for the build?
  Fedora ships gcc 15 and nvcc says that GNU version is unsupported. I installed gcc-13 alongside but setup.py ignores it.
- |-
  Build fails on Arch, compiler too new for CUDA
  nvcc suggests -allow-unsupported-compiler when building the pytorch ops. Is that safe?
- |-
  Which MSVC version is needed?
  nvcc says only Visual Studio 2017 to 2019 are supported and I have 2022. CUDA 11.1, torch 1.9.
- |-
  clang version rejected by nvcc
  Compiling PyTorch from source with clang 18 fails the host compiler version check of CUDA 12.2.
- |-
  conda's gxx is too new for the toolkit
  The env pulled gxx 14, and tiny-cuda-nn's torch bindings stop with the unsupported GNU version error.
- |-
  DeepSpeed JIT build says my GCC is too old
  cpu_adam fails on an #error in the torch headers. The cluster default is gcc 7.3 and torch is 2.3.
- |-
  VS 2026 isn't accepted by CUDA 12.8
  pip install of the torch extension ends with C1189 in host_config.h about the Visual Studio version.
- |-
  编译报错 gcc 版本过高
  CUDA 11.3 不支持 gcc 10 以上，系统是 gcc 12，torch 扩展装不上。
- |-
  nvcc 提示不支持当前的 Visual Studio 版本
  VS2022 最新版加 CUDA 11.8，编译子模块失败。
- |-
  gcc 版本太低，无法编译 pytorch 算子
  头文件要求 GCC 9 以上，服务器是 5.4。
