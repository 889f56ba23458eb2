- |-
  pip install flash-attn says torch is missing, but it's installed
  It fails while getting the requirements to build the wheel. import torch works in the same venv.
- |-
  setup.py imports torch before it can be installed
  With torch and torch-scatter in one requirements file, a clean install always fails at the metadata step.
- |-
  uv can't build detectron2: no torch in the build environment
- |-
  poetry add fails as the isolated build doesn't see torch
  The package's setup script needs it, and it's in my project dependencies already.
- |-
  Submodules stopped installing with the new pip
  simple-knn's build runs in a temporary env and can't import torch. An older pip was fine.
- |-
  torch is not declared as a build dependency
  So pip install git+... dies in the build backend when it reaches the cpp_extension import.
- |-
  Editable install can't find torch
  pip install -e . has pip-build-env in the traceback and claims that torch doesn't exist. I have 2.4 in this conda env.
- |-
  conda env create fails in the pip section
  torch-cluster is built before torch is there, and its setup.py needs to import it.
- |-
  why no torch when building wheel
  i have torch!! pip list show it. but installing pytorch3d from source say no module torch
- |-
  Docker build: xformers sdist can't import torch
  Both are in a single pip install command.
- |-
  Dependency locking fails on your sdist
  pip-compile runs egg_info, which crashes for want of torch.
- |-
  Only installs with --no-build-isolation
  Otherwise the build subprocess doesn't find PyTorch. Please mention this.
- |-
  causal-conv1d: PEP 517 build doesn't see my PyTorch
  It errors before any compiling begins.
- |-
  明明装了 torch，安装 flash-attn 时却说没有
  在获取构建依赖那一步失败。
- |-
  pip install -e . 提示找不到 torch 模块
  环境里可以正常 import，报错路径是一个临时的构建目录。
- |-
  uv 构建 torch-scatter 时隔离环境里没有 torch
- |-
  requirements 一次性安装会失败
  detectron2 的 setup.py 要先导入 torch，而这时 torch 还没装上。
- |-
  从源码装 nvdiffrast，构建 wheel 时看不到已安装的 pytorch
- |-
  ビルド時だけtorchが見つからない
  インストール済みなのに、pipの分離環境でsetup.pyが失敗します。
- |-
  Al compilar el paquete pip dice que falta torch
  Ya lo tengo instalado, pero el entorno aislado de construcción no lo ve.
