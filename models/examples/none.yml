- |-
  CUDA is not available
- |-
  GPU not detected
  Windows 11, NVIDIA card, latest version of the app. It only lists CPU in the device menu.
- |-
  Install fails
  Tried three times, same thing. Screenshot attached.
- |-
  Can't install pytorch with conda
  It just doesn't work for me. Can someone share the steps that worked for them?
- |-
  pip install torch error
  lots of red text, i dont understand it. python 3.10 windows
- |-
  Doesn't work on my 5090
  I click generate and nothing happens. No error in the console.
- |-
  Error on import torch
  See the picture below. Ubuntu 22.04, conda environment.
- |-
  Building the CUDA extension fails
  The last line says error compiling objects for extension. I can post the rest if required.
- |-
  Model runs on CPU instead of GPU
  How can I tell the script to use my graphics card? I couldn't find a flag.
- |-
  Problem with the conda environment
  After creating it from the yml the demo crashes. Which versions did you use?
- |-
  CUDA unknown error after waking the laptop from suspend
  Torch loses the GPU until I reboot.
- |-
  flash-attn won't install
  It has been building for three hours and my machine is swapping. Is that normal?
- |-
  Version mismatch?
  I suspect that some of my packages don't go together, as the output is all noise. torch 2.1, CUDA 12.1, diffusers 0.25.
- |-
  Installation stuck at Installing torch and torchvision
  No progress bar for 40 minutes.
- |-
  GPU is not used inside Docker
  Not sure whether it's my compose file or the image. Logs show nothing special.
- |-
  Reinstalled CUDA, driver and torch, still no GPU
  I'm at the end of my rope. What else can I check?
- |-
  setup.py fails
  subprocess exited with error, and it says this is likely not a problem with pip.
- |-
  App closes right after launch on Windows
  The black window flashes and disappears. GTX 1660.
- |-
  Colab notebook is broken again
  The second cell fails since this week.
- |-
  I don't have a GPU, how to run this?
  It stops saying that torch has no CUDA support. I only have an Intel laptop with integrated graphics.
- |-
  Hard-coded device="cuda" in inference.py
  On a CPU-only server with the +cpu wheel this raises an assertion. Please fall back to cpu.
- |-
  Mac mini: conda installed a CPU build, can I use the Apple GPU?
  I understand that there's no CUDA on macOS. Is Metal supported by this project?
- |-
  Checkpoint saved on GPU can't be loaded on my CPU machine
  It asks for map_location. Can you add it to the loader?
- |-
  --cpu flag is ignored by the upscaler
  I deliberately run without a graphics card and one module still tries to initialise CUDA.
- |-
  Raspberry Pi 5: code assumes an NVIDIA card
  pip installed the CPU torch, as it should, but the tracker moves tensors to cuda.
- |-
  Intel Arc owner, app insists on CUDA
  I have the xpu build of torch. Is there a way to select that device?
- |-
  Radeon on Windows, it wants an NVIDIA GPU
  I have an RX 6600 and torch is the cpu version. Would DirectML be an option?
- |-
  iMac can't compile the CUDA ops
  Obviously I have no nvcc on a Mac. Is there a pure PyTorch fallback?
- |-
  Half precision not implemented on CPU
  I use the cpu build on purpose and the model is loaded as fp16. Please use float32 in that case.
- |-
  I asked conda for cpuonly and got the CUDA build
  Two gigabytes of cudatoolkit on a machine that has no GPU.
- |-
  pip pulls in all the nvidia packages, I only want CPU
  Our Docker image grew to 7 GB. How do I get the small CPU wheel?
- |-
  How to pin the +cpu wheel with poetry
  We deploy to Lambda and do not need CUDA at all.
- |-
  Use CPU-only torch in CI
  The runners have no GPU, so downloading the CUDA build wastes four minutes on each job.
- |-
  Provide a CPU environment.yml
  For teaching I'd like a conda env with cpuonly, for students who lack NVIDIA cards.
- |-
  uv installs GPU torch though I selected the cpu extra
  I expected the CPU version and got the CUDA one with triton and everything.
- |-
  CPU build is slower in 2.3 than in 2.2
  Installed by conda with cpuonly, as intended. Convolutions regressed by around 20%.
- |-
  mamba switched my CPU pytorch to a cuda build
  I want to stay on the CPU variant to keep the env small.
- |-
  Is the CPU version enough for inference?
  I don't want to install the GPU version unless it is necessary.
- |-
  CPU and GPU give different results
  Same weights and input; outputs differ at the fourth decimal. Is it expected?
- |-
  Will the RTX 5090 be supported?
  Thinking about buying one and would like to know before I order.
- |-
  Benchmarks on Blackwell
  Has anybody measured tokens per second on a 5080 against a 4090?
- |-
  [RFC] Drop Maxwell and Pascal from the next release
  Removing these architectures would cut the wheel size by a fifth. Comments are welcome.
- |-
  Feature: FP4 kernels for sm_120
  Everything runs fine in bf16, but the new tensor cores could make it quicker.
- |-
  What is the minimum compute capability?
  The docs don't say. I'm choosing between a used P40 and a 3060.
- |-
  Document TORCH_CUDA_ARCH_LIST
  Restricting it to my own GPU cut the build time from 50 minutes to 8. Worth a line in the README.
- |-
  Add B200 runners to CI
  We have no test coverage on the newest hardware.
- |-
  Release plan for 0.9
  Bump torch to 2.8, add Python 3.13 wheels, move to CUDA 12.8, stop publishing conda packages.
- |-
  Publish on conda-forge
  It would be handy to install this alongside pytorch with a single conda command.
- |-
  Is conda required?
  I prefer venv and pip. Would the GPU version work that way too?
- |-
  Docs still recommend the pytorch conda channel
  That channel is deprecated, so the install page should show pip first.
- |-
  Typo in the conda install line
  It reads cudatookit instead of cudatoolkit.
- |-
  Difference between cudatoolkit and pytorch-cuda?
  Both of my envs work. I'm simply curious what each of these packages holds.
- |-
  Python 3.14 support timeline
  Are you planning to add it to the test matrix?
- |-
  Drop Python 3.8
  It is end of life and newer torch releases no longer target it.
- |-
  Which Python and torch versions do you recommend?
  Starting from scratch on a 4090 workstation.
