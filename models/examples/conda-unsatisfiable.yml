- |-
  conda can't find cudatoolkit 11.1 in any channel
  I copied the PyTorch install line from your README and it says the package isn't available.
- |-
  pytorch 2.6 is not on the pytorch channel
  conda install pytorch=2.6 -c pytorch ends with packages not found.
- |-
  environment.yml can't be solved on macOS
  It lists pytorch-cuda as missing and won't create the env.
- |-
  mamba: nothing provides the cuda libs that pytorch-cuda needs
  I only passed -c pytorch. Is there another channel to add?
- |-
  Conflicts between pytorch and python when creating the env
  After an hour of examining conflicts conda says that pytorch 1.7 is incompatible with python 3.11.
- |-
  torchvision=0.4.2 could not be resolved
  conda env create fails straight away on that pin.
- |-
  pytorch-cuda=12.6 doesn't exist?
  The solver says that it's not installable, perhaps a typo or a missing channel.
- |-
  Exported env has Linux build strings for pytorch
  On Windows conda can't locate those exact pytorch and torchaudio builds, and refuses to go on.
- |-
  Unsatisfiable specs: torchaudio vs pytorch
  conda says the torchaudio you pin needs another pytorch than the one you pin.
- |-
  anaconda refuse to install pytorch
  it say the specifications are incompatible with each other, pytorch==1.8.0 and cudatoolkit=11.8. nothing is installed
- |-
  micromamba could not solve for pytorch on aarch64
  The requested pytorch 1.13 with CUDA has no package for this platform, so the image build stops.
- |-
  Old pytorch 0.4.1 + cuda90 is gone from my channels
  Conda suggests searching for alternate channels. How do people reproduce this paper now?
- |-
  Solver failure with pytorch3d and pytorch 2.4
  libmamba prints a tree that ends in no viable options for pytorch.
- |-
  conda 提示当前渠道找不到 pytorch 的这个版本
  装的是 pytorch==2.7.0，-c pytorch 也加了。
- |-
  创建环境时 cudatoolkit 和 torchvision 无法解析
  conda env create 直接失败，说这两个包找不到。
- |-
  conda 安装 pytorch 报依赖冲突
  说 pytorch 1.10 和 python 3.12 不兼容，无法满足。
- |-
  mamba 说没有包能提供 pytorch-cuda 12.8
- |-
  Mac 上用 conda 装 pytorch 和 cudatoolkit 失败
  提示频道里没有 cudatoolkit=10.2。
- |-
  conda не может разрешить зависимости pytorch
  Пишет, что pytorch-cuda=11.7 недоступен в текущих каналах.
- |-
  conda에서 pytorch 패키지를 찾을 수 없다고 합니다
  environment.yml의 pytorch=1.2.0이 채널에 없어서 환경 생성이 실패합니다.
