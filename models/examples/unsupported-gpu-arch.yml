- |-
  nvcc doesn't know compute_89
  Building the extension for my 4090 with CUDA 11.3 stops on that architecture.
- |-
  Can't compile the ops for RTX 5090
  The 12.4 compiler rejects arch 120 as unsupported.
- |-
  cpp_extension calls 8.6 an unknown arch
  torch 1.6 on a 3080; setup.py raises before compiling.
- |-
  Hard-coded sm_35 breaks the build on CUDA 12
  nvcc has dropped it and exits with a fatal error.
- |-
  JIT fails on RTX 4080 with an invalid gpu-architecture value
  It comes from nvrtc when a scripted function is fused. torch 1.12 cu113.
- |-
  CUDA 13 refuses compute_70 in your default arch list
  Please remove Volta from the gencode flags so that the extension compiles.
- |-
  DeepSpeed op build fails on H100
  Our toolkit is 11.6 and it doesn't recognise compute capability 90.
- |-
  ptxas doesn't recognise sm_121
  torch.compile on the new box fails when assembling the kernel, as that gpu name isn't defined.
- |-
  make.sh error about gpu architecture
  compiler say compute_86 is unsupported. i have cuda 10.2 and rtx 3060, want to build DCNv2
- |-
  TORCH_CUDA_ARCH_LIST with commas is rejected
  I set 8.0,8.6 and the build says it's an unknown CUDA arch or unsupported GPU.
- |-
  Building PyTorch from source for A100 with CUDA 10.1
  nvcc quits on the first .cu file, it has never heard of sm_80.
- |-
  StyleGAN plugin compilation fails on Ada
  The old torch in your environment doesn't have 8.9 in its list of known architectures, so the plugin is never built.
- |-
  Toolkit too old to target Blackwell
  While building sageattention, nvcc 12.6 aborts at compute_100.
- |-
  编译时 nvcc 不支持 compute_86
  3090，CUDA 是 11.0。
- |-
  5090 编译算子提示不支持的 GPU 架构
  nvcc 12.1 不认识 120。
- |-
  setup.py 报未知的 CUDA 架构 8.9
  torch 比较老，4090 上编译不过。
- |-
  CUDA 12 编译扩展时不认 sm_30
  脚本里写死了老架构，nvcc 直接退出。
- |-
  4060 上 nvrtc 说架构参数的值无效
  torch 1.10 即时编译的时候报的。
- |-
  nvccがcompute_89に対応しておらずビルドできない
  CUDA 11.6でtorchの拡張をコンパイルしています。
- |-
  nvcc не знает архитектуру compute_120
  Собираю расширение torch под RTX 5080, тулкит 12.4.
- |-
  nvcc doesn't support compute_86
  Building the extension for my RTX 3090 fails with an unsupported gpu architecture. nvcc is 10.1.
- |-
  Compile fails on RTX 4090: compute_89 unsupported
  I use CUDA 11.6 as in the README and nvcc rejects the architecture while building the rasterizer.
- |-
  Can't build for RTX 5090, nvcc rejects compute_120
  The toolkit is 12.4. Do I need 12.8 to compile the kernels?
- |-
  Unknown CUDA arch 8.9 from cpp_extension
  setup.py raises a ValueError saying the arch is unknown or the GPU isn't supported. torch 1.10, RTX 4070.
- |-
  nvrtc invalid gpu-architecture on H100
  TorchScript fused kernels fail to compile at runtime with torch 1.12+cu113, nvrtc doesn't accept the -arch value.
- |-
  setup.py hard-codes compute_35, fails with CUDA 12
  nvcc no longer knows this architecture. Removing the gencode line lets it compile.
- |-
  CUDA 13 build fails on compute_70
  The default TORCH_CUDA_ARCH_LIST still has Volta, and the new nvcc calls it unsupported.
- |-
  ptxas doesn't know sm_120
  torch.compile fails on my 5080, as the bundled ptxas says that gpu name isn't defined.
- |-
  DeepSpeed op build fails for compute_90
  JIT compiling fused_adam on H100 ends with an nvcc fatal about the architecture. System CUDA is 11.5.
- |-
  apex install: unsupported architecture compute_80
  A100 machine with toolkit 10.2. Is there a flag to skip this arch?
- |-
  Comma separated TORCH_CUDA_ARCH_LIST gives unknown arch
  I set "8.0,8.6" and the extension build stops in cpp_extension with a ValueError that the CUDA arch is unknown.
- |-
  编译时 nvcc 不支持 compute_86
  显卡是 3090，CUDA 是 11.0，编译 DCN 报不支持的 GPU 架构。
- |-
  4090 编译算子提示未知的 CUDA arch 8.9
  pytorch 1.9，setup.py 直接抛出 ValueError。
- |-
  5070 安装扩展失败，nvcc 不认识 compute_120
  本机 toolkit 是 12.1，需要升级吗？