- |-
  Tracking: NumPy 2 readiness
  Run the ruff migration rule, add a CI job, then lift the upper bound.
- |-
  Please relax numpy<2
  I ran your test suite with NumPy 2.1 and torch 2.5 and it all passes.
- |-
  np.float was removed
  The dataset code uses the old alias and crashes with a recent numpy.
- |-
  Can't convert cuda tensor to numpy
  The plotting helper forgets to call .cpu() first.
- |-
  Warning that NumPy failed to initialise since it isn't installed
  In a bare venv with only torch. Should numpy be a dependency?
- |-
  pandas binary incompatibility after numpy 2 upgrade
  It says the dtype size changed. My script only uses pandas and scikit-learn.
- |-
  Rewrite the layer norm in Triton
  A fused kernel would save a pass over memory.
- |-
  Which Triton version goes with torch 2.6?
  Just want to write the right pin in our constraints file.
- |-
  Triton kernel gives wrong values for non-power-of-two sizes
  The mask on the last block looks off by one.
- |-
  Triton is out of shared memory on RTX 3090
  The kernel needs 131072 bytes and the hardware limit is 101376. Reducing num_stages helps.
- |-
  Is the triton message at startup important?
  xformers mentions that some optimisations are disabled. Images generate fine.
- |-
  torch.compile says my GTX 1080 is too old for the Triton compiler
  Eager mode works on the GPU without problems. Can compile be made optional?
- |-
  Triton autotuning takes minutes at every start
  Can the results be cached on disk?
- |-
  GPU utilisation is only 20%
  CUDA is available and the model is on the card, but the CPU is pegged. Probably the dataloader.
- |-
  5090 slower than my 4090
  With torch 2.8 cu128 I get 6 it/s versus 8 before.
- |-
  Task Manager shows 0% GPU while training
  VRAM is full and nvidia-smi shows load, so is it being used or not?
- |-
  Only one of four GPUs is busy
  How do I enable distributed training?
- |-
  Inference got slower after the driver update
  Going from 531 to 536 doubled the time per image when VRAM is almost full.
- |-
  Preprocessing runs on the CPU and is the bottleneck
  Could the resize be moved to the GPU with torchvision?
- |-
  NaN loss on RTX 5080 with bf16
  Trains well for 2000 steps and then diverges. fp32 is stable. torch 2.9, cu130.
- |-
  Illegal memory access on 5090 at batch size 64
  Batch 32 is fine. compute-sanitizer points to the indexing kernel.
- |-
  Black images on GTX 1650
  Using --no-half fixes it but it's slow.
- |-
  RTX 5070 screen goes black under load
  About ten minutes into training the fans spin up and the driver resets.
- |-
  FlashAttention needs Ampere or newer, can I disable it?
  The rest of the model runs on my T4.
- |-
  bfloat16 isn't supported on V100
  Please choose fp16 automatically on older GPUs.
- |-
  Device-side assert with custom dataset
  I have 12 classes and may have left num_classes at 10.
- |-
  7900 XTX: VAE decode is very slow on ROCm
  Sampling is quick but the first decode at each resolution takes a minute in MIOpen.
- |-
  MI300X all_reduce hangs with 8 ranks
  Single GPU training works. ROCm 6.3, gfx942.
- |-
  AMD support?
  Any plan for a ROCm version? I'd be glad to test on my RX 6800.
- |-
  HIP out of memory on RX 7800 XT
  SDXL at 1024 works, hires fix doesn't.
- |-
  No HIP GPUs found in the container
  I may have forgotten to pass /dev/kfd or add the render group.
- |-
  Installer put the CUDA wheel on my AMD machine
  I have a Radeon and needed the ROCm one. It now downloads nvidia packages.
- |-
  Wrong softmax gradient on gfx90a
  Results differ from CPU for rows longer than 4096.
- |-
  Add a ROCm section to the install guide
  It works out of the box on my 7900 XT and others may like to know.
- |-
  Download of the torch wheel times out
  It gets to 1.2 of 2.4 GB and the connection resets.
- |-
  pip can't find torch behind our proxy
  There are five retry warnings about certificate verification first, then it gives up with no versions.
- |-
  conda HTTP 000 while fetching pytorch
  Connection failed, and retrying doesn't help. University network.
- |-
  403 from the wheel index
  Since this morning the cu121 files are forbidden from our region.
- |-
  Hash mismatch when installing torch
  The downloaded file seems to be truncated.
- |-
  pip gets killed while installing torch
  Small VPS with 1 GB of RAM.
- |-
  Solving environment takes forever
  conda has been spinning for an hour. It retried with flexible solve and is still going.
- |-
  Corrupted conda package cache
  It says the pytorch archive appears to be damaged and a file has the wrong size.
- |-
  Permission denied installing torch
  pip can't write into Program Files.
- |-
  Path too long when installing on Windows
  pip suggests enabling long path support.
- |-
  Model weights fail to download
  The hub connection times out on first run.
- |-
  TensorFlow doesn't see my GPU
  pip gave me the CPU-only tensorflow on Windows, I have an RTX 3070.
- |-
  conda installed the CPU build of tensorflow though I asked for tensorflow-gpu
  The build string says mkl and cudatoolkit is unused.
- |-
  JAX falls back to CPU
  It notices an NVIDIA GPU but says that a CUDA-enabled jaxlib isn't installed.
- |-
  conda picks cpu jaxlib
  I requested cuda-version=12 and still got the non-GPU jax.
- |-
  TensorFlow has no kernels for compute capability 12.0
  On my RTX 5080 Keras says they'll be JIT compiled from PTX and then fails.
- |-
  onnxruntime-gpu only offers CPUExecutionProvider
  The CUDA provider DLL fails to load with error 126.
- |-
  cv2 DLL load failed on Windows Server
  Importing opencv says a module could not be found. Media Foundation isn't installed.
- |-
  OpenCV from pip has no CUDA
  cv2.cuda reports zero devices on my 3080. Do I need to compile it?
- |-
  OpenCV build rejects compute_30
  CMake passes old architectures to nvcc 11 for the dnn module.
- |-
  No tensorflow wheel for Python 3.13
  pip finds no version that satisfies the requirement.
- |-
  pip can't find mediapipe
  Torch installed fine, but for mediapipe there's no matching distribution.
- |-
  conda can't solve gdal and rasterio
  The two want different libtiff versions.
