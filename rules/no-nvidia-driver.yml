id: no-nvidia-driver
title: PyTorch cannot see an NVIDIA driver
about: torch
match:
  - 'Found no NVIDIA driver'
  - pattern: 'libcuda\.so(?:\.1)?: cannot open shared object|libnvidia-ml\.so\.1: cannot open shared object'
    never: {accelerator: none}
  - pattern: 'The NVIDIA Driver was not detected'
    weak: true
    example: 'WARNING: The NVIDIA Driver was not detected.'
  - pattern: 'could not select device driver \S* with capabilities: \[\[gpu|invalid runtime name: nvidia|failed to discover GPU vendor from CDI|NVIDIA-SMI has failed because it couldn''t communicate'
    any: [{when: {about_torch: true}}, {when: {gpu: true, environment: docker}}]
    example: |
      $ docker run --gpus all pytorch/pytorch
      docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].
never: {accelerator: [amd, intel, apple, ascend]}
consequences: ['{gpu_unusable}']
causes:
  - id: only-a-warning
    when: {accelerator: none}
    needs: 'CUDA initialization: Found no NVIDIA'
    unless: '{traceback}'
    title: This warning does no harm on a machine without a GPU
    fix: A CUDA build of torch looks for a driver even when the program asks for no GPU, and then carries on with the CPU. The CPU build does not print this warning.
    labels: usage
    examples: |
      Title: A warning about the NVIDIA driver
      My laptop has no GPU.
      UserWarning: CUDA initialization: Found no NVIDIA driver on your system.
  - id: no-gpu
    any: [{when: {accelerator: none}}, {never: {accelerator: nvidia}, needs: '{wants_cpu}'}]
    title: This code asks for an NVIDIA GPU, and the machine has none
    fix:
      - 'Installing a driver or CUDA will not help. Use the program''s CPU option if it has one. Otherwise edit its code: replace `.cuda()` with `.to("cpu")`, and `"cuda"` with `"cpu"`.'
      - include: failing-call
    labels: usage
    examples: |
      My laptop has no GPU.
      RuntimeError: Found no NVIDIA driver on your system.
  - id: building
    any: [{when: {in_build: true}}, {near: '_get_cuda_arch_flags'}, {needs: ['(?:login|head) node', '\A.*(?:install|build|compil)']}]
    title: The build looks for a GPU to compile for, and sees none
    fix:
      - A `docker build` or a cluster's login node has no GPU, so you must tell the build which GPUs to compile for.
      - include: arch-list
    labels: 'install: compiling'
    examples: |
      File "/env/site-packages/torch/utils/cpp_extension.py", line 1407, in _get_cuda_arch_flags
      RuntimeError: Found no NVIDIA driver on your system.
  - id: container-toolkit
    near: 'could not select device driver|invalid runtime name|GPU vendor from CDI'
    title: Docker cannot hand a GPU to the container
    fix:
      - text: 'Install the [NVIDIA Container Toolkit](https://docs.nvidia.com/datacenter/cloud-native/container-toolkit/latest/install-guide.html) on the host, and then run this, which also stops any running containers:'
        run: [sudo nvidia-ctk runtime configure --runtime=docker, sudo systemctl restart docker]
    examples: |
      I run the pytorch image.
      docker: Error response from daemon: could not select device driver "nvidia" with capabilities: [[gpu]].
fix:
  - first:
      - {when: {environment: colab}, text: 'This runtime has no GPU. Choose one in the notebook''s settings (in Colab, Runtime > Change runtime type), and run it again.'}
      - {needs: 'kubectl|kubernetes|\bk[38]s\b', text: 'Give the pod a GPU, with `nvidia.com/gpu: 1` under `resources.limits`. Some clusters also need `runtimeClassName: nvidia`.'}
      - when: {compose: true}
        unless: '--gpus|\bgpus:|runtime.{1,3}nvidia|capabilities:'
        text: 'The container was given no GPU. Add `gpus: all` to the service in the Compose file (Compose 2.30 or later), and start it again. The host needs the NVIDIA Container Toolkit.'
      - {needs: '{scheduler}', unless: '--gres|--gpus', text: 'This node has no GPU. Ask the scheduler for one (in Slurm, `--gres=gpu:1`), and start the program inside that job.'}
      - {any: [{when: {environment: docker}}, {needs: 'docker run |在 ?docker'}], unless: '--gpus|runtime.{1,3}nvidia', text: 'Start the container with `--gpus all`, which needs the driver and the NVIDIA Container Toolkit on the host. `nvidia-smi` should then work inside it.'}
      - {when: {environment: docker}, text: 'The container cannot reach the GPU. The host needs the driver and the NVIDIA Container Toolkit, and `nvidia-smi` should then work inside the container.'}
      - |
        Make `nvidia-smi` work first, in the place where the program runs:

        - On the host, install the NVIDIA driver. Under WSL, install it in Windows only.
        - In Docker, install the NVIDIA Container Toolkit and run with `--gpus all`.
        - On a cluster or in Colab, use a node or runtime that has a GPU.
  - first:
      - {any: [{when: {accelerator: nvidia}}, {needs: '\bhost\b'}], text: Reinstalling torch will not help.}
      - If this machine has no NVIDIA GPU, run the program on the CPU device. Reinstalling torch will not help.
labels: 'install: system'
examples:
  match:
    - 'RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU'
    - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
  no_match:
    - 'RuntimeError: No CUDA GPUs are available'
    - "WARNING 03-20 22:03:03 _custom_ops.py:21] Failed to import from vllm._C with ImportError('libcuda.so.1: cannot open shared object file')"
