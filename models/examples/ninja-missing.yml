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
