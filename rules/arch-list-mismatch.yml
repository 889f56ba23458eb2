id: arch-list-mismatch
title: This build has no kernels for your GPU
about: torch
match:
  - 'no kernel image (?:is )?available|cudaErrorNoKernelImageForDevice|CUDA_ERROR_NO_BINARY_FOR_GPU'
  - pattern: 'is not compatible with the current PyTorch install|PyTorch no longer supports this GPU|does not include kernels for this GPU|No published PyTorch CUDA builds for'
    example: 'PyTorch no longer supports this GPU because it is too old.'
  # torch 2.8 to 2.10 print this falsely for a GB10, where 12.0 code runs.
  - pattern: 'which is of (?:cuda|compute) capability'
    never: {capability: '12.1'}
    weak: true
    example: 'Found GPU0 Quadro K4200 which is of cuda capability 3.0.'
  - pattern: '\bsm_?\d{2,3}\W{0,3}(?:is )?(?:not compatible|incompatible)|no kern[ae]l ima(?!ge is available)|(?:没有|无)可.{0,12}内核[映镜图]像'
    in: [title, prose]
    weak: true
    example: It says that sm_120 is incompatible with my torch.
  - pattern: '(?:CUDA (?:kernel |runtime )?(?:error|failed)|cudaCheckError\(\) failed|error=(?:8|98))[^\n]{0,12}: invalid device function|cuda runtime error \((?:48|209)\)'
    never: {engine: true}  # There it is as often a kernel's own bug.
    weak: true
    example: 'RuntimeError: CUDA error: invalid device function'
  - pattern: 'Could not find compatible tinycudann extension for compute capability (?P<tcnn_arch>\d{2,3})'
    example: &tiny-cuda-nn 'OSError: Could not find compatible tinycudann extension for compute capability 75.'
  # A list is a packaging flaw only when the report is about it.
  - pattern: 'TORCH_CUDA_ARCH_LIST\W{1,4}[\d.; ]*\d\+PTX[; ]\d'
    when: {ptx_below_highest: true}
    needs: '\A.*(?:\barch(?:s|itectures?)?\b|arch_list|\bPTX\b|compute capabilit)'
    weak: true
    with: {sign: list}
