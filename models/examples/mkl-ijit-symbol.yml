- |-
  conda torch won't import with MKL 2024.1
  libtorch_cpu is missing some iJIT symbol.
- |-
  Pin mkl in environment.yml
  New envs get mkl 2025 and import torch fails on an undefined NotifyEvent symbol. 2024.0 works.
- |-
  iJIT error after conda update
  PyTorch 1.13 from the pytorch channel, it was fine before intel-openmp and mkl were updated.
- |-
  Old pytorch needs a JIT profiling symbol that the new MKL removed
  A freshly created conda env can't import torch at all.
- |-
  undefined iJIT something on import torch
  followed the conda instructions exactly, ubuntu 22
- |-
  conda 装的 torch 导入时缺少 iJIT 符号
- |-
  mkl 版本太新导致 import torch 失败
  libtorch_cpu.so 有未定义符号，降到 2024.0 就好了。
- |-
  MKLを更新したらtorchがiJITの未定義シンボルで落ちる
