id: mps-unsupported
title: Apple's MPS back end lacks something that this model uses
about: torch
match:
  - pattern: 'not current(?:ly)? (?:implemented|supported) (?:for|on) (?:the )?MPS device|Could not run .\w+::[\w.]+. with arguments from the .(?:Sparse)?MPS. backend'
    with: {lacks: operator}
  - pattern: '(?:aten|torchvision)::[\w.]+\W{0,2} (?:is )?not (?:implemented|supported) (?:for|on) (?:the )?MPS'
    with: {lacks: operator}
    example: |
      Title: aten::_fft_r2c not implemented for MPS
      It stops there.
  - pattern: 'convert a MPS Tensor to float64|MPS framework doesn.t support float64|Cannot convert a float64 Tensor to MPS'
    with: {lacks: float64}
  - pattern: 'convert Float8_\w+ to the MPS backend'
    with: {lacks: float8}
  - pattern: 'Undefined type Float8_e'
    when: {accelerator: apple}
    with: {lacks: float8}
    example: 'On my MacBook: RuntimeError: Undefined type Float8_e4m3fn'
  - pattern: 'The MPS backend is supported on MacOS (?P<macos>1\d\.\d)\+'
  - pattern: 'BFloat16 is not supported on MPS|convert BFloat16 to the MPS backend|MPS BFloat16 is only supported on'
    with: {lacks: bfloat16}
  - pattern: 'channels > 65536 not supported'
    with: {lacks: channels}
  - pattern: 'unsupported autocast device_type .mps'
    with: {lacks: autocast}
  - pattern: 'MPS does not support \w+(?: op)? (?:with|for) \w+|MPS: Unsupported Border padding|Adaptive pool MPS: input sizes must|Unsupported type byte size: Complex'
    never: {failure: warning}
    example: 'RuntimeError: MPS does not support cumsum op with int64 input'
  - 'Conv(?:Transpose)? ?3D is not supported on MPS|to the MPS backend but it does not have support for that dtype(?<!(?:Float8_\w{1,12}|BFloat16) to the[^\n]{50,70})'
# Asking torch for the operator is a feature request, however it is worded, and its developers tag their own titles.
unless: '\A.*\b(?:add|implement|request)\b.{0,40}\baten::|\A\[MPS\]'
causes:
  - id: old-macos
    when: {macos: true}
    title: This torch needs macOS {macos} for Apple's GPU
    fix: Update macOS to {macos} or later, or run on the `cpu` device. If `sw_vers` shows that you already have that version, this Python is probably built for Intel, so use an arm64 one.
    examples: 'RuntimeError: The MPS backend is supported on MacOS 13.0+.Current OS version can be queried using `sw_vers`'
  - id: operator
    when: {lacks: operator}
    title: This torch lacks an operator on Apple's GPU
    fix:
      - text: 'Let that operator run on the CPU, which is slower. Set this before Python starts, and run the program from the same terminal:'
        unless: 'PYTORCH_ENABLE_MPS_FALLBACK(?!=1\W{0,2} to use the CPU)\W{1,6}1'
        run: {set: PYTORCH_ENABLE_MPS_FALLBACK=1}
      - needs: 'PYTORCH_ENABLE_MPS_FALLBACK(?!=1\W{0,2} to use the CPU)\W{1,6}1'
        text: '`PYTORCH_ENABLE_MPS_FALLBACK=1` works only if it is set before torch is imported. If it fails even so, run on the `cpu` device.'
      - Each release of torch adds operators, so an upgrade may fix this.
    related: https://github.com/pytorch/pytorch/issues/141287
    examples: "NotImplementedError: The operator 'aten::_fft_r2c' is not currently implemented for the MPS device."
  - id: float64
    when: {lacks: float64}
    title: Apple's GPU has no float64
    fix:
      - first:
          - {near: 'dtype=torch\.(?:float64|double)', text: 'Change that `dtype` to `torch.float32`.'}
          - Call `.float()` on the tensor before it is moved to `mps`, as NumPy's arrays are float64 unless told otherwise.
      - Upgrading or setting `PYTORCH_ENABLE_MPS_FALLBACK` will not help.
      - include: failing-call
    canonical: https://github.com/pytorch/pytorch/issues/122602
    examples: "TypeError: Cannot convert a MPS Tensor to float64 dtype as the MPS framework doesn't support float64."
  - id: float8
    when: {lacks: float8}
    title: Apple's GPU has no fp8
    fix: Use the model's float16 or bfloat16 weights in place of the fp8 ones, and turn off any fp8 option. `PYTORCH_ENABLE_MPS_FALLBACK` does not help with data types.
    related: https://github.com/pytorch/pytorch/issues/132624
    examples: 'TypeError: Trying to convert Float8_e4m3fn to the MPS backend but it does not have support for that dtype.'
  - id: bfloat16
    when: {lacks: bfloat16}
    title: This Mac or this torch has no bfloat16 on the GPU
    fix: Use `torch.float16` or `torch.float32` in place of `torch.bfloat16`. bfloat16 needs Apple silicon, macOS 14 and torch 2.3 or later, with a Python built for arm64.
    canonical: https://github.com/pytorch/pytorch/pull/119641
    examples: 'TypeError: BFloat16 is not supported on MPS'
  - id: autocast
    when: {lacks: autocast}
    title: This torch has no autocast on Apple's GPU
    fix: {text: 'torch 2.5 added it, so upgrade.', run: {install: torch>=2.5 torchvision torchaudio, options: --upgrade}}
    examples: "RuntimeError: User specified an unsupported autocast device_type 'mps'"
  - id: channels
    when: {lacks: channels}
    title: This convolution is too large for Apple's GPU here
    fix: Update to macOS 15.1 or later and a current torch, or run on the `cpu` device. The fallback variable that the message suggests does not help.
    related: https://github.com/pytorch/pytorch/issues/144445
    examples: 'NotImplementedError: Output channels > 65536 not supported at the MPS device.'
fix: Upgrade torch, as each release adds to what `mps` can do. If that is not enough, run on the `cpu` device.
labels: usage
examples:
  match: 'RuntimeError: Conv3D is not supported on MPS'
  no_match:
    - 'RuntimeError: MPS backend out of memory (MPS allocated: 5 GB)'
    - 'RuntimeError: Placeholder storage has not been allocated on MPS device!'
    - "UserWarning: The operator 'aten::nonzero' is not currently supported on the MPS backend and will fall back to run on the CPU."
