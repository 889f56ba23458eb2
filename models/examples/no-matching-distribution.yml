- |-
  pip finds no torch for Python 3.14
  The project pins 2.5.1 and pip only lists versions from 2.9 upward.
- |-
  The pinned torch==1.7.1+cu110 doesn't exist according to pip
  Installing requirements.txt stops there. It shows a list of versions, and none has a cu suffix.
- |-
  No torch wheel for Intel Mac
  You require torch>=2.4, but the newest pip offers on my 2019 MacBook is 2.2.2.
- |-
  pip says there are no versions of torch at all
  Network is fine, other packages install. I noticed my Python is 32-bit, could that matter?
- |-
  poetry has no installation candidates for torchvision
  The locked version has no file for macOS arm64.
- |-
  uv: torch has no wheel for my platform
  The lock only has manylinux x86_64 and Windows wheels, and I'm on aarch64.
- |-
  Downloaded torch whl is rejected as unsupported on this platform
  The file says cp38 and I have Python 3.11.
- |-
  cu131 index has no torch
  I put the number from nvidia-smi into the URL and pip can't find any distribution.
- |-
  Can't get torch on Alpine
  In python:3.12-alpine, pip reports that nothing satisfies the torch requirement.
- |-
  torch 1.4.0 no longer installable?
  pip tells me that it couldn't find that version and suggests 1.11 and later. Using Python 3.10 on Colab.
- |-
  torchaudio version in requirements isn't available
  pip can't match torchaudio 0.9.0 for my interpreter, so the whole install aborts.
- |-
  CentOS 7: pip doesn't see torch 2.7
  The available versions end at 2.6.0.
- |-
  Launcher can't find a torch to install
  It wants 2.1.2 and there's no such build for the Python 3.13 that I have.
- |-
  pip 找不到符合要求的 torch 版本
  python 3.13，要求的是 2.0.1，可选列表里根本没有。
- |-
  requirements 里的 torch==1.12.1+cu113 装不上
  提示没有匹配的发行版，网络是正常的。
- |-
  torch 的 whl 提示此平台不支持
  下载的是 cp39 的，我的 python 是 3.12。
- |-
  Mac 上 pip 找不到带 cu118 的 torchvision
  说没有满足条件的版本。
- |-
  32 位 python 安装 torch 显示可用版本为空
- |-
  pipでtorchの該当バージョンが見つからない
  Python 3.12では指定の1.13.1が候補に出てきません。
- |-
  pip no encuentra ninguna versión de torch
  Dice que ninguna distribución cumple el requisito. Uso Python de 32 bits.
- |-
  torch 2.2 has no wheel for python 3.13
  pip install -r requirements.txt stops at torch==2.2.2. It only lists versions from 2.5 upwards for my Python 3.13. Can the pin be updated or do I need an older Python?
- |-
  Cannot install torch on Python 3.14
  The installer uses the cu121 index and pip finds no torch version at all there. I have Python 3.14 on Windows. With 3.11 it installs.
- |-
  pip can't find torch==1.7.1
  The requirements pin an old torch that pip says is not available. The versions it offers start at 1.11. I am on Python 3.10, Ubuntu 22.04.
- |-
  torch==2.1.0+cu118 not found when installing requirements
  pip cannot find this version and lists only ones without the cu118 suffix. I think the requirements file is missing the PyTorch index URL.
- |-
  No torch wheel for Intel Mac
  The project requires torch>=2.4 but the newest version pip can find on my x86_64 MacBook is 2.2.2. The installation fails. Is Intel macOS still supported?
- |-
  uv sync fails: torch has no wheel for my platform
  The lock file takes torch from the cu124 index. There are only Linux and Windows wheels there, so uv refuses to install on my M2 Mac. A platform marker would fix it.
- |-
  Poetry cannot find an installation candidate for torch
  poetry install fails at torch 1.13.1. All wheels are skipped as not matching my interpreter. I'm using Python 3.12.
- |-
  pip finds no versions of torch on 32-bit Python
  I tried each command from the website and pip always says there is no matching version. My Python 3.8 is the 32-bit one on Windows 10. numpy installs fine.
- |-
  torchvision 0.9.1 is not available for Python 3.11
  Setup stops because pip can't find the pinned torchvision. Only much newer releases are listed. Which Python version did you use?
- |-
  Can't install torch in an Alpine image
  With python:3.12-alpine, pip reports no available distribution of torch. The slim image works. Are there musl wheels?
- |-
  cu131 index has no torch
  nvidia-smi shows CUDA 13.1, so I changed the index URL to end in cu131. pip can't find any torch package there. What URL should I use?
- |-
  Downloaded torch wheel is not supported on my platform
  I downloaded the cp39 win_amd64 whl for an offline machine. pip rejects it as unsupported. That machine has Python 3.12.
- |-
  torch 2.7 not found on CentOS 7
  pip only sees torch versions up to 2.6.0, and the package requires 2.7.1. Python is 3.11 and pip is up to date. Is there no wheel for this system?
- |-
  torchaudio version not found on the CUDA index
  The install command asks for torch, torchvision and torchaudio from cu132. pip finds the first two, but no matching torchaudio. The whole install aborts.
- |-
  Python 3.8: required torch version does not exist
  Your latest release needs torch>=2.6. On Python 3.8 pip says the highest available version is 2.4.1 and fails. Please document the minimum Python.
- |-
  Raspberry Pi: no torch package available
  pip3 install torch says it can't find any version that fits. I'm running the 32-bit OS on a Pi 4, armv7l. Is there a wheel for it?
- |-
  Pinned nightly torch is no longer available
  The Dockerfile installs a dev build of torch from last March. That version is gone from the nightly index and pip can't find it. The build fails at this step.
- |-
  Deployment fails because torch has no wheel for the new Python
  The hosting platform changed its default to Python 3.13. Our pinned torch 2.0.1 has no cp313 wheels, so dependency installation fails. Locally on 3.10 it is fine.
- |-
  CUDA install command finds no torch on macOS
  I pasted the pip command with the cu118 index from the README on my MacBook. pip says that no version satisfies the torch requirement. What should Mac users run?
- |-
  pip 找不到 torch==1.8.0 这个版本
  安装 requirements 时提示没有满足要求的 torch 版本，列出来的都是 2.0 以上。我的 Python 是 3.11。
- |-
  Python 3.13 安装不了指定版本的 torch
  项目要求 torch 2.1.2，pip 提示找不到匹配的版本。是不是没有 3.13 的安装包，需要降级 Python？
- |-
  找不到 torch 的 +cu117 版本
  requirements.txt 里写的是 torch==1.13.1+cu117。用国内镜像安装时提示没有这个版本，只有不带后缀的。
- |-
  torch 的 whl 文件提示平台不支持
  下载的是 cp38 的 whl，离线安装时 pip 说不支持当前平台。我的环境是 Python 3.10，64 位 Windows。
- |-
  Intel 芯片的 Mac 找不到 torch 2.5
  pip 能找到的最高版本是 2.2.2。依赖要求 2.5 以上，所以安装失败。
- |-
  Python 3.14でtorchのwheelが見つからない
  固定されている torch 2.4 に該当するバージョンがないと pip に言われます。3.11 ではインストールできました。