- |-
  environment.yml has Linux-only packages
  On Windows conda can't find libgcc-ng, ncurses and readline.
- |-
  llama-cpp-python installed without GPU offload
  pip built the CPU version though I have a 4090. BLAS = 0 in the log.
- |-
  paddlepaddle is the CPU edition
  PaddleOCR says that it wasn't compiled with CUDA. I have a 3060.
- |-
  CuPy says the driver is insufficient for the runtime
  cupy-cuda12x on a 470 driver; no other framework is involved.
- |-
  JAX complains that cuDNN is older than what it was built against
  XLA refuses to initialise the DNN library.
- |-
  TensorFlow cannot find libcudart
  It skips registering GPU devices after a few dlopen warnings.
- |-
  insightface needs Visual C++ build tools
  pip fails building its Cython wheel on Windows.
- |-
  Node binary needs a newer glibc on CentOS 7
  The checkout action doesn't start on our self-hosted runner.
- |-
  scipy import wants a newer GLIBCXX
  Plain scipy and matplotlib environment on an old cluster.
- |-
  psycopg2 is the wrong architecture on my M1
  It was built for x86_64 and Python is arm64.
- |-
  ctranslate2 can't enable executable stack on Arch
  Began with the glibc upgrade.
- |-
  Chrome crashes in Docker because /dev/shm is small
  Our Selenium tests lose the tab at random.
- |-
  Postgres could not resize shared memory segment
  Happens in the compose stack on large queries.
- |-
  OpenCV wheel was built against NumPy 1
  import cv2 fails under numpy 2.0 in my webcam script.
- |-
  TensorFlow 2.10 breaks with NumPy 2
  Keras won't import until I downgrade numpy.
- |-
  Ollama doesn't support my gfx1031
  It skips the Radeon and runs on CPU.
- |-
  Blender Cycles has no kernel for my old GeForce
  Rendering on GPU is unavailable since 4.0.
- |-
  XGBoost from conda has no GPU support
  I wanted the cuda variant of py-xgboost and got cpu.
- |-
  faiss-gpu not found by pip
  Only faiss-cpu can be installed on my Python.
- |-
  mxnet fails on A100
  The cu101 package has no code for this GPU.
- |-
  pycuda build can't find nvcc
  Do I have to set CUDA_ROOT?
- |-
  Pillow DLL error when importing _imaging
  torch imports OK. It's PIL that fails on Windows.
- |-
  libGL missing in the Docker image
  cv2 cannot open the shared object. Switching to the headless package solves it.
- |-
  Jupyter can't import torch
  It works in the conda prompt. Probably the wrong kernel.
- |-
  torchvision is missing from requirements.txt
  The demo imports it, so I had to install it by hand.
- |-
  torchtext.legacy doesn't exist
  The tutorial uses Field and BucketIterator. What is the new API?
- |-
  torchtext prints a deprecation banner
  Everything works, I just want to silence it.
- |-
  torchvision warns about the image extension
  Something about libjpeg at import. Training is unaffected; may I ignore it?
- |-
  torchvision pretrained argument is deprecated
  Please switch to weights=.
- |-
  torchvision nms returns boxes in a different order on GPU
  Only when scores are tied.
- |-
  Which torchvision goes with torch 2.2?
  The compatibility table lacks that row.
- |-
  Deprecation warning for functional_tensor
  It says that it will be removed in 0.17. Still runs for now.
- |-
  FutureWarning about weights_only floods the log
  torch 2.4 prints it for each checkpoint. Loading succeeds.
- |-
  Use weights_only=True for safety
  torch.load on untrusted files can execute code. I suggest passing the flag everywhere.
- |-
  Checkpoint fails to load, zip archive is broken
  It can't find the central directory. The file is smaller than on the release page.
- |-
  Missing keys when loading the state dict
  All my keys start with module. and the model's don't.
- |-
  Unpickling fails with invalid load key
  The .pth is 134 bytes, so I guess it is an LFS pointer.
- |-
  transformers demands torch 2.6 because of a vulnerability
  It refuses to open .bin files on my 2.5 install.
- |-
  Save only the weights rather than the whole model
  Checkpoints are 3 GB because of the optimizer state.
- |-
  DataLoader worker exited unexpectedly
  Happens randomly in the second epoch. No other message.
- |-
  Workers get killed as host RAM fills up
  Memory grows steadily until the OOM killer steps in. /dev/shm is nearly empty.
- |-
  DataLoader worker segfaults with OpenCV
  num_workers=0 avoids it.
- |-
  Too many open files with many workers
  Changing the sharing strategy works around it.
- |-
  Bus error on macOS when calling conv3d
  Single process, no dataloader, M1 Pro.
- |-
  Can't pickle lambda with spawn on Windows
  The transform is defined inline in the dataset.
- |-
  Start method has already been set
  Your package calls set_start_method at import time.
- |-
  nvidia-smi and nvcc show different CUDA versions
  One says 12.4 and the other 11.8. Which should I go by when choosing a wheel?
- |-
  Minor CUDA version warning during the build
  Toolkit 12.4 and torch cu121. It compiled and the tests pass, just checking that's OK.
- |-
  Do I need the CUDA toolkit to use the pip wheel?
  Or is the driver sufficient?
- |-
  Does it work with CUDA 13?
  The readme mentions only 11.8.
- |-
  State the minimum driver version in the docs
  Our admins ask before they set up the new nodes.
- |-
  Error 802, system not yet initialized on HGX
  The fabric manager service may not be running.
- |-
  NVML unknown error after the container has run for some hours
  Restarting the container brings the GPUs back.
- |-
  cuDNN execution failed in the LSTM backward
  Only with very long sequences.
- |-
  cuDNN can't find an algorithm for this convolution
  Goes away with a smaller input.
- |-
  NCCL timeout in multi-node training
  Rank 3 stops responding during validation.
- |-
  cuBLAS error in a linear layer
  I changed the hidden size and may have a shape bug.
- |-
  ninja stopped, subcommand failed
  That's all I can see at the bottom of the output. Ninja is installed.
- |-
  Build is slow without ninja
  It falls back to distutils and finishes, though it takes 25 minutes.
- |-
  cl.exe exits with status 2
  There's a syntax error in the .cpp on Windows, because of a variable length array.
