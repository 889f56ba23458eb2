id: invalid-device-ordinal
title: The program asks for a GPU number that does not exist here
about: torch
match:
  - '(?:(?:CUDA|HIP) ?(?:runtime )?error|RuntimeError|Error 101|error=(?:10|101))[^\n]{0,10}[:：] ?invalid device ordinal|AssertionError\W{1,3}Invalid device id|GPU device may be out of range'
  - pattern: 'invalid device (?:ordinal|id\b)'
    in: title
    when: {about_torch: true}
    example: |
      Title: invalid device ordinal when training
      I use torch 2.1.
  - pattern: 'on CUDA device (?P<asked>\d\d?) but torch\.cuda\.device_count\(\) is (?P<visible>[1-9]\d?)'
    with: {from: checkpoint}
  - pattern: 'Invalid CUDA .device=[\d,]+. requested'
    near: 'device_count\(\): [1-9]'
    example: |
      ValueError: Invalid CUDA 'device=0,1' requested.
      torch.cuda.device_count(): 1
# There it is the driver that fails, before any GPU is chosen.
unless_near: 'already set an error\? Error 101'
unless: 'device_count\(\)\W{0,4}(?:is|returns|=)?\W{0,4}0\b'
causes:
  - id: checkpoint
    when: {from: checkpoint}
    title: The checkpoint is loaded onto a GPU that does not exist here
    fix: It is sent to `cuda:{asked}`, but GPUs are numbered from 0 and torch counts only {visible}. Load it with `torch.load(path, map_location="cuda:0")`. If the call already has a `map_location`, correct its number.
    examples: 'RuntimeError: Attempting to deserialize object on CUDA device 3 but torch.cuda.device_count() is 1.'
  # With many GPUs listed, or Ray handing them out, the numbering may as well be the program's fault.
  - id: enough-gpus
    needs: '\A.*CUDA_VISIBLE_DEVICES|GPU (?:0,1,2,3|3: )|RayWorker|ray[._](?:exceptions|distributed)'
    mode: label
    labels: 'install: unclear'
    examples: |
      RuntimeError: CUDA error: invalid device ordinal
      GPU 0,1,2,3: NVIDIA A100-SXM4-80GB
  - id: too-many-processes
    needs: 'torchrun|nproc.per.node|local_rank|mp\.spawn|accelerate launch|deepspeed --|num_processes|--tp\b|tensor.parallel'
    title: A process asks for a GPU beyond those that it can see
    fix:
      - first:
          - {needs: '--tp\b|tensor.parallel', text: 'Each process takes the GPU of its own number. Lower the tensor-parallel size to the number of GPUs that `torch.cuda.device_count()` gives, or, across machines, give the number of nodes too.'}
          - {needs: 'accelerate launch|num_processes', text: 'Each process takes the GPU of its own number. Set `--num_processes` to the number of GPUs that `torch.cuda.device_count()` gives.'}
          - Each process takes the GPU of its own number. Set `--nproc_per_node` (or the program's own count of GPUs) to what `torch.cuda.device_count()` gives.
      - '`CUDA_VISIBLE_DEVICES` lowers that count.'
    related: https://github.com/yunqing-me/WatermarkDM/issues/8
    examples: |
      $ torchrun --nproc_per_node=4 train.py
      RuntimeError: CUDA error: invalid device ordinal
fix:
  - first:
      - {near: 'DataParallel|device_ids|_check_balance', text: 'Give `DataParallel` only GPUs that exist: `device_ids=[0]` on a machine with one.'}
      - Look for a GPU number such as `cuda:1` or `gpu_id` in the options, the config or the code, and change it to `0`.
  - The visible GPUs are always numbered from 0, so under `CUDA_VISIBLE_DEVICES=2` the card is `cuda:0`.
labels: usage
related: https://github.com/LuyaooChen/uninformed-students-pytorch/issues/3
examples:
  match:
    - 'RuntimeError: CUDA error: invalid device ordinal'
    - 'AssertionError: Invalid device id'
  no_match:
    - 'RuntimeError: CUDA error: invalid device function'
    - 'RuntimeError: Attempting to deserialize object on CUDA device 0 but torch.cuda.device_count() is 0.'
