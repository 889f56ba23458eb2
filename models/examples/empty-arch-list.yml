- |-
  Extension build hits an IndexError in docker build
  It's where torch appends PTX to the last arch. No GPU is visible at build time, and in docker run it compiles.
- |-
  Arch list is empty on the login node
  Without a GPU, cpp_extension crashes with index out of range while working out the CUDA flags.
- |-
  CI without GPU can't build the CUDA ops
  _get_cuda_arch_flags indexes an empty list. We don't set TORCH_CUDA_ARCH_LIST.
- |-
  list index error when torch picks architectures
  building the wheel on a cpu only builder with nvcc installed, it detects zero cards and falls over
- |-
  Image build needs TORCH_CUDA_ARCH_LIST
  If it's unset, torch finds no devices and setup.py dies with an IndexError.
- |-
  docker build 编译扩展时列表索引越界
  位置在 torch 获取 cuda 架构参数的函数里，构建时看不到 GPU。
- |-
  无卡模式下编译算子失败，arch_list 为空
  加 PTX 那一行报 IndexError。
- |-
  GPU 없는 노드에서 확장 빌드 시 IndexError
  torch의 arch_list가 비어 있어서 실패합니다.
- |-
  IndexError when building the extension in docker build
  setup.py fails in _get_cuda_arch_flags with a list index error. Inside docker run --gpus all the same command works.
- |-
  Can't compile on the login node without a GPU
  cpp_extension crashes with an index out of range where it adds PTX to the last arch. nvcc is loaded, TORCH_CUDA_ARCH_LIST is not set.
- |-
  Dockerfile needs TORCH_CUDA_ARCH_LIST
  No GPU is visible at build time, so the arch list is empty and the CUDA ops fail with IndexError. Adding an ENV line fixed it.
- |-
  CI wheel build fails with empty arch_list
  Our runners have the CUDA toolkit but no GPU. With FORCE_CUDA=1 torch detects no architectures and then indexes the empty list.
- |-
  list index out of range during pip install
  The traceback ends in torch/utils/cpp_extension.py at the arch_list line with +PTX. I'm building on a machine with no graphics card to deploy elsewhere.
- |-
  Hugging Face Space can't build the rasterizer
  The build step runs without GPU and getting the cuda arch flags throws an IndexError.
- |-
  How to build the CUDA ops without a GPU present?
  I tried in a CPU-only slurm job and got an IndexError from torch's arch detection. Can I give it the architectures manually?
- |-
  simple-knn fails in the image build, arch list is empty
  It prints that no CUDA runtime is found, then dies on arch_list[-1]. Base is the cuda 11.8 devel image.
- |-
  Build crashes with CUDA_VISIBLE_DEVICES empty
  I hide the GPUs while installing, and _get_cuda_arch_flags raises an index error as it finds no device.
- |-
  Singularity build: IndexError in the cuda arch flags
  The %post section has no access to the GPU. Compiling pointnet2 there fails with index out of range, unless I export TORCH_CUDA_ARCH_LIST.
- |-
  docker compose build fails on GroundingDINO
  torch sees zero GPUs during the build and the list of compute capabilities ends up empty, giving an IndexError when it appends PTX.
- |-
  docker build 时编译扩展报 IndexError
  出错位置是 _get_cuda_arch_flags，构建阶段没有 GPU，进容器里再编译就正常。
- |-
  无卡模式下编译算子提示列表越界
  arch_list 是空的，是不是要手动设置 TORCH_CUDA_ARCH_LIST？
- |-
  登录节点没有显卡，setup.py 索引越界
  cpp_extension 在给最后一个架构加 PTX 的时候报错。
