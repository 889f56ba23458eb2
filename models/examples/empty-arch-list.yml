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
