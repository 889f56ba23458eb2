# Public reports, retold: the reporter's words are rewritten and the logs are cut. Model-labelled.
arch-list-mismatch:
- |-
  Any chance of this running on RTX 50 series some day?
  Title says it all. On my 4090 everything was fine, but apparently no one with a 50 series card manages to run it.
- |-
  New NVIDIA RTX 50xx cards don't work with torch
  Hi! torch has compatibility problems for me on the new NVIDIA RTX 50xx cards. I did the recommended steps to move to the newest CUDA 12.8, but nothing changed and it still won't run right. Those same steps fix it in other projects, only in this repository torch won't recognize the card.
  Did anybody run into this or find a fix? I can't tell whether I'm missing a step or whether it's a known problem with these GPUs.
  Any help is appreciated.
build-isolation-no-torch:
- |-
  Any way to get `import torch` out of `setup.py`?
  There is an `import torch` in `setup.py` at the moment.
  Because of it, in a clean environment neither `pip install torch_scatter` nor `pip install torch torch_scatter` succeeds;
  They have to go in one after the other, as in `pip install torch ; pip install torch_scatter`, and that is awkward to automate.
- |-
  Install breaks when flash attention is included
  because pip's setup step for flash_attn errors out, that package being unable to locate torch.
conda-cpu-build:
- |-
  pytorch and torchvision come as cpu versions with Conda
  Installing with Conda (I tried Ubuntu 20.04) yields pytorch and torchvision for cpu. The one cure I found for my own project is  . Not nice. I hope there is another way.
  See also #527
  what `conda list` shows in the torchgeo environment:
- |-
  PyTorch resolves to the CPU variant rather than CUDA with mamba
  Take the following `environment.yml`:
  name: test
  channels:
  - pytorch
  dependencies:
  - tensorflow=2.5.0
  - six=1.15.0
  - regex=2021.7.6
  - numpy
  - pytorch=1.8.1
  - nltk=3.6.2
  - cudatoolkit=10.2
  - python=3.9
  - sentencepiece
  After `mamba env create` I have PyTorch for CPU (`py3.9_cpu_0`), where I should have got the CUDA variant.
  This is on Linux with mamba 0.19.1 and conda 4.11.0.
- |-
  yaml env files pull in pytorch for CPU
  See title: if I create the `asapdiscovery` environment with `mamba env create -f devtools/conda-envs/asapdiscovery-ubuntu-latest.yml`, the solver wants the CPU-only `pytorch` build. `cudatoolkit` gets installed too, yet somehow `pytorch` takes no notice of it.
- |-
  `conda`/`mamba` do not pick a GPU build for `pytorch>=2.6,<3`: GPU nodes get CPU-only
  Our `environment.yml` contains:
  - pytorch>=2.6,<3
  We believed that `conda` or `mamba`, given suitable channels such as `conda-forge`, would notice a GPU and choose a PyTorch build with CUDA where one exists.
  **That is not the case.** Unless the user edits the YAML or overrides the install by hand, the environment contains **CPU-only** PyTorch, also on nodes that have GPUs (A100 nodes of our cluster, for instance).
  ---
  * The PyTorch build on GPU nodes is CPU-only.
  * On systems with a GPU, `torch.cuda.is_available()` is `False`.
  * Things become very slow without notice, or break on `.cuda()`.
  ---
  * Systems with a GPU get PyTorch with CUDA by themselves (or a warning otherwise).
  * Or `mamba`/`conda` solve for a CUDA build when a suitable GPU is there.
  ---
  For now, ask for the GPU build by name:
  - pytorch-g
- |-
  Official gpu install command gives a pytorch not compiled with CUDA
  I used the official command "conda install pytorch torchvision torchaudio cudatoolkit=11.0 -c pytorch" and there is no cuda support anyway.
  The website has a  . Support mainly happens on our forum:
  -
  How to reproduce:
  Output of conda list:
  I would think it should be built with CUDA at least.
  Packages are from the official conda source, no mirror.
- |-
  Fresh environment still gets the CPU version with `conda install` on the pytorch-nightly channel
  In a new python 3.9 environment this does not give me the GPU version of pytorch:
  `conda install pytorch torchvision -c pytorch-nightly -c conda-forge`
  Same on Linux and windows.
  How to trigger it:
  1. In a python==3.9 environment execute `conda install pytorch torchvision -c pytorch-nightly -c conda-forge` and watch it install the cpuonly version
  I get pytorch for GPU
  - PyTorch Version: tried for 1.10
  - OS (e.g., Linux): Linux/Windows
  - How you installed PyTorch (`conda`, `pip`, source): Conda
  - Python version: 3.9
  - CUDA/cuDNN version: 11.1
  - GPU models and configuration: RTX 3090, A100
