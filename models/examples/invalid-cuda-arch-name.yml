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
- |-
  CMake rejects CUDA_ARCH_NAME Auto
  make ops fails at configure with the conda Caffe2. It lists Kepler, Maxwell, Pascal, Volta, All and Manual as the supported values.
- |-
  Unknown architecture name 9.0a when building from source
  PyTorch's cmake stops in select_compute_arch.cmake. CUDA 12.1, GPU autodetection failed before that.
- |-
  find_package(Torch) fails on CUDA architecture name
  With libtorch 2.1 in Docker, CMake doesn't recognise one of the names in its own default list, in CUDA_SELECT_NVCC_ARCH_FLAGS.
- |-
  What should CUDA_ARCH_NAME be?
  cmake for the Detectron custom ops says my value is invalid. I didn't set anything. GPU is a 1080 Ti.
- |-
  CMake doesn't know the name Hopper
  I set TORCH_CUDA_ARCH_LIST=Hopper for torch 1.12 and configuration aborts with an unknown CUDA architecture name.
- |-
  libtorch cmake error with 12.0 arch
  The configure step treats 12.0 as an unknown architecture name and then says arch_bin isn't set. It never gets to compile.
- |-
  Invalid arch name Turing in Cuda.cmake
  Passing -DCUDA_ARCH_NAME=Turing to the Caffe2 build is refused as it's not among the supported names.
- |-
  cmake configure fails on 2.1(2.0)
  Building pytorch on an old laptop, the detected architecture string is reported as an unknown name by the select nvcc arch flags function.
- |-
  TORCH_CUDA_ARCH_LIST=sm_86 not accepted by CMake
  The source build stops while configuring, sm_86 being an unknown CUDA architecture name. What's the right format?
- |-
  Quotes in the arch list break the cmake step
  My Dockerfile passes the quotes through, and Torch's CMake script complains about an unknown architecture name that starts with a quote mark.
- |-
  Custom operators: cmake says arch name not valid
  Caffe2 sets it to Auto, but the Cuda.cmake in this repo doesn't allow Auto. Configuring incomplete.
- |-
  cmake 报错 CUDA_ARCH_NAME 无效
  编译 Detectron 的算子时说只支持 Kepler、Maxwell、Pascal 等，当前值是 Auto。
- |-
  libtorch 配置时提示未知的 CUDA 架构名称 9.0a
  find_package(Torch) 这一步就失败了，还没开始编译。
- |-
  源码编译 pytorch，CMake 不认识架构名 Ada
  错误出在 select_compute_arch.cmake，应该改成数字吗？
