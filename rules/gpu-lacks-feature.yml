id: gpu-lacks-feature
title: Your GPU is too old for this feature
about: torch
match:
  - pattern: 'Bfloat16 is only supported on GPUs with|CUDA Device does not support bfloat16|capability [5-7]\.\d\) doesn.t support torch\.bfloat16|bf16 is only supported on A100|Feature .{1,20}bf16\S* requires \.target sm_80'
    unless_near: 'xFormers wasn.t buil[dt] with CUDA'
    with: {feature: bfloat16, least: '8.0'}
  # These are also said without any GPU, or have other causes.
  - pattern: 'setup doesn.t support bf16/gpu|bf16 mixed precision requires PyTorch|cutlassF: no kernel found to launch|CUBLAS_STATUS_NOT_SUPPORTED[^\n]{0,200}CUDA_R_16BF'
    when: {capability: '<8'}
    with: {feature: bfloat16, least: '8.0'}
    example: |
      ValueError: Your setup doesn't support bf16/gpu.
      GPU 0: Tesla T4
  - pattern: 'tf32 requires Ampere or a newer'
    with: {feature: TF32, least: '8.0'}
  - pattern: 'Requested (?:int8_)?float16 compute type, but the target device'
    when: {capability: '<7'}
    with: {feature: Fast float16, least: '7.0'}
  - pattern: 'Unsupported CUDA architecture: sm(?:6\d|7[05])\b'
    near: 'sageatt'
    with: {feature: SageAttention 2, least: '8.0'}
  - pattern: 'Flash.?Attention[ -]?2? only supports? Ampere'
    with: {feature: FlashAttention 2, least: '8.0'}
  - pattern: 'fp8e4nv (?:data type is )?not supported (?:in this arch|on CUDA arch)|_scaled_mm is only supported on (?:CUDA )?devices with|Conversion from/to f8e4m3nv is only supported'
    with: {feature: fp8, least: '8.9'}
  # It has checked the GPU itself, and the cards that it names are only examples.
  - pattern: 'FP8 quantized models is only supported on GPUs'
    with: {feature: fp8}
    example: 'ValueError: FP8 quantized models is only supported on GPUs with compute capability >= 8.9 (e.g 4090/H100), actual = `8.0`'
  - pattern: 'too old to be supported by the triton|GPUTooOldForTriton|Triton only supports devices of CUDA Capability'
    never: {failure: warning}
    with: {feature: Triton, least: '7.0'}
  - pattern: 'quantization (?:method \w+|scheme) is not supported for \W{0,4}the current GPU\. Min(?:imum)? capability'
    with: {feature: quantisation}
  - pattern: '(?:only supports|requires(?: GPUs with)?) sm_?(?P<least>7[05]|8[09]|90) (?:and|or) (?:above|newer|higher|later)'
    when: {exception: true}
  - pattern: '(?:only (?:supported|available) on|requires?) (?:an? )?(?:NVIDIA |CUDA )?(?:(?:GPUs?|devices?) (?:with|of) )?compute capability (?:of )?(?:>= ?|at least )?(?P<least>\d\d?\.\d)\b'
    when: {exception: true, capability: true}
    example: |
      GPU 0: Tesla V100-SXM2-16GB
      ValueError: This format is only supported on GPUs with compute capability >= 7.5