- |-
  Undefined symbol for my own function in a custom op
  I declared forward_cuda in the header and might have omitted the .cu from sources.
- |-
  libc10.so not found unless torch is imported first
  Importing torch before my extension fixes it. Should __init__ do that?
- |-
  Provide prebuilt wheels for torch 2.7
  Compiling from source works but takes ages.
- |-
  Move to the stable ABI
  That would let us ship one wheel for several torch versions.
- |-
  pip dependency conflict between gradio and pydantic
  The resolver says that it is impossible. torch isn't involved.
- |-
  Two packages pin different torch versions
  One wants ==2.0.1 and the other >=2.2, so pip reports conflicting dependencies. Can you loosen yours?
- |-
  MPS operator not implemented
  grid_sampler_3d on an M3. The CPU fallback variable gets me through.
- |-
  Native Apple silicon build?
  Would love an arm64 dmg.
- |-
  torchcodec fails to decode one of my videos
  Other mp4 files are fine. This one has variable frame rate.
- |-
  ffmpeg command not found when exporting
  The script shells out to it for muxing audio.
- |-
  MKL threading layer is incompatible with libgomp
  Importing numpy first avoids the message.
- |-
  OMP_NUM_THREADS notice from torchrun
  What value should I use on 64 cores?
- |-
  IndexError in the dataset loader
  List index out of range when a label file is empty.
- |-
  pytorch-lightning import changed
  The utilities.distributed module is gone in 2.0.
- |-
  pytorch3d install instructions are unclear
  Which of the three methods is recommended?
- |-
  Expected all tensors on the same device
  The mask is created on cpu while the model is on cuda:0.
- |-
  Thanks, works great on RTX 5090
  For anyone wondering: torch 2.8 with cu128 on Windows, no changes needed.
- |-
  Add a troubleshooting page
  It could cover CPU-only installs, old drivers, missing DLLs and so on, to save you from answering the same questions.
- |-
  Print the torch build and GPU name at startup
  This would make bug reports more useful.
- |-
  Bump torch from 2.5.1 to 2.6.0
  Automated dependency update. Release notes are below.
- |-
  test_conv_cuda is flaky on the Windows runner
  Disabled until somebody can look at it.
- |-
  Not an install problem: accuracy is lower than in the paper
  CUDA build, GPU detected, all versions match the readme. I get 71.2 instead of 76.5.
- |-
  How much VRAM is needed for fine-tuning?
- |-
  Export to ONNX fails with dynamic axes
  The reshape gets traced as a constant.
- |-
  Dark mode for the web UI
- |-
  License of the pretrained weights
  Can they be used commercially?
- |-
  How do I train on my own data?
  I've set up the conda environment and the demo works on my GPU. What format do the annotations need?
- |-
  Windows support?
  Has anyone tried it natively, or is WSL2 needed?
- |-
  Offline installation
  Our server has no internet. Which wheels should I download beforehand?
- |-
  PyInstaller exe is 4 GB because of torch DLLs
  It runs fine. Which of them can be left out?
- |-
  conda activate doesn't work in PowerShell
  It tells me to run conda init first.
- |-
  Kernel dies in Jupyter
  No message, it just restarts when I run the training cell.
- |-
  Segmentation fault on import
  Python exits immediately. Debian 12, torch from pip.
- |-
  Illegal instruction on an old Xeon
  The processor has no AVX2.
- |-
  Does the GTX 1060 have enough power for this?
  It's an old card with 6 GB. I haven't tried installing yet.
- |-
  Upgrade the Docker base image to CUDA 12.8
  The current one is being deleted from the registry.
- |-
  torch.compile recompiles on every batch
  Shapes vary. Linux, A100, triton 3.1.
- |-
  Let users configure shm size in the Helm chart
  No trouble so far, but the value is hard-coded to 16Gi.
- |-
  Respect CUDA_HOME when several toolkits are installed
  Small cleanup proposal for setup.py; the build works today.
- |-
  Switch packaging from setup.py to pyproject.toml
  Editable installs print a deprecation notice.
- |-
  GPU version?
  Is there a GPU version of this tool or is it CPU only?
- |-
  Python 3.12 removed distutils
  The launcher imports it and crashes before getting to torch.
- |-
  cuda 不可用
- |-
  安装失败
  按照教程一步步来的，还是报错，见截图。
- |-
  环境配不好
  作者能不能给一份详细的版本列表？conda 和 pip 都试过了。
- |-
  识别不到显卡
  整合包打开以后只有 CPU 选项，不知道什么原因。
- |-
  5090 运行报错
  点开始训练就退出了，没有任何提示。
- |-
  编译 CUDA 算子失败
  日志太长了看不懂，有人遇到过吗？
- |-
  import torch 报错怎么办
  win10，python3.9，图在下面。
- |-
  怎么用 GPU 跑？
  默认好像是 CPU，参数在哪里改？
- |-
  更新之后打不开了
  昨天还好好的，今天双击就闪退。
- |-
  pip 安装依赖一直出错
  小白一个，请问怎么解决？
- |-
  是不是版本不匹配
  生成的音频全是杂音，torch 2.1，cuda 11.8。
- |-
  Mac M1 提示 torch 没有启用 CUDA
  代码里写死了 cuda，能不能支持 mps？
- |-
  没有独立显卡可以运行吗
  我装的就是 cpu 版 torch，运行时却要调用 cuda。
- |-
  纯 CPU 服务器部署报错
  机器没有 GPU，模型加载时还是执行了 .cuda()。
- |-
  核显笔记本提示找不到 N 卡
  希望加一个只用 CPU 的模式。
- |-
  只想装 CPU 版，pip 却下载了一堆 nvidia 的包
  镜像体积太大了，怎么避免？
- |-
  conda 指定了 cpuonly 却装上了 cuda 版
  我不需要 GPU，硬盘空间不够。
- |-
  能否提供 CPU 版本的安装命令
  文档里只有 GPU 版的 conda 命令。
- |-
  CPU 版和 GPU 版的效果有区别吗
- |-
  请问支持 50 系显卡吗
  准备买 5070，先来问问。
- |-
  建议增加对昇腾 NPU 的支持
  目前只有 CUDA 后端。
- |-
  最低需要什么显卡
  算力和显存有什么要求？
- |-
  计划什么时候支持 Python 3.13
