- |-
  Extension includes THC.h, which new PyTorch doesn't ship
  The build fails on torch 1.13.
- |-
  maskrcnn-benchmark won't compile on torch 2
  The THC headers can't be found.
- |-
  Port the CUDA ops from THC to ATen
  Since 1.11 the include is missing and setup.py fails.
- |-
  where is the THC header
  building pointnet2 stop because this file not exist in torch/include
- |-
  DCNv2 on Windows can't open the THC include file
  torch 2.1, VS 2019.
- |-
  编译时找不到 THC 头文件
  torch 是 1.12，是不是被删掉了？
- |-
  新版 pytorch 移除了 THC.h，算子编译不过
- |-
  THCのヘッダーが見つからず拡張をビルドできません
