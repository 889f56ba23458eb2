- |-
  Torch says it needs ninja to load C++ extensions
- |-
  JIT op fails from PyCharm because ninja isn't found
  It works from an activated shell, so I suppose it's the PATH.
- |-
  Add ninja to the requirements
  On a clean machine the fused ops can't be loaded without it and the demo stops.
- |-
  DeepSpeed cpu_adam: ninja availability check fails
  The executable doesn't exist on the worker nodes.
- |-
  what is ninja
  stylegan2 stop on import and tell me it is required. i dont have it
- |-
  加载 C++ 扩展时提示需要 ninja
  环境里没有这个命令。
- |-
  pip 装了 ninja 但 torch 还是找不到
  用绝对路径启动的 python，没有激活环境。
- |-
  C++拡張の読み込みにninjaが必要と出て止まります
- |-
  Ninja required to load the C++ extensions
  Running generate.py stops at the fused op with a RuntimeError asking for ninja. How do I install it?
- |-
  ninja is installed but torch doesn't find it
  pip list shows ninja 1.11, yet cpp_extension.load says it's required. I start Python by its full path from a systemd service.
- |-
  Missing dependency: ninja
  After installing requirements.txt the first run fails in verify_ninja_availability. pip install ninja fixed it.
- |-
  DeepSpeed can't JIT build ops, ninja not installed
  ds_report shows ninja as FAIL and training stops when it loads fused_adam.
- |-
  Colab: ninja error on import
  The notebook fails on from op import fused_act since Ninja isn't available in the runtime.
- |-
  ninja command not found in Docker
  The image has torch and nvcc, but the JIT compile of the CUDA kernel fails because there is no ninja executable.
- |-
  Windows portable build needs Ninja
  The node fails to load its torch extension and asks for ninja. The Scripts folder of the embedded Python isn't on PATH.
- |-
  How to install ninja without sudo?
  PyTorch refuses to load the extension without it and I can't use apt on this server.
- |-
  load_inline fails without ninja
  I'm following the custom C++ op tutorial and get told that Ninja is needed. ninja --version gives command not found.
- |-
  Slurm job can't find ninja
  Interactive runs work, in sbatch the conda env isn't activated and torch complains that ninja is required for the extension.
- |-
  vLLM worker dies: no ninja binary
  At startup it compiles the sampling kernels and gets a FileNotFoundError for ninja.
- |-
  运行报错说需要 Ninja 才能加载 C++ 扩展
  请问怎么安装？requirements 里没有写。
- |-
  PyCharm 远程调试时找不到 ninja
  终端里可以运行，PyCharm 里 torch 编译算子就提示没有 ninja。
- |-
  deepspeed 训练提示 ninja 未安装
  加载 cpu_adam 时检查 ninja 失败，PATH 里没有这个命令。
