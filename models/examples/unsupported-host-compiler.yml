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
