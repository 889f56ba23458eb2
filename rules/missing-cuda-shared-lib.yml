id: missing-cuda-shared-lib
title: A CUDA library that a package needs is not installed
about: torch
match:
  # Some of them are numbered as CUDA is.
  - 'lib(?:cudart|cublas|cudnn|cusparse|cusolver|curand|cufft|cufile|cudss|nccl|nvrtc|cupti|nvJitLink|nvToolsExt|nvshmem|npp)\w*(?:-builtins|-[\da-f]{8})?\.so(?:(?<=(?:cudart|cublas|cublasLt|nvrtc)\.so)\.(?P<library_cuda>1[1-3]))?[.\d]*\W{0,3}(?:cannot open shared|无法打开共享|Ne peut ouvrir|Kann die Shared|no se puede abrir|невозможно открыть)'
  - pattern: 'lib(?:cudart|cublas|cudnn|cusparse|cufft|nvrtc)\w*\.so\S* not found in the system path|Unable to load any of \{libcudnn|Could not load library libcudnn\w*\.so|Library libcu\w+\.so(?:(?<=cublas\.so)\.(?P<library_cuda>1[1-3]))?[.\d]* is not found'
    example: 'ValueError: libcublas.so.*[0-9] not found in the system path'
  - pattern: 'failed to open libnvrtc-builtins\.so\.(?P<library_cuda>1[1-3])'
    example: 'RuntimeError: nvrtc: error: failed to open libnvrtc-builtins.so.13.0.'
never: {os: windows, accelerator: [amd, intel, apple, ascend], build: [rocm, xpu]}
causes:
  # They are installed, and the reporter has already tried the library path.
  - id: found-by-hand
    near: &in-torch '_load_global_deps|from torch\._C import|_preload_cuda_deps|not found in the system path|import torch\W*\n(?:Import|OS)Error'
    needs: 'LD_LIBRARY_PATH[^\n]{0,400}-packages/nvidia/\w+/lib'
    mode: label
    labels: 'install: unclear'
    examples: |
      from torch._C import *
      ImportError: libcublas.so.12: cannot open shared object file: No such file or directory
      It only starts with LD_LIBRARY_PATH=/env/lib/python3.11/site-packages/nvidia/cublas/lib
  - id: torch-dependencies
    near: *in-torch
    title: PyTorch was installed without its NVIDIA libraries
    fix:
      - first:
          - never: {environment: [poetry, uv-project], installer: conda}
            text: torch's `nvidia-*` dependencies are missing, as after `--no-deps`. The command below adds them, and keeps your torch.
            run: {install: torch}
          - when: {environment: poetry}
            text: The lock file leaves out torch's `nvidia-*` dependencies. The command below adds them until the next sync, and keeps your torch.
            run: {python: -m pip install torch}
          - when: {environment: uv-project}
            text: torch's `nvidia-*` dependencies are missing. The command below adds them until the next sync, and keeps your torch.
            run: uv pip install torch
          - torch's `nvidia-*` dependencies are missing. Reinstall torch with pip, without `--no-deps`, in a new environment.
      - never: {accelerator: nvidia}
        text: If you have no NVIDIA GPU, install torch with `--index-url https://download.pytorch.org/whl/cpu` instead. That build is smaller, and needs none of them.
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
      - Replace {the_culprit} with its CPU build, if it has one. Installing CUDA will not help.
      - first:
          - This project has [its own instructions]({install_docs}) for installing.
          - '[{engine}''s guide]({engine_docs}) says how to install it for a CPU.'
    examples: |
      I only have a CPU.
      ImportError: libnvrtc.so.12: cannot open shared object file: No such file or directory
  - id: ctranslate2-cudnn-8
    near: 'libcudnn_(?:ops|cnn)_infer\.so\.8'
    needs: '{speech_to_text}'
    never: {torch: '<2.4', ctranslate2: '>=4.5'}
    title: This CTranslate2 needs cuDNN 8, and torch brings cuDNN 9
    fix: {include: newer-ctranslate2}
    examples: |
      whisperx stops with:
      Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file
  - id: ctranslate2-cudnn-9
    near: 'Unable to load any of \{libcudnn'
    needs: '{speech_to_text}'
    never: {ctranslate2: '>=4.6.3', set_nvidia_path: true}
    title: This CTranslate2 cannot find cuDNN 9
    fix: {include: newer-ctranslate2}
    examples: |
      Transcribing stops with:
      Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9.1, libcudnn_ops.so.9, libcudnn_ops.so}
  - id: off-the-path
    when: {set_nvidia_path: true}
    never: {installer: conda}
    any:
      - when: {library_cuda: '12', torch_cuda: '12'}
      - when: {library_cuda: '13', torch_cuda: '13'}
      - {near: 'libcudnn\w*\.so\.9', never: {torch: '<2.4'}, unless: ':[\d.]+-cudnn8'}
    title: A package cannot find a CUDA library that came with torch
    fix:
      - text: 'It looks only on the library path. Put torch''s copies there, and start the program from the same terminal:'
        run: '{set_nvidia_path}'
    examples: |
      ImportError: libnvrtc.so.12: cannot open shared object file: No such file or directory
      PyTorch version: 2.5.1+cu124
