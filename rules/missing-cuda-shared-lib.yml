id: missing-cuda-shared-lib
title: A CUDA library that a package needs is not installed
about: torch
match:
  # Three of them are numbered as CUDA is.
  - 'lib(?:cudart|cublas|cudnn|cusparse|cusolver|curand|cufft|cufile|nccl|nvrtc|cupti|nvJitLink|nvToolsExt|nvshmem|npp)\w*(?:-builtins|-[\da-f]{8})?\.so(?:(?<=(?:cudart|cublas|nvrtc)\.so)\.(?P<library_cuda>1[1-3]))?[.\d]*\W{0,3}(?:cannot open shared|无法打开共享)'
  - pattern: 'lib(?:cudart|cublas|cudnn|cusparse|cufft|nvrtc)\w*\.so\S* not found in the system path|Unable to load any of \{libcudnn|Could not load library libcudnn\w*\.so|Library libcu\w+\.so[.\d]* is not found'
    example: 'ValueError: libcublas.so.*[0-9] not found in the system path'
never: {os: windows, accelerator: [amd, intel, apple, ascend], build: [rocm, xpu]}
causes:
  - id: torch-dependencies
    near: '_load_global_deps|from torch\._C import|_preload_cuda_deps|not found in the system path'
    title: PyTorch was installed without its NVIDIA libraries
    fix:
      - first:
          - never: {environment: [poetry, uv-project], installer: conda}
            text: torch's `nvidia-*` dependencies are missing, as after `--no-deps`. This adds them, and keeps your torch.
            run: {install: torch}
          - torch's `nvidia-*` dependencies are missing. Reinstall torch with pip, without `--no-deps`, in a new environment.
      - Without an NVIDIA GPU, the smaller build from `--index-url https://download.pytorch.org/whl/cpu` needs none of them.
      - when: {environment: poetry}
        never: {torch: '!=2.0.1'}
        text: With Poetry, avoid torch 2.0.1, whose metadata left them out.
    related: https://github.com/pytorch/pytorch/issues/100974
    examples: |
      from torch._C import *
      ImportError: libcudnn.so.9: cannot open shared object file: No such file or directory
  - id: no-gpu
    when: {accelerator: none}
    title: This is a CUDA build, on a machine without a GPU
    fix:
      - It takes a CPU build of {the_culprit}, where there is one. Installing CUDA would not make this one run.
      - This project has [its own instructions]({install_docs}) for installing.
    examples: |
      I only have a CPU.
      ImportError: libnvrtc.so.12: cannot open shared object file: No such file or directory
  - id: off-the-path
    when: {posix: true}
    never: {installer: conda}
    any:
      - when: {library_cuda: '12', torch_cuda: '12'}
      - when: {library_cuda: '13', torch_cuda: '13'}
      - {near: 'Unable to load any of \{libcudnn\w*\.so\.9', never: {torch: '<2.4'}}
    title: A package cannot find a CUDA library that came with torch
    fix:
      - text: 'It looks only on the library path. Put torch''s copies there, and start the program from the same terminal:'
        run: export LD_LIBRARY_PATH="$(python3 -c "import glob, nvidia; print(':'.join(glob.glob(nvidia.__path__[0] + '/*/lib')))"):$LD_LIBRARY_PATH"
    examples: |
      ImportError: libnvrtc.so.12: cannot open shared object file: No such file or directory
      PyTorch version: 2.5.1+cu124
fix:
  - first:
      - '{culprit} was built for CUDA {library_cuda}, and your torch brings the libraries of CUDA {torch_cuda}.'
      - '{culprit} was built for CUDA {library_cuda}, which must also be what `torch.version.cuda` prints.'
      - The number after `.so` is the version that {the_culprit} was built for, and your torch brings the libraries of CUDA {torch_cuda}.
      - The number after `.so` is the version that {the_culprit} was built for, and torch brings only the versions for its own CUDA.
  - first:
      - {when: {culprit_command: true}, include: matching-extension}
      - include: own-image
      - Install it as [this project's instructions]({install_docs}) say for your CUDA.
      - Install its build for your torch's CUDA, or a torch built for its CUDA.
  - never: {culprit_command: true, torch_cuda: true}
    text: If the two already agree, the package expects a system copy, so install that version of the library. Do not link one version to another's name.
labels: 'install: packages'
examples:
  match: 'OSError: libcudart.so.13: cannot open shared object file: No such file or directory'
  no_match:
    - |
      Title: 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file
      I run the torch demo.
    - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
    - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
    - |
      import torch
      W tensorflow/stream_executor/dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file
