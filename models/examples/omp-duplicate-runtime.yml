- |-
  Crash because OpenMP is initialised twice
  Importing torch and then plotting aborts with a note that libiomp5md is already loaded.
- |-
  Two copies of libiomp5md.dll in my env
  One from torch and the other from conda's numpy. Training exits with OMP error 15.
- |-
  torch and faiss each bring libomp on macOS
  The process aborts saying that multiple runtimes were linked.
- |-
  Only runs with KMP_DUPLICATE_LIB_OK
  Without that my PyTorch script is killed by the duplicate OpenMP check. Is there a proper fix?
- |-
  Jupyter kernel dies with torch + matplotlib
  The terminal has a hint about more than one OpenMP runtime in the program.
- |-
  OpenMP 运行库重复初始化，程序退出
  torch 和 numpy 各带了一份 libiomp5md.dll。
- |-
  训练一开始就报 OMP 15 号错误
  说链接了多个 OpenMP 副本。
- |-
  torch 실행 시 OpenMP 런타임이 중복 로드되어 종료됩니다
- |-
  OMP error 15 when training starts
  It says libiomp5md.dll is already initialized and exits. Windows, Anaconda, torch from pip.
- |-
  Kernel dies when using matplotlib with torch
  The Jupyter console shows that multiple copies of the OpenMP runtime are loaded.
- |-
  Two copies of libiomp5md.dll in my env
  One is in torch/lib and one in Library/bin. The script aborts with the OpenMP error. Which should I keep?
- |-
  libomp conflict between faiss and torch on macOS
  Importing both aborts Python since the OpenMP library is initialized twice.
- |-
  Is KMP_DUPLICATE_LIB_OK safe?
  Without it train.py crashes with the duplicate OpenMP runtime message. I'd like a proper fix.
- |-
  Duplicate OpenMP runtime with conda numpy
  import numpy and import torch together give OMP Error 15. The numpy is the MKL build.
- |-
  Crash after the first epoch: libiomp5md already loaded
  YOLO training stops when it plots the results, with a hint about linking only a single OpenMP runtime.
- |-
  App aborts on Mac with libiomp5.dylib and libomp.dylib
  torch brings one and lightgbm the other, and the second one refuses to initialize.
- |-
  OpenMP initialized twice in the packaged exe
  The PyInstaller build includes libiomp5md.dll from both torch and ctranslate2 and closes at startup.
- |-
  OMP #15 running the demo
  hello, I get a long hint about OpenMP being linked more than once and an unsafe workaround. pytorch 2.0 on win11. what should I do
- |-
  Process exits with code 3 in PyCharm, OpenMP message
  As soon as I call plt.imshow after a torch op, it complains about a duplicate libiomp5.
- |-
  运行报 OMP 错误 15
  提示 libiomp5md.dll 已经初始化过了，Anaconda 环境，pip 装的 torch。
- |-
  torch 和 matplotlib 一起用内核就挂掉
  终端里说加载了多个 OpenMP 运行库。
- |-
  libiomp5md.dll 重复，训练中断
  设置 KMP_DUPLICATE_LIB_OK 可以跑，会影响结果吗？
