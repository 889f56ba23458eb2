- |-
  Conda hands me the CPU package although I requested CUDA 11.3
- |-
  Install command from the README ends up without GPU support
  I ran `conda install pytorch==1.9.0 torchvision cudatoolkit=11.3 -c pytorch`. It finishes without complaint, but the pytorch it picked has cpu in its build name. The machine has a 3080.
- |-
  environment.yml resolves to cpu pytorch
  The file lists pytorch-cuda=11.7, yet after creating the env I have the CPU variant and training never touches the GPU.
- |-
  Why is cpuonly being pulled in?
  I selected Conda and CUDA 10.2 on the website and pasted the line. Among the new packages to be installed there is cpuonly, which I never asked for.
- |-
  mamba prefers the non-CUDA build
  Asked for pytorch together with cuda-version=12.4 from conda-forge. The solver chose a cpu_mkl build. Two A100s sit idle.
- |-
  Installing torchaudio swapped my GPU pytorch for the CPU one
  Had a working cuda env. After conda install torchaudio cudatoolkit=11.1 the transaction said pytorch will be DOWNGRADED from the cuda build to a cpu build, and I pressed y without reading.
- |-
  cudatoolkit is there but torch has no cuda
  conda list shows cudatoolkit 11.3.1 and right below it pytorch 1.10.2 cpu_py39hfa7516b_0. I used the GPU instructions. what did i do wrong
- |-
  [Bug] GPU recipe installs CPU torchvision
  pytorch itself is the CUDA build, but conda matched it with torchvision py38_cpu even though the command has cudatoolkit=11.1.
- |-
  Nightly channel gave me a CPU build today
  Same conda command as every day, with pytorch-cuda=12.1 and -c pytorch-nightly. This morning the solve falls back to the cpu package, so our GPU jobs are all skipped.
- |-
  pytorch-mutex stuck on cpu
  No matter how many times I reinstall with pytorch-cuda=11.8 the mutex package stays at cpu and I get the CPU flavour again.
- |-
  Env built on the login node has no CUDA
  Our yaml asks for the GPU stack. When I create it on the cluster head node, conda-forge selects the cpu build of pytorch, and then the jobs on the V100 nodes cannot use the cards.
- |-
  anaconda keeps installing cpu version
  i want gpu version, i have gtx 1660, i type the command with cudatoolkit=10.1 and anaconda always download cpu version. tried 4 times
- |-
  Previous versions page: the 1.8.1 + CUDA 11.3 conda line is wrong
  Following it silently produces a CPU-only PyTorch. Presumably no such build was ever uploaded.
- |-
  Docker image ships with CPU-only torch
  The Dockerfile does a micromamba install of pytorch and pytorch-cuda, but in the finished image torch.version.cuda is None and the package listing says it is the cpu build.
- |-
  Torch says it wasn't compiled with CUDA after conda env create
  I used environment_gpu.yml. Looking closer, the pytorch that came from the defaults channel is a cpu one, while cudatoolkit did get installed.
- |-
  Solver quietly falls back to CPU
  I would much rather see an error. Requesting pytorch 2.0.1 with pytorch-cuda 12.1 succeeds and leaves me with py3.10_cpu_0.
- |-
  Can't get the CUDA variant through Miniconda on Windows 11
  RTX 4070, driver is current. Every time I run the official conda command for CUDA 11.8 the plan offers a pytorch of about 150 MB, marked cpu.
- |-
  conda update --all removed GPU support
  The environment still pins cudatoolkit, but the update superseded my cuda pytorch by a cpu build from a higher priority channel.
- |-
  pixi installs pytorch-cpu for the gpu feature
  I declared pytorch and cuda-version 12.6 as conda dependencies. The lock file contains the cpu_generic build for linux-64.
- |-
  Leftover cpuonly blocks the GPU install
  Last year I had the CPU version in this conda env. Now I bought a 3060 and ran the CUDA command, and conda adds the cuda libraries but retains the cpu pytorch.
- |-
  Wrong pytorch build from setup_conda.sh
  The script requests cudatoolkit=11.6. Result:
  pytorch 1.12.1 py3.9_cpu_0
  torchvision 0.13.1 py39_cpu
  I expected the cu116 ones.
