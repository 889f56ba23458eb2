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
- |-
  pip installs the CPU version of torch instead of GPU
  I ran `pip install torch torchvision` on Windows 11 with an RTX 3060. The installed torch is the CPU version and torch.cuda.is_available() is False. How do I get the CUDA version?
- |-
  requirements.txt installs CPU-only torch
  After pip install -r requirements.txt in a new venv, torch is the CPU-only build. I have an NVIDIA 4070 and had to uninstall it and install from the cu124 index. Please add this to the README.
- |-
  uv sync installs CPU torch on Windows
  pyproject.toml just lists torch, so uv takes it from PyPI. On Windows that wheel is CPU only and my RTX 4090 is not used. We need a tool.uv.sources entry for the CUDA index.
- |-
  Poetry installs torch without CUDA support
  I did poetry install on a Windows machine with a 2080 Ti. The torch in the virtualenv has no CUDA. If I pip install the cu118 wheel over it, the next poetry install reverts it to CPU.
- |-
  Installer installs CPU version of PyTorch on NVIDIA system
  I ran install.bat and it finished without errors. On launch the log shows torch 2.5.1+cpu and device cpu. My GPU is an RTX 3080 with the latest driver.
- |-
  Update replaced CUDA torch with CPU torch
  Everything worked on my 4060 Ti until I ran the update script. pip uninstalled the cu121 torch and installed the CPU one. Now it won't start because torch has no CUDA.
- |-
  GPU not used, torch is the +cpu version
  pip list:
  torch 2.4.1+cpu
  torchvision 0.19.1+cpu
  I have a GTX 1660 Ti and CUDA 12.4 installed. I only followed the pip install step from the docs.
- |-
  pip install of this package overwrites my GPU torch
  I had torch with CUDA 11.8 working. Your package pins a different torch version, so pip replaced it with the CPU wheel from PyPI. Could you loosen the pin?
- |-
  Windows: default pip install has no CUDA
  The quick start says pip install is enough for GPU inference. On Windows this pulls the CPU-only torch wheel, and my NVIDIA card sits idle. The docs should mention --index-url.
- |-
  Custom node installed CPU torch and broke ComfyUI
  I installed the node through the manager and restarted. Its requirements reinstalled torch in python_embeded as the CPU version. ComfyUI no longer finds my RTX 3090.
- |-
  Transcription runs on CPU although I have an RTX 4080
  I installed with pip in a venv on Windows. It turns out the torch dependency is the CPU build. After reinstalling torch from the PyTorch CUDA index it is ten times faster.
- |-
  torch 2.8.0+cpu installed by setup script
  The setup detects my NVIDIA GPU correctly but then runs a plain pip install torch. That gives the cpu wheel. Selecting cuda in the UI throws an error.
- |-
  CUDA not available after pip install, torch.version.cuda is None
  Windows 10, Python 3.11, RTX 2060, nvidia-smi works. I installed torch using pip with no extra options. Do I need a different wheel to get GPU support?
- |-
  uv run keeps reinstalling the CPU build of torch
  I use uv pip install with the cu128 index and CUDA works. As soon as I call uv run, it syncs to the lock file and I am back on CPU torch. RTX 4070 on Windows.
- |-
  Use the CUDA wheel index for torch on Windows
  PyPI only ships CPU wheels of torch for Windows, so users with NVIDIA GPUs silently get CPU inference. This PR adds the cu126 index to the requirements. Verified on a 3070.
- |-
  Portable build ships CPU-only PyTorch
  I downloaded the NVIDIA zip of the latest release. The bundled site-packages has the cpu wheel of torch. The previous release had cu121 and used my GPU.
- |-
  pip install xformers replaced torch with CPU version
  I wanted to speed things up on my 3060. pip upgraded torch along with xformers and the new one is CPU only. The webui now says that torch cannot use the GPU.
- |-
  How to install the GPU version of torch? pip gives me CPU
  I have an NVIDIA RTX 3050 laptop. Each time I pip install torch I get the cpu version. I already installed the CUDA toolkit and cuDNN but it makes no difference.
- |-
  Training uses CPU, pip installed torch cpu
  I passed device=0 but it says the device is invalid and prints a torch version ending in +cpu. I installed only ultralytics with pip. The PC has an RTX 4060.
- |-
  Order of install steps leaves CPU torch
  Step 2 installs requirements.txt, which brings torch from PyPI. Step 3 installs the CUDA torch, but pip says the requirement is already satisfied. So Windows users with a GPU stay on the CPU build.
