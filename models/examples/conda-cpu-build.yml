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
