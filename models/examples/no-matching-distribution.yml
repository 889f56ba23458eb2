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