- |-
  pip upgrade of torch lost CUDA support
  Before: 2.1.0+cu118. After pip install -U torch: 2.6.0+cpu. Same Windows PC with a 3070, and now nothing runs on the GPU.
- |-
  poetry.lock pins the CPU wheel of torch
  The lock file was generated with the cpu source. On our GPU server poetry install therefore gives a CPU-only torch and the A10 is not used. Can we have a cuda extra?
- |-
  pipenv installs cpu torch
  My Pipfile has torch = "*" and I am on Windows with a GeForce 1070. pipenv installs the build without CUDA. How do I point it at the GPU wheels?
- |-
  pdm install gives CPU-only PyTorch
  I cloned the repo and ran pdm install on Windows 11. The PyTorch it resolved is CPU only, so my RTX A2000 can't be selected. Adding the cu121 source solved it.
- |-
  uv tool install gets torch without CUDA
  I installed the CLI with uv tool install. It runs but only on CPU, since the torch in the tool environment is the PyPI Windows wheel. I have a 4080 Super.
- |-
  App says no GPU found, venv has CPU torch
  The launcher created the venv itself. I activated it and pip show torch reports the CPU build. NVIDIA driver is 560 and the card is a 3060 12GB.
- |-
  Jetson: pip installs CPU-only torch
  On my Orin Nano with JetPack 6, installing the requirements replaced NVIDIA's torch with the one from PyPI. That aarch64 wheel is CPU only. CUDA was available before.
- |-
  DGX Spark gets the CPU wheel of torch
  pip install in a fresh venv on this aarch64 machine gives torch 2.9.0+cpu. The GB10 shows in nvidia-smi. Installing from the cu130 index works, so the install guide should use it.
- |-
  Docker GPU image contains CPU torch
  I pulled the cuda tag and started it with --gpus all. nvidia-smi works inside, but pip list shows the cpu wheel of torch. The Dockerfile seems to use the cpu requirements file for both images.
- |-
  extra-index-url installs CPU torch from PyPI
  requirements.txt has --extra-index-url for cu117 and an unpinned torch. pip picks the newer version on PyPI, which has no CUDA on Windows. My 2070 is not used.
- |-
  PyTorch installed without CUDA by the one-click installer
  I selected NVIDIA GPU during installation. The installer's pip step ended up with the CPU version of PyTorch. Models load into RAM and generation is very slow.
- |-
  pip mirror only gives the CPU version of torch
  We have to use the company PyPI mirror on our Windows workstations. The torch from there is CPU only and the RTX A4500 cards are useless. Where can I download the CUDA wheel?
- |-
  Torch was installed without CUDA, RTX 4070
  When I press start I get the assertion that torch isn't compiled for CUDA. I installed using python -m venv and pip install -r requirements.txt on Windows. The torch version has cpu in it.
- |-
  pip install -e . downgrades torch to a CPU build
  I first installed torch 2.4 with cu124 as the README says. Then the editable install pulled torch 2.2 from PyPI, without CUDA. The GPU is a 3090 on Windows 11.
- |-
  Installing torchaudio with pip switched torch to CPU
  I only needed torchaudio, so I ran pip install torchaudio. It uninstalled my cu118 torch and installed a newer CPU one. My NVIDIA GPU is no longer detected.
- |-
  CPU torch in conda env after pip install
  The conda env only provides Python 3.10, everything else was installed with pip. torch comes from PyPI and is the CPU wheel. I'm on Windows with a 3080 and want to use CUDA.
- |-
  README should say that pip torch is CPU only on Windows
  I spent hours wondering why my GTX 1080 was ignored. The default pip package of torch has no CUDA on Windows. The fix was pip uninstall torch and then installing with the index URL from the PyTorch site.
- |-
  Extension install reinstalls torch as cpu
  After adding this extension, its install.py runs pip and torch changes from cu121 to cpu. The webui then fails the GPU check on my 4090. Deleting the venv helps until the extension runs again.
- |-
  Very slow generation, log shows torch cpu build
  A ten second clip takes 15 minutes on my RTX 3070 machine. The startup log says PyTorch 2.7.1+cpu. I used the Windows pip instructions.
- |-
  uv add torch installs the CPU version
  New project, `uv add torch torchvision`, Windows 11, RTX 4060. I get the CPU version of both. What do I put in pyproject.toml to get the CUDA wheels?
- |-
  gpu extra does not install CUDA torch
  I ran pip install "package[gpu]" expecting GPU support. onnxruntime-gpu is installed, but torch is still the CPU wheel. Windows, NVIDIA T1200.
