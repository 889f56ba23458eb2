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
- |-
  pip install fails saying torch is missing, but torch is installed
  Installing flash-attn stops while getting the requirements to build the wheel. setup.py can't import torch. In the same venv `import torch` works fine.
- |-
  setup.py imports torch before it is installed
  pip install -r requirements.txt fails in a clean environment. torch and torch-scatter are both in the file, and scatter's setup.py needs torch at build time. Installing torch first is a workaround.
- |-
  Cannot install with uv: build can't find torch
  uv add fails when building this package from source. The build backend raises an import error for torch even though torch is a project dependency. Do I need no-build-isolation?
- |-
  Poetry install fails because torch is not in the build environment
  I added detectron2 as a git dependency. Poetry builds it in a temporary env, where importing torch fails. torch is already in my pyproject.
- |-
  torch is not declared as a build dependency
  pyproject.toml lists only setuptools under build-system. setup.py imports torch.utils.cpp_extension, so a normal pip install crashes with a missing torch module. It only works with --no-build-isolation.
- |-
  Submodules fail to install, no torch module during build
  pip install submodules/diff-gaussian-rasterization says it cannot find torch. I have torch 2.4 in the active conda env. The traceback goes through a temporary pip build directory.
- |-
  pip install -e . can't find torch after upgrading pip
  The editable install worked until pip 25.3. Now the build step runs isolated and fails on the import torch line of setup.py. Downgrading pip helps.
- |-
  pytorch3d install from git doesn't see my torch
  pip clones the repo and fails at the build requirements step, complaining torch isn't there. pip list shows torch 2.3.1. Why does the build not use it?
- |-
  Docker build: extension's setup.py fails to import torch
  All dependencies are installed in a single pip command. Metadata generation for causal-conv1d fails because torch hasn't been installed yet at that point. Splitting it into two RUN lines fixes it.
- |-
  README should mention --no-build-isolation
  Following the install steps gives a torch module not found error while building the wheel. PyTorch was installed in the step before. With the flag the package compiles normally.
- |-
  conda env create fails in the pip section, torch-sparse needs torch
  The pip part of the yml has torch and torch-sparse together. pip runs the setup.py of torch-sparse first and it can't import torch. The environment is left half created.
- |-
  xformers source build says torch not found
  There's no wheel for my setup so pip takes the tar.gz. It fails right away while preparing the build, on importing torch. Torch is definitely installed in this venv.
- |-
  apex install: torch missing in isolated build env
  I ran pip install -v . in the apex folder. The first import in setup.py, torch, fails inside pip's build environment. Running python and importing torch is fine.
- |-
  mamba-ssm can't be installed in a fresh environment
  pip install mamba-ssm errors out before any dependency is installed. The setup script needs torch to be present already. Could torch be imported lazily?
- |-
  uv sync fails building flash-attn
  uv says that flash-attn depends on torch for building but doesn't declare it. The build dies at import torch. How should this be set up in pyproject.toml?
- |-
  Hosted Space build fails: GroundingDINO setup needs torch
  I can only provide a requirements.txt, with torch on the first line. The git dependency is still built before torch is available, and fails with the missing module. Is there a way to control the order?
- |-
  pip-compile crashes on torch-cluster
  Resolving needs the package metadata, which runs setup.py. That imports torch, which is not in the temporary build environment. So I can't lock my dependencies.
- |-
  nvdiffrast wheel build cannot import PyTorch
  pip install . tells me PyTorch is needed for the build and could not be imported. It is installed and CUDA works. It seems pip hides it through build isolation.
- |-
  pdm add fails for auto-gptq, torch unavailable at build time
  The sdist is built in an isolated environment. Its setup.py stops since there's no torch in it. My project venv has torch 2.2.
- |-
  已经安装了 torch，pip 安装 flash-attn 时还是提示没有 torch
  在获取构建依赖这一步失败，setup.py 里导入 torch 报错。当前环境中 import torch 是正常的。
- |-
  pip install -e . 构建时找不到 torch 模块
  conda 环境里有 torch 2.1。报错路径在 pip 的临时构建目录里，加上 --no-build-isolation 之后才装上。
- |-
  安装 requirements 时 torch-scatter 报缺少 torch
  新建的环境，torch 和 torch-scatter 写在同一个文件里。scatter 的 setup.py 先执行了，这时 torch 还没装。
- |-
  uv 安装 detectron2 失败，构建环境里没有 torch
  项目依赖里已经有 torch 了。uv 在隔离环境中编译，导入 torch 失败。应该怎么配置？
- |-
  编译安装子模块时提示没有 torch
  pip install ./simple-knn 在构建 wheel 之前就退出了，说找不到 torch。pip list 里明明有，是构建隔离的问题吗？
- |-
  torchは入っているのにビルド時に見つからない
  pip install の途中で setup.py が torch を import できずに失敗します。--no-build-isolation を付けると通りました。
