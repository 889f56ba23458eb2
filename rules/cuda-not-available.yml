id: cuda-not-available
title: PyTorch sees no GPU
about: torch
fallback: true
match:
  - 'No CUDA GPUs? (?:are |is )?av[ai]{2,3}lable|Torch is not able to use GPU|cuda runtime error \((?:38|100)\) : no CUDA-capable|CUDA error: no CUDA-capable device'
  - pattern: 'deserialize object on a CUDA device|but torch\.cuda\.device_count\(\) is 0|{half_on_cpu}|ProcessGroupNCCL is only supported with GPUs'
    when: {accelerator: nvidia}
    example: |
      I have an RTX 3060.
      RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.
  - pattern: 'Invalid CUDA .device=\w+. requested'
    unless_near: 'device_count\(\): [1-9]'
    example: "ValueError: Invalid CUDA 'device=0' requested."
  # Environment reports and logs print this on healthy CPU machines too, so it has to be the complaint.
  - pattern: '{said_unavailable}'
    needs: '{gpu_missed}|\A.*(?:install|set.?up|安装)'
    any: [{needs: '{gpu_missed}'}, {when: {accelerator: nvidia}}]
    unless: '{got_cpu_build}'
    unless_near: 'deserialize object'
    weak: true
    example: |
      Title: torch.cuda.is_available() returns False
      nvidia-smi lists my card.
  - pattern: 'Is CUDA available ?: (?:False|No)\b'
    needs: '{gpu_missed}'
    any: [{when: {build: cuda, gpu: true}}]
    weak: true
    example: |
      Title: PyTorch does not detect my GPU
      CUDA used to build PyTorch: 12.4
      Is CUDA available: False
      GPU 0: NVIDIA GeForce RTX 3060
never: {other_hardware: true, build: cpu}
unless: '{wants_cpu}'
consequences: ['{gpu_unusable}']
causes:
  # Ray gives each worker its own GPUs, so one without any is the program's doing.
  - id: scheduler
    near: 'ray[._/]|RayWorker|RayTaskError'
    mode: label
    examples: 'ray.exceptions.RayTaskError: RuntimeError: No CUDA GPUs are available'
  - id: half
    near: '{half_on_cpu}'
    title: The model is on the CPU, not on your GPU
    fix: That kernel is the CPU's, which has no float16 here. If `torch.cuda.is_available()` is True, move the model and its inputs with `.to("cuda")`, and turn off any CPU offloading. If it is False, `torch.cuda.init()` says why; most often torch is the CPU-only build.
    examples: |
      I have an RTX 3060.
      RuntimeError: "addmm_impl_cpu_" not implemented for 'Half'
  - id: hidden-gpu
    near: 'No CUDA GPUs? |no CUDA-capable'
    fix:
      - {needs: 'kubernetes|\bk8s\b', text: 'On Kubernetes, a pod sees a GPU only if it asks for one (`nvidia.com/gpu: 1` under `resources.limits`).'}
      - A common cause is a script that sets `CUDA_VISIBLE_DEVICES` to a GPU that this machine lacks. Search the code, the `.sh` files and options such as `gpu_id` for it, and remove it or set it to `0`. Leave it alone if a job scheduler set it.
      - first:
          - {when: {environment: colab}, text: 'Also check that the runtime type is a GPU.'}
          - {unless: 'is_available\W{1,8}(?:is |returns )?True', text: 'If nothing sets it, check that `nvidia-smi` lists a GPU where the program runs: a container needs `--gpus all`, and a cluster job has to ask for one.'}
    related: https://github.com/lucidrains/DALLE-pytorch/issues/111
    examples: 'RuntimeError: No CUDA GPUs are available'
fix:
  - text: 'The report does not show why. The usual causes are a CPU-only torch, an old driver, and a GPU that is not NVIDIA''s. This prints the reason; please add its output and that of `nvidia-smi`:'
    never: {build: cuda}
    run: {python: '-c "import torch; print(torch.__version__); torch.cuda.init()"'}
  - text: '{your_torch} is a CUDA build, so look to the driver, to `CUDA_VISIBLE_DEVICES`, or to a container started without `--gpus all`. This prints the reason that `is_available()` hides:'
    when: {build: cuda}
    run: {python: '-c "import torch; torch.cuda.init()"'}
  - near: 'skip-torch-cuda-test'
    text: '`--skip-torch-cuda-test` only hides this, and leaves everything on the CPU.'
labels: 'install: unclear'
examples:
  match: 'RuntimeError: Torch is not able to use GPU; add --skip-torch-cuda-test to COMMANDLINE_ARGS variable to disable this check'
  no_match:
    - |
      Title: Wrong order from torch.sort
      CUDA used to build PyTorch: 12.4
      Is CUDA available: False
      GPU 0: NVIDIA GeForce RTX 3060
    - |
      I have a Radeon RX 6600.
      RuntimeError: Torch is not able to use GPU