- |-
  建议放开 numpy 的版本限制
  我在 numpy 2 下测试过，没有问题。
- |-
  numpy 没有 int 属性
  新版本删掉了这个别名，代码需要改一下。
- |-
  有没有计划用 Triton 重写注意力算子
  想学习一下，也可以帮忙提 PR。
- |-
  启动时有一行 triton 的警告
  不影响出图，可以不管吗？
- |-
  文档里的 conda 命令少了一个空格
- |-
  推荐用哪个版本的 CUDA 和 PyTorch
  新装的服务器，还没开始配环境。
- |-
  GPU 利用率很低
  显存占上了，但是利用率只有百分之十几，CPU 满载。
- |-
  5080 推理速度还不如 4070
  能正常跑，torch 是 cu128 的，就是慢。
- |-
  5090 训练到一半 loss 变成 nan
  关掉混合精度就正常了。
- |-
  多卡训练卡住不动
  单卡没问题，两张 4090 就停在初始化。
- |-
  A 卡 ROCm 下生成的图片有色块
  7900XTX，可以跑完，但结果和 N 卡不一样。
- |-
  AMD 显卡能用吗
  有没有 ROCm 或者 DirectML 的教程？
- |-
  V100 不支持 bf16，怎么改成 fp16
- |-
  下载 torch 太慢，总是超时
  有没有国内镜像可以用？
- |-
  conda 安装 pytorch 时网络连接失败
  提示 HTTP 错误，换源也不行。
- |-
  开了代理以后 pip 找不到 torch
  前面有好几条 SSL 重试的警告。
- |-
  安装 torch 时磁盘空间不足
  C 盘满了，缓存目录能改吗？
- |-
  conda 一直在 solving environment
  等了半个小时也没有结果。
- |-
  tensorflow 装成了 CPU 版
  用 conda 装的 tensorflow-gpu，检测不到显卡。
- |-
  paddle 提示显卡架构不支持
  飞桨的安装包没有编译 sm_120，5070 用不了。
- |-
  pip 装的 paddlepaddle 不能用 GPU
  是不是装成 cpu 版本了？显卡 2060。
- |-
  onnxruntime 导入时 DLL 加载失败
  提示找不到指定的模块，win7 系统。
- |-
  jax 只能用 CPU
  说没有安装带 CUDA 的 jaxlib。
- |-
  opencv 和 numpy 2 不兼容
  import cv2 就报错，项目里没有用到别的库。
- |-
  pip 找不到 tensorflow==1.15
  python 是 3.10，是不是太新了？
- |-
  conda 找不到 pyqt 的指定版本
  其他包都能装上。
- |-
  安装 dlib 需要 Visual Studio 吗
  提示没有 C++ 编译器。
- |-
  TensorRT 提示驱动版本过低
  用 trtexec 转 engine 的时候出现的。
- |-
  运行脚本提示没有 torch 模块
  明明装过了，可能是 PyCharm 解释器选错了。
- |-
  加载权重时维度不匹配
  我改了类别数，最后一层对不上。
- |-
  模型文件损坏，torch.load 读不了
  网盘下载的，大小和说明里不一样。
- |-
  weights_only 的警告需要处理吗
  模型可以正常加载，只是提示以后默认值会变。
- |-
  dataloader 进程意外退出
  没有别的报错信息，偶尔出现。
- |-
  训练时内存一直涨，最后被系统杀掉
- |-
  nvcc 和 nvidia-smi 显示的版本不一样，有影响吗
  目前用着没发现问题。
- |-
  torchvision 的数据增强怎么同时作用于 mask
- |-
  希望提供 Windows 的预编译包
  自己编译能成功，就是太费时间。
- |-
  复现不出论文的精度
  环境和 README 完全一致，GPU 也正常使用。
- |-
  張量不在同一個裝置上
  一個在 cpu 一個在 cuda，應該是程式漏了 to(device)。
- |-
  請問如何指定使用第二張顯卡
- |-
  分享：5060Ti 安装成功的步骤
  用 conda 建环境，再 pip 装 cu128 的 torch，一切正常。
- |-
  cudnn 报内部错误
  把 batch 调小以后就没有了。
- |-
  Docker 镜像什么时候更新
  想用新版本的 torch 和 CUDA。
- |-
  flash-attn 编译了两个小时还没结束
  正常吗？
- |-
  GPUが認識されません
  手順通りにインストールしましたが、原因がわかりません。
- |-
  MacでCUDAのエラーが出ます
  NVIDIAのGPUはありません。CPUで動かす方法はありますか。
- |-
  RTX 50シリーズへの対応予定はありますか
  購入を検討しています。
- |-
  설치가 안 됩니다
  pip로 설치하는 중에 오류가 나는데 이유를 모르겠습니다.
- |-
  GPU 사용률이 너무 낮습니다
  학습은 되지만 속도가 느립니다.
- |-
  Не видит видеокарту
  Всё установил по инструкции, но CUDA недоступна. Что делать?
- |-
  Как поставить версию только для CPU?
  Видеокарты нет, CUDA мне не нужна.
- |-
  Ошибка сети при скачивании torch
  Соединение обрывается на середине.
- |-
  No puedo instalar el programa
  Me sale un error y se cierra la ventana. Tengo Windows 10.
- |-
  TensorFlow no detecta la GPU
  Lo instalé con conda y parece ser la versión de CPU.
- |-
  Installation schlägt fehl
  Ich habe alles wie beschrieben gemacht, aber es startet nicht.
- |-
  Welche CUDA-Version wird empfohlen?
  Ich richte gerade einen neuen Rechner ein.
- |-
  Funciona sem placa de vídeo?
  Meu notebook não tem GPU NVIDIA e uso o torch para CPU.
- |-
  Treinamento muito lento na RTX 3060
  A GPU é usada, mas cada época leva uma hora.
- |-
  Wheel name for the cpu variant is misspelled in the docs
  The table shows -cpu where it should be +cpu.
- |-
  Conda env works, pip env is 10% slower
  Both are CUDA builds of torch 2.2 and both use the GPU. Different cuDNN maybe?
- |-
  Warning about TORCH_CUDA_ARCH_LIST not being set
  It says all visible cards are included for compilation. The extension builds and runs.
- |-
  Offload layers to the CPU when the GPU is full
  I'd like to run the 70B model on a 3090 even if it's slow.