- |-
  conda install pyg replaces CUDA torch with CPU torch
  I passed pytorch-cuda=11.7 too. Afterwards both pyg and pytorch are cpu builds.
- |-
  GPU not used, turns out conda chose the processor-only package
  Spent a day on drivers before noticing. The install line was the one with pytorch-cuda=12.4, so how can this even happen?
- |-
  Asked for CUDA, received CPU (conda, Ubuntu 20.04)
- |-
  Channel order makes the env CPU-only
  With conda-forge above pytorch in the yml and strict priority, the pytorch package resolves to a non-GPU build despite the cudatoolkit pin. Swapping the order gives the right one.
- |-
  CI GPU runner is testing on CPU
  The setup-miniconda step asks for pytorch-cuda, but since Tuesday mamba links the cpu build of pytorch and cpuonly along with it.
- |-
  One-click installer sets up CPU pytorch though I chose NVIDIA
  I answered A for NVIDIA. In the log its conda step is called with pytorch-cuda=11.7 and then downloads a pytorch whose name ends in cpu_0.
- |-
  Python 3.11 conda env only gets cpu builds
  With 3.10 the same CUDA command gives a GPU build. With 3.11 it solves too, but to the cpu one.
- |-
  is_available False after the conda CUDA install
  nvidia-smi is fine. collect_env says under [conda] that pytorch is a cpu build, next to pytorch-cuda 11.8. Shouldn't those exclude each other?
- |-
  Anaconda Navigator / prompt both give non-GPU PyTorch
  Dear all, I am a biologist and new to this. I followed the GPU section of your guide, with the cudatoolkit line, and my colleague tells me that what conda installed is the CPU edition.
- |-
  Adding torchtext drags the whole conda stack to cpu
  pytorch + cudatoolkit=11.3 alone is okay. Put torchtext in the same command and everything turns into the cpu-only flavour.
- |-
  conda 安装的 pytorch 总是 cpu 版本
  命令里明明写了 cudatoolkit=11.3，装完一看还是 cpu 的，显卡是 3060。
- |-
  按官网的 conda 命令装 GPU 版，结果装成了 CPU 版
- |-
  用 environment.yaml 建的环境用不了显卡
  yaml 里有 pytorch-cuda=11.8，但是 conda list 里 pytorch 那一行后面是 py3.9_cpu_0。
- |-
  换了清华源以后 conda 自动匹配到 cpu 包
  我指定了 cudatoolkit=10.2，去掉 -c pytorch 之后下载的 pytorch 和 torchvision 都带 cpu 字样。
- |-
  环境里多了一个 cpuonly
  想装 cuda 版本，conda 却把 cpuonly 一起装上了，卸载重装好几次都一样，求助。
- |-
  mamba 解析出来的是不带 CUDA 的 pytorch
  服务器有四张 A100，安装时也加了 pytorch-cuda=12.1，最后得到的却是 cpu_mkl 构建。
- |-
  conda 装完 torchaudio 后 GPU 版 torch 被替换了
  原来是 cuda 版，命令里也带着 cudatoolkit，结果被换成了 cpu 版，现在训练只能跑 CPU。
- |-
  README 的安装命令有问题
  conda install pytorch==1.9.1 cudatoolkit=11.3 这个组合实际装到的是 CPU 版本，torch.version.cuda 是 None。
- |-
  Anaconda 裝不到 GPU 版的 PyTorch
  選了 CUDA 11.7 的 conda 指令，安裝清單裡的 pytorch 卻是 cpu 版，請問要怎麼強制指定？
- |-
  pytorch-mutex 显示 cpu
  我要的是显卡版本，用 conda 带 cuda 参数安装的，为什么给我选了 cpu？
- |-
  登录节点上 conda 创建的环境是 CPU 版 torch
  配置文件要求的是 GPU 版，提交到计算节点才发现 conda-forge 选了 cpu 的包。
- |-
  condaでCUDA版を指定したのにCPU版が入る
  pytorch-cuda=11.8を付けてインストールしましたが、conda listではcpuビルドになっています。
- |-
  conda ставит CPU-версию вместо CUDA
  Указываю cudatoolkit=11.3, а в итоге получаю сборку pytorch с пометкой cpu. Видеокарта RTX 2070.
