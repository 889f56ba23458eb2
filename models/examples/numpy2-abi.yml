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
- |-
  torch doesn't work with numpy 2
  A fresh install pulls numpy 2.1 next to the pinned torch 2.0.1. Importing torch warns that it was compiled with NumPy 1.x, and tensor.numpy() fails. Downgrading to 1.26 fixes it.
- |-
  Pin numpy<2 in requirements
  The torch version we use is built against NumPy 1. New installs get NumPy 2 and crash when converting tensors to arrays. This adds the upper bound.
- |-
  NumPy 2.0 breaks the installation
  Since numpy 2.0 was released the app prints a long warning on startup about modules compiled for the old NumPy. Then torch says numpy isn't available. torch is 2.1.2.
- |-
  Intel Mac: torch 2.2.2 incompatible with NumPy 2
  pip installs torch 2.2.2, the last one for this machine, and numpy 2.2. torch fails to initialize NumPy and transcription crashes. Please restrict numpy on x86 macOS.
- |-
  torch.from_numpy fails after numpy upgrade
  I upgraded numpy from 1.26.4 to 2.0.1. Now torch 1.13 claims numpy is unavailable even though it imports. Do I have to go back?
- |-
  opencv-python upgraded numpy to 2.x and broke torch
  Installing the latest opencv pulled in numpy 2.2.6. After that torch 2.1 warns about the array API and ToTensor fails. It worked before.
- |-
  Windows torch 2.4.0 wheel is not compatible with numpy 2
  On Linux the same versions are fine. On Windows, import torch gives the warning about being compiled against NumPy 1.x. numpy is 2.0.1.
- |-
  Docker image broken by numpy 2
  We rebuilt the image with no changes and got numpy 2. The torch 2.2 in it can't initialize NumPy, so inference fails at the first .numpy() call. The old image has 1.26.
- |-
  Warning about NumPy 1.x and 2.x when importing torch
  I get a message that some module needs to be rebuilt for NumPy 2 or I should downgrade. The traceback points into torch. Versions: torch 2.0.0, numpy 2.0.2.
- |-
  DataLoader crashes, numpy not available with numpy 2.0
  The workers fail in the transform that turns images into tensors. numpy 2.0 is installed, along with torch 1.12. Running pip install "numpy<2" solved it.
- |-
  Custom node updated numpy to 2 and now nothing works
  My portable install has torch 2.1 cu121. After the node's requirements installed NumPy 2.3, torch complains at startup that it was built for NumPy 1. Every workflow fails when saving the image.
- |-
  Support NumPy 2
  Your compiled torch extension is built with NumPy 1.x and refuses to load under NumPy 2. Other packages in my env need numpy>=2. Could you rebuild the wheels?
- |-
  CI failing since NumPy 2 release on old torch versions
  The jobs with torch 1.13 and 2.1 fail on every tensor to array conversion. The torch 2.3 job passes. We need numpy<2 for the older ones.
- |-
  conda environment gets numpy 2 with pytorch 2.1
  The yml doesn't pin numpy, so the pip section upgrades it to 2.x. pytorch then warns that NumPy could not be initialized. The demo stops when it calls from_numpy.
- |-
  Colab notebook fails with numpy version conflict in torch
  Colab now comes with NumPy 2. The notebook installs torch 2.0.1, which was compiled for NumPy 1.x and can't use it. The inference cell errors out.
- |-
  Jetson torch wheel needs numpy 1.x
  With numpy 2.2 the NVIDIA torch build prints the compiled-with-older-NumPy notice. Predictions fail when results are converted to numpy. With 1.26 all is well.
- |-
  ARRAY_API warning from torch after fresh install
  torch prints that the array API wasn't found when it is imported. Later it says there is no numpy. pip list has numpy 2.1.3 and torch 2.2.0.
- |-
  poetry update moved numpy to 2.0, torch can't convert tensors
  The lock file has torch 2.2.1. After the update numpy went to 2.0.0 and all tests using .numpy() fail. It's a binary incompatibility as far as I can tell.
- |-
  Which numpy version should be used? 2.x fails with torch
  I installed the torch 1.11 from the README and the latest numpy for my Python, 2.0.2. It says a module built with NumPy 1 may crash, and then it does. Please list the right version.
- |-
  numpy 2 和 torch 不兼容
  按 requirements 安装后 numpy 是 2.1，torch 是 2.0.1。导入时警告模块是用 NumPy 1.x 编译的，降级到 1.26 后正常。
- |-
  建议限制 numpy 版本小于 2
  新环境默认会装 numpy 2.x。项目用的 torch 2.1 不支持，张量转 numpy 时报错。
- |-
  升级 numpy 后 torch 提示 numpy 不可用
  numpy 升级到 2.0 之后，torch.from_numpy 就报错了。numpy 本身可以导入，torch 版本是 1.13。
- |-
  安装 opencv 后 numpy 变成 2.2，torch 初始化失败
  启动时有一大段 NumPy 1.x 和 2.x 不兼容的警告，堆栈指向 torch。之后推理直接中断。
- |-
  Intel Mac 上 torch 2.2.2 无法使用 numpy 2
  torch 已经不能再升级了。运行时提示需要降级 numpy 或者重新编译模块，应该装哪个版本？
- |-
  torch no funciona con numpy 2
  Con numpy 2.1 y torch 2.0 sale un aviso de que el módulo fue compilado con NumPy 1.x. Luego falla al convertir tensores.
