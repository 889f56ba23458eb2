- |-
  torch 2.1 doesn't work with NumPy 2
  A fresh install pulls numpy 2.1, and from_numpy then says numpy isn't available.
- |-
  Please pin numpy below 2
  Your pinned torch was compiled for NumPy 1.x. With the new one there's a big warning at import and ToTensor crashes.
- |-
  Intel Mac: torch 2.2.2 can't initialise NumPy 2
  Something about the array API not being found. Transcription fails afterwards.
- |-
  Numpy "not available" although it's installed
  numpy 2.0.1, torch 2.0.1. Going back to 1.26 makes it work.
- |-
  Docker rebuild broke tensor.numpy()
  Nothing changed on our side, except that numpy went from 1.26 to 2.0. torch is 1.13.
- |-
  Windows torch 2.4.0 wheel is built against old numpy
  With numpy 2 it warns that it may crash, and the conversion to arrays fails.
- |-
  opencv upgrade brought numpy 2.2 and now torch is unhappy
  It says a module compiled with the 1.x series can't run, and the trace goes through torch/nn/modules/transformer.py.
- |-
  message says downgrade numpy or rebuild module
  comes when importing torch, then no images are made. i have numpy 2.3
- |-
  ARRAY_API missing at import torch
  Python 3.11, torch 2.2.0, latest numpy.
- |-
  Our torch extension needs rebuilding for NumPy 2
  The published wheel was compiled with numpy 1 headers and fails to import on 2.x.
- |-
  DataLoader collate fails as torch can't use numpy
  Colab moved to NumPy 2 while the notebook installs torch 2.1.0.
- |-
  Jetson torch wheel incompatible with numpy 2.x
  It was built for version 1, and YOLO stops when converting the frame to a tensor.
- |-
  NumPy 2 binary incompatibility with the bundled PyTorch
- |-
  numpy 升到 2.0 以后 torch 报 numpy 不可用
  torch 是 2.1.2，降回 1.26 就好了。
- |-
  提示用 NumPy 1.x 编译的模块不能在 2.x 下运行
  import torch 的时候出现，后面推理就失败了。
- |-
  依赖没有限制 numpy 版本，和旧版 torch 冲突
  默认装了 numpy 2.2，torch 初始化 NumPy 失败。
- |-
  装完插件 numpy 变成 2 了，torch.from_numpy 用不了
- |-
  torch 1.13 搭配 numpy2 找不到 ARRAY_API
  張量沒辦法轉成陣列。
- |-
  NumPy 2にしたらtorchで変換できなくなった
  1.x向けにコンパイルされたモジュールだという警告が出ます。
- |-
  torch 2.0 не работает с numpy 2
  Пишет, что модуль собран под NumPy 1.x, потом что numpy недоступен.
