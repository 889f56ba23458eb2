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
  - pattern: 'You requested gpu: \[[\d, ]{1,40}\] But your machine only has: \[\d'
    example: 'MisconfigurationException: You requested gpu: [0, 1] But your machine only has: [0]'
  - pattern: 'device >= 0 && device < num_gpus INTERNAL ASSERT|Invalid device argument [1-9]|Duplicate GPU detected : rank'
    when: {launch: true, gpu_count: true}
    example: |
      $ torchrun --nproc_per_node=2 train.py
      ncclInvalidUsage: Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1000. I have only one GPU.
  - pattern: 'Invalid CUDA .--device \d(?:,\d){1,7}. requested'
    example: "AssertionError: Invalid CUDA '--device 0,1' requested, use '--device cpu' or pass valid CUDA device(s)"
  - pattern: 'Invalid CUDA .device=[\d,]+. requested'
    near: 'device_count\(\): [1-9]'
    example: |
      ValueError: Invalid CUDA 'device=0,1' requested.
      torch.cuda.device_count(): 1
# There it is the driver that fails, before any GPU is chosen.
unless_near: 'already set an error\? Error 101'
unless: 'device_count\(\)\W{0,4}(?:is|returns|=)?\W{0,4}0\b|RayWorker|\bray[._ ](?:exceptions|distributed|cluster|start)'
# With GPUs enough, or Ray handing them out, the numbering is the program's own fault.
any:
  - when: {from: checkpoint}
  - {when: {launch: true, enough_gpus: false}}
  - {when: {launch: false}, never: {gpu_count: '>=4'}, unless: '\A.*CUDA_VISIBLE_DEVICES'}
  - {when: {launch: false, gpu_choice: true, later_gpus: true}}
causes:
  - id: checkpoint
    when: {from: checkpoint}
    title: The checkpoint is loaded onto a GPU that does not exist here
    fix: It is sent to `cuda:{asked}`, but GPUs are numbered from 0 and torch counts only {visible}. Load it with `torch.load(path, map_location="cuda:0")`. If the call already has a `map_location`, correct its number.
    examples: 'RuntimeError: Attempting to deserialize object on CUDA device 3 but torch.cuda.device_count() is 1.'
  - id: not-spread
    when: {one_machine: true, machines_option: true}
    title: A command for several machines was started as if for one
    fix: One command has `{launch}` without `{machines_option}`, so it looks for all {gpus_needed} GPUs on this machine. Add the options for the number of machines, the rank and the address, as in your other command. Each machine needs its own rank.
    examples: |
      $ warm_up --tp 16 && serve --tp 16 --nnodes 2 --node-rank 0
      RuntimeError: CUDA error: invalid device ordinal
  # Such a job was sized for a cluster, of which the report shows too little.
  - id: cluster
    any: [{when: {gpus_needed: '>8'}}, {when: {launch: true, one_machine: false}}]
    mode: label
    labels: 'install: unclear'
    examples: |
      $ CUDA_VISIBLE_DEVICES=0,1,2,3,4,5,6,7 serve --tp 8 --pp-size 4
      RuntimeError: CUDA error: invalid device ordinal
  - id: too-many-processes
    any: [{when: {launch: true}}, {needs: 'torchrun|local_rank|mp\.spawn|accelerate launch|deepspeed --', when: {gpu_choice: false}}]
    title: A process asks for a GPU beyond those that it can see
    fix:
      - first:
          - {needs: 'initializing model parallel with size [2-9]', text: 'This checkpoint is split into parts that each need a GPU, and this machine has fewer. Fewer processes cannot load it, so use more GPUs, or a smaller model that comes in one part.'}
          - Each process takes a GPU of its own, and this machine shows {gpu_count}. Change `{launch}` to `{fitting_launch}`.
          - Each process takes a GPU of its own. This launch starts {gpus_needed}, and this machine shows {gpu_count}, so lower the parallel-size options.
          - {needs: ['nproc.per.node', 'torchrun|distributed[./\\]+(?:run|elastic)'], text: 'Each process takes a GPU of its own. Change `{launch}` to `--nproc_per_node=gpu`, which starts one process for each GPU.'}
          - Each process takes a GPU of its own. Lower `{launch}` to the number that `torch.cuda.device_count()` gives.
          - Each process takes a GPU of its own. Set the launcher's count of processes to what `torch.cuda.device_count()` gives.
    examples: |
      $ torchrun --nproc_per_node=4 train.py
      RuntimeError: CUDA error: invalid device ordinal
fix:
  - first:
      - With `CUDA_VISIBLE_DEVICES={later_gpus}`, the visible GPUs are numbered from 0 again. Change `{gpu_choice}` to count from 0.
      - {near: 'DataParallel|device_ids|_check_balance', text: 'Change `{gpu_choice}` to `device_ids=[0]`, or leave it out to use every GPU that there is.'}
      - GPUs are numbered from 0. Change `{gpu_choice}` so that it uses only GPU `0`.
      - {near: 'your machine only has', text: 'Pass `devices=1` to Lightning''s `Trainer`, or `devices="auto"` to use all GPUs.'}
      - {near: 'DataParallel|device_ids|_check_balance', text: 'Give `DataParallel` only GPUs that exist: `device_ids=[0]` on a machine with one.'}
      - Look for a GPU number such as `cuda:1` or `gpu_id` in the options, the config or the code, and change it to `0`. The visible GPUs are always numbered from 0.
  - {when: {gpu_choice: false}, include: failing-call}
labels: usage
examples:
  match:
    - 'RuntimeError: CUDA error: invalid device ordinal'
    - 'AssertionError: Invalid device id'
  no_match:
    - |
      $ serve --tp 4
      RuntimeError: CUDA error: invalid device ordinal
      GPU 0,1,2,3: NVIDIA A100-SXM4-80GB
    - |
      $ serve --tp 16 --nnodes 2
      RuntimeError: CUDA error: invalid device ordinal
    - 'RuntimeError: CUDA error: invalid device function'
    - 'RuntimeError: Attempting to deserialize object on CUDA device 0 but torch.cuda.device_count() is 0.'
