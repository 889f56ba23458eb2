id: cuda-without-gpu
title: This code asks for a GPU, but none is available to it
about: torch
match:
  - pattern: '{no_cuda_build}|{sees_no_gpu}|ProcessGroupNCCL is only supported with GPUs'
    any: [{when: {accelerator: none}}, {needs: '{wants_cpu}'}]
  - pattern: 'deserialize object on a CUDA|but torch\.cuda\.device_count\(\) is 0|running on a CPU-only machine, please use torch\.load'
    any: [{never: {accelerator: nvidia}}, {needs: '{wants_cpu}'}]
    with: {asks: checkpoint}
  - pattern: '{half_on_cpu}'
    any: [{never: {accelerator: nvidia}}, {needs: '{wants_cpu}'}]
    with: {asks: half}
  # These do not say that the device is the CPU.
  - pattern: 'Requested (?:int8_)?float16 compute type, but the target device|fp16_full_eval.{1,3} can only be used on CUDA|fp16 mixed precision requires a GPU|(?<!cuda\w{0,20}\W{1,3})not implemented for .Half\b'
    any: [{when: {accelerator: [none, apple]}}, {needs: '{wants_cpu}'}]
    with: {asks: half}
    example: |
      Title: whisperx on a laptop without a GPU
      ValueError: Requested float16 compute type, but the target device or backend do not support efficient float16 computation.
never: {accelerator: [amd, intel, ascend]}
any: [{never: {accelerator: apple}}, {when: {asks: half}}]
consequences: ['{gpu_unusable}']
causes:
  - id: checkpoint
    when: {asks: checkpoint}
    title: The checkpoint is being loaded onto a GPU, and torch sees none here
    fix:
      - first:
          - {near: 'map_location=\w*device\w*\)', text: 'The program loads it onto its own `device`, which is `cuda`. Use its CPU option, or set that to `"cpu"`.'}
          - To run on the CPU, add `map_location="cpu"` to the `torch.load` call in `{script}`, and use the program's CPU option if it has one.
          - To run on the CPU, load it with `torch.load(path, map_location="cpu")`, and use the program's CPU option if it has one.
      - when: {accelerator: false}
        unless: '{wants_cpu}'
        text: 'If this machine does have an NVIDIA GPU, the fault is that torch cannot use it: `torch.cuda.init()` will say why.'
    examples: 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'
  - id: half
    when: {asks: half}
    title: This torch cannot run a float16 model on the CPU
    fix:
      - first:
          - {near: 'float16 compute type', text: 'Pass `--compute_type int8`, or `compute_type="int8"` in code.'}
          - {near: 'fp16_full_eval|fp16 mixed precision', text: 'Train with `fp16=False`, or `--mixed_precision no`.'}
          - {any: [{when: {environment: web-ui}}, {needs: 'skip-torch-cuda-test|COMMANDLINE_ARGS'}], text: 'To run on the CPU, add `--no-half --precision full` to `COMMANDLINE_ARGS`.'}
          - 'To run on the CPU, use float32: call `.float()` on the model in place of `.half()`, or load it with `torch_dtype=torch.float32`.'
      - {when: {accelerator: apple}, unless_near: compute type, text: 'On Apple silicon, the `mps` device has float16 and is quicker.'}
      - when: {accelerator: false}
        unless: '{wants_cpu}|\b(?:on|with|using) (?:the |my |a )?cpu\b'
        text: If you meant to use a GPU, the model is not on it. Check that `torch.cuda.is_available()` is True, and that the model is moved with `.to("cuda")`.
    canonical: https://github.com/pytorch/pytorch/issues/52291
    examples: |
      RuntimeError: "addmm_impl_cpu_" not implemented for 'Half'
  - id: hard-coded
    fix:
      - first:
          - near: 'COMMANDLI?N?E_ARGS|skip-torch-cuda-test'
            text: To run on the CPU, which is slow, add `--skip-torch-cuda-test --use-cpu all --no-half --precision full` to `COMMANDLINE_ARGS`.
          - {near: 'set_device\(\w+\.gpu_ids', text: 'Pass `--gpu_ids -1`.'}
          - {near: ProcessGroupNCCL, text: 'Change the back end from `"nccl"` to `"gloo"`, which runs on the CPU.'}
          - Change `{cuda_option}` to `--device cpu`.
          - {near: 'Invalid CUDA .device=|CUDA unavailable, invalid', text: 'Pass `device=cpu`.'}
          - {near: 'gpu backend found|your machine only has|Accelerator.? can ?not run', text: 'Pass `accelerator="cpu"` to Lightning''s `Trainer`, in place of `"gpu"` or `gpus=`.'}
          - {near: 'needed for quantization|not available for bitsandbytes', text: 'Load the model without `load_in_4bit`, `load_in_8bit` or `quantization_config`.'}
          - {near: 'Unsloth', text: 'Unsloth has no CPU mode. Use a machine with a GPU, or plain transformers.'}
          - {near: 'comfy[\\/]+model_management', text: 'Start ComfyUI with `--cpu`.'}
          - all:
              - 'Use the program''s CPU option if it has one. Otherwise edit its code: replace `.cuda()` with `.to("cpu")`, and `"cuda"` with `"cpu"`. Installing CUDA will not help.'
              - {near: _cuda_setDevice, text: 'Delete the `torch.cuda.set_device` call too.'}
              - include: failing-call
    canonical: https://github.com/pytorch/pytorch/issues/28111
    examples: |
      My laptop doesn't have a GPU.
      AssertionError: Torch not compiled with CUDA enabled
fix: Use the program's CPU option, or change its device from `cuda` to `cpu`.
labels: usage
examples:
  no_match:
    - 'RuntimeError: Attempting to deserialize object on CUDA device 2 but torch.cuda.device_count() is 1.'
    - |
      RuntimeError: "triu_tril_cuda_template" not implemented for 'Half'
    - |
      RuntimeError: "addmm_impl_cpu_" not implemented for 'Long'