- |-
  Installer falls back to CPU torch when CUDA 13 driver is detected
  The script parses nvidia-smi and doesn't recognise the new version. It then installs the CPU wheels of torch with pip. I have an RTX 4080, so it should choose a CUDA index.
- |-
  Auto update installed torch cpu
  The app updated its dependencies on startup today. Since then the system info shows a CPU-only torch, where it used to show cu124. GPU: RTX 2080 Super.
- |-
  Cached CPU wheel gets installed again
  I uninstalled torch and ran pip install again to get the GPU version. pip reuses the cached win_amd64 wheel, which is CPU only. My Quadro still isn't available.
- |-
  Can't select CUDA device, only CPU, torch from pip has no CUDA
  The dropdown only offers cpu. I checked the environment and the torch installed from requirements is a CPU build. I do have a GeForce RTX 3060 Ti.
- |-
  Packaged exe is built with CPU-only torch
  The release workflow does a plain pip install torch on the Windows runner. As a result the exe can never use an NVIDIA GPU. I confirmed on my 3070 that the bundled torch is the cpu wheel.
- |-
  Jupyter: pip installed cpu version of pytorch
  I ran %pip install torch in a notebook on my Windows laptop with a GTX 1650. It prints 2.3.1+cpu and cuda is not available. I want to train on the GPU.
- |-
  pip install --force-reinstall removed the CUDA build
  The troubleshooting page told me to force reinstall the requirements. That replaced my CUDA torch with the CPU torch from PyPI. Now my 4070 Ti is not used at all.
- |-
  Linux: requirements pin torch+cpu so the GPU is never used
  The requirements file points at the cpu wheel index. I installed it on a server with an L4 and the model stays on the CPU. Please provide a requirements file with CUDA torch.
- |-
  whisperx install gives CPU torch
  After pip install whisperx, --device cuda fails. pip had replaced my GPU torch with the CPU version as a dependency. Windows 11 and RTX 3080.
- |-
  unsloth install pulls CPU-only torch on Windows
  I followed the pip instructions in a clean venv. On import it says it cannot find a GPU, and torch is the cpu build. nvidia-smi lists my 4090 normally.
- |-
  Fix: CPU torch installed for NVIDIA users
  The launcher installed the CUDA wheel and then ran pip with --upgrade on the requirements, which replaced it with the PyPI CPU wheel. Torch is now installed last. GPU acceleration works again on Windows.
- |-
  poetry update switched torch to the CPU build
  We had 2.0.1+cu118 from an explicit source. After poetry update the PyPI wheel is installed instead, with no CUDA on Windows. All developers here have NVIDIA cards.
- |-
  Desktop app installed the CPU version of torch
  During first setup it created a .venv with uv. The torch in it is the CPU version although I chose NVIDIA. The server fails to start on my RTX 3060.
- |-
  I have CUDA 12.6 but pip installs torch cpu
  nvcc and nvidia-smi both work. Still, pip3 install torch torchvision torchaudio gives the cpu builds. Shouldn't pip detect my GPU?
- |-
  Embedding model runs on CPU because of CPU-only torch wheel
  pip install sentence-transformers brought in torch automatically. That torch is CPU only, so device="cuda" raises an error. The workstation is Windows with an RTX 4000.
- |-
  Repair script reinstalls CPU PyTorch
  I ran the repair bat after a failed update. It installed PyTorch by pip with no index url and I got the CPU build. Before that my 2060 was working.
- |-
  torch cpu wheel installed on Windows, CUDA wheel on Linux
  The same uv.lock gives GPU torch on our Linux box. On my Windows desktop with a 4070 it gives the CPU-only wheel. Could the project configure the PyTorch index for win32?
- |-
  GPU acceleration unavailable: installed PyTorch is CPU-only
  Diagnostics output:
  GPU: NVIDIA GeForce RTX 3050
  PyTorch: CPU-only build, installed by pip
  I used the default install and didn't change anything. How do I switch it to CUDA?
- |-
  Bumping torch in requirements dropped the cu121 suffix
  Since the last commit torch is pinned without the CUDA suffix. A fresh pip install on Windows now gets the CPU version. My 3090 worked with the old requirements.
- |-
  Reinstalled venv and now torch is CPU only
  I deleted the venv to fix another problem and let run.bat recreate it. pip downloaded a small torch wheel without CUDA. The GTX 1070 is not recognised anymore.