cuda-fork-reinit:
- |-
  Dataloader with num_workers > 1 gives a CUDA Initialization Error
  With a Dataloader over an InMemoryDataset, I get a CUDA initialization error as soon as num_workers is set:
  /home/user/miniconda3/bin/python /home/user/PycharmProjects/proj/models/pytorch_geometric/test.py
  for i, batch in enumerate(train_dl):
  samples = collate_fn([dataset[i] for i in batch_indices])
  data = self.get(idx)
cuda-home-unset:
- |-
  nvcc trouble when installing
  * OS: Ubuntu
  * Python version: 3.6.8
  * PyTorch version:1.1.0
  * CUDA/cuDNN version: 9.0 /
  * GCC version: 5.4.0
  * How PyTorch Geometric and its extensions were installed (pip, source): pip
  * Anything else:
  - [o] I went by the installation guide.
  - [o ] My error is not in the FAQ.
  - [ o] CUDA is set up properly and `nvcc` compiles CUDA code.
  - [ o] I cloned the repository and tried installing from source by hand.
  - [ o] My machine has more than one CUDA version.
  - [ o] I tried the official extension example on my machine.
  - [ ]o The official extension example works on my machine.
  I did the install like official docs say.
  But there is error message that it 'cannot find nvcc'
  my path when i look is '/usr/local/cuda-9.0/bin/nvcc
  But the error says '/usr/local/cuda/bin/nvcc'
  Seems the path is not same... how do I changing the path?
libstdcxx-too-old:
- |-
  GLIBCXX_3.4.30 can't be found by Numpy 1.26
  My setup
  Numpy 1.26 and Pytorch 2.5 (from a git clone) are installed, and `conda list` shows Torch.
  (numpy_1_26) user@host:pytorch$ conda list | grep -E "torch|numpy"
  Yet importing torch in Python fails with something about Numpy being unable to find GLIBCXX_3.4.30.
  Python 3.12.4 | packaged by Anaconda, Inc. | (main, Jun 18 2024, 15:12:24) [GCC 11.2.0] on linux
  import torch
msvc-not-found:
- |-
  cl.exe 在 nvcc 里找不到
  Windows下装这个项目 nvcc 跑命令的时候说没有cl.exe 但环境变量我都配对了 也试过是好的，这是什么原因
none:
- |-
  Colba for Pytorch
  Hello,
  There is an error in the pytorch colab notebook.
- |-
  升级后的问题
  用内置的更新功能升级完comfyui就起不来了，就我一个人遇到吗？这个包真的很好用，b580跑zimageturbo，1080p6步28s一张，
  文件已存在: ComfyUI\user\default\ComfyUI-Manager\channels.list
  文件已存在: ComfyUI\user\default\ComfyUI-Manager\config.ini
  import cuda_malloc
  import comfy_aimdo.control
- |-
  error with conda environment (debug)
  Could not find conda environment: yanderify
  You can list all discoverable environments with `conda info --envs`.
  (base) C:\Users\user\OneDrive\Desktop\app\yanderifier-4.0.0a2\yanderify>python yanderify.py debug
  Loading...
  If you are reading this, I'm not dead yet.
  I didn't want it to end this way.
  import torch
  the other errors went away when i installed more python packages, but installing torch just gives errors.
- |-
  Getting torch.compile to work with a GPU on Windows?
  My setup is Python 3.13.9 with PyTorch 2.9+cuda3.13
  pip3 install torch torchvision --index-url
  The GPU is an RTX 380 12 GB, on Windows 11
  I went through these steps
  - MSVC v143 - VS 2022 C++ x64/x86 build tools
  - Windows 11 SDK
  - C++ CMake tools for Windows
  - C++ core features
  and put cl.exe on my environment path
  "C:\Program Files\Microsoft Visual Studio\2022\Enterprise\VC\Tools\MSVC\14.44.35207\bin\Hostx64\x64"
  Then I ran a small function with torch.compile on "cuda"
- |-
  Aten does not work with CUDA 10 on RTX 20xx cards
  With CUDA 10 and RTX 20xx series cards Aten is not compatible, it throws errors such as:
  `ptxas warning : Value of threads per SM for entry ... is out of range. .minnctapersm will be ignored`
  Probably the new GPUs' changed architecture is the reason.
  How to get the behaviour:
  1. set up NVIDIA Driver 410 and CUDA 10
  1. git clone --recursive
  1. TORCH_CUDA_ARCH_LIST=7.5 python setup.py install
  The build should go through, but instead there are loads of those warnings, and they really do stop pytorch from working right.
  Note: TORCH_CUDA_ARCH_LIST=7.0 is fine, TORCH_CUDA_ARCH_LIST=7.5 is not.
  /usr/local/cuda-10.0/lib64/libcudnn.so.7.3.1
