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
