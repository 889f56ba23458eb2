- |-
  pip installed the CPU version of torch on my RTX 3070 machine
- |-
  requirements.txt gives CPU-only torch on Windows
  Fresh venv, pip install -r requirements.txt, and generation runs on the processor. torch reports its version with +cpu at the end. I have a 4080.
- |-
  uv sync replaces my CUDA torch
  I install the cu126 wheel by hand, then the next uv run puts the plain CPU one back and my NVIDIA card is ignored again.
- |-
  Poetry always picks the non-CUDA wheel
  Windows 10 with a GTX 1080. After poetry add torch, torch.version.cuda is None. How do I make it take the GPU build?
- |-
  It says torch was not built with cuda
  but i have nvidia rtx 2060 and installed cuda toolkit and cudnn already. i installed everything with pip like the readme says
- |-
  Update broke GPU acceleration
  The updater ran pip install --upgrade, which uninstalled torch 2.1.2+cu121 and put in 2.4.1 without CUDA. Now the console shows device: cpu on my 3090.
- |-
  Installing this node overwrote my GPU torch with a CPU one
  ComfyUI portable on a 4070 Ti. After its requirements were installed, Comfy won't start and complains that Torch has no CUDA support compiled in.
- |-
  YOLO banner shows torch-2.3.0+cpu, I want to train on my GPU
  Laptop with RTX 3050. I only did pip install ultralytics.
- |-
  Whisper only runs on CPU
  nvidia-smi sees my Quadro T1000, but pip show torch reveals that the dependency that got pulled in is the cpu build. Could the docs mention this?
- |-
  The torch wheel was only 200 MB and has no CUDA
  Did a plain pip install on Windows 11 expecting it to work with my GeForce, like it does under Linux.
- |-
  Requirement already satisfied, still CPU torch
  I ran the cu121 command from the website, but pip says it already has torch (the +cpu one) and does nothing. GPU is a 4060.
- |-
  install.bat sets up the wrong PyTorch
  I picked NVIDIA in the menu. The venv it made contains a CPU-only wheel, so the app says no CUDA.
- |-
  Jetson Orin: torch from PyPI has no GPU support
  pip3 install torch went through, but it is a CPU-only aarch64 build and torch.version.cuda prints None.
- |-
  GH200 gets a CPU wheel
  On our Grace Hopper box pip install vllm brought torch 2.6.0+cpu with it, so the GPU cannot be used.
- |-
  PyCharm installed torch without CUDA
  I clicked install package in the IDE. My RTX 3060 is not found and the version string is 2.2.1+cpu.
- |-
  extra-index-url is ignored and I end up with the CPU package
  pip takes the newer torch from the default index instead of the cu118 one. On Windows that one can't use my NVIDIA GPU.
- |-
  Torch can't use GPU on first launch of the webui
  GTX 1070, latest driver. I activated the venv and checked, and the torch in there is the cpu edition.
- |-
  torch shows as pypi_0 and has no CUDA
  Made a conda env with only python, then installed the project by pip on Windows. CUDA used to build PyTorch is None, though the report lists my RTX A4000.
- |-
  pipx install leaves me with CPU inference
  The isolated environment gets the processor-only torch. I own a 4090 and would like to use it, how do I inject the CUDA one?
- |-
  pip install xformers downgraded me to cpu torch
  Before: cu118, all good on the 2080 Ti. After: some assertion about torch not being compiled for CUDA.
- |-
  Lock file pins the CPU build for Windows users
  Everyone on our team who has an NVIDIA workstation gets torch without CUDA after pdm install, and has to reinstall it manually.
- |-
  gpu not detected, torch 2.8.0+cpu
  rtx 5070, windows 11, installed with pip
- |-
  Company mirror only serves CPU torch
  We pip install through an internal PyPI proxy on Windows Server with two T4s. The wheel we get has no CUDA in it at all.
- |-
  Used cu122 in the index URL and got a CPU wheel
  nvidia-smi says 12.2 so I put that into --extra-index-url. Install succeeded but the torch I have now is CPU only.
- |-
  Why is my torch the CPU edition?
  Sorry if this is a dumb question. I have a gaming PC with an NVIDIA card, typed pip install torch torchvision, and the program tells me that my PyTorch installation does not include CUDA.
- |-
  The [gpu] extra doesn't install a GPU torch
  pip install "mypackage[gpu]" on Windows yields the CPU wheel. Card: RTX 3080 Ti, driver 560.
- |-
  Training takes 30 hours because the venv has CPU-only PyTorch
  Just found out that the setup script's pip step never fetched the CUDA wheel. My 3060 was at 0% throughout.
- |-
  Embedded python comes with torch+cpu
  Downloaded the NVIDIA package of the app, but first-run pip fetched a build of torch lacking CUDA, so the GPU option is greyed out.
- |-
  CUDA 12.4 toolkit installed, torch.version.cuda still None
  nvcc works, nvidia-smi shows the 4070. Torch came from pip with no extra options. Do I need to set a path?
- |-
  uv add torch -> no cuda on windows
  Same pyproject gives a CUDA build in WSL. Natively it resolves to the CPU wheel and my GeForce is unused.
- |-
  Dockerfile for the GPU image installs from the cpu wheel index
  Running with --gpus all on an A10, nvidia-smi works inside, but pip put in torch +cpu so the model can't be moved to cuda.
- |-
  pip 装的 torch 是 cpu 版，用不了 4060 显卡
- |-
  按 requirements.txt 安装后只能用 CPU 推理
  Windows 11，显卡 RTX 3080，打印 torch 版本后面带着 +cpu，是不是要另外装？
- |-
  提示 torch 编译时没有启用 CUDA
  我是 N 卡 2070，驱动和 CUDA 都装了，依赖是用 pip 一键装的。
- |-
  用国内镜像 pip 下载的 torch 不带 cuda
  安装包才一百多兆，装好后 torch.version.cuda 是 None，我的 3090 识别不到。
- |-
  更新整合包后显卡不工作了
  更新脚本用 pip 把原来的 cu118 版 torch 卸了，换成了 CPU 版本，现在特别慢。英伟达 3060。
- |-
  uv sync 之后 torch 又变回 CPU 版
  每次手动装好 GPU 版都会被覆盖，显卡是 4090。
- |-
  装了插件以后 torch 被换成 cpu 的了
  插件的依赖通过 pip 重装了 torch，启动器提示当前 PyTorch 不支持 CUDA，我的是 NVIDIA 显卡。
- |-
  有独显但是日志显示 torch-2.1.0+cpu
  笔记本 RTX 3050，直接 pip install 的，怎么改成 GPU 训练？
- |-
  poetry 安裝到的是 CPU 版 torch
  電腦有 GTX 1660 Super，想用 GPU 跑，但裝出來的 wheel 沒有 CUDA。
- |-
  Jetson 上 pip 安装的 torch 没有 GPU 支持
  查了一下是纯 CPU 的 wheel，没法调用 cuda。
- |-
  执行 cu121 的 pip 命令提示已经满足，还是 cpu 版本
  之前装过 cpu 的 torch，现在想用 N 卡，命令跑完什么都没变。
- |-
  pip로 설치했더니 CPU 버전 torch가 깔립니다
  RTX 3060을 쓰고 있는데 버전이 2.5.1+cpu로 나오고 GPU를 사용할 수 없습니다.
- |-
  pip installiert nur die CPU-Version von torch
  Ich habe eine RTX 4070 unter Windows, aber nach der Installation der requirements hat torch kein CUDA.
- |-
  pip instalou o torch sem CUDA
  Tenho uma GTX 1650 e quero usar a placa, mas a versão instalada é a +cpu.
