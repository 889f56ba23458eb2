- |-
  ROCm torch has no kernels for my RX 6700 XT
  gfx1031 isn't in the build's target list and every op on the GPU fails.
- |-
  HIP invalid device function on a 7600
  The card is detected by the rocm wheel, but even creating a random tensor errors.
- |-
  rocBLAS has no Tensile library for gfx1103
  Radeon 780M. The first matmul in torch aborts and lists the architectures that it does have.
- |-
  RX 580: no binary for GPU
  PyTorch for ROCm quits saying that it can't find a code object for my device.
- |-
  9070 XT isn't covered by the rocm6.2 wheel
  get_arch_list doesn't include gfx1201, and kernels fail to launch.
- |-
  Only works with HSA_OVERRIDE_GFX_VERSION
  Without pretending to be 10.3.0, torch on my 6600 crashes as nothing was compiled for its gfx target.
- |-
  Strix Halo gfx1151 missing from the PyTorch build
  is_available is True, then a HIP error on the first kernel.
- |-
  MI50 dropped from the image?
  With the new tag rocBLAS can't read its library file for gfx906 and training aborts.
- |-
  amd 5700xt not working with torch rocm
  it say hip cannot find binary for gpu gfx1010 and core dump
- |-
  Steam Deck APU: torch wasn't compiled for this gfx
  Moving the model works, but running it gives the invalid function error from HIP.
- |-
  Wheel only targets Instinct cards
  It's built for gfx90a and gfx942, so on my Radeon W7800 the torch extension has no device code to run.
- |-
  Ryzen iGPU architecture unsupported by ROCm PyTorch
  rocminfo says gfx90c. There's no TensileLibrary for it, and the webui crashes at model load.
- |-
  Vega 56 fails on any tensor op after the ROCm torch upgrade
  It looks as if gfx900 code isn't shipped any more.
- |-
  6750 GRE 用 ROCm 版 torch 报无效的设备函数
  架构是 gfx1031，好像不在支持列表里。
- |-
  rocBLAS 找不到 gfx1103 对应的 Tensile 文件
  780M 核显，torch 一做矩阵乘法就崩溃。
- |-
  A 卡 RX 580 提示没有适用于该 GPU 的二进制
  装的是 rocm 版 pytorch。
- |-
  ROCm 的 torch 没有编译 9060 XT 的 gfx1200
  能识别显卡，但所有运算都是 HIP 错误。
- |-
  不设置 HSA_OVERRIDE 就跑不了
  7700 XT，torch 里没有这个 gfx 架构的内核。
- |-
  ROCm版PyTorchにgfx1032のカーネルがない
  RX 6600で演算するとHIPのエラーで落ちます。
- |-
  ROCm-torch enthält keinen Code für meine Radeon
  gfx1012 fehlt in der Liste, jede Operation endet mit einem HIP-Fehler.
- |-
  RX 6700 XT (gfx1031) doesn't work with ROCm torch
  The GPU is detected but any tensor op fails with a HIP invalid device function error. torch 2.3+rocm6.0.
- |-
  No binary for GPU on RX 580
  PyTorch aborts as it can't find a code object for my device. rocminfo says gfx803.
- |-
  rocBLAS has no TensileLibrary for gfx1103
  Radeon 780M, the first matmul crashes and lists the available architectures, mine isn't one of them.
- |-
  Need HSA_OVERRIDE_GFX_VERSION for RX 6600
  Without setting it to 10.3.0 torch crashes because there are no kernels for gfx1032. Could the launcher set it?
- |-
  RX 9070 XT not supported by the installed ROCm wheel
  gfx1201 is missing from torch.cuda.get_arch_list() and generation fails with a HIP error.
- |-
  Strix Halo gfx1151: invalid device function
  torch.ones(1, device="cuda") fails with the official ROCm build. Is there a wheel compiled for this target?
- |-
  HIP error on RX 7600
  is_available is True, but running the model says the device function is invalid. The card is gfx1102 and the rocm5.4 wheel has no such target.
- |-
  5700 XT broken since torch 2
  The ROCm wheels have no gfx1010 kernels and I get the hip no binary error at the first GPU call.
- |-
  Please add gfx1031 to the ROCm Docker image
  It's built for gfx90a and gfx1100 only, so on my Radeon PyTorch can't find its kernels.
- |-
  MI50 fails after ROCm upgrade
  rocBLAS can't read the Tensile library file for gfx906 any more. It worked with the older torch rocm build.
- |-
  Which gfx override for the Radeon 680M?
  PyTorch ROCm sees the iGPU as gfx1035 and has no code for it, all HIP kernels fail to launch.
- |-
  6750 GRE 跑 ROCm 版 torch 报 HIP 设备函数无效
  架构是 gfx1031，是不是要设置 HSA_OVERRIDE_GFX_VERSION？
- |-
  780M 核显 rocBLAS 找不到 gfx1103 的 TensileLibrary
  torch 能识别显卡，一做矩阵乘法就崩溃。
- |-
  RX 580 提示没有对应 GPU 的二进制
  ROCm 的 pytorch 好像没有编译 gfx803。
