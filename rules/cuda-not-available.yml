id: cuda-not-available
title: PyTorch sees no GPU
about: torch
fallback: true
match:
  - '{sees_no_gpu}|cuda runtime error \((?:38|100)\) : no CUDA-capable|CUDA error: no CUDA-capable device|No accelerator \(CUDA, [A-Z, ]{3,40}\) (?:or platform plugin )?is available'
  - pattern: 'deserialize object on a CUDA device|but torch\.cuda\.device_count\(\) is 0|{half_on_cpu}|ProcessGroupNCCL is only supported with GPUs'
    when: {accelerator: nvidia}
    example: |
      I have an RTX 3060.
      RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.
  # Programs that then carry on with the CPU.
  - pattern: 'Neither CUDA nor MPS are available|CUDA not available - defaulting to CPU|FP16 is not supported on CPU'
    when: {accelerator: nvidia}
    needs: '\A.*(?:gpu|cuda|cpu|slow|[rg]tx)'
    weak: true
    example: |
      Title: The GPU is not used
      I have an RTX 3070.
      Neither CUDA nor MPS are available - defaulting to CPU.
  # Environment reports and logs print this on healthy CPU machines too, so it has to be the complaint.
  - pattern: '{said_unavailable}'
    any:
      - needs: '{gpu_missed}'
      - {when: {accelerator: nvidia}, needs: '\A.*(?:install|set.?up|安装|(?:not|n.t) (?:being )?(?:used|detected|recogni[sz]ed)|用不了|无法使用|检测不到)'}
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
# Ray gives each worker its own GPUs, so one without any is the program's doing.
unless: ['{wants_cpu}', '\A.*\bray\b|RayWorker|RayTaskError|packages/ray/|placement group']
consequences: ['{gpu_unusable}']
causes:
  - id: half
    near: '{half_on_cpu}'
    title: The model is on the CPU, not on your GPU
    fix: This operation ran on the CPU, where this torch cannot do it in float16. If `torch.cuda.is_available()` is True, move the model and its inputs with `.to("cuda")`, and turn off any CPU offloading. If it is False, `torch.cuda.init()` says why; most often torch is the CPU-only build.
    examples: |
      I have an RTX 3060.
      RuntimeError: "addmm_impl_cpu_" not implemented for 'Half'
  # They know which install did it, and the question below would ask for what they have said.
  - id: replaced
    needs: '\b(?:replac|swap|switch|downgrad)\w* [^\n]{0,40}torch[^\n]{0,20} (?:with|by|to|for) [^\n]{0,12}\bcpu\b'
    mode: label
    labels: 'install: unclear'
    examples: |
      Title: torch.cuda.is_available() is False after adding a package
      The solver swapped my torch for a CPU-ish one.
  - id: jetson
    when: {jetson: true}
    unless: 'torch[^\n]{0,40}nv\d\d|\+cu\d'
    title: The torch that plain pip gives cannot use a Jetson's GPU
    fix: Install the PyTorch wheel or container that NVIDIA makes for your JetPack version. Afterwards, keep pip from replacing it.
    labels: 'install: wrong build'
    examples: |
      Title: No GPU on JetPack 6.0
      torch.cuda.is_available() returns False
  - id: hidden-gpu
    any: [{near: 'No CUDA GPUs? |no CUDA-capable'}, {when: {later_gpus: true}}, {needs: '{scheduler}', unless: '--gres|--gpus'}]
    fix:
      - first:
          - unless: '{scheduler}'
            text: '`CUDA_VISIBLE_DEVICES` is set to `{later_gpus}`, which hides GPU 0. If this machine has only one GPU, set the variable to `0`, or delete the line that sets it.'
          - needs: 'kubernetes|\bk8s\b'
            unless: 'nvidia\.com/gpu'
            first:
              - 'A pod sees only the GPUs that it asks for. Put `nvidia.com/gpu: {gpus_needed}` under its `resources.limits`.'
              - 'A pod sees only the GPUs that it asks for. Put `nvidia.com/gpu: 1` under its `resources.limits`.'
          - {needs: '\bdocker run\b', unless: '--gpus|--runtime[ =]nvidia|nvidia-docker', text: 'A container sees no GPU unless it is given one. Add `--gpus all` to `docker run`.'}
          - needs: '{scheduler}'
            unless: '--gres|--gpus'
            first:
              - A Slurm job sees only the GPUs that it asks for. Add `--gres=gpu:{gpus_needed}`.
              - A Slurm job sees only the GPUs that it asks for. Unless yours already asks, add `--gres=gpu:1`.
          - {when: {environment: colab}, text: 'Check that the runtime type is a GPU. If it is, delete any line that sets `CUDA_VISIBLE_DEVICES` to anything but `0`.'}
          - never: {engine: true}  # A server has no such script.
            all:
              - first:
                  - when: {posix: true}
                    text: 'Most often a script sets `CUDA_VISIBLE_DEVICES` to a GPU that only its author had. Run this in the project''s folder to find that line, then change the value to `0`:'
                    run: grep -rnI CUDA_VISIBLE_DEVICES . --exclude-dir=site-packages
                  - Most often a script sets `CUDA_VISIBLE_DEVICES` to a GPU that only its author had. Search the `.py` and `.sh` files for that variable, and change its value to `0`.
              - {unless: 'is_available\(\)\W{0,6}True', text: 'If nothing sets it, check that `nvidia-smi` lists a GPU where the program runs.'}
    examples: 'RuntimeError: No CUDA GPUs are available'
fix:
  - {when: {environment: docker}, unless: '--gpus|\bgpus:|runtime.{1,3}nvidia|nvidia-docker|capabilities:', text: 'A container sees no GPU unless it is given one, with `--gpus all` or, in a Compose file, `gpus: all`. If yours was, the fault is elsewhere.'}
  - text: 'Most often torch is a CPU-only build, or the NVIDIA driver is old or missing. Run this to see the reason, and please post its output:'
    never: {build: cuda}
    run: {python: '-c "import torch; print(torch.__version__); torch.cuda.init()"'}
  - text: '{your_torch} is a CUDA build, so the problem is that it cannot reach the driver or the GPU. Run this to see the reason, and please post its output:'
    when: {build: cuda}
    run: {python: '-c "import torch; torch.cuda.init()"'}
  - near: 'skip-torch-cuda-test'
    text: '`--skip-torch-cuda-test` only hides this, and leaves everything on the CPU.'
labels: 'install: unclear'
examples:
  match:
    - 'RuntimeError: Torch is not able to use GPU; add --skip-torch-cuda-test to COMMANDLINE_ARGS variable to disable this check'
    - "ValueError: Invalid CUDA 'device=0' requested."
    - 'lightning_fabric.utilities.exceptions.MisconfigurationException: No supported gpu backend found!'
  no_match:
    - 'ray.exceptions.RayTaskError: RuntimeError: No CUDA GPUs are available'
    - |
      Title: Wrong order from torch.sort
      CUDA used to build PyTorch: 12.4
      Is CUDA available: False
      GPU 0: NVIDIA GeForce RTX 3060
    - |
      I have a Radeon RX 6600.
      RuntimeError: Torch is not able to use GPU