never: {other_hardware: true}
# An engine's tracker is full of prose about architectures, so there it takes the message itself.
any: [{when: {failure: true}}, {when: {engine: false}}]
consequences: ['CUDA (?:runtime )?error', 'CUDNN_STATUS|CUBLAS_STATUS|cublas runtime error', '{gpu_unusable}']
causes:
  - id: ptx-below-highest
    when: {sign: list}
    title: '`+PTX` is not on the highest entry of `TORCH_CUDA_ARCH_LIST`'
    fix: |
      A GPU newer than the list compiles its kernels from the PTX, so the PTX of an old architecture costs it speed and features. Put `+PTX` on the highest entry of each list, as in:

      ```text
      TORCH_CUDA_ARCH_LIST="{corrected_arch_list}"
      ```
    related: https://github.com/pyg-team/pyg-lib/pull/443
    examples: |
      Title: Our wheels target the wrong architectures
      export TORCH_CUDA_ARCH_LIST="7.0+PTX;8.0;9.0"
  - id: tiny-cuda-nn
    when: {tcnn_arch: true}
    title: tiny-cuda-nn was built for a newer GPU than yours
    fix: [{text: 'Set this, then reinstall tiny-cuda-nn from source, adding `--force-reinstall --no-cache-dir` to `pip install`:', run: {set: 'TCNN_CUDA_ARCHITECTURES={tcnn_arch}'}}]
    examples: *tiny-cuda-nn
  - id: hopper-kernel
    near: 'hopper[\\/]+flash_fwd_launch_template'
    never: {capability: '9.0'}
    title: FlashAttention 3 was chosen, and it has no kernels for your GPU
    fix:
      - first:
          - near: 'xformers'
            never: {needed: xformers}
            text: xformers picks it on any card newer than Hopper. Uninstall xformers, as most programs then use PyTorch's own attention.
            run: {uninstall: xformers}
          - when: {engine: SGLang}
            text: Start the server with `--attention-backend triton`.
          - when: {engine: vLLM}
            never: {vllm: '>=0.13'}  # Later releases are not known to read it.
            text: 'Have vLLM use FlashAttention 2, and start it from the same terminal:'
            run: {set: VLLM_FLASH_ATTN_VERSION=2}
          - Select the program's FlashAttention 2 or SDPA attention instead.
    canonical: null
    examples: 'CUDA error (/src/xformers/third_party/flash-attention/hopper/flash_fwd_launch_template.h:180): no kernel image is available for execution on the device'
  # There is no later image to send them to.
  - id: newest-image
    when: {engine: true, capability: '>=10'}
    needs: '(?:sglang|vllm-openai):(?:dev|nightly|cu\d+-nightly)'
    mode: label
    labels: 'install: unclear'
    examples: |
      Repo: vllm-project/vllm
      On a B200, with the image vllm/vllm-openai:nightly:
      RuntimeError: CUDA error: no kernel image is available for execution on the device
  # Nothing says that the kernel is torch's, and this library has kernels of its own.
  - id: other-library
    when: {about_torch: false, library_tracker: true}
    unless: 'CUDA error: no kernel|CUDA kernel errors might'
    mode: label
    labels: 'install: unclear'
    examples: |
      Repo: OpenNMT/CTranslate2
      Title: no kernel image is available on my GTX 960
      Is this card left out of the wheels?
  - id: extension
    any:
      - when: {gpu_fit: supported}
      - when: {gpu_fit: false}
        near: 'failed with error (?:code )?no kernel image|\.(?:cuh?|h):\d+\): no kernel image'
      # An engine's own kernels cover fewer of these cards than its torch does.
      - when: {gpu_fit: false, engine: true, capability: '<10'}
    unless: 'is not compatible with the current PyTorch|no longer supports this GPU'
    title: A compiled extension has no kernels for your GPU
    fix:
      - first:
          - include: below-oldest-gpu
          - include: own-image
          - {when: {jetson: true}, text: 'Published wheels have no code for a Jetson. Take a container that was built for your JetPack, or build the package with `TORCH_CUDA_ARCH_LIST={capability}`.'}
          - when: {mixed_gpus: true}
            text: Your GPUs are of different generations, and kernels that are compiled on the spot may be built for only one. Use cards of one kind, by listing only those in `CUDA_VISIBLE_DEVICES`.
          - when: {engine: SGLang}
            near: '(?:KVCache|FromProbs?) failed with'
            unless: '(?:attention|sampling)-backend[ =](?:triton|pytorch)'
            never: {capability: '<7.5', sglang: '<0.3.1'}  # That release added the two options.
            text: That kernel is FlashInfer's. Start the server with `--attention-backend triton --sampling-backend pytorch`, which avoids that kernel.
          - when: {capability: '<7', engine: true}
            text: Published builds of {engine} have no kernels for cards older than Volta, such as {your_gpu} (`{gpu_sm}`). No option or reinstall will help.
          - when: {capability: '<8', engine: vLLM}
            needs: 'enable.lora|LoRARequest'
            never: {vllm: '>=0.5.4', torch: '>=2.4'}
            text: This vLLM's LoRA kernels are only for `sm_80` and later, and {your_gpu} is `{gpu_sm}`. Merge the adapter into the model with PEFT's `merge_and_unload()`, and load the result without `enable_lora`.
          - when: {capability: '<8', engine: true}
            text: This release of {engine} has a kernel that was not built for {your_gpu} (`{gpu_sm}`), as many are only for `sm_80` and later. Reinstalling it or torch will not help. You need a newer card, or a release or options that do not use that kernel.
          - {when: {capability: '>=10'}, include: newer-engine}
          - when: {engine: true}
            text: One of {engine}'s kernels was not built for {your_gpu}, so reinstalling torch will not help. [Its guide]({engine_docs}) lists the builds for each kind of hardware.
          - when: {capability: '<8', culprit: true}
            text: The traceback ends in {the_culprit}. Many such libraries no longer support cards older than Ampere, such as {your_gpu} (`{gpu_sm}`). In that case, no other wheel of that release will help. Turn off the feature that uses it, or go back to a release that lists your card.
          - when: {known_culprit: [mmcv, torch-scatter, torch-sparse, torch-cluster, gsplat, deepspeed, sageattention]}
            text: '{the_culprit} was built without code for {your_gpu}. Compile it for your GPU, which needs the CUDA toolkit.'
            run:
              - '{set_arch_list}'
              - {install: '{culprit_pin}', options: '--force-reinstall --no-deps --no-build-isolation --no-cache-dir --no-binary {known_culprit}'}
          - when: {known_culprit: [xformers, flash-attn, bitsandbytes], capability: '>=10'}
            text: '{the_culprit} was built without code for {your_gpu}. Upgrade it, as later releases support that GPU.'
            run: {install: '{known_culprit}', options: --upgrade --no-deps --no-build-isolation}
          - all:
              - first:
                  - when: {culprit: true}
                    text: The traceback ends in {the_culprit}. That, or a compiled package that it calls, was built without code for {your_gpu}, so reinstalling torch will not help.
                  - A compiled package on top of torch was built without code for {your_gpu}, so reinstalling torch will not help. To find that package, run again with `CUDA_LAUNCH_BLOCKING=1` set, and see where the traceback ends.
              - first:
                  - text: 'If you built that package yourself, set this, delete its `build` folder and install it again:'
                    run: '{set_arch_list}'
                  - Install a build of that package that supports your GPU, or build it from source with `TORCH_CUDA_ARCH_LIST` set to your compute capability.
    canonical: null
    examples:
      - |
        RuntimeError: CUDA error: no kernel image is available for execution on the device
        PyTorch version: 2.5.1+cu124
        OS: Ubuntu 22.04
        GPU 0: NVIDIA GeForce RTX 4090
      - 'RuntimeError: RMSNorm failed with error code no kernel image is available for execution on the device'
  - id: gpu-too-new
    when: {gpu_fit: too-new}
    title: This PyTorch build has no kernels for your GPU
    fix:
      - first:
          - Your {gpu} is `{gpu_sm}`, and {your_torch} supports only up to `{highest_sm}`.
          - Your {gpu} is `{gpu_sm}`, which is too new for this torch's CUDA {torch_cuda}.
      - when: {install_command: false, capability: '>=10'}
        text: Your GPU needs torch 2.7 or later, built for CUDA 12.8 or later. No `cu126` wheel works on it, not even the newest.
      - first: [{include: own-image}, {never: {install_docs: true}, include: newer-engine}, {include: install}]
    related: https://github.com/pytorch/pytorch/issues/151376
    examples: |
      NVIDIA GeForce RTX 5070 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
      The current PyTorch install supports CUDA capabilities sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90.
  - id: gpu-too-old
    when: {gpu_fit: too-old}
    title: This PyTorch build no longer supports your GPU
    fix:
      - first:
          - Your {gpu} is `{gpu_sm}`, and {your_torch} supports only `{lowest_sm}` and newer.
          - Your {gpu} is `{gpu_sm}`, which this torch's CUDA {torch_cuda} no longer supports.
      - when: {install_command: false, no_fit: false, capability: '>=5,<7.5'}
        text: The last builds for Maxwell, Pascal and Volta cards are those of torch 2.14 on the `cu126` index.
      - first:
          - when: {below_oldest_gpu: true}
            text: This project needs compute capability {oldest_gpu} or higher too, so another torch will not help.
          - include: install
    examples: |
      NVIDIA GeForce GTX 1080 with CUDA capability sm_61 is not compatible with the current PyTorch installation.
      The current PyTorch install supports CUDA capabilities sm_75 sm_80 sm_86 sm_90 sm_100 sm_120.
  - id: torch-build
    when: {gpu: true}
    any:
      - needs: 'is not compatible with the current PyTorch|no longer supports this GPU'
      # Most builds lack the newest and the oldest cards, so there torch is the likely one.
      - {when: {capability: ['>=12', '<7']}}
      # The torches of these Pythons were by default built for CUDA 10, which ends before Ampere.
      - {when: {capability: '>=8', python: '<3.8', torch: false}}
    title: This PyTorch build has no kernels for your GPU
    never: {below_oldest_gpu: true}
    fix:
      - first:
          - include: own-image
          - {when: {capability: '>=10'}, never: {install_docs: true}, include: newer-engine}
          - include: install
    examples: 'NVIDIA GeForce RTX 3090 with CUDA capability sm_86 is not compatible with the current PyTorch installation.'