- |-
  conda instala la versión CPU aunque pido CUDA
  Usé el comando con pytorch-cuda=12.1 y el paquete de pytorch que quedó es el de cpu.
- |-
  conda installs the CPU version of pytorch instead of GPU
  I ran `conda install pytorch torchvision torchaudio cudatoolkit=11.3 -c pytorch` in a new environment. The install finishes but conda list shows the cpu build of pytorch. I have an RTX 3080 and nvidia-smi works fine.
- |-
  environment.yml installs CPU-only pytorch
  I created the conda environment from your file:
  dependencies:
    - python=3.8
    - pytorch=1.9.1
    - cudatoolkit=11.3
  The pytorch that gets installed is the CPU-only build, so training fails as soon as it calls cuda.
- |-
  Conda install command for CUDA 11.6 installs the CPU build
  I copied the command from the get started page with pytorch-cuda=11.6. Conda wants to download the cpu package of pytorch and torchvision. torch.cuda.is_available() is False afterwards.
- |-
  Cannot install GPU version of PyTorch with conda
  Whatever cudatoolkit version I specify, conda always installs the cpu version. I tried 10.2, 11.1 and 11.3 and also removed and recreated the environment. Windows 10, GTX 1660 Super.
- |-
  conda env create gives pytorch without CUDA
  After `conda env create -f environment.yaml` the demo says torch has no CUDA support. The yaml has cudatoolkit in it, but conda resolved pytorch to a cpu build from conda-forge. Could you pin the cuda build?
- |-
  Install instructions result in CPU version of PyTorch
  Following INSTALL.md I ran the conda line with pytorch=1.13.0 and pytorch-cuda=11.7. It installed the CPU version, and the extension was then compiled without GPU support. Reinstalling torch with pip fixed it for me.
- |-
  pytorch cpuonly installed even though cudatoolkit is specified
  My command is `conda install pytorch cudatoolkit=10.1 -c pytorch`. The package plan contains cpuonly and a cpu pytorch. I never asked for that, I want to use my GPU.
- |-
  Force the CUDA build of pytorch in the conda environment
  Right now the solver is free to pick the CPU build, and it does on two of our GPU servers. This changes the spec to `pytorch=*=*cuda*`. With that the env gets the GPU version again.
- |-
  mamba installs cpu pytorch with pytorch-cuda=12.1
  `mamba create -n dl pytorch torchvision pytorch-cuda=12.1 -c pytorch -c nvidia -c conda-forge`
  All the cuda libraries are downloaded but pytorch itself comes from conda-forge as the cpu variant. Is this a channel priority problem?
- |-
  conda install torchvision downgrades pytorch to the CPU version
  I had pytorch 1.12 with CUDA 11.6 working. Installing torchvision with conda and the same cudatoolkit replaced it with a cpu build. Now the GPU is not available anymore.
- |-
  CUDA not available after conda install, got cpu build
  Ubuntu 20.04, driver 515, RTX A5000. I used the conda command for CUDA 11.7 from the README. conda list says pytorch is the cpu build while pytorch-cuda 11.7 is installed next to it.
- |-
  Anaconda installs CPU pytorch when I select CUDA 10.2
  I am new to this. I chose Stable, Windows, Conda, CUDA 10.2 and pasted the command in Anaconda Prompt. It installs the CPU version every time and my graphics card is not used.
- |-
  Wrong pytorch build in conda env (cpu instead of cuda)
  The env file asks for pytorch 1.11 and cudatoolkit 11.5. The build I get is the cpu one. I expected the cuda build since the machine has four V100s.
- |-
  Nightly conda install pulls CPU-only binaries
  `conda install pytorch torchaudio pytorch-cuda=11.8 -c pytorch-nightly -c nvidia` has been installing the CPU-only nightly since Tuesday. The CUDA packages for the latest date seem to be missing. Our GPU CI is red because of it.
- |-
  GPU CI job is using the CPU build of pytorch
  The job installs pytorch and cudatoolkit through conda. Looking at the log, conda resolved to the cpu package, so all CUDA tests were silently skipped. We should pin the build string.
