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
- |-
  CUDA version mismatch when building the extension
  pip install fails because the detected CUDA is 12.2 and PyTorch was compiled with 11.7. I can't change the system CUDA on this server. Is there a way around it?
- |-
  Detected CUDA version doesn't match PyTorch
  python setup.py install stops at the version check. nvcc is 11.8 and torch is 2.4.0+cu121. Which one should I change?
- |-
  Can't compile diff-gaussian-rasterization with CUDA 12
  The environment.yml installs pytorch built for 11.6, while my toolkit is 12.4. The build refuses because the two CUDA versions are different. Do I need to install 11.6 too?
- |-
  apex build fails: nvcc and pytorch CUDA versions differ
  Installing with --cuda_ext raises an error that the extensions would be compiled with another CUDA than the PyTorch binaries. I have toolkit 11.4 and torch cu113. Is it safe to skip the check?
- |-
  DeepSpeed won't build cpu_adam because of CUDA mismatch
  It says the installed CUDA 11.5 does not match the 12.1 that torch was compiled with. Training exits when the op is JIT compiled. nvcc came from apt.
- |-
  flash-attn build error, system CUDA 12.8 vs torch CUDA 13.0
  pip installed the newest torch, which is cu130. Compiling flash-attn then aborts on the mismatch with my local toolkit. Should I downgrade torch?
- |-
  detectron2 install fails with mismatched CUDA versions
  nvcc --version: 10.1
  torch.version.cuda: 11.3
  The build stops and tells me to use the same CUDA version for both. I thought conda's cudatoolkit would be used.
- |-
  Docker build fails, base image CUDA differs from torch's
  The Dockerfile starts from an 11.8 devel image and installs unpinned torch, now a CUDA 12 build. Compiling the ops is rejected due to the version mismatch. Torch should be pinned to cu118.
- |-
  Wrong nvcc is picked up when compiling
  I have both 11.7 and 12.3 under /usr/local. The build detects 12.3 and complains that PyTorch uses 11.7. How do I make it use the other toolkit?
- |-
  mmcv source build refuses my CUDA toolkit
  On Windows I have CUDA 12.6 installed and torch 2.0.1+cu118. Building the wheel ends with the message that the versions mismatch. Torch itself runs on the GPU fine.
- |-
  Colab: custom ops no longer compile, CUDA mismatch
  Colab updated its toolkit to 12.5. The notebook installs torch for CUDA 11.3, so the extension build fails the version check. Could you update the notebook?
- |-
  torch-scatter fails to build with a different CUDA than PyTorch
  pip falls back to compiling from source. It then says that my CUDA 12.0 isn't the version used to compile PyTorch, 11.8. Ubuntu 24.04.
- |-
  CUDA 13 toolkit with cu128 torch: extension build rejected
  Arch updated the cuda package to 13.0. Building SageAttention now fails since torch was built with 12.8. Is the major version really required to match?
- |-
  pointnet2 ops install error about CUDA versions
  The setup detects CUDA 11.1 but my pytorch was compiled with 10.2. It raises a runtime error before compiling anything. I followed the README versions.
- |-
  Cluster module CUDA does not match the torch build
  The only module available is cuda/12.1 and the project needs torch 1.13 cu117. pip install -e . fails on the mismatch in build_ext. Can I get a matching nvcc through conda?
- |-
  conda installed a newer nvcc than pytorch-cuda, build fails
  The env has pytorch-cuda 11.8, but cuda-nvcc resolved to 12.4. Compiling tiny-cuda-nn stops with the CUDA version mismatch error. The nvcc package should be pinned.
- |-
  Do the CUDA toolkit and the PyTorch CUDA have to be the same?
  Compiling the deformable attention op fails and says they must be. My toolkit is 12.1, and torch reports 11.6. Normal training works.
- |-
  GroundingDINO won't build: local CUDA newer than PyTorch's
  CUDA_HOME points to 12.2. torch was installed from the cu118 index. The wheel build aborts because of mismatching versions.
- |-
  pytorch3d compile stops at CUDA version check
  I upgraded torch to a cu124 build but still have the 11.7 toolkit. The source install now fails, saying the detected version mismatches. It compiled before the upgrade.
- |-
  编译扩展时提示 CUDA 版本不匹配
  本机 nvcc 是 12.1，PyTorch 是用 11.7 编译的。运行 python setup.py develop 时报两个版本不一致。必须重装 CUDA 吗？
- |-
  安装 apex 失败，CUDA 版本和 pytorch 不一致
  服务器的 CUDA 是 11.2，torch 是 cu113。编译时版本检查不通过，我没有 root 权限。
- |-
  deepspeed 编译算子报 CUDA 版本与 torch 不同
  系统安装的是 CUDA 11.8，torch 对应的是 12.4。开始训练时提示无法编译 fused_adam，因为版本不匹配。
- |-
  检测到的 CUDA 版本与编译 PyTorch 的版本不符
  安装高斯光栅化子模块时失败。电脑上是 CUDA 12.6，环境里的 torch 是 cu116，该改哪一个？
- |-
  装了多个 CUDA，编译 mmcv 时用错了版本
  编译时检测到的是 10.2，而 pytorch 需要 11.3，所以直接报错退出。怎么切换到对应的 nvcc？
- |-
  拡張のビルドでCUDAのバージョン不一致
  nvcc は 12.2、PyTorch は 11.8 でビルドされています。バージョンが一致しないと言われてコンパイルできません。
