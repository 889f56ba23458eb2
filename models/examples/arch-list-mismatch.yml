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
- |-
  RTX 5090 not supported by pytorch sm_120
  I just upgraded to a 5090 and the app no longer works. PyTorch warns that sm_120 is not supported by the installed version. It is torch 2.4.1+cu121 from your requirements.
- |-
  Support for RTX 50 series (Blackwell) GPUs
  The bundled torch is built for CUDA 12.4 and only supports up to sm_90. On my RTX 5080 every CUDA operation fails. Please update to a PyTorch build with cu128 or newer.
- |-
  RTX 5070 Ti: CUDA kernel image error
  The model loads but generation crashes saying there's no kernel for my device. torch.cuda.is_available() is True. I'm using torch 2.6.0 with cu126 on Windows 11.
- |-
  RTX 5060 incompatible with the installed PyTorch
  At startup I get a warning that the GPU's compute capability 12.0 is not compatible with this PyTorch. Then it falls back to CPU. Which torch version do I need?
- |-
  Please add sm_120 support
  I have an RTX 5070 laptop. The torch that the installer puts in has no sm_120 in its arch list, so I can't use the GPU. Replacing it with 2.7.1+cu128 works for me.
- |-
  RTX 3090 sm_86 not supported by pytorch 1.6
  The environment in this repo uses pytorch 1.6 with CUDA 10.2. On my 3090 it warns that only architectures up to sm_75 are supported and then crashes. Does the code work with a newer torch?
- |-
  A100 is not compatible with the installed torch
  I installed torch 1.10 with pip and got the cu102 build. It doesn't support sm_80, so nothing runs on the A100. The same env is fine on V100.
- |-
  GTX 1080 Ti no longer supported after torch upgrade
  After updating to torch 2.8 cu128, PyTorch says my card's capability 6.1 is below the minimum. Any tensor operation on the GPU fails. The older version worked.
- |-
  Tesla P40 does not work with the new docker image
  The image now uses a CUDA 13 build of PyTorch, which has no Pascal kernels. The P40 is detected, but inference fails with a kernel image error. Could you publish a cu126 tag?
- |-
  V100 (sm_70) support dropped in the latest wheels
  torch.cuda.get_arch_list() starts at sm_75 in the version you pin. Our cluster only has V100s and jobs crash at the first kernel launch. What is the last version that supports them?
- |-
  GPU too old for PyTorch? GT 730
  PyTorch detects the card but says that compute capability 3.5 is too old. Running the model on cuda fails. Do I have to build from source?
- |-
  Tesla K40c not supported by the pytorch binaries
  I installed 1.7 with conda and CUDA is available. But the binaries are not compiled for compute capability 3.5 and a simple matmul errors out. Could you add it back?
- |-
  H100 sm_90 not supported by pinned torch version
  requirements.txt has torch 1.12.1+cu113. That build stops at sm_86 and fails on our H100 nodes with the incompatible capability warning. Can the pin be raised?
- |-
  B200 fails with the official image, no sm_100 kernels
  The container's PyTorch was built for 7.0 through 9.0. On B200 it warns about an unsupported architecture and dies at the first CUDA call. Is a Blackwell image planned?
- |-
  RTX PRO 6000 Blackwell not working, torch lacks sm_120
  GPU: RTX PRO 6000
  Driver: 580
  torch: 2.5.1+cu124
  The log says this GPU architecture is not supported by the PyTorch installation. Training aborts right after.
- |-
  Prebuilt wheel has no kernels for my GPU
  torch itself works on my GTX 1070. Calling your CUDA op fails because no kernel image exists for the device. The wheel seems to be compiled for sm_70 and up only.
- |-
  Custom ops built on one GPU fail on another
  I compiled the extension on a machine with a 2080 Ti and copied the env to a 3090 server. The op now fails with a missing kernel image. Do I need to rebuild with TORCH_CUDA_ARCH_LIST?
- |-
  Docker image not built for compute capability 7.5
  The Dockerfile sets TORCH_CUDA_ARCH_LIST="8.0;8.6". The image builds fine, but on a T4 the rasterizer has no kernel to run. Please include 7.5.
- |-
  Add 9.0 to the CUDA architectures of the release wheels
  The published wheels contain code for 6.0 to 8.6 and no PTX. They can't launch any kernel on H100. This adds 9.0+PTX to the arch list in CI.