- |-
  Installing pyg with conda replaces CUDA pytorch with the cpu version
  I start from a working pytorch + pytorch-cuda 11.8 environment. `conda install pyg -c pyg` changes pytorch to a cpu build and brings the cpu builds of scatter and sparse. How can I keep the GPU version?
- |-
  conda-forge pytorch is CPU only inside docker build
  The environment requests pytorch with cuda-version=12.6. During docker build there is no GPU, so conda picks the cpu build and the final image cannot use CUDA. Setting CONDA_OVERRIDE_CUDA seems to be needed.
- |-
  PyTorch 1.8.1 with cudatoolkit 11.3 installs CPU version
  I need this old version for a paper. The conda command on the previous versions page runs without error, but the result is CPU only. Is there no CUDA 11.3 package for 1.8.1?
- |-
  Torch has no CUDA with the provided conda yaml
  I followed the setup steps exactly on Windows 11 with a 3070. The yaml has pytorch-cuda=11.8, but conda installed a cpu pytorch from the defaults channel. txt2img stops with an assertion about CUDA.
- |-
  conda keeps choosing the cpu package
  I uninstalled pytorch and ran the CUDA install command again, three times now. Conda keeps choosing the cpu package. I noticed cpuonly is still listed in the environment, could that be why?
- |-
  pytorch-mutex cpu gets installed with the GPU command
  The command has cudatoolkit=11.3 and -c pytorch. In the list of new packages I see the cpu mutex and a cpu build of pytorch. On my colleague's machine the same command gives the cuda build.
- |-
  torchaudio from conda forces CPU-only pytorch
  Without torchaudio the solver selects the CUDA 11.1 build. As soon as I add torchaudio to the conda install command, pytorch switches to CPU only. Python 3.9 on Linux.
- |-
  Conda environment does not install the GPU version of torch
  name: seg
  channels: [conda-forge, pytorch, nvidia]
  dependencies: [python=3.10, pytorch, torchvision, pytorch-cuda=11.8]
  This gives me the CPU version of pytorch. Moving the pytorch channel to the top gives the GPU version, so the channel order should be changed.
- |-
  Training runs on CPU, conda installed pytorch cpu
  One epoch took six hours, so I checked the environment. Although env.yml includes cudatoolkit 11.1, the pytorch conda installed is the cpu build. The server has a 3090.
- |-
  conda install picks cpu_mkl build on a GPU machine
  With miniforge I ran `conda install pytorch cuda-version=11.8`. It selected the cpu_mkl variant. nvidia-smi shows the T4 and I expected a CUDA build.
- |-
  README conda command installs cpu torchvision and cpu pytorch
  Just a heads up for others. The command with cudatoolkit=11.0 now resolves to the CPU builds of both. I had to add the exact cuda build string to get GPU support.
- |-
  pytorch-cuda=12.4 with pytorch 2.3 gives CPU build
  `conda install pytorch==2.3.0 pytorch-cuda=12.4 -c pytorch -c nvidia` succeeds. However torch.version.cuda is None and the package is the cpu one. Conda should fail if the combination does not exist.
- |-
  libmamba solver installs CPU pytorch, classic solver installs CUDA
  Same environment file with pytorch and cudatoolkit. Since upgrading conda the new solver prefers the CPU build. With --solver=classic I get the GPU build as before.
- |-
  Why does conda install the cpu version?
  I want to install pytorch with cuda 11.7 for my RTX 2070. The conda command downloads a few GB of nvidia packages but pytorch is still the cpu version. Am I missing a step?
- |-
  conda update switched pytorch from cuda to cpu
  I updated my GPU environment this morning with conda update pytorch. It still has cudatoolkit, but pytorch was changed to the cpu build. All my scripts now fail at model.cuda().
- |-
  setup script creates a conda env with CPU pytorch
  setup.sh calls conda install with cudatoolkit=11.3 and pytorch 1.9. That pair has no GPU package so conda falls back to CPU. Building the CUDA ops afterwards does not work.
- |-
  micromamba resolves pytorch to cpu build
  We create the env with micromamba from a yaml which lists pytorch-cuda. The resolved pytorch is a conda-forge cpu build. The GPU nodes run everything on the CPU as a result.
- |-
  conda-lock file contains the CPU build of pytorch
  The GPU environment spec has cudatoolkit and pytorch. The generated lock file pins the cpu build for linux-64, so everyone who installs from it has no CUDA. I think the virtual cuda package is missing when locking.