- |-
  Trouble with Apex 0.1 install when running the code of git repo -
  Hello, I did the apex0.1 install with this code
  first
  %%writefile setup.sh
  git clone
  cd apex
  pip install -v --disable-pip-version-check --no-cache-dir ./
  and next
  !sh setup.sh
  then this message also came
  Successfully built apex
  Installing collected packages: apex
  Attempting uninstall: apex
  Found existing installation: apex 0.1
  Uninstalling apex-0.1:
  Removing file or directory /usr/local/lib/python3.8/dist-packages/apex-0.1.dist-info/
  Removing file or directory /usr/local/lib/python3.8/dist-packages/apex/
  Successfully uninstalled apex-0.1
  Successfully installed apex-0.1
  But on running the code from the repo -   the log file has an error that looks like apex was not installed properly, error is here
- |-
  Training on Windows
  Hi all.
  I train on the FLIR dataset in a conda environment on Windows. But whenever training finishes, I get the error in this picture. What can I do about it?
- |-
  Apple Silicon can't run PyTorch
  On Apple M1 PyTorch doesn't run, not even with Rosetta.
  GPU support is tracked in other bugs, this one is about getting it to run on CPU at all.
  Repro 1: pip install torch -f torch_nightly
- |-
  Your pre-trained checkpoint does not load
  I wanted to run inference on noisy signals with your pre-trained checkpoints, data.pkl, but torch.load() has a problem and says the .pkl file can't be loaded. Online the advice is to install a suitable torch version. I went through several versions and none works.
- |-
  cuda fails inside the docker container
  I built pytorch from the Dockerfile
  `docker build -t pytorch .`
  then started the image using
  `nvidia-docker run --rm -ti --ipc=host pytorch`
  Using cuda in the container gives an error:
  import torch
  x = torch.rand(1).cuda()
  THCudaCheck FAIL file=/tmp/pip-b1neh3fv-build/torch/lib/THC/THCGeneral.c line=66 error=30 : unknown error
  File " ", line 1, in
  _lazy_init()
  torch._C._cuda_init()
- |-
  TORCH_CUDA_ARCH_LIST should accept sm90a
  For   the build has to target sm90a rather than sm90.
  I specified '9.0.a', but it keeps compiling for sm90.
  cc @user @user
- |-
  One more "Import Failed" in ComfyUI
  Hi. First, here are my specs and so on:
  Embedded Python: false
  RAM Total: 31.56 GB
  RAM Free: 18.66 GB
  - cuda:0 AMD Radeon RX 6600 XT : native (cuda)
  VRAM Total: 7.98 GB
  VRAM Free: 7.85 GB
  Torch VRAM Total: 0 B
  Torch VRAM Free: 0 B
  And the problem:
  comfyui-tooling-nodes worked for me until lately. I was gone a few weeks and when I returned it suddenly didn't.
- |-
  Importing 'torch_geometric' gives an error
  Running `from torch_geometric.data import Data` tells me the `torch_geometric` module is missing. A brand new environment did not change that. PyTorch itself works without trouble
  * PyG version: 0.4.0+pt25cu124
  * PyTorch version: 2.5.1+cu124
  * OS: Ubuntu
  * Python version: 3.12.9
  * CUDA/cuDNN version: 12.4
  * How PyTorch and PyG were installed (`conda`, `pip`, source): with pip
  * Anything else relevant (*e.g.*, version of `torch-scatter`):
- |-
  [QUESTION]Must use gcc>=11.1 to compile CV-CUDA, you're using GNU-9.3.0
  **Your question**
  I run "ci/build.sh"
  and it stops with:
  Must use gcc>=11.1 to compile CV-CUDA, you're using GNU-9.3.0
  however I have gcc 11.3 by now.
  gcc --version
  gcc (Ubuntu 11.3.0-1ubuntu1~22.04) 11.3.0
  Copyright (C) 2021 Free Software Foundation, Inc.
  what is the fix? many thanks.
- |-
  error in compiling the cuda operations
  I run this:
  host:~/EPT/point_transformer_lib$ python3 setup.py build_exit install
  inside the ept environment, set up exactly like readme.txt says
  and the result is:
- |-
  subprocess.CalledProcessError: Command '['ninja', '-v']' returned non-zero exit status 1
  `ninja` seems to have a problem
  subprocess.run(
  The above exception was the direct cause of the following exception:
  from trainer import Trainer
  from .model import Generator
- |-
  ImportError: ~/.local/lib/python3.6/site-packages/torch/lib/libcaffe2.so: undefined symbol
  ➜ ~ python
  Python 3.6.7 (default, Oct 22 2018, 11:32:17)
  [GCC 8.2.0] on linux
  import torch
  File " ", line 1, in
  from torch._C import *
  import caffe2
  caffe2.__version__
  File " ", line 1, in
- |-
  conda and pip name the package differently, which upsets requirements.txt files that want torch
  Going by   the package is pytorch under conda and torch under pip. Many other packages ask for "torch" in their requirements.txt, and the new "pytorch" gets in the way of that. So installing with conda is hardly usable.
  Is that intended?
  The installed name should be torch, not pytorch
  cc @user
- |-
  Got the submodules installed on RTX 5070 + Ubuntu
  Many people (me too) seem to have been stuck on the submodules with **failed-building-wheels** or **subprocess-exited-with-error**.
  For me, setting up from `environment.yml` went wrong on every machine I tried (both Ubuntu and Windows)
  Posting what worked in case it is useful to others with the same trouble.
  conda create -n "gaussian-splatting" python=3.9 ipython
  conda activate gaussian-splatting
  conda install cuda-toolkit=12.8 -c nvidia
  conda install -c conda-forge plyfile
  conda install tqdm
  pip3 install torch torchvision torchaudio --index-url
  pip install opencv-python
  pip install joblib
  Edit submodules/diff-gaussian-rasterization/cuda_rasterizer/rasterizer_impl.h
  and add this among the headers
  `#include  `
  Go into submodules/diff-gaussian-rasterization
  pip install . --no-build-isolation
  cd ../simple-knn
  pip install . --no-build-isol
- |-
  error on import unsloth: pip install unsloth-zoo
  Hello, with this line:
  `from unsloth import FastLanguageModel`
  the following error comes up:
  ImportError Traceback (most recent call last)
  During handling of the above exception, another exception occurred:
- |-
  Detectron2 won't install
  I get this when I run `python -m pip install -e detectron2` once the repo is cloned.
  Here is my torch and python version
  Thanks!
- |-
  提问-关于apex的安装
  想问下 apex 用的是哪个版本？
- |-
  causal-conv1d==1.0.2 won't install on Windows
  I'm trying to set up causal-conv1d==1.0.2 and mamba-ssm==1.0.1 on Windows,
  and the error below comes up while causal-conv1d installs.
  Can it be installed on Windows somehow?
- |-
  on windows pytorch 1.1.0 does not load (python3.6, 3.7)
  with pytorch-1.1.0 on windows, `import torch` errors out
  How to get the behavior:
  1. import torch
  _______ ERROR collecting tests/composition/test_autodiffcomposition.py ________
  tests\composition\test_autodiffcomposition.py:18: in
  import torch
  from torch._C import *
  the import works
  python3.6 and 3.7 on appveyor
  pytorch comes from:
  `pip install --user
- |-
  ImportError: cannot import name '_unsloth_get_batch_samples'
  When I run :
  `from unsloth import FastLanguageModel`
  this error appears. unsloth was installed with:
  `!pip install --force-reinstall --no-cache-dir --no-deps git+
  It's a new error that I first saw yesterday (12/03/2025), probably from the recent updates. Please help.
- |-
  Source build with FORCE_CUDA=1 fails (NO Conda)
  - **Environment**:
  4 ✔ python --version
  5 ✔ gcc --version
  gcc (Ubuntu 7.5.0-3ubuntu1~18.04) 7.5.0
  Copyright (C) 2017 Free Software Foundation, Inc.
  6 ✔ lsb_release -a
  No LSB modules are available.
  Description: Ubuntu 18.04.4 LTS
  7 ✔ uname -r
  5.3.0-53-generic
  9 ✔ nvidia-smi --query-gpu=driver_version --format=csv,noheader
- |-
  ImportError: Unsloth: Please install unsloth_zoo via `pip install unsloth_zoo`
  NotImplementedError Traceback (most recent call last)
  79 DEVICE_TYPE,
  83 )
- |-
  "luarocks install" of cutorch has problems
  Ubuntu 14.04 with CUDA toolkit 7.5 here. Running "luarocks install cutorch" in a terminal, make stops with this:
  CMake Error at lib/THC/CMakeLists.txt:123 (IF):
  if given arguments:
  "OR" "NOT" "7.5" "LESS" "7.5"
  Unknown arguments specified
  Any hints are welcome!
- |-
  What to do about this problem？
  I am learning pytorch, the other modules work, this one not work. With command: **conda install torchvision**, it does not install.
  ImportError Traceback (most recent call last)
  in  ()
- |-
  dataLoader 在训练中被 killed
  想问下训练怎么会无缘无故就killed了 内存并不缺
- |-
  Give more information when libtorchcodec fails to load
  `torchcodec._core.ops.load_torchcodec_shared_libraries` could say more when loading fails. FFmpeg's installation is the usual culprit, agreed, but not always. Showing the whole exception and not only its message would do it and is simple.
  In my case I assumed FFmpeg, while really `libnppicc.so` couldn't be loaded, because I had installed TorchCodec without proper CUDA support. I only learned that by loading `libtorchcodec_core8.so` by hand and looking at the underlying exception.