- |-
  Spelling: "unsuported architecture" in the model loader
  Seen when I passed a Mamba config, which isn't implemented yet.
- |-
  Model architecture not supported
  Converting my fine-tune fails as the script doesn't know this model type.
- |-
  Kernel size larger than the input image
  conv2d errors for crops below 7 pixels.
- |-
  USB camera driver too old for the capture module
  The RealSense firmware tool asks me to update.
- |-
  Uninstall instructions
  How do I remove the conda env, torch and the downloaded models?
- |-
  Nightly conda upload job failed
  The token expired, so neither CPU nor CUDA packages were published.
- |-
  Latest release is not on PyPI
  pip only finds 0.4.1 of this project while the tag says 0.5.0.
- |-
  Keras model won't load after the upgrade
  Safe mode refuses to deserialize a Lambda layer.
- |-
  np.load refuses pickled object arrays
  allow_pickle defaults to False now and the annotations file needs it.
- |-
  Triton Inference Server can't find my model
  The repository is mounted but config.pbtxt is ignored.
- |-
  ROCm wheel is huge
  Could the gfx targets be split into separate packages? Mine works, I just don't need the other ten.
- |-
  VCRUNTIME140 missing when starting the Electron launcher
  This is before any Python is downloaded.
- |-
  Windows Defender flags the installer
  False positive, I assume?
- |-
  GPU works in the terminal but not in the service
  Same venv and the same CUDA build of torch. Under systemd it sees no devices.
- |-
  torch 2.4.0+cu121 installed but CUDA unavailable
  torch.version.cuda says 12.1. I haven't looked at anything else yet.
- |-
  conda has the cuda build but the GPU isn't found
  The listing shows py3.10_cuda11.8_cudnn8.7.0_0, so it's not the CPU package. is_available is False nevertheless.
- |-
  TensorFlow 训练时提示页面文件太小
  Keras 开了多进程，Windows 10。
- |-
  LightGBM 和 sklearn 的 OpenMP 冲突
  Mac 上一起导入就崩溃。
- |-
  希望文档里补充常见安装问题
  比如装成 CPU 版、驱动太旧之类的，方便新手查。
- |-
  Installation error on Windows 11
  I followed the README step by step and pip install -r requirements.txt ends with an error. Python 3.10, RTX 3060. Can anyone help?
- |-
  Can't install the submodules
  Both fail with failed building wheel. I tried CUDA 11.8 and 12.1 and reinstalled Visual Studio. Screenshot below.
- |-
  ImportError when running the demo
  Thanks for the great work. I set up the conda env and demo.py fails on the imports. What am I doing wrong?
- |-
  detectron2 installation fails
  I ran pip install -e . and got a very long error.
  Ubuntu 20.04, Python 3.8, torch 1.10, CUDA 11.3
- |-
  Unable to install mamba-ssm
  Has anybody managed to install it on Windows? I've been trying for two days.
- |-
  apex won't build
  The install with --cpp_ext --cuda_ext exits with code 1. The Python-only install works.
- |-
  Environment setup problem
  Could you share your exact pip freeze? I can't get the code running with the versions in the repo.
- |-
  Error after the latest update
  I did git pull and the webui no longer starts. Deleting the venv didn't help.
- |-
  Docker build fails at the pip step
  docker build . stops at step 7 with a non-zero code. I haven't changed the Dockerfile.
- |-
  import torch hangs
  No error, it just never returns. The environment lives on an NFS share.
- |-
  Building PyTorch from source fails at 80%
  The compiler gets killed and the machine freezes. gcc 11, CUDA 12.1, 16 GB RAM.
- |-
  Custom node import failed
  The manager shows it in red after installing. I clicked try fix and restarted, same result.
- |-
  One-click installer doesn't finish
  It downloads torch and then the window closes. Where can I find the log?
- |-
  Cannot compile the ops
  sh make.sh prints many warnings and then fails. My nvcc is 11.7 and torch is 1.13.1+cu117.
- |-
  torch install broken?
  Something is wrong with my PyTorch since I installed this package. My other projects also stopped working.
- |-
  mmcv install takes forever
  It's been on building wheel for an hour. Is it stuck?
- |-
  Not working on Ubuntu 24.04
  Same steps worked on my old machine. I'll attach the log later.
- |-
  Problem with torchvision
  I get an error related to torchvision when I start training, see the image.
- |-
  Can't get it to run on Jetson Orin
  Are there instructions for JetPack 6? The normal install didn't work.
- |-
  Failed to create the conda environment
  conda env create runs for a while and then says pip failed. Nothing else is shown.
- |-
  GPU usage stays near zero during training
  VRAM is allocated but nvidia-smi shows 0 to 5% and the CPU is at 100%. One epoch takes two hours on a 3090.
- |-
  Inference is very slow on RTX 4090
  I get 2 it/s where others report 20. torch 2.3+cu121, driver 552.
- |-
  Is it using my GPU?
  The log says device cuda, but the fans don't spin up. How can I check?
- |-
  Uses integrated graphics instead of NVIDIA
  On my laptop the Intel GPU is busy and the RTX 3050 is idle.
- |-
  More dataloader workers don't speed up training
  I tried num_workers 4, 8 and 16 with pin_memory. The GPU still waits for data.
- |-
  Multi GPU is slower than single GPU
  DDP on two A6000 takes longer per epoch than one card. Is NCCL going over PCIe the reason?
- |-
  Transcription falls back to CPU
  I chose cuda in the settings but it's as slow as before. No error is shown.
- |-
  First inference takes 30 seconds
  Later calls are fast. Is this cudnn benchmark or some kind of warm up?
- |-
  torch.compile gives no speedup
  Eager and compiled run at the same speed on my T4 with batch size 1.
- |-
  CUDA not available in my venv
  nvidia-smi works and nvcc shows 12.2, but torch returns False. I've reinstalled twice.
- |-
  Which PyTorch version should I use?
  The README says 1.7 and requirements.txt says 2.0. Which one was used for the paper?
- |-
  Does this work with CUDA 12.4?
  The instructions use 11.8. I'd like to know before I set everything up.
- |-
  Which gcc and CUDA versions did you use?
  I want to reproduce your environment in a Singularity container.
- |-
  Support for torch 2.8?
  setup.py has an upper bound of 2.6. Is there a reason or can it be lifted?
