- |-
  Extension won't build: system CUDA is 11.8, torch was built with 12.1
- |-
  setup.py refuses because of differing CUDA versions
  It detects 12.4 on my machine and says PyTorch was compiled using 11.7. Do they have to be the same?
- |-
  apex install stops at the version check
  nvcc is 11.6 while the torch binaries are 11.3, and it won't compile the CUDA extensions.
- |-
  DeepSpeed can't JIT fused_adam
  It says the installed CUDA doesn't match the one torch was compiled with, so it is unable to compile the op.
- |-
  diff-gaussian-rasterization wheel fails, cuda mismatch
  The env has pytorch with 11.6 and my only toolkit is 12.2. The build aborts complaining about exactly that.
- |-
  pip picked torch cu130 but my nvcc is 12.8
  Now compiling flash-attn is rejected for the major versions being different.
- |-
  Colab upgraded its toolkit and the ops no longer compile
  The notebook pins torch cu113, and the builder objects that the detected CUDA is 12.
- |-
  Build picks up the wrong toolkit
  /usr/bin/nvcc is 10.1 from apt. torch is cu118, so the detectron2 build raises the mismatch error.
- |-
  detected cuda not same as pytorch cuda
  i try install torch-scatter from source and it tell me make sure use same CUDA versions. mine 12.0 and pytorch 11.8
- |-
  Dockerfile mixes an 11.8 devel base with a CUDA 12 torch
  The step which compiles the custom ops fails on torch's toolkit version check.
- |-
  Arch ships CUDA 13, can't compile against cu126 torch
  cpp_extension bails out before compiling anything since the versions disagree.
- |-
  GroundingDINO install on Windows: toolkit differs from torch's
  I have v12.6 in Program Files and torch 2.0.1+cu117. pip install -e . stops and says so.
- |-
  Is there a way around the nvcc/torch version check?
  The cluster module is cuda/11.4, my torch uses 12.1, and mmcv's build is refused.
- |-
  编译扩展时提示 CUDA 版本和 PyTorch 的不一致
  本机是 12.1，torch 是 11.7 编译的。
- |-
  安装 apex 失败，nvcc 版本与 torch 对不上
  一个 11.8 一个 12.4，必须完全一样吗？
- |-
  deepspeed 编译算子被拒绝
  说系统安装的 CUDA 跟编译 torch 用的版本不匹配。
- |-
  检测到的 CUDA 版本与编译 PyTorch 的版本不符
  运行 setup.py develop 时出现。
- |-
  服务器 toolkit 是 10.2，torch 是 cu113，子模块编译不了
  版本检查那一步就退出了。
- |-
  拡張のビルドでCUDAのバージョン不一致と言われる
  nvccは12.3、PyTorchは11.8でビルドされています。
- |-
  Не собирается расширение: версия CUDA не совпадает с версией torch
  В системе 12.2, а PyTorch собран с 11.7.
