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
- |-
  conda cannot find pytorch-cuda=12.6
  I ran `conda install pytorch pytorch-cuda=12.6 -c pytorch -c nvidia`. Conda says the package is not available from the current channels. The newest it can see is 12.4.
- |-
  conda env create fails with conflicts on pytorch
  Solving environment.yml runs for an hour and ends with a long list of conflicts. They involve pytorch 1.7, torchvision and cudatoolkit. No environment is created.
- |-
  cudatoolkit=11.1 not available in the channels
  The README's conda command for pytorch 1.8 fails because cudatoolkit 11.1 can't be found. I only have defaults and pytorch as channels. Do I need another one?
- |-
  pytorch 2.6 not found with conda
  conda install pytorch==2.6.0 -c pytorch says the package does not exist. conda search stops at 2.5.1. Where are the newer versions?
- |-
  Cannot create the conda environment on Mac M1
  The yml lists pytorch 1.11 and cudatoolkit 11.3. Conda can't find them for osx-arm64 and aborts. Is there an environment file for macOS?
- |-
  environment.yml can't be resolved on Windows
  The file has Linux build strings for pytorch, torchvision and cudatoolkit. Conda lists all of them as not found. Could you export it without builds?
- |-
  mamba could not solve for pytorch and torchvision
  I asked for pytorch=2.0.1 and torchvision=0.14. Mamba says they are incompatible because that torchvision requires pytorch 1.13. These are the versions in your install guide.
- |-
  Conda says pytorch is incompatible with my Python version
  Installing pytorch=1.10 into a Python 3.12 env fails to solve. The message says that it needs python 3.6 to 3.9. Nothing gets installed.
- |-
  Solver error: pytorch-cuda needs cuda libraries that are missing
  micromamba fails on pytorch-cuda=11.8, saying no channel provides libcublas in the required range. I used only -c pytorch. Is the nvidia channel required?
- |-
  torchaudio 0.11.0 package not found by conda
  The command for PyTorch 1.11 from the previous versions page fails. Conda reports that torchaudio isn't available in my channels. I'm on Windows with Miniconda.
- |-
  Unsatisfiable dependencies installing pytorch3d with pytorch 2.1
  conda refuses the install and prints conflicts between pytorch3d, pytorch and pytorch-cuda. I tried a fresh environment as well. Which combination can be solved?
- |-
  Old pytorch 0.4.1 and cuda90 no longer installable with conda
  I'm trying to reproduce the results. conda env create says these packages can't be found in the channels. Can you provide an updated yml?
- |-
  Conda install of pytorch fails on aarch64
  On our ARM server conda can't find pytorch-cuda for linux-aarch64. The solve fails immediately. The same command works on x86.
- |-
  Strict channel priority makes the pytorch env unsolvable
  libmamba says the pinned pytorch 1.12.1 is excluded by strict repo priority. So torchvision can't be installed either and creation fails. conda-forge is first in my config.
- |-
  Docker build fails at conda install pytorch, specs conflict
  The base image now has Python 3.11. Conda reports that pytorch 1.9.0 and cudatoolkit 10.2 are incompatible with the existing environment. The build exits there.
- |-
  cudatoolkit 12.1 doesn't exist in conda
  I replaced the version in `conda install pytorch cudatoolkit=11.3` with 12.1 to match my driver. Now conda says the package is unavailable. What's the right command?
- |-
  pixi can't solve pytorch-gpu
  pixi install fails with no candidates for the cuda virtual package, which pytorch-gpu from conda-forge depends on. No lock file is written. This is on a CI runner.
- |-
  pyg conda package conflicts with pytorch 2.5
  conda install pyg -c pyg cannot be solved in my environment. Every available build requires an older pytorch. Conda gives up with an unsatisfiable specification.
- |-
  conda can't find cudatoolkit==10.0 for pytorch 1.2
  I used the exact line from the readme, with the double equals sign. It fails with packages not found. Anaconda on Ubuntu 18.04.
- |-
  conda 安装 pytorch 提示找不到包
  执行 conda install pytorch==1.8.0 cudatoolkit=11.1 时，提示当前的 channel 里没有 cudatoolkit 11.1。换了清华源也不行。
- |-
  conda 创建环境失败，pytorch 依赖冲突
  用 environment.yml 创建环境，一直在 solving environment。最后提示 pytorch、torchvision 和 python 版本冲突，无法安装。
- |-
  conda 里没有 pytorch-cuda=12.8
  想装新版本的 pytorch，conda 提示这个包不存在。已经加了 pytorch 和 nvidia 两个频道。
- |-
  Mac 上 conda 无法解析环境文件
  yml 里的 cudatoolkit 和 pytorch 的 cuda 构建都提示找不到。环境创建不了，请问 Mac 应该怎么装？
- |-
  mamba 报 torchvision 和 pytorch 版本不兼容，无法求解
  按文档指定了 pytorch=1.13 和 torchvision=0.15。求解器说依赖无法满足，什么都没装上。
- |-
  conda не находит пакет pytorch 2.7
  Команда conda install pytorch=2.7 -c pytorch завершается ошибкой. Пишет, что такого пакета нет в каналах.