- |-
  Which flash-attn wheel do I need?
  There are so many on the releases page. I have Python 3.11 and torch 2.4 and haven't tried any yet.
- |-
  Do I have to install cuDNN separately?
  The tutorial I watched copies it to the CUDA folder, but your README doesn't mention it.
- |-
  Should I update my NVIDIA driver?
  Everything works on 535. Would the newer one be faster?
- |-
  Minimum hardware requirements
  Is a laptop with 6 GB VRAM and 16 GB RAM enough for inference?
- |-
  Can I use Python 3.12?
  The docs only list 3.9 and 3.10.
- |-
  Which ROCm version is recommended?
  I'm thinking about buying a 7900 XTX for this project.
- |-
  Is WSL2 or native Windows better?
  I'm about to install and wonder which is faster for training.
- |-
  Is libtorch 2.1 compatible with models traced in 1.13?
  We'd like to upgrade the C++ side without exporting again.
- |-
  Can I skip the toolkit step if CUDA is already installed?
  I have 11.8 with CUDA_HOME set and other extensions compile fine.
- |-
  How to run on CPU only
  My laptop has no NVIDIA card. I changed device to cpu but there are still .cuda() calls in the model.
- |-
  CPU inference support
  We want to deploy on servers without GPUs. Can the custom CUDA op be made optional?
- |-
  MacBook Air: demo asks for CUDA
  I know Macs don't have it. Is there an mps or cpu option?
- |-
  CPU-only Docker image please
  The current one is 12 GB, mostly CUDA libraries that I don't need.
- |-
  Slow on M1 Max
  It runs natively on arm64 with mps, but takes 5 minutes per image. Is that expected?
- |-
  Only one core used in CPU mode
  I set OMP_NUM_THREADS and torch.set_num_threads to 16 and see no change.
- |-
  Driver warning on a machine without GPU is noisy
  I pass --device cpu on purpose and results are right. Could you avoid probing CUDA at all?
- |-
  float64 not supported on MPS
  Sampling crashes on my M2 at the scheduler step. Casting to float32 works.
- |-
  Can this run on a Ryzen laptop without a graphics card?
  Speed doesn't matter, I just want to try the pretrained model.
- |-
  Build fails: cusparse.h not found
  nvcc runs, but the include is missing in my conda toolkit. Which package has the headers?
- |-
  Compile error with AT_CHECK
  The macro is not declared when I build the extension. Should it be TORCH_CHECK now?
- |-
  CMake can't find TorchConfig.cmake
  I unzipped libtorch next to my project. What should CMAKE_PREFIX_PATH be?
- |-
  glm header missing when building the rasterizer
  I downloaded the repo as a zip, and third_party/glm is empty.
- |-
  Linker error with OpenCV and libtorch
  imread is an undefined reference as soon as I add Torch to target_link_libraries.
- |-
  C++17 required error in extension build
  setup.py passes -std=c++14 explicitly. Changing the flag fixes it.
- |-
  tokenizers fails to build, no Rust compiler
  The pinned transformers is old and pip tries to compile it.
- |-
  pip install fails on sklearn
  requirements.txt has the deprecated name, it should be scikit-learn.
- |-
  setup.py UnicodeDecodeError on Windows
  It reads README.md without an encoding and fails on my locale.
- |-
  CMake version too old
  The build needs 3.18 and Ubuntu 18.04 comes with 3.10.
- |-
  Android build fails in gradle
  The demo app can't resolve the pytorch_android_lite dependency.
- |-
  iOS demo doesn't link for the simulator
  It builds for a real device. Xcode 14, LibTorch pod.
- |-
  PyAV fails to build
  pip install av stops on pkg-config. I'm on the Python version from the README.
- |-
  nvcc segfaults on one kernel file
  It happens with -O3 only, the other files of the extension compile.
- |-
  Ambiguous operator for half in the CUDA kernel
  The build fails in my own .cu file when comparing two at::Half values.
- |-
  pkg_resources missing during install
  The latest setuptools removed it and setup.py still imports it.
- |-
  Source build: submodule checkout fails
  git submodule update can't fetch third_party/eigen.
- |-
  Loss becomes NaN after a few hundred steps
  Default config with mixed precision on an A100. In fp32 it's stable.
- |-
  Size mismatch when loading the checkpoint
  I changed the number of classes to 3 and load_state_dict complains about the head.
- |-
  Where can I download the pretrained weights?
  The Drive link in the README is dead.
- |-
  torch.load fails with EOFError
  The checkpoint is only 2 KB, I think the download was interrupted.
- |-
  Training hangs at the end of the first epoch
  All four GPUs stay at 100% and nothing is logged. Single GPU is fine.
- |-
  Shape error with my own images
  The samples work but my 1280x720 pictures fail in the skip connection concat.
- |-
  Results differ between runs with the same seed
  I set torch.manual_seed and cudnn.deterministic, and mAP still varies by one point.
- |-
  In-place operation breaks backward
  Autograd says a variable needed for the gradient was modified. It happens in the discriminator step.
- |-
  Index out of range in the embedding layer
  I added special tokens to the tokenizer and training crashes on the first batch.
- |-
  RAM grows with every request
  After a day the inference server uses 40 GB. GPU memory is constant.
- |-
  Address already in use with torchrun
  I can't start a second training on the same machine. How do I change the port?
- |-
  DDP complains about unused parameters
  This happens when I freeze the backbone.
- |-
  Input is float but weights are half
  With --fp16 the first conv fails on the dtype.
- |-
  KeyError in the config when evaluating
  test.py expects a key that the released yaml doesn't have.
- |-
  Output video has no audio
  The frames are upscaled properly. ffmpeg is installed and on PATH.
- |-
  Generated audio is only noise
  No errors in the console. I tried both the small and the large model.
- |-
  cached_download import error from huggingface_hub
  The pinned diffusers doesn't work with the newest hub package.
- |-
  Gradio UI shows a connection error
  The model loads but clicking submit fails. Downgrading gradio helps.
- |-
  cannot import name from transformers
  The modeling file imports a helper that was moved in 4.45.
- |-
  pytorch_lightning.utilities.distributed is missing
  The code seems to be written for Lightning 1.x and pip installed 2.2.
- |-
  torch.solve was removed
  The TPS transform still calls it. Please switch to torch.linalg.solve.
