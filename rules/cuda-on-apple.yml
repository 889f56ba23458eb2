id: cuda-on-apple
title: This code asks for CUDA, which no Mac has
about: torch
match:
  - '{no_cuda_build}'
  - pattern: '{sees_no_gpu}|deserialize object on a CUDA device|Found no NVIDIA driver|Tried to instantiate dummy base class (?:Stream|Event)|with arguments from the .CUDA. backend|Unsloth currently only works on'
    example: |
      On a Mac mini:
      RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.
  - pattern: 'CUDA_HOME (?:environment variable (?:is )?not set|does not exist|is not set)|Cannot find CUDA_HOME|nvcc was not found|No such file or directory: .[\w./:-]*\bnvcc\b'
    with: {needed_by: package}
  - pattern: 'unsupported option .-fopenmp'
    needs: 'xformers/csrc|wheel for xformers'
    with: {needed_by: package}
    example: |
      Building wheel for xformers on my MacBook:
      clang: error: unsupported option '-fopenmp'
  - pattern: 'xFormers (?:can.t load C\+\+/CUDA|wasn.t buil[dt] with CUDA)'
    with: {needed_by: package}
    example: "On macOS 14 I get: xFormers wasn't build with CUDA support"
  - pattern: 'package flash_attn seems to be not installed|No module named .?flash_attn\b|not found in your environment: flash_attn\.'
    with: {needed_by: package}
    example: "On my MacBook: ModuleNotFoundError: No module named 'flash_attn'"
  - pattern: 'libs?bitsandbytes_\w+\.so\W{1,4}not a mach-o|bitsandbytes was compiled without GPU support'
    with: {needed_by: bitsandbytes}
when: {accelerator: apple}
# There it is torch's own compiler that asks for CUDA.
unless_near: 'BackendCompilerFailed'
consequences: ['{gpu_unusable}', 'bare_metal_version', 'clang\S* failed', 'No operator found for', 'CUDA SETUP', 'cadam32bit']
outranks: [missing-python-dependency]
causes:
  - id: bitsandbytes
    when: {needed_by: bitsandbytes}
    title: This bitsandbytes has no library for macOS
    fix:
      - first:
          - {when: {cpu: x86_64}, text: 'No release supports Intel Macs. Load the model without 4-bit or 8-bit quantisation.'}
          - text: Release 0.50 supports Apple silicon, and needs torch 2.4 and Python 3.10 or later.
            run: {install: bitsandbytes>=0.50}
      - On a Mac, the model can also be loaded without `load_in_8bit` and `load_in_4bit`.
    examples: "OSError: dlopen(/Users/me/env/bitsandbytes/libbitsandbytes_cpu.so, 0x0006): tried: 'libbitsandbytes_cpu.so' (not a mach-o file)"
  - id: package
    when: {needed_by: package}
    title: This package needs CUDA, which no Mac has
    fix:
      - first:
          - near: 'xFormers (?:can.t load|wasn.t buil)'
            never: {needed: xformers}
            text: xformers has no kernels for a Mac. Uninstall it, as most programs then use PyTorch's own attention.
            run: {uninstall: xformers}
          - near: 'modeling file requires'
            text: The model's own `modeling_….py` imports flash-attn, which runs only on NVIDIA and AMD GPUs. Delete those imports in a local copy of the model, and load that with `attn_implementation="sdpa"`.
          - when: {in_build: true}
            near: 'flash.?attn|xformers'
            text: Neither flash-attn nor xformers has kernels for a Mac, where PyTorch's own attention does their work. The commands below remove them from `{requirements_file}`, and install again.
            run: ['sed -i.bak -E ''/^(flash.attn|xformers)/Id'' {requirements_files}', {options: '-r {requirements_file}'}]
          - near: 'flash.?attn'
            text: flash-attn runs only on NVIDIA and AMD GPUs. Delete its line from the requirements, and use PyTorch's own attention (in transformers, `attn_implementation="sdpa"`).
          - needs: 'xformers'
            text: xformers has no kernels for a Mac. Delete its line from the requirements, and turn off the program's xformers option, so that PyTorch's own attention is used.
          - '`{unbuilt}` compiles CUDA kernels, and no toolkit or `CUDA_HOME` makes that work on macOS. Leave it out if it is optional. If the project cannot work without it, you need a machine with an NVIDIA GPU.'
          - It compiles CUDA kernels, and no toolkit or `CUDA_HOME` makes that work on macOS. Leave it out if it is optional. If the project cannot work without it, you need a machine with an NVIDIA GPU.
    examples: |
      File "/private/var/folders/x1/T/pip-install-a1/flash-attn/setup.py", line 9, in <module>
      OSError: CUDA_HOME environment variable is not set. I am on an M2 Mac.
fix:
  - first:
      - {near: 'Unsloth', text: 'Unsloth has no kernels for a Mac. Use a machine with a GPU that it supports, or plain transformers with `device="mps"`.'}
      - near: 'deserialize object'
        unless_near: 'map_location=\w*device\w*\)'  # Then the program's own setting says `cuda`.
        text: The checkpoint was saved on an NVIDIA GPU. Load it with `torch.load(path, map_location="cpu")`, and then move the model to `mps` (Apple's GPU).
      - {near: 'COMMANDLI?N?E_ARGS', text: 'Add `--skip-torch-cuda-test` to `COMMANDLINE_ARGS` in `webui-user.sh`. The web UI then uses Apple''s GPU by itself.'}
      - {near: 'set_device\(\w+\.gpu_ids', text: 'Reinstalling will not help. Pass `--gpu_ids -1`, which runs it on the CPU.'}
      - {when: {cpu: x86_64}, text: 'Reinstalling will not help. Change `{cuda_option}` to `--device cpu`.'}
      - Reinstalling will not help. Change `{cuda_option}` to `--device mps` (Apple's GPU), or else to `--device cpu`.
      - {near: 'Invalid CUDA .device=|CUDA unavailable, invalid', never: {cpu: x86_64}, text: 'Pass `device=mps` (Apple''s GPU), or else `device=cpu`.'}
      - {when: {cpu: x86_64}, text: 'Reinstalling will not help. Use the program''s CPU option, or edit its code: replace `.cuda()` with `.to("cpu")`, and `"cuda"` with `"cpu"`.'}
      - {near: _cuda_setDevice, text: 'Reinstalling will not help. Delete the `torch.cuda.set_device` call, and replace `.cuda()` with `.to("mps")`, and `"cuda"` with `"mps"`, in the code (`mps` is Apple''s GPU).'}
      - Reinstalling will not help. Replace `.cuda()` with `.to("mps")`, and `"cuda"` with `"mps"`, in the code (`mps` is Apple's GPU), or pass `--device mps` if the program has that option.
  - include: failing-call
labels: usage
examples:
  match: |
    File "/Users/me/env/torch/cuda/__init__.py", line 284, in _lazy_init
    AssertionError: Torch not compiled with CUDA enabled
  no_match:
    - 'AssertionError: Torch not compiled with CUDA enabled'
    - |
      Building wheel for lightfm on my MacBook:
      clang: error: unsupported option '-fopenmp'