- |-
  GPU not used: pytorch from conda is cpu only
  OS: Windows 10
  GPU: Quadro P2000
  Install: conda install pytorch torchvision cudatoolkit=10.2 -c pytorch
  Conda list shows a cpu only pytorch. I expected the CUDA version.
- |-
  Installing pytorch3d with conda changes pytorch to cpu
  My env had the cuda 11.6 build and cudatoolkit. The conda install of pytorch3d said pytorch would be superseded by a higher priority channel, and that package is the cpu build. Rendering on the GPU is now impossible.
- |-
  Conda installs CPU version on Python 3.11
  With python 3.10 the command with pytorch-cuda=11.7 gives me the GPU build. With python 3.11 conda installs the CPU version without any warning. Are the CUDA packages not uploaded yet?
- |-
  environment.yaml should pin the GPU build of PyTorch
  Several users end up with CPU-only PyTorch after conda env create, even though cudatoolkit is a dependency. Conda treats the cpu build as an equally valid solution. Please pin the cuda build or use pytorch-gpu.
- |-
  Fix conda installing CPU-only PyTorch
  The cudatoolkit version in the environment file did not match any published pytorch build, so conda installed the CPU-only one. This PR changes it to 11.3. Tested on a clean Ubuntu machine with a 2080 Ti.
- |-
  fastai conda install gives cpu pytorch
  I installed fastai, pytorch and pytorch-cuda in one conda command. The pytorch in the environment is the cpu build. The notebook trains very slowly and the GPU stays at 0%.
- |-
  torch.cuda.is_available() False because conda installed the cpu build
  It took me a day to find this. I had asked for cudatoolkit=11.6, but the build column in conda list says cpu for pytorch. The driver is fine, tensorflow sees the GPU.
- |-
  HPC: conda env gets CPU pytorch
  I built the environment on the login node from the GPU yml. Conda installed the CPU version of pytorch because that node has no card. On the A100 compute node torch then has no CUDA.
- |-
  conda install on WSL2 gives CPU-only pytorch
  nvidia-smi works in WSL. I used conda with pytorch-cuda=12.1 as documented. The solver installed the CPU-only pytorch from pkgs/main.
- |-
  Getting CPU version of pytorch from the conda mirror
  My .condarc points at a university mirror. When I install pytorch with cudatoolkit=11.3 it always selects the cpu version. It looks like the mirror doesn't carry the cuda build.
- |-
  Conda ignores cudatoolkit and installs pytorch cpu
  `conda create -n test python=3.7 pytorch=1.4 cudatoolkit=10.0 -c pytorch`
  Expected a GPU build of pytorch. Got the cpu build plus an unused cudatoolkit.
- |-
  torchtext conda install switches to CPU pytorch
  I install pytorch, torchtext and cudatoolkit together from the pytorch channel. With torchtext in the list conda selects the CPU-only pytorch. Leave it out and I get CUDA.
- |-
  CPU version of torchvision installed by conda
  pytorch is the cuda 11.3 build as requested. For torchvision conda selected the cpu package in the same command. Can the metadata be fixed so the GPU version is preferred?
- |-
  The one-click installer's conda step installs CPU torch
  I answered NVIDIA at the prompt and it ran conda install with pytorch-cuda=11.7. The log shows that the cpu build of pytorch was chosen. Loading a model on the GPU fails.
- |-
  Can't get conda to install pytorch with CUDA support
  I have been trying for two days with different commands from the website. Each conda install ends with the cpu build of pytorch, even with pytorch-cuda=11.8 on the command line. RTX 4060 laptop, Miniconda 23.
- |-
  conda package depends on CPU pytorch by default
  I installed your package from conda-forge together with cudatoolkit, expecting GPU support. It pulled in pytorch-cpu. What is the right way to get the CUDA build?
- |-
  pixi environment has CPU pytorch despite cuda dependency
  pixi.toml has pytorch and cuda-version 12 from conda-forge. pixi list shows the cpu build of pytorch and libtorch. I guess system-requirements needs a cuda entry, but the docs don't say so.