fix:
  - first:
      - '{culprit} was built for CUDA {library_cuda}, and your torch brings the libraries of CUDA {torch_cuda}.'
      - '{culprit} was built for CUDA {library_cuda}, and finds no libraries of that version.'
      - A package was built for CUDA {library_cuda}, and finds no libraries of that version.
      - first:
          - {near: 'libcudnn\w*\.so\.8', text: 'That is cuDNN 8, which torch brought until 2.3. From 2.4 it brings cuDNN 9.', never: {torch: '<2.4'}}
          - {near: 'lib(?:cudart|cublas|nvrtc)\w*\.so\.(?:[89]|10)\b', text: 'That library is from CUDA 10 or older, so {the_culprit} is a very old build. Cards from RTX 30 and A100 on need one for CUDA 11 or later.'}
      - when: {culprit: true}
        text: The number after `.so` is the version that {the_culprit} was built for, and torch brings only the versions for its own CUDA.
      - A package was built for the version after `.so`, and torch brings only the versions for its own CUDA.
  - first:
      - {when: {culprit_command: true}, include: matching-extension}
      - include: own-image
      - Install it as [this project's instructions]({install_docs}) say for your CUDA.
      - when: {culprit: sgl-kernel, torch_cuda: '13', sgl_kernel: '>=0.3.17,<0.4'}
        text: Take its CUDA 13 build.
        run: {install: '{culprit_pin}', options: '--force-reinstall --no-deps --index-url https://docs.sglang.ai/whl/cu130/'}
      - when: {torch_cuda: true}
        # The compilers in a CUDA 12 torch do not know these two cards.
        never: {capability: ['10.3', '12.1'], engine_custom: true}
        text: Keep your torch version, but install its build for CUDA {library_cuda}.
        run: '{library_torch_command}'
      - when: {library_cuda: '12'}
        text: Install the missing CUDA libraries alongside torch's own, and start the program from the same terminal.
        run: [{install: nvidia-cuda-runtime-cu12 nvidia-cuda-nvrtc-cu12 nvidia-cublas-cu12}, '{set_nvidia_path}']
      - when: {library_cuda: '11'}
        text: Install the missing CUDA libraries alongside torch's own, and start the program from the same terminal.
        run: [{install: nvidia-cuda-runtime-cu11 nvidia-cuda-nvrtc-cu11 nvidia-cublas-cu11}, '{set_nvidia_path}']
      - 'Install the build of {engine} for the CUDA that your driver runs, as [its guide]({engine_docs}) says.'
      - Install that package's build for the CUDA version in `torch.version.cuda`, or a torch built for the package's CUDA version. Do not rename or symlink a library of another version.
  - include: unlocked-change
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
