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
- |-
  THC/THC.h not found when compiling
  Building the ops with PyTorch 1.13 fails on this include. The README says 1.4 but my GPU needs a newer one.
- |-
  maskrcnn-benchmark doesn't build on torch 2
  All the .cu files include THC.h, which is no longer in the torch include folder.
- |-
  Port the CUDA extension from THC to ATen
  The THC headers were removed in 1.11, so setup.py fails on any recent PyTorch.
- |-
  DCNv2 compile error, missing THC header
  make.sh stops at the first include. torch 2.0.1, CUDA 11.8.
- |-
  pointnet2 install fails on THC.h
  Where can I get this file? I searched site-packages and the THC folder only has two cuh files.
- |-
  Windows: cannot open include file THC.h
  Compiling roi_align with VS2019 and torch 1.12 fails on the missing header.
- |-
  Support PyTorch 1.11+
  The extension still uses THC/THC.h and THCState and doesn't compile. Going back to 1.10 works.
- |-
  TH/TH.h is missing
  I'm trying to build the old nms code against current pytorch and gcc can't find the header.
- |-
  Colab build broken by THC include
  python setup.py build develop worked before Colab updated torch. Now the THC header doesn't exist.
- |-
  What replaces THCudaCheck and THCCeilDiv?
  The build failed as THC.h is gone. I removed the include and now these are undefined.
- |-
  Old mmcv-full fails to compile, no THC headers
  Version 1.3 with torch 1.12 stops with a fatal error on a THC include file.
- |-
  编译时找不到 THC/THC.h
  pytorch 是 2.0，是不是新版本把这个头文件删了？
- |-
  DCNv2 在 torch 1.11 以上编译失败
  缺少 THC 头文件，4090 又不能用旧版 torch，怎么改？
- |-
  pointnet2 安装报错，THC.h 不存在
  请问有没有改成 ATen 的版本？