- |-
  Move +PTX to the newest architecture in the build script
  The wheels are built with 5.0+PTX followed by 6.0, 7.0, 8.0 and 9.0. Future GPUs then have only the oldest PTX to compile from. It belongs on the last entry of the list.
- |-
  xformers kernels don't support RTX 5080
  Torch 2.7 cu128 runs fine on the card. The xformers wheel was not compiled for sm_120, so attention fails with a no kernel error. Disabling xformers gets around it.
- |-
  mmcv ops fail on RTX 4090, compiled for the wrong arch
  I installed mmcv on a node with a P100 and now run it on a 4090. nms reports that there is no kernel available for this device. Plain torch ops are okay.
- |-
  Does this work with the 5090? PyTorch says unsupported
  I get a message that my GeForce RTX 5090 is not compatible and a list of supported capabilities from sm_50 to sm_90. I used the one-click installer. It worked with my old 3080.
- |-
  Upgrade PyTorch to 2.7+ for RTX 50xx cards
  Users with 5070, 5080 and 5090 cannot run the current release. The pinned torch 2.3 has no Blackwell kernels. This bumps torch and switches the index to cu128.
- |-
  5060 Ti 16GB can't train, CUDA capability not supported
  Preprocessing works but training stops at once. The console says the current PyTorch doesn't support the capability of my GPU. I'm on the packaged version with torch 2.0 cu118.
- |-
  GTX 970 not supported by the bundled torch
  The new portable release warns that it needs at least compute capability 7.5 and mine is 5.2. Sampling then crashes with a CUDA kernel error. Is there a build for Maxwell cards?
- |-
  Kaggle P100 fails with the current torch
  The notebook works on T4. With the P100 accelerator, torch says sm_60 isn't among its supported architectures and training crashes. The installed build is cu128.
- |-
  RTX 3060 with CUDA 10.2 pytorch: unsupported architecture warning
  I followed the README and installed pytorch 1.5. It says my sm_86 GPU isn't compatible with this installation. The script hangs for a long time and then errors.
- |-
  RTX A6000 not compatible with torch 1.9 cu102
  The supported list printed is sm_37, sm_50, sm_60, sm_70. My card is sm_86. Which wheel should I install to get Ampere support?
- |-
  Latest torch still doesn't support my 5070
  I installed torch 2.9 from the cu126 index. It still complains about sm_120 and kernels fail to launch. I thought Blackwell was supported since 2.7?
- |-
  Quadro M1200 unsupported after update
  cuda is available and the device name is shown. But the installed PyTorch has no kernels for compute capability 5.0, according to the warning. I'd like to keep using this laptop.
- |-
  Workaround for RTX 50 series users
  If you get the sm_120 incompatibility warning or the kernel image error, the included torch is too old for your GPU. Uninstall it and install the cu128 build. That got my 5080 running.
- |-
  Second GPU (GTX 1060) fails, first GPU (RTX 4070) works
  Everything is fine on cuda:0. On cuda:1 I get an error about no kernel image, because this torch build doesn't include sm_61. Is there one version that supports both cards?
- |-
  Jetson Orin sm_87 not in the wheel's arch list
  I installed the aarch64 CUDA wheel of torch. It sees the GPU but warns that capability 8.7 is unsupported, and kernels do not run. The build only has the server architectures.
- |-
  flash-attn wheel missing Blackwell kernels
  The import works on my RTX 5090. The forward pass fails since the binary was only compiled for sm_80 and sm_90. Could you publish wheels with sm_120?
- |-
  libtorch doesn't support RTX 5080
  Our C++ app ships libtorch 2.1 with CUDA 11.8. Customers with 50 series cards get a crash about a missing kernel image. 30 and 40 series cards are fine.
- |-
  Old GPU with compute capability 3.0
  I have a GTX 770. PyTorch prints that it doesn't support this GPU any more because of its age. Which old version still has binaries for it?
- |-
  MX150 detected but CUDA kernels fail
  I did pip install torch on Ubuntu and got 2.11. The warning says that this build does not have kernels for my GPU's compute capability, 6.1. Creating a random tensor on cuda fails.
- |-
  New laptop with RTX 5050: GPU architecture not supported by torch
  Fresh install with the provided script, which uses cu121. PyTorch says the GPU is too new for this build, it only goes to sm_90. CPU mode works but is slow.