- |-
  apex装不上
  Running setup.py install for apex ... error
  × Encountered error while trying to install package.
  ╰─> apex
- |-
  conda pkg may have an incorrect dependency
  I wanted CPU-only pytorch and torchvision from conda and ran this cmd
  $root@host:/# conda --version
  $ conda install pytorch-cpu torchvision -c pytorch
  but conda wants to add the cuda80 pytorch too.
  root@host:/# conda install pytorch-cpu torchvision -c pytorch
  Solving environment: done
  environment location: /opt/conda3
  added / updated specs:
  - pytorch-cpu
  - torchvision
  The following packages will be downloaded:
  package | build
  cudatoolkit-8.0 | 3 322.4 MB
  pytorch-0.3.0 |py36_cuda8.0.61_cudnn7.0.3h37a80b5_4 416.5 MB pytorch
  jpeg-9b | h024ee3a_2 248 KB
  torchvision-0.2.0 | py36h17b6947_1 102 KB pytorch
  pytorch-cpu-0.3.0 |py36_cpuh7097a09_4 35.4 MB pytorch
- |-
  meaning of this error following "pip install -e . " ?
  on executing these lines:
  import torch
  import nndet._C
  import nndet
  got the error:
  Kindly explain ?
- |-
  windows下下载的whisper好像没有经过编译
  下载whisper那一步看起来没做编译
  之后跑任务用的是main.exe(是调系统里的whisper?)
  可runshell里没带--device cuda，所以始终在用cpu
  我试了一下，带上--device cuda就能正常用gpu了
- |-
  关于安装apex
  apex==0.1不太好装，能说一下怎么装吗
- |-
  Could release wheels also target arch 8.6, 8.9 and 9.0
  The wheel build might take longer, but newer architectures should get better perf.
  right now: `TORCH_CUDA_ARCH_LIST: "6.0 6.1 7.0 7.5 8.0+PTX"`
- |-
  [Bug]: Won't start after the initial install
  Do the install as described, with submodule init and update.
  Let the install complete.
  Start the app.
  A stable diffusion backend web server should have started.
  Windows
  AMD GPUs (RX 6000 above)
  set COMMANDLINE_ARGS=--autolaunch --skip-torch-cuda-test --backend=directml
  No difference with no arguments.
  None as far as I know. Fresh install.
  venv "J:\automatic1111\stable-diffusion-webui-directml\venv\Scripts\Python.exe"