- |-
  rye sync installs torch with no GPU support
  I added torch as a dependency and synced on Windows. It is the CPU wheel from PyPI, and cuda is unavailable on my RTX card. Is there a way to use the CUDA index for just this package?
- |-
  pip 安装的 torch 是 CPU 版本
  Windows 11，显卡 RTX 3060，直接 pip install torch。装完版本号后面带 +cpu，cuda 不可用。请问怎么安装 GPU 版本？
- |-
  requirements.txt 默认安装的是 CPU 版 torch
  按文档执行 pip install -r requirements.txt，推理时只用 CPU，速度很慢。我的显卡是 4070，手动换成 cu121 的 torch 后正常。建议在文档里说明。
- |-
  uv sync 之后 torch 变成了 CPU 版
  我手动装好了 CUDA 版的 torch。每次 uv sync 或 uv run 又被换回 cpu 版本，N 卡用不上。
- |-
  整合包里的 torch 是 cpu 版本，无法使用显卡
  下载的是 NVIDIA 版整合包，显卡 3080。启动日志显示 torch 是 cpu 版，设备只能选 CPU。
- |-
  更新后 GPU 版 torch 被替换成 CPU 版
  运行更新脚本时 pip 卸载了原来的 cu118 版本。新装的 torch 不带 CUDA，我的 2060 现在识别不到。
- |-
  用清华源 pip 安装 torch 只有 CPU 版
  加了 -i 国内镜像之后下载很快，但装出来的是 cpu 版本。电脑是 Windows，有 4060 显卡，驱动正常。
- |-
  安装插件依赖后 torch 变成 cpu 版，ComfyUI 启动不了
  插件的 requirements 重新安装了 torch。之前是 cu124，现在是 cpu，启动时提示没有 CUDA 支持。显卡 4090。
- |-
  有 N 卡但是安装脚本装了 CPU 版 PyTorch
  双击 install.bat 自动创建 venv 并用 pip 安装依赖。装好后发现 PyTorch 是 CPU 版本。nvidia-smi 能看到 3070。
- |-
  poetry 安装的 torch 不支持 CUDA
  在 Windows 上 poetry install，得到的是 CPU 版 torch。我有 RTX 3090，应该怎么配置才能装 GPU 版？
- |-
  训练不走 GPU，发现 pip 装的是 cpu 版 torch
  只执行了 pip install ultralytics。训练时显示 torch 为 cpu 版本，笔记本的 3050 占用为 0。CUDA 和 cuDNN 都装过了。
- |-
  pip 安装 xformers 把 torch 换成了 CPU 版本
  原来 GPU 可以正常使用。安装时 pip 顺带升级了 torch，升级后是 cpu 版，显卡是 3060 Ti。
- |-
  PyCharm 里装的 torch 没有 CUDA
  在虚拟环境里用 pip 安装，torch.version.cuda 输出 None。显卡是 GTX 1660，是不是装成 CPU 版本了？
- |-
  Jetson 上 pip 安装的 torch 不能用 GPU
  Orin NX 上安装依赖时从 PyPI 下载了 torch。这个包是 CPU 版本，把原来带 CUDA 的覆盖掉了。
- |-
  执行 cu121 安装命令后还是 CPU 版 torch
  pip 提示依赖已经满足，没有重新下载。pip list 里仍然是之前的 cpu 版本，4060 显卡用不了。需要先卸载吗？
- |-
  Windows 一键安装默认装 CPU 版 torch，希望支持 CUDA
  安装器用 uv 从默认源装 torch，Windows 下只有 CPU 版。我的 4080 完全没用上，合成一句话要一分钟。
- |-
  pip 安裝到 CPU 版的 torch，顯示卡沒有作用
  照著說明用 pip 安裝套件，顯示卡是 RTX 4070。執行時只用 CPU，查了才知道 torch 是 cpu 版本。
- |-
  pipでインストールするとCPU版のtorchになる
  WindowsでRTX 3060を使っています。requirements.txt から入れた torch がCPU版で、GPUが使われません。
- |-
  pip instala la versión CPU de torch
  Tengo una RTX 3060 en Windows. Después de instalar los requirements con pip, torch es la versión cpu y no usa la GPU.
- |-
  I requested the GPU build from pip and received the CPU build
- |-
  Wanted GPU torch, pip installed CPU
- |-
  pip gave me the CPU one, I asked for the GPU one
- |-
  I asked uv for the CUDA version and got the CPU version
- |-
  Asked for CUDA, got CPU (poetry)
- |-
  Got the CPU wheel from pip when I wanted the GPU wheel