- |-
  Adding a package to the conda env flips pytorch to CPU
  The environment has pytorch-cuda 11.8 and worked on the GPU. After conda install pytorch-lightning -c conda-forge the pytorch build changed from cuda to cpu. The trainer now reports no GPU available.
- |-
  LTS conda command installs the CPU build
  I ran the 1.8 LTS command with cudatoolkit=11.1 -c pytorch-lts -c nvidia. Conda installed the CPU build on Windows. The pip command gives CUDA as expected.
- |-
  conda installed pytorch-cpu, how do I get the GPU version
  I used the environment file for CUDA from this repo. After activating it I see pytorch-cpu in conda list and the model won't go on my GTX 1080. Which packages should I change?
- |-
  Dockerfile: conda installs CPU-only PyTorch
  The image is based on nvidia/cuda and installs pytorch with cudatoolkit=11.1 through conda. Recent rebuilds get a CPU-only pytorch. An image built last year from the same Dockerfile has the CUDA build.
- |-
  Strict channel priority results in cpu pytorch
  With channel_priority strict and conda-forge first, your GPU environment resolves to the cpu build. pytorch-cuda is installed but has no effect. It would help to write pytorch::pytorch in the yml.
- |-
  Official conda command does not install CUDA version
  Steps: new env, then conda install pytorch torchvision torchaudio pytorch-cuda=11.8 -c pytorch -c nvidia.
  Expected: CUDA version of pytorch.
  Actual: conda installs the CPU version, and torch.version.cuda is None.
- |-
  Pinned mkl makes conda select CPU pytorch
  Our environment.yml pins mkl and asks for cudatoolkit 11.3. To satisfy the pin the solver takes a cpu build of pytorch. Nothing warns about it until the first .cuda() call.
- |-
  Anaconda Navigator installed cpu pytorch with cudatoolkit
  I ticked both pytorch and cudatoolkit in Navigator because I want to use my RTX 3060. The pytorch that conda installed is a cpu build. Spyder says cuda is not available.
- |-
  Switching from cpuonly to CUDA in conda does not work
  I first installed the cpuonly version by mistake. Now when I run the conda command with cudatoolkit it says all requested packages are already installed and keeps the CPU pytorch. How do I switch to the GPU version?
- |-
  conda env: pytorch 1.12.1 is cpu build, cudatoolkit 11.6 installed
  Here are the relevant parts of my env: python 3.9, cudatoolkit 11.6, pytorch 1.12.1 with a cpu build string. I created it with the conda command from your docs. mmcv then says it cannot find CUDA.
- |-
  Windows conda install falls back to CPU pytorch
  The same environment.yml gives a CUDA build on Linux. On Windows conda falls back to the CPU build of pytorch although cudatoolkit is listed. Both machines have NVIDIA GPUs.
- |-
  mamba env update replaced GPU pytorch with CPU build
  I ran mamba env update -f env-cuda.yml after pulling. The transaction removed the cuda build and linked a cpu build with the same version number. Inference is now twenty times slower.
- |-
  conda 安装的 pytorch 是 CPU 版本
  按照官网命令 conda install pytorch torchvision cudatoolkit=11.3 -c pytorch 安装。装完 conda list 里显示的是 cpu 版本，torch.cuda.is_available() 返回 False。显卡是 3060。
- |-
  用 conda 安装 GPU 版 pytorch 总是变成 CPU 版
  命令里指定了 pytorch-cuda=11.8，但每次下载的都是 cpu 版本。卸载重装了好几次都一样，请问怎么解决？
- |-
  environment.yml 创建的环境里 pytorch 是 cpu 版
  用 conda env create -f environment.yml 建好环境，文件里写了 cudatoolkit=11.1。结果装上的 pytorch 是 cpu 版本，训练时无法使用 GPU。
- |-
  清华源 conda 安装 pytorch 自动装成 cpu 版本
  换了清华镜像后去掉了 -c pytorch，指定 cudatoolkit=10.2。conda 自动选择了 cpu 版的 pytorch 和 torchvision。是镜像里没有对应的 GPU 版本吗？
- |-
  conda 安装时多了一个 cpuonly
  我要装的是 CUDA 11.6 的版本，安装列表里却有 cpuonly。装完之后 pytorch 也是 cpu 的，显卡用不了。