never: {other_hardware: true, gpu_has_feature: true}
outranks: [torch-too-old]
consequences: ['No operator found for', 'CompilationError', 'BackendCompilerFailed', 'ptxas']
causes:
  - id: bfloat16
    when: {feature: bfloat16}
    title: Your GPU has no bfloat16
    fix:
      - &needs
        first:
          - '{feature} needs compute capability {least}, and {your_gpu} has {capability}.'
          - '{feature} needs a GPU of compute capability {least} or higher. A new driver or a reinstall will not help.'
      - first:
          - {near: 'Bfloat16 is only supported on GPUs|doesn.t support torch\.bfloat16', text: 'Use float16: pass `--dtype half` (or `dtype="half"`). If the output turns to NaN or nonsense, use float32.'}
          - {near: 'bf16 mixed precision', text: 'Set the mixed precision to `fp16` (`--mixed_precision fp16`).'}
          - {near: 'bf16/gpu', text: 'Train with `fp16=True` in place of `bf16=True`.'}
          - Ask for float16 (`fp16`) in place of `{bfloat16_option}`. If the output turns to NaN or nonsense, use float32.
          - Use the program's option for float16, or replace `torch.bfloat16` with `torch.float16`. If the output turns to NaN or nonsense, use float32.
    examples: 'RuntimeError: Current CUDA Device does not support bfloat16. Please switch dtype to float16.'
  - id: flash-attention
    when: {feature: FlashAttention 2}
    title: FlashAttention does not run on your GPU
    fix:
      - *needs
      - first:
          - {near: 'transformers_modules', never: {needed: flash_attn}, text: 'A model''s own code usually uses flash-attn only if it is installed, so uninstall it.', run: {uninstall: flash-attn}}
          - {when: {through: sglang}, text: 'Pass `--attention-backend triton`.'}
          - {when: {through: transformers}, text: 'Load the model with `attn_implementation="sdpa"`, or `"eager"` if it refuses that.'}
          - Turn FlashAttention off in the program's options. In transformers, load the model with `attn_implementation="sdpa"`.
    canonical: https://github.com/Dao-AILab/flash-attention/issues/762
    examples: 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
  - id: fp8
    when: {feature: fp8}
    title: Your GPU has no fp8 (e4m3) kernels
    fix:
      - *needs
      - first:
          - {needs: 'comfy|\b(?:compile|sampler|loader) node', text: 'Choose `fp8_e5m2` in place of `fp8_e4m3fn`, for the weights and the quantisation, or disconnect the compile node.'}
          - The weights of `{fp8_model}` are fp8. Load that model's release without `FP8` in its name, or an AWQ or GPTQ one if that is too large for your GPU.
          - Remove `{fp8_option}`.
          - Use weights that are not fp8, such as the model's bfloat16 or 4-bit release, and turn off any fp8 option.
    examples: 'ValueError: type fp8e4nv not supported in this architecture.'
  - id: triton
    when: {feature: Triton}
    title: '`torch.compile` does not run on your GPU'
    fix:
      - *needs
      - {text: 'Turn compiling off, and start the program from the same terminal:', run: {set: TORCHDYNAMO_DISABLE=1}}
    canonical: https://github.com/triton-lang/triton/issues/161
    examples: 'RuntimeError: Found NVIDIA GeForce GTX 1080 which is too old to be supported by the triton GPU compiler'
  - id: option
    when: {feature: [TF32, Fast float16, SageAttention 2]}
    fix:
      - *needs
      - first:
          - {when: {feature: TF32}, text: 'Pass `--tf32 False`.'}
          - {when: {feature: Fast float16}, text: 'Pass `--compute_type int8` or `--compute_type float32`.'}
          - Choose `sdpa` as the attention mode, and in ComfyUI start without `--use-sage-attention`.
    examples:
      - 'ValueError: --tf32 requires Ampere or a newer GPU arch, cuda>=11 and torch>=1.7'
      - |
        File "/env/site-packages/sageattention/core.py", line 150, in sageattn
        ValueError: Unsupported CUDA architecture: sm75
      - |
        whisperx on my GTX 1060:
        ValueError: Requested float16 compute type, but the target device or backend do not support efficient float16 computation.
  - id: quantisation
    when: {feature: quantisation}
    title: This quantisation does not run on your GPU
    fix: No driver or reinstall changes that. Use the model's float16 weights, or a release of it in a format that {your_gpu} supports.
    examples: 'ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.'
fix:
  - first: ['No driver or reinstall raises {your_gpu} above compute capability {capability}.', No driver or reinstall changes that.]
  - Turn the feature off, or use a newer GPU.
labels: usage
examples:
  match: 'RuntimeError: This kernel only supports sm80 and above.'
  no_match:
    - |
      GPU 0: NVIDIA GeForce RTX 4090
      ValueError: type fp8e4nv not supported in this architecture.
    - 'requires device with capability < (9, 0) but your GPU has capability (12, 0) (too new)'
    - '[WARNING] Found Tesla P40 which is too old to be supported by the triton GPU compiler'
    - "ValueError: Your setup doesn't support bf16/gpu."
