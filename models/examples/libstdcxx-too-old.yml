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