- |-
  TensorRT export gives different outputs
  The ONNX model matches PyTorch, the fp16 engine doesn't.
- |-
  Broken pipe in DataLoader on Windows
  The training script has no main guard, so the workers run it again.
- |-
  Batch collation fails with different image sizes
  The DataLoader worker raises that stack expects equal sizes.
- |-
  cuDNN status not supported for non-contiguous input
  grid_sample fails with very large batches, smaller ones work.
- |-
  CUDA launch failure at random times
  Training crashes after some hours and dmesg shows Xid 79. Could it be the power supply?
- |-
  Slurm job only sees one GPU
  I requested four but device_count returns 1.
- |-
  bitsandbytes setup warning
  It prints a long bug report banner on import. Training seems to run, can I ignore it?
- |-
  torch.hub.load hits the rate limit
  I get HTTP 403 in CI when loading the model.
- |-
  SSL certificate error downloading the dataset
  torchvision can't fetch CIFAR10 on my Mac.
- |-
  Add a requirements.txt
  I had to find the dependencies by trial and error. A file with the versions would help.
- |-
  Working setup for Windows 11 and RTX 4080
  For anyone interested: Python 3.10, torch 2.1.2 cu118, VS 2019, then pip install -e . and everything ran.
- |-
  Update the Dockerfile to a newer PyTorch
  The base image is three years old and our scanner flags it.
- |-
  Publish aarch64 wheels
  Building from source works on Graviton but takes 40 minutes.
- |-
  Reduce libtorch binary size
  libtorch_cuda.so is over a gigabyte. Can unused kernels be stripped?
- |-
  Nightly Windows build job is red
  The upload step timed out on the last three runs.
- |-
  Make torch an optional dependency
  I only use the data utilities and don't want the big download.
- |-
  Convert checkpoints to safetensors
  They would load faster and could be memory mapped.
- |-
  Wrong result from torch.median on CUDA
  With NaNs in the input it differs from CPU.
  torch 2.4.0+cu121, Ubuntu 22.04, glibc 2.35, driver 550
- |-
  How to build a vocab from a CSV with torchtext?
  The examples only use the built-in datasets.
- |-
  torchaudio resample changes the length by one
  Going from 44100 to 16000 gives one more sample than librosa.
- |-
  Does the fork still get updates?
  The last commit is from a year ago and upstream has moved on.
- |-
  Spawn more workers for the API server
  Requests are handled one at a time though the GPU has room for more.
- |-
  Zombie processes after Ctrl+C
  The workers keep holding GPU memory until I kill them.
- |-
  Installer ignores my existing environment
  It creates its own venv and downloads torch again. Can I point it to mine?
- |-
  Install command in the docs has a wrong path
  It says cd ops but the folder is models/ops.
- |-
  Lua torch: luarocks install cunn fails
  Ubuntu 16.04, make stops with errors. Is this still maintained?
- |-
  Antivirus deleted a file from the release zip
  Now the launcher doesn't open. Is it a false positive?
- |-
  安装依赖时报错
  按照 README 执行 pip install -r requirements.txt 失败，截图如下，请问怎么解决？
- |-
  运行 demo 报错
  环境是 python3.8、torch1.12、cuda11.3，有人遇到过吗？
- |-
  整合包双击后闪退
  win11，显卡 4060，没有看到任何提示。
- |-
  mmcv 一直装不上
  换了好几个版本都不行，求一份能用的环境配置。
- |-
  setup.py 编译不通过
  输出很长，最后只说编译扩展出错，看不出原因。
- |-
  docker 启动后无法访问页面
  容器在运行，端口也映射了，浏览器打不开。
- |-
  训练时显卡占用只有 10%
  显存占满了，CPU 很高，是数据加载太慢吗？
- |-
  推理速度很慢
  3090 上一张图要十几秒，正常吗？
- |-
  怎么确认是否用上了 GPU
  任务管理器里看不到占用，但日志显示 cuda:0。
- |-
  请问作者用的 pytorch 和 cuda 是什么版本
  想配一个一样的环境复现结果。
- |-
  CUDA 12.6 可以用吗
  文档写的是 11.8，还没开始装，先问一下。
- |-
  必须用 Linux 吗
  手上只有 Windows 电脑，不知道能不能训练。
- |-
  需要单独安装 cudnn 和驱动吗
  新手第一次配环境，不太清楚顺序。
- |-
  只有 CPU 怎么运行
  笔记本没有 N 卡，代码里很多 .cuda()，要全部改掉吗？
- |-
  Mac 上能用 mps 加速吗
  现在用 CPU 可以跑，就是比较慢。
- |-
  国产显卡适配
  请问有计划支持海光 DCU 或者摩尔线程吗？
- |-
  编译时找不到 Eigen 头文件
  已经用 apt 装过了，include 路径应该怎么加？
- |-
  cmake 找不到 OpenCV
  libtorch 配置没问题，加上 OpenCV 就失败。
- |-
  pycocotools 安装失败
  提示缺少 Cython，其他依赖都装好了。
- |-
  训练自己的数据集 mAP 一直是 0
  loss 在下降，标注格式也检查过了。
- |-
  加载预训练模型提示缺少 key
  多卡保存的权重带 module 前缀，单卡怎么加载？
- |-
  模型下载失败
  连不上 huggingface，有没有网盘链接？
- |-
  多卡训练报 NCCL 超时
  单卡正常，八卡跑到验证阶段就断了。
- |-
  transformers 版本问题
  升级后 tokenizer 报没有某个属性，应该用哪个版本？
- |-
  导出 onnx 失败
  提示不支持 grid_sampler 算子，opset 是 11。
- |-
  路径里有中文时读取图片失败
  改成英文路径就正常了。
- |-
  微调之后输出重复
  LoRA 训练了三轮，回答一直重复同一句话。
- |-
  找不到 utils 模块
  在子目录里运行脚本就导入失败。
- |-
  num_workers 设多少合适
  服务器 32 核，内存 128G，想让训练快一点。
- |-
  更新后检测不到 GPU 了
  上个版本还可以，没有报错，只是变成了 CPU 模式。
- |-
  Install worked but the test script fails
  Three of the checks print False and I don't know what they mean. torch 2.2, RTX 3080, Ubuntu 22.04.
- |-
  How long should training take?
  On one V100 the estimate is nine days. The paper says two, with how many GPUs?
