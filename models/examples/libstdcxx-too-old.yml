- |-
  conda's libstdc++ is too old for the extension that I just built
  Torch loads the env's copy and it lacks GLIBCXX 3.4.32.
- |-
  import torch wants a newer CXXABI
  The system libstdc++ on our cluster gets picked up.
- |-
  DeepSpeed op compiles but can't be loaded
  The C++ standard library in anaconda3/lib doesn't have the required GLIBCXX version.
- |-
  Import order matters: torch first gives a glibcxx version error
  It seems to load the old libstdc++ from /usr/lib64.
- |-
  libtorch_python requires a newer C++ runtime
  strings on my libstdc++.so.6 ends at 3.4.19.
- |-
  libstdc++ 版本太旧，导入 torch 扩展失败
  conda 环境里的那份没有 GLIBCXX 3.4.30。
- |-
  import torch 提示缺少 CXXABI 的某个版本
- |-
  libstdc++ zu alt für torch
  Beim Import fehlt die benötigte GLIBCXX-Version.
- |-
  GLIBCXX_3.4.30 missing in conda env
  The torch extension compiles, but importing it fails since anaconda's libstdc++.so.6 doesn't have that version. Ubuntu 22.04, gcc 11.
- |-
  libstdc++ too old for import torch
  On CentOS 7 the system libstdc++ only goes up to GLIBCXX 3.4.19 and libtorch_python needs a newer one.
- |-
  DeepSpeed fused_adam can't load: GLIBCXX
  JIT build succeeds and then the .so wants GLIBCXX_3.4.32, which miniconda's lib lacks.
- |-
  CXXABI version error importing the CUDA ops
  It needs CXXABI_1.3.13 from libstdc++. I compiled with a newer gcc module than the system one.
- |-
  Import order matters: GLIBCXX error if torch comes first
  import torch then scipy fails on GLIBCXX_3.4.29, the other way round works. torch seems to load the old system libstdc++.
- |-
  torch.compile fails loading its kernel, old libstdc++
  Inductor builds with g++ 13, and the conda environment's C++ runtime is missing the GLIBCXX version it needs.
- |-
  How do I update libstdc++ without root?
  pytorch3d won't import on the cluster because of a missing GLIBCXX_3.4.26.
- |-
  GLIBCXX problem with diff_gaussian_rasterization
  Installed from environment.yml on Ubuntu 24.04. train.py fails on import, and strings on the env's libstdc++.so.6 doesn't list the required version.
- |-
  Add libstdcxx-ng to environment.yml
  Without a recent one the compiled torch ops fail at import with a GLIBCXX version error. Updating it from conda-forge solved it.
- |-
  libtorch app fails on the target machine with GLIBCXX
  Built on a newer distro. The server's libstdc++ is from gcc 5 and lacks 3.4.22.
- |-
  detectron2 ImportError about libstdc++ version
  hi, after build i get that GLIBCXX 3.4.21 can not be found in anaconda3/lib. pytorch 1.4, how to solve?
- |-
  导入时提示找不到 GLIBCXX_3.4.29
  编译好的 torch 扩展加载失败，用的是 conda 环境里的 libstdc++.so.6。
- |-
  libstdc++ 版本太低，import torch 失败
  服务器是 CentOS 7，缺少 CXXABI_1.3.9，没有 root 权限。
- |-
  deepspeed 算子编译成功但加载报 GLIBCXX 错误
  系统 gcc 是 13，anaconda 自带的 C++ 运行库比较旧。