- |-
  按 README 的 conda 命令装出来是 CPU 版 torch
  命令是 conda install pytorch==1.9.0 cudatoolkit=11.3 -c pytorch。安装过程没有报错，但是 build 一栏写的是 cpu。服务器是 3090，驱动正常。
- |-
  conda 装完 torchvision 后 pytorch 被换成了 cpu 版
  环境里原来是 cuda 版的 pytorch，cudatoolkit 也在。用 conda 安装 torchvision 时提示降级，之后就变成 cpu 版本了。
- |-
  指定了 cudatoolkit，conda 还是安装 cpu 版本
  Windows 10，Anaconda，GTX 1650。cudatoolkit 11.3 已经装上了，可 pytorch 是 cpu 版。怎样才能让 conda 装 GPU 版本？
- |-
  mamba 解析出来的 pytorch 不带 CUDA
  yaml 里有 pytorch 和 pytorch-cuda=12.1，conda-forge 排在第一位。最后装的是 conda-forge 的 cpu 构建，模型只能在 CPU 上跑。
- |-
  集群登录节点上 conda 装成了 CPU 版 pytorch
  我用的是项目提供的 GPU 环境文件。登录节点没有显卡，conda 就选了 cpu 版本。提交到 A100 节点后 cuda 不可用。
- |-
  conda 环境中 cuda 不可用，发现 pytorch 是 cpu 版本
  nvidia-smi 正常，安装命令里带了 pytorch-cuda=11.7。查看 conda list 才发现 pytorch 和 pytorch-mutex 都是 cpu。
- |-
  建议在 conda 环境文件里固定 GPU 版 pytorch
  现在的配置只写了 cudatoolkit，conda 默认会装 CPU 版的 pytorch。我改成指定 cuda 的 build 之后才能用显卡训练。
- |-
  Anaconda 无法安装 GPU 版本的 pytorch
  官网选择 Conda 和 CUDA 12.1 后复制命令运行。下载的 pytorch 只有一百多兆，是 cpu 版本。新建虚拟环境再装也是一样。
- |-
  conda update 之后 pytorch 变成 CPU 版了
  之前 GPU 训练一直正常，环境里有 cudatoolkit。更新时 conda 把 cuda 版替换成了 cpu 版，现在跑不了显卡。
- |-
  Docker 里用 conda 安装得到的是 cpu 版 pytorch
  Dockerfile 中写的是 conda install pytorch pytorch-cuda=11.8。镜像构建成功，进去一看 pytorch 是 cpu 版本，加了 --gpus all 也没用。
- |-
  conda 安裝 pytorch 一直裝到 CPU 版本
  指令有加 cudatoolkit=11.3，顯示卡是 RTX 3070。安裝完 conda list 顯示的卻是 cpu 版，無法使用 GPU。
- |-
  condaでGPU版を指定してもCPU版のpytorchが入る
  cudatoolkit=11.3 を付けて conda install しました。conda list を見ると pytorch が cpu ビルドになっていて、GPUが使えません。
- |-
  conda ставит CPU версию pytorch вместо GPU
  В команде указан pytorch-cuda=11.8, видеокарта RTX 3060. После установки conda list показывает cpu сборку.
- |-
  I requested the GPU build from conda and received the CPU build
- |-
  Wanted GPU, conda installed CPU
- |-
  conda gave me the CPU one, I asked for the GPU one
- |-
  I told conda to install the CUDA version but got the CPU version
- |-
  Asked for CUDA, got CPU (conda)
- |-
  I picked the GPU option and conda installed the CPU one
- |-
  conda install of the gpu version ends up with the cpu one
- |-
  Got the CPU package from conda when I wanted the GPU package
- |-
  I asked mamba for a CUDA build and it gave me a CPU build
- |-
  Tried to get the GPU version with anaconda, got the CPU version again
- |-
  conda ignores my request for GPU and installs CPU
- |-
  Selected the GPU version, but conda downloads the CPU one
- |-
  I need the GPU version, why did I get the CPU one from conda?
- |-
  asked for gpu pytorch in conda, got cpu pytorch
- |-
  我让 conda 装 GPU 版，结果装的是 CPU 版
- |-
  conda 要的是 gpu 版本，得到的却是 cpu 版本
