id: empty-arch-list
title: The build saw no GPU, so it has no architecture to compile for
about: torch
match:
  - pattern: 'list index out of'
    near: '_get_cuda_arch_flags|arch_list\[-1\] ?\+= ?.\+PTX'
  - pattern: 'No GPUs found\. Please specify the target GPU architectures'
    example: 'RuntimeError: No GPUs found. Please specify the target GPU architectures or build on a machine with GPUs.'
never: {accelerator: [amd, intel, apple, ascend]}
outranks: [no-nvidia-driver]
fix:
  - first:
      - when: {environment: colab}
        text: This code compiles CUDA kernels, so it needs a GPU. Choose one in the notebook's settings (in Colab, Runtime > Change runtime type), and run it again.
      - all:
          - This is usual in `docker build`, in CI and on login nodes. If a GPU should have been visible, repair that first.
          - include: arch-list
labels: 'install: compiling'
related: https://github.com/pytorch/extension-cpp/issues/71
examples:
  match: |
    File "torch/utils/cpp_extension.py", line 1985, in _get_cuda_arch_flags
      arch_list[-1] += '+PTX'
    IndexError: list index out of range
  no_match: 'IndexError: list index out of range'
