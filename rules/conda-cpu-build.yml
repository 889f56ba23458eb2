id: conda-cpu-build
title: conda installed the CPU build of PyTorch
about: torch
match:
  # In an install plan or a short list, a CPU build beside a request for CUDA is the failure itself.
  - pattern: '\b(?:pytorch|torchvision|torchtext|torchaudio)-\d[\w.]*(?:-| ?\| ?)(?:py[\d.]+_cpu|cpu_(?:py|mkl|generic))'
    needs: '{asked_conda_for_cuda}'
    example: |
      $ conda install pytorch torchvision cudatoolkit=11.3 -c pytorch
      pytorch  pytorch/linux-64::pytorch-1.9.0-py3.9_cpu_0
  - pattern: 'pytorch(?<=^[+ ]*pytorch) [\d.]+ (?:py3\.\d+_cpu_0|cpu_py\d+h|cpu_(?:mkl|generic)_[ph])'
    needs: '{asked_conda_for_cuda}'
    unless: '{environment_report}'
    example: |
      pytorch       2.5.1  py3.12_cpu_0  pytorch
      pytorch-cuda  11.8   h7e8668a_5    pytorch
  # In collect_env's list it is only a fact, until the reporter misses the GPU.
  - pattern: '(?:py3\.\d+_cpu_0|cpu_py\d+h|cpu_(?:mkl|generic)_[ph]|pytorch-mutex[ -]1\.0[ |-]+cpu|\bcpuonly\b)'
    needs: '{gpu_unusable}|{got_cpu_build}'
    near: 'torch'
    weak: true
    example: |
      torch.cuda.is_available() returns False. conda list has:
      pytorch    2.1.0    py3.10_cpu_0    pytorch
  - pattern: '{no_cuda_build}'
    any:
      - when: {installer: conda}
      - needs: '{asked_conda_for_cuda}|py\d\.\d+_cpu_\d|cpu_py\d+h|\bcpuonly\b'
    example: |
      I ran conda install pytorch pytorch-cuda=11.8 -c pytorch -c nvidia
      AssertionError: Torch not compiled with CUDA enabled
  - pattern: 'CUDA used to build PyTorch ?: (?:None|Could not collect)'
    when: {installer: conda, accelerator: nvidia}
    needs: '{gpu_unusable}'
    weak: true
    example: |
      After conda install pytorch, my RTX 3060 is idle: the GPU is not used.
      CUDA used to build PyTorch: None
needs: 'conda|mamba|pixi|environment\.ya?ml|cpuonly|cudatoolkit|pytorch-cuda|_cpu_\d|cpu_py\d'
never: {other_hardware: true, installer: pip}
unless: ['{wants_cpu}', 'Could not solve for environment', '\d\+cpu\b(?![-_]py)']
consequences: ['{gpu_unusable}', 'CUDA_HOME', 'no attribute ._cuda_']
outranks: [pip-cpu-wheel, cuda-home-unset, conda-unsatisfiable]
fix:
  - Asking conda for a CUDA package does not force a CUDA build of `pytorch`.
  - first:
      - needs: '^- (?:pytorch::)?pytorch ?==? ?\d[\d.]* ?$'
        never: {install_docs: true, capability: '>=8.9'}  # An old pin has no kernels for these.
        all:
          - In the environment file, put `=*cuda*` straight after the version of `pytorch`, so that conda cannot silently choose the CPU build. Then create the environment again.
          - &pairs If conda then reports an error, that release probably has no build for the CUDA version that you asked for. https://pytorch.org/get-started/previous-versions/ lists the pairs.
      - when: {changes_torch: true, gpu: false}
        needs: 'install [^\n]{0,100}\bpytorch==?\d'
        never: {install_docs: true, requested_torch: '>=2.6'}
        all:
          - Repeat your command in a new environment with `"pytorch={requested_torch}=*cuda*"`, so that conda cannot silently choose the CPU build.
          - *pairs
      - any: [{when: {installer: conda}}, {when: {install_docs: true}}]
        all:
          - Trying again in the same environment gives the same result, and conda's `pytorch` channel has nothing after 2.5.1. So install torch with pip, in a new environment.
          - include: install
      - all:
          - text: 'Ask for the CUDA build by name, with this command or in the environment file, so that conda cannot silently choose the CPU build:'
            run: '{conda} install -y -c conda-forge "pytorch=*=cuda*"'
          - If no NVIDIA driver is visible, as in a Docker build, set `CONDA_OVERRIDE_CUDA=12.9` before that command.
labels: 'install: wrong build'
canonical: https://github.com/pytorch/pytorch/issues/32369
examples:
  no_match:
    - |
      $ conda install pytorch cpuonly -c pytorch
      pytorch  pytorch/linux-64::pytorch-1.9.0-py3.9_cpu_0
    - |
      torch.sort gives the wrong order.
      [conda] cpuonly  2.0  0  pytorch
      [conda] pytorch  2.1.0  py3.10_cpu_0  pytorch
    - |
      AssertionError: Torch not compiled with CUDA enabled
      [conda] cudatoolkit  11.3.1  h2bc3f7f_2
      [conda] torch  2.1.0  pypi_0  pypi
