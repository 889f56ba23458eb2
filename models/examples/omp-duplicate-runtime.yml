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