- |-
  PyTorch example does not work
  Example:
  The error: `Failed to run cmd " /mnt/home/user/.Miniconda3/bin/conda env create -f /mnt/home/user/WORKDIR/PyTorch/configurations/conda.yaml -n torch-env`
  Start parsing tuxiv.conf...
  sending incremental file list
  PyTorch/
  PyTorch/run.sh
  192 100% 0.00kB/s 0:00:00 (xfr#1, to-chk=6/9)
  sent 496 bytes received 145 bytes 427.33 bytes/sec
  total size is 7,360 speedup is 11.48
  Solving environment: done
  ==> WARNING: A newer version of conda exists. <==
  typing_extensions-4. | 28 KB | ##################################### | 100%
  python-3.6.9 | 30.2 MB | ##################################### | 100%
- |-
  [BUG] comfyui升到最新版以后一启动就出错
  **问题说明**
  把comfyui升级到最新以后，一启动就出错
  - 操作系统:Windows 10
  - 浏览器: Chrome
- |-
  IMPORT FAILED
  seconds (IMPORT FAILED): C:\Users\user\Downloads\new_ComfyUI_windows_portable_nvidia_cu121_or_cpu\ComfyUI_windows_portable\ComfyUI\custom_nodes\Grasshopper-ComfyUI-Nodes
  Hi, updating comfy and python made no difference, the custom node still doesn't load, is there a solution?
- |-
  No GPU usage whatsoever...
  I know my GPU is junk (GTX970M) but Faster-Whisper-XXL_r194.5_windows.7z from the releases page doesn't touch it.
  :(
- |-
  mmcv not compile for me on windows + 3090
  CUDA=11.4 GPU=RTX3090 Windows
  Pre-built packages and manual build, I tried the two and none works.
  Also I went through lots of cudatoolkit and pytorch versions.
  The immediate issue is the environment check says" MMCV compiler is not available"
  Building by hand as the docs say, I can't get past 'python setup.py build_ext', it prints "Command '['ninja', '-v',]' returned non-zero exit status 1"
- |-
  Question on Step 3 of the installation
  Hi.
  When Inrias 3D Gaussian Splatting is already installed and working, is it needed to do this
  **3. Install the Gaussian Splatting rasterizer
  From the sugar directory, run these commands to add the extra Python submodules that Gaussian Splatting needs:
  cd gaussian_splatting/submodules/diff-gaussian-rasterization/
  pip install -e .
  cd ../simple-knn/
  pip install -e .
  cd ../../../**
  a second time? Or can i just activate the gaussian_splatting conda environment and work with that?
  Thank you!
- |-
  训练的时候gpu没被用上
  用三台windows机器训练过，显卡是4060、1070和2080ti，训练过程中gpu利用率一直是0，显存却是满的。租的云gpu是linux加4090，利用率就能跑满。这三台windows上pytorch都是能用gpu的，不清楚问题在哪。
  这4台机器的cuda和pytorch版本都一样。
  想问下这是为什么
- |-
  Ship Triton and SageAttention Built In
  Thanks a lot for ComfyUI, to begin with! I love the flexibility of the node workflow.
  My request is for ComfyUI to support Triton and SageAttention natively. Both bring big gains in speed and quality:
  Triton: faster, more efficient inference.
  SageAttention: better attention, and so better images.
  At present you have to set them up by hand, which is complicated and unfriendly. If they worked out of the box, ComfyUI would be stronger and easier to get into.
  Might this make it into a later release? Curious what you think!
  Thank you again for all the effort.
  Regards,
- |-
  Odd CUDA error from compile on an MPS device (apple Macbook)
  PyTorch 2.0, Apple Macbook with the newest OS: set the default device to 'mps' and run a `torch.compile`d resnet50.
  The result is a strange error mentioning `CUDA` ! 🤯
  BackendCompilerFailed: debug_wrapper raised AssertionError: Torch not compiled with CUDA enabled
  Set torch._dynamo.config.verbose=True for more information
  You can suppress this exception and fall back to eager by setting:
  torch._dynamo.config.suppress_errors = True
- |-
  Broken Docker runtime image : error during container init: exec: "python": executable file not found.
  CD Workflow that fails:
  Probable culprit:
  2.10.0
  cc @user @user @user
- |-
  import of node fails, ideas?
  Starting comfyUi keeps giving me (IMPORT FAILED): D:\__AI\ComfyUI_windows_portable\ComfyUI\custom_nodes\ComfyUI-DragNUWA, any ideas?
- |-
  detectron2 install not successful with the documented "python -m pip install -e detectron2"
  environment I use:
  Ubuntu18.04, py3.7, pytorch 1.6.0 , cuda10.1
  After git clone of the repo I follow the official way"python -m pip install -e detectron2', and it is failed。a screen capture is attached for you
- |-
  Numpy error in the Merlin Pytorch inference
  example_input = torch.tensor([[-3, -2, -1], [0, 1, 2]])
  RuntimeError Traceback (most recent call last)
  Input In [1], in  ()
- |-
  Training does not use the GPU
  Hello,
  Training on an RTX 3090 is not working out for me. Whatever I do, it does not look like the GPU is doing the training.
  At the start the log claims GPU use: `setup device: cuda:0`, yet GPU memory stays the same and one CPU core is very busy.
  My setup is conda with Python 3.7 and torch 0.11.0, installed by:
  conda install pytorch==1.11.0 torchvision==0.12.0 torchaudio==0.11.0 cudatoolkit=11.3 -c pytorch
  Did I overlook something? Any help is appreciated. Thanks!
- |-
  Cuda does not go with my Radeon GPU
  Could I somehow use this application with pytorch running on my cpu? Or is an nvidia GPU a must?
  Error Info
  torch.cuda.is_available(): False
  torch.cuda.device_count(): 0
  os.environ['CUDA_VISIBLE_DEVICES']:
  See   for up-to-date torch install instructions if no CUDA devices are seen by torch.```
- |-
  cuda support question，get cuda error
  The install is sucess， but running the example ，get cuda error
  set GGML_CUDA=1
  git clone then pip install .
  Type "help", "copyright", "credits" or "license" for more information.
  import torch
  print(torch.cuda.is_available())
  True
  from pywhispercpp.model import Model
  model = Model('large-v3', print_realtime=False, print_progress=False)
  whisper_init_with_params_no_state: use gpu = 1
  whisper_init_with_params_no_state: flash attn = 0
  ggml_cuda_init: GGML_CUDA_FORCE_MMQ: no
  ggml_cuda_init: GGML_CUDA_FORCE_CUBLAS: no
  ggml_cuda_init: found 1 CUDA devices:
  CUDA error: %s: found %d CUDA devices:
  current device: 0, in function ggml_cuda_init at E:\2025Project\pywhispercpp\whisper.cpp\ggml\src\ggml-cuda\ggml-cuda.cu:156
  cuDeviceGet(&device, id)
- |-
  [Installation]: Problem with Nvidia runtime? Since VLLM 0.7.0
  The output of `python collect_env.py`
  docker run --runtime nvidia --gpus all -v ~/.cache/huggingface:/root/.cache/huggingface -p 8000:8000 --ipc=host vllm/vllm-openai:v0.7.0 --model Qwen/Qwen2.5-72B-Instruct --tensor-parallel-size=4 --enforce-eager
  gives:
  docker
- |-
  pytorch-nightly channel plus cpu-only option: Conda gives version 1.3.1
  With the cpu-only option, the pytorch-nightly Conda channel yields 1.3.1 where I expect 1.5.0 (python 3.7)
  user:/# python --version
  user:/# conda install pytorch torchvision cpuonly -c pytorch-nightly
  The following packages will be downloaded: package | build
  _pytorch_select-0.2 | gpu_0 2 KB
  cpuonly-1.0 | 0 2 KB pytorch-nightly
  cudatoolkit-10.0.130 | 0 261.2 MB
  cudnn-7.6.5 | cuda10.0_0 165.0 MB
  intel-openmp-2020.0 | 166 756 KB
  mkl-2020.0 | 166 128.9 MB
  pytorch-1.3.1 |cuda100py37h53c1284_0 169.0 MB
  torchvision-0.4.2 |cuda100py37hecfc37a_0 6.4 MB
  Total: 735.4 MB
- |-
  Docker image lacks a library
  Importing torch, in a notebook or the python prompt, fails because a library isn't there:
  ImportError Traceback (most recent call last)
  /usr/local/lib/python3.6/site-packages/torch/__init__.py in  ()
- |-
  setup trouble with pip install flash-attn --no-build-isolation
  pip install flash-attn --no-build-isolation
  Using cached flash_attn-2.5.8.tar.gz (2.5 MB)
  Preparing metadata (setup.py) ... error
  × python setup.py egg_info did not run successfully.
  exit code: 1
  ╰─> [6 lines of output]
  File " ", line 2, in
  File " ", line 34, in
  from packaging.version import parse, Version
  [end of output]
  note: This error originates from a subprocess, and is likely not a problem with pip.
  × Encountered error while generating package metadata.
  ╰─> See above for output.
  note: This is an issue with the package mentioned above, not pip.
  hint: See above for details.
- |-
  torch::cuda::nccl::detail::throw_nccl_error(ncclResult_t) is not exported by TORCH_CUDA_API
  A source build of `pytorch 1.4.0` yields a `libtorch_python.so` in which `torch::cuda::nccl::detail::throw_nccl_error(ncclResult_t)` stays unresolved
  1. build pytorch yourself with CUDA and NCCL enabled
  2. import torch
  3. see this
  import torch
  File " ", line 1, in
  from torch._C import *
  the library contains the symbol and `import torch` works
  - PyTorch Version (e.g., 1.0): 1.4.0
  - OS (e.g., Linux): ArchLinux x86_64
  - How you installed PyTorch (`conda`, `pip`, source): source
- |-
  Way to install causal conv1d and mamba-ssm
  How can I get causal conv1d and mamba-sms installed
- |-
  I get False from torch.cuda.is_available()
  I am a total beginner in pytorch. After install I wanted to check if it is complete. I run
  `
  import torch
  torch.cuda.is_available()
  `
  and this error came
  `
  False
  `
  Who can help me? Many thanks！
  My configuration is here
  `
  1. Pytorch
  conda install pytorch torchvision torchaudio cudatoolkit=10.2 -c pytorch-lts
  2. Cuda: 10.2
  3. OS: Ubuntu18.04
  4. cuDNN: cuDNNv8.2.2[July 6th.2021]. for CUDA 10.2
  5. Nvidia Driver:525.105.17
  6. GPU: GTX 1050Ti
  `
  1
numpy2-abi:
- |-
  torch requires numpy<2
  Seems torch doesn't work with numpy >= 2.0 at the moment?
pip-cpu-wheel:
- |-
  Compatible installs but still no Cuda
  Hi,
  I want CUDA working in my Torch setup. After many attempts I am out of ideas.
  As far as I could find out, CUDA is available when I:
  - Own a GPU that can do CUDA (mine is a _GeForce GTX 1080 Ti_, so fine),
  - Use a driver suited to CUDA,
  - Install the Torch matching the CUDA version.
  My Windows is 64-bit, version `1703`. Unfortunately DCH drivers need Windows 1803 or later, which limits me to the newest NVIDIA _**standard**_ driver, `472.84`.
  Going by   (_Table 3_), the newest CUDA Toolkit open to me is `11.4.4`.
  With the driver and the 11.4.4 CUDA Toolkit in place, I looked up the package install on   and then ran:
  pip3 install torch torchvision torchaudio --extra-index-url
- |-
  It says Torch was not compiled with CUDA enabled
  That ComfyUI launches
  Dies with some message that Torch isn't compiled with CUDA enabled
  All I did was restart ComfyUI.
  [START] Security scan
  [DONE] Security scan
  ** ComfyUI startup time: 2024-09-08 13:53:24.538612
  ** Platform: Windows
  ** Python version: 3.11.9 (tags/v3.11.9:de54cf5, Apr 2 2024, 10:12:12) [MSC v.1938 64 bit (AMD64)]
  ** Python executable: F:\AI\ComfyUI_windows_portable\python_embeded\python.exe
  Prestartup times for custom nodes:
  seconds: F:\AI\ComfyUI_windows_portable\ComfyUI\custom_nodes\rgthree-comfy
  seconds: F:\AI\ComfyUI_windows_portable\ComfyUI\custom_nodes\ComfyUI-Manager
  import execution
  import nodes
- |-
  uvx picks the wrong pytorch version
  The PyTorch implementation
  Windows (unsupported)
  GPU with CUDA
  Not sure whether only windows is affected. Using `uvx --with moshi` directly installs the wrong pytorch: it falls back to the [cpu] version although cuda is installed.
  I'll check whether linux shows it too, because **I noticed windows is unsupported.**
  As a quick workaround, name the exact pytorch version as well.
  In my case, with CUDA 12.4, that was
  `uvx --with moshi --with torch==2.5.1+cu124 --index-url   python scripts/tts_pytorch.py`
  A simple check for this:
  import torch
  print(torch.cuda.is_available())
  Give these details about your system.
  - Operating system version: Windows 10
  For the PyTorch backend:
  - Python version: 3.12
source-dir-shadowing:
- |-
  Guard users against the No module named _C import error
  Once pytorch was installed I started python and did import torch to check it.
  That gave
  My working directory was the top of the pytorch git checkout. Leaving the checkout fixes it, but you'd never guess until you come across another person online with the same thing.
  Could the import check that the user isn't inside the checkout, to spare beginners this?
  Thank you!
torch-six-removed:
- |-
  about container_abcs
  importing container_abs from torch._six is not possible
torchtext-eol:
- |-
  torchtext OS Error WinError 127 with Pytorch CUDA 12.1
  **Describe the bug** Importing torchtext raises an OS Error, code WinError 127, so it's unusable for me.
  **To Reproduce**
  1. get `torch `with `pip3 install torch torchvision torchaudio --index-url
  2. import torchtext
  **Expected behavior**
  It should just work since my PyTorch is >= 2.3.0
  **Screenshots**
  **Environment**
  - PyTorch Version: 2.5.1+cu121
  - OS: Windows
  - How you installed PyTorch: pip
  - Python version: 3.11.5
  - CUDA/cuDNN version: 12.1
  - GPU models and configuration: RTX 4060 Laptop
  **Additional context**
  All was well on CUDA 12.1 until I removed torch to move to CUDA 12.4, because of `UserWarning: 1Torch was not compiled with flash attention. (Triggered internally at`. The uninstall complained about things to remove by hand.
- |-
  undefined symbol
  PyTorch version 2.1.2
  Which torchtext goes with PyTorch 2.1.2? I went through all of 0.16.0 to 0.18.0
  and each one fails with one undefined symbol or another.
  python -c "import torchtext"
  _load_lib("libtorchtext")
  ctypes.CDLL(path)
unsupported-host-compiler:
- |-
  Compilation needs a GCC Version that Goes with Your CUDA
  Installing the CUDA rasterizer, I ran into trouble with the version of gcc.
  cuda 12.1 does not support a gcc above 12. So one should make sure that the gcc installed is a supported one (gcc <=12).
weights-only-load:
- |-
  weights_only=False is needed from Torch 2.6 on
  Hi! With a newly installed torch, the code doesn't run unchanged for me.
  I cloned the repo and edited   so that `torch.load(...)` gets `weights_only=False` (the default went from `False` to `True` in torch after 2.6), and it runs now.
  A whole pull request felt like overkill, so I'm just leaving a note.
windows-missing-dll:
- |-
  PyTorch on Windows cannot load fbgemm.dll: OSError [WinError 126]
  Running local-gemma with --model 2b --preset speed fails for me. This is the message:
  According to it, the system could not find or load fbgemm.dll or something that file depends on.
  As that DLL belongs to the torch package, PyTorch appears to be involved.
  Possible Causes:
  Missing DLL: fbgemm.dll may be absent or badly installed.
  Incompatibility: this PyTorch version may not suit the system (Python version, Windows version, GPU/CUDA setup).
  Missing Dependencies: something fbgemm.dll needs may be absent.
  Request for Assistance:
  How should I go about fixing it? In particular, do I have to reinstall PyTorch, look for certain dependencies, or change something on my system?