fix:
  - first:
      - include: below-oldest-gpu
      - include: own-image
      - when: {gpu: true}
        all:
          - 'Either torch or a compiled extension was built without code for {your_gpu} (`{gpu_sm}`). If `torch.ones(1).cuda() + 1` works in Python, the extension is at fault: replace it, or rebuild it with your GPU in `TORCH_CUDA_ARCH_LIST`. If that line fails too, install a torch build that supports your GPU.'
          # Later builds cover all but the oldest and the newest cards.
          - {any: [{when: {torch: '<2'}}, {when: {jetson: true}}], include: install}
      - {when: {missing_fact: capability}, include: general-install}
      - when: {engine: true}
        text: Each build of {engine} has kernels for some GPUs only, so please post the output of `nvidia-smi -L`.
      - when: {torch: true}
        text: The right build depends on your GPU, so please post its name. An RTX 50 card needs torch 2.7 or later, built for CUDA 12.8 or later. A GTX 10 card needs a build for CUDA 12.6 (`cu126`) or older.
      - The right build depends on your GPU, so please post its name and your torch version. An RTX 50 card needs torch 2.7 or later, built for CUDA 12.8 or later. A GTX 10 card needs a build for CUDA 12.6 (`cu126`) or older.
labels: 'install: wrong build'
canonical: https://github.com/pytorch/pytorch/issues/31285
examples:
  match: 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
  no_match:
    - 'RuntimeError: HIP error: no kernel image is available for execution on the device'
    - 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
    - |
      Repo: sgl-project/sglang
      Title: The w4a8 GEMM cannot be initialised on sm120
      The kernel is written for Sm90 only, and my card is Blackwell.
    - 'This is not the usual "no kernel image is available" error: the process hangs.'
    - |
      Title: The build fails with a missing header
      TORCH_CUDA_ARCH_LIST="7.0+PTX;8.0;9.0" pip install .
      fatal error: Python.h: No such file or directory
