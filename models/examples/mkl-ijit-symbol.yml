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
- |-
  iJIT_NotifyEvent error on import torch
  Created the conda env from your environment.yml and torch doesn't import, libtorch_cpu.so is missing that symbol.
- |-
  PyTorch broken with MKL 2024.1
  conda updated mkl and now import torch fails with an undefined iJIT symbol. Downgrading to 2024.0 fixes it.
- |-
  Pin mkl in environment.yml
  A fresh env gets mkl 2025, which lacks the JIT profiling symbol that pytorch 1.12 needs, so nothing runs.
- |-
  Undefined symbol in libtorch_cpu.so with conda install
  The name starts with iJIT. I used conda install pytorch==2.0.1 pytorch-cuda=11.8 -c pytorch -c nvidia. The pip version works.
- |-
  Submodules fail to build because torch can't be imported (iJIT)
  setup.py dies at import torch with the NotifyEvent symbol error. The conda env has mkl 2024.2.
- |-
  CI started failing after intel-openmp and mkl upgrade
  Nothing changed on our side. conda's pytorch now hits an unresolved iJIT_NotifyEvent at load.
- |-
  iJIT_IsProfilingActive undefined
  Python 3.8, pytorch 1.10 from the pytorch channel, mkl 2025.0. Any import of torch fails.
- |-
  Which mkl version works with pytorch 1.13?
  With the latest one I get the iJIT undefined symbol from libtorch_cpu.
- |-
  Docker image rebuild broke torch, MKL symbol missing
  The old image had mkl 2023.1, the new one 2024.1. libtorch_cpu.so can't resolve the Intel JIT notify event function.
- |-
  README install steps give an ImportError about iJIT
  I followed the conda commands exactly on Ubuntu 22.04. Is this related to my CUDA version?
- |-
  mamba env: torch incompatible with newest MKL
  Import stops on the ittnotify iJIT symbol until I add mkl<2024.1.
- |-
  import torch 报 iJIT_NotifyEvent 未定义
  按照 README 用 conda 装的 pytorch 1.12，mkl 是 2025。
- |-
  mkl 版本太新导致 torch 无法导入
  libtorch_cpu.so 找不到 iJIT 符号，降到 2024.0 就好了。
- |-
  conda 新建环境后 libtorch_cpu 缺少 iJIT 符号
  同样的 yml 去年还能用，是不是要固定 mkl？
