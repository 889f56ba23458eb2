- |-
  Bundled PyTorch has no kernels for the RTX 5090
- |-
  5070 Ti not supported by the torch you ship
  On start it warns that my card's architecture isn't among those this PyTorch was built for, the list stops at sm_90. Then the first generation crashes.
- |-
  GTX 1060 stopped working after the update
  The new version moved to a cu128 torch, which apparently dropped Pascal. CUDA is detected but every operation fails.
- |-
  Says my GPU is too old
  GeForce GT 710 here. PyTorch finds it and then tells me it no longer supports this card because of its compute capability. Is there an older build I can use?
- |-
  RTX 3090 with the pinned torch 1.4
  Moving the model to cuda hangs for ten minutes and then fails. There was a message that the install only supports capabilities up to 7.5 and mine is 8.6.
- |-
  Extension compiled on V100 fails on the A100 nodes
  I built the ops once on the shared filesystem. They run on the V100 partition, while on A100 I get the error about no kernel being available for the device.
- |-
  Prebuilt wheels lack sm_75
  cuobjdump shows only 80, 86 and 90 in the .so, so on a T4 the kernels can't launch.
- |-
  +PTX is attached to the wrong architecture
  The release workflow has "6.0+PTX;7.0;7.5;8.0;8.6". PTX should be on the highest entry so that the wheels serve newer GPUs properly.
- |-
  something about kernel image on blackwell
  don't have the log anymore but it said there's no image for execution on my device. 5060 laptop, torch 2.5.1 cu124
- |-
  Tesla K80 fails on the simplest tensor op
  is_available returns True, but torch.ones(1).cuda() + 1 errors. get_arch_list starts at sm_50 and the K80 is 3.7.
- |-
  Docker image doesn't run on H100
  The torch inside was compiled for sm_37 to sm_86 and it reports the H100 as incompatible with the installation. Same image is fine on A100.
- |-
  Swapped my 3080 for a 5080 and nothing works
  Same venv as before (2.3.1+cu121). Torch now prints that the CUDA capability of the card is not compatible.
- |-
  V100 missing from the CUDA 13 binaries?
  After upgrading to the default wheel our Volta machines can't execute any kernel. The warning says 7.0 is below the minimum the build supports.
- |-
  B200: binary wasn't built for this GPU
  The server dies on the first forward pass as the installed wheel contains no sm_100 code and no PTX.
- |-
  Quadro M1200 compute capability 5.0 not included in the build
  The app starts, picks the GPU, then crashes at the first convolution saying the binary has nothing for this device.
- |-
  Please rebuild the portable package with sm_120
  On RTX 50 cards the included torch fails at once with an unsupported CUDA capability message. I had to fall back to CPU mode.
- |-
  Rasterizer works on one of my two GPUs only
  I compiled it while only the 4090 was visible. On the 2080 Ti its kernels are missing and the launch fails.
- |-
  P40 no longer usable with latest image
  Previous tag was okay. Now PyTorch says it supports 7.5 through 12.0 and my card is 6.1.
- |-
  my graphic card is not compatible with pytorch install
  it write sm_86 is not in supported list, sm_37 sm_50 sm_60 sm_70. i have rtx 3060 and torch with cuda 10.2. please help
- |-
  Kaggle P100 can't run the notebook any more
  The preinstalled torch was not compiled for sm_60, so each CUDA call fails. T4 sessions are fine.
- |-
  mmcv op fails at run time on A40, torch itself is OK
  The downloaded wheel seems to have been built without Ampere in its arch list. nms reports that no kernel exists for the GPU.
- |-
  RTX PRO 6000 is too new for the installed torch
  It gets detected, with a warning that the architecture is unknown to this build, and inference aborts. Torch is 2.6 from cu126.
- |-
  Wheel built in CI only has code for the builder's GPU
  We forgot TORCH_CUDA_ARCH_LIST so the published binary targets 8.6 alone. Users with Turing cards get launch failures.
- |-
  GTX 780 Kepler: binaries don't cover capability 3.5
  Installed the standard CUDA wheel and cannot do even a matmul. Is compiling from source my only option?
- |-
  No kernel for my device (940MX)
- |-
  Jetson Orin: wheel doesn't include sm_87
  I installed a CUDA aarch64 wheel intended for servers. It sees the GPU but says that the capability isn't supported and kernels fail.
- |-
  50 series owners can't train
  The trainer installs torch 2.1 + cu118, which predates Blackwell and has no code for it. CUDA error as soon as step 1 begins.
- |-
  Titan Xp: "minimum capability" complaint after pip upgrade
  I recall it saying my GPU is 6.1 and the lowest this version handles is 7.0. Nothing runs on the GPU since.
- |-
  flash-attn wheel has no Blackwell kernels
  torch 2.7 cu128 works on my 5090, but as soon as attention is called the extension fails since it was only compiled for sm80 and sm90.
- |-
  A100 rejected by the conda build with CUDA 10.2
  Dear authors, with your environment file PyTorch warns that the A100's compute capability is not supported by the current installation, and training freezes.
- |-
  Is sm_120 absent from this build?
  torch.cuda.get_arch_list() ends with sm_90, get_device_capability() gives (12, 0), and any op on cuda throws.
- |-
  5090 显卡跑不了，提示当前 PyTorch 不支持 sm_120
- |-
  整合包在 50 系显卡上报错
  换了 5070 之后一推理就失败，说显卡算力和自带的 torch 不兼容，只支持到 sm_90。
- |-
  3090 算力 8.6 与 pytorch 版本不匹配
  按作者的环境装的 torch 1.6，提示最高只支持 7.5，模型放到 GPU 上就卡住。
- |-
  提示显卡太旧，PyTorch 已经不支持
  我的是 GT 730，算力 3.5，cuda 显示可用但是一运算就出错。
- |-
  升级后 1080Ti 不能用了
  新版 torch 好像没有编译 Pascal 架构，说没有适用于该设备的内核。
- |-
  在 2080 上编译的算子换到 A100 上运行失败
  报错大意是设备上没有可执行的内核映像，是不是编译时没包含这个架构？
- |-
  镜像里的 torch 不支持 H800 的架构
  启动时警告 sm_90 不在支持列表里，然后第一个 kernel 就挂了。
- |-
  预编译的 whl 没有包含 V100 的 sm_70
  安装和导入都正常，调用 CUDA 算子时说找不到对应的 kernel。
- |-
  RTX 5060 無法使用，內建的 torch 太舊
  有偵測到顯卡，但顯示 CUDA 運算能力不相容，生成時直接崩潰。
- |-
  P40 运行报没有可用的核函数镜像
  cu128 的包最低要求算力 7.5，我的卡只有 6.1，该装哪个版本？
- |-
  Blackwell 新卡用 cu121 的 torch 无法执行任何 CUDA 运算
  arch list 里没有 12.0，is_available 倒是 True。
- |-
  RTX 5080で動きません
  同梱のPyTorchがsm_120に対応していないという警告が出て、生成時にCUDAエラーになります。
- |-
  Сборка torch не поддерживает архитектуру моей видеокарты
  GTX 970, после обновления пишет, что для compute capability 5.2 нет ядер.
- |-
  RTX 5070에서 현재 PyTorch와 호환되지 않는다고 나옵니다
  지원 목록이 sm_90까지라서 커널을 실행할 수 없다고 합니다.
