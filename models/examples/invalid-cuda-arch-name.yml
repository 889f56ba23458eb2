- |-
  CMake doesn't accept Auto as the CUDA arch name
  make ops lists Kepler, Maxwell, Pascal and Volta as the valid values and stops.
- |-
  libtorch configure fails on architecture name 9.0a
  find_package(Torch) says that the name is unknown in its nvcc flag selection.
- |-
  Invalid arch name when configuring Detectron's custom operators
  Caffe2 came from conda. I never set CUDA_ARCH_NAME myself.
- |-
  select_compute_arch.cmake doesn't know the name Ada
  I passed it in the arch list, and configuration ends with an unknown architecture name.
- |-
  cmake step of the PyTorch build rejects the detected architecture name
  It printed 2.1(2.0), and then that arch_bin wasn't set.
- |-
  cmake 配置 libtorch 时提示未知的 CUDA 架构名称 9.0a
- |-
  编译 caffe2 算子时 CUDA_ARCH_NAME 无效
  cmake 说只支持 Kepler、Maxwell 这些名字，得到的却是 Auto。
- |-
  CMakeがCUDAアーキテクチャ名を認識しない
  libtorchの構成中に9.0aは不明な名前だと言われます。