- |-
  Cloud worker crashes whenever it lands on a 5090
  The same image runs on 4090 and L40S. On the 5090 torch 2.4 reports an unsupported CUDA capability and the job fails. We need an image with sm_120 kernels.
- |-
  torch_scatter has no kernel for Tesla K80
  PyTorch runs on the K80 without a problem. scatter_max from the prebuilt wheel fails with a kernel image message. Was 3.7 left out of the compiled architectures?
- |-
  Titan V stopped working with cu130
  After the switch to CUDA 13 wheels my Titan V is listed as not compatible. Volta is apparently no longer compiled in. Going back to cu126 fixes it.
- |-
  When will stable PyTorch support sm_120?
  I bought an RTX 5070 Ti for deep learning. With the stable 2.6 I get the not compatible warning and can't run anything on the GPU. Is there a build that supports it?
- |-
  Installer should choose the torch build by GPU compute capability
  It always installs cu128. That build doesn't support GTX 10 series cards, and on my 1050 Ti it fails at runtime for lack of kernels. Older GPUs should get cu126.
- |-
  Gaussian rasterizer fails after changing graphics card
  I replaced my 2070 with a 4080 and kept the same environment. The extension was compiled only for sm_75, and now says no kernel image can run on the device. Other torch code works.
- |-
  GB10 not supported by the PyTorch in the container
  The container has an older torch whose architectures end at sm_90. The GB10 is capability 12.1. It prints the incompatibility warning and the first op fails.
- |-
  RTX 5090 显卡不支持，pytorch 不兼容 sm_120
  换了 5090 之后无法运行，提示当前 PyTorch 最高只支持到 sm_90。torch 版本是 2.3.1+cu121。请问需要升级到哪个版本？
- |-
  请求支持 50 系显卡
  整合包自带的 torch 太旧，不支持 5070 Ti 的架构。一开始推理就报没有可用的内核。希望能更新到 cu128。
- |-
  5060 显卡无法训练，提示算力不兼容
  cuda 显示可用，但有警告说 sm_120 和当前安装的 PyTorch 不兼容。点击训练后直接报错退出。
- |-
  3090 算力 8.6 与 pytorch 版本不匹配
  按照 README 装的是 pytorch 1.4 和 CUDA 10.1。运行时提示只支持到 sm_75，然后卡住报错。代码能在高版本上跑吗？
- |-
  更新后 GTX 1060 不能用了
  新版本的 torch 是 cu128，提示不再支持算力 6.1 的显卡。旧版本可以正常出图。有没有适合 10 系老显卡的版本？
- |-
  显卡太老，PyTorch 不支持
  我的显卡是 GT 720，算力 3.5。torch 能检测到显卡，但提示太旧不再支持，放到 cuda 上计算就报错。
- |-
  编译好的算子换显卡后无法运行
  扩展是在 2080 Ti 上编译的，换到 A100 上提示设备没有对应的 kernel image。是不是要设置 TORCH_CUDA_ARCH_LIST 重新编译？
- |-
  Docker 镜像不支持 V100
  最新镜像里的 PyTorch 没有包含 sm_70 架构。服务可以启动，一推理就报内核不可用。上一个版本的镜像正常。
- |-
  5080 运行报错，torch 不支持 Blackwell 架构
  环境是 Windows 11，torch 2.5.1 cu124。日志里列出的支持算力没有 12.0。换成 2.7 的 cu128 版本后解决。
- |-
  H800 上 torch 1.11 提示不支持 sm_90
  项目固定的 torch 版本支持的架构最高是 sm_86。在 H800 上模型一放到 GPU 就出错，A100 没问题。
- |-
  预编译的 whl 没有包含 T4 的算力
  torch 本身可以正常使用 GPU。调用你们的 CUDA 算子时提示没有可执行的内核，看起来只编译了 8.0 以上的架构。
- |-
  RTX 5070 顯示卡與 PyTorch 不相容
  啟動時警告目前的 PyTorch 不支援 sm_120。之後只能用 CPU 執行，請問會支援 50 系列嗎？
- |-
  RTX 5080でPyTorchがsm_120に対応していない
  同梱の torch は cu121 で、sm_90 までしか対応していないと警告が出ます。生成を始めるとカーネルがないというエラーで止まります。
- |-
  RTX 5070 не поддерживается установленным PyTorch
  При запуске пишет, что sm_120 несовместима с этой версией torch. Генерация на видеокарте сразу падает.
