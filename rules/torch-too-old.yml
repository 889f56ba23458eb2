id: torch-too-old
title: This needs a newer torch than you have
about: torch
match:
  - pattern: 'No module named\W{1,4}torch\.|cannot import name \S+ from\W{1,4}torch\b|torch[\w.]*\W{1,4}has no attribute|unexpected keyword argument'
    when: {skewed: torch, skew: too-old}
    # torch's own import is a broken install, and torchvision's a pair that does not match.
    never: {asked_by: itself, asker: torchvision}
    example: "AttributeError: module 'torch' has no attribute 'float8_e4m3fn'"
  # torchao takes up torch's private names as they come, and the tables do not have those.
  - pattern: 'cannot import name|No module named|has no attribute'
    when: {asker: torchao, missing_package: torch}
    never: {skew: true, missing: package, torch: '>=2.7'}
    example: |
      File "/env/site-packages/torchao/kernel/bsr_triton_ops.py", line 12, in <module>
      ImportError: cannot import name 'warn_once' from 'torch._dynamo.utils'
  - pattern: 'Disabling PyTorch because PyTorch >= (?P<since>\d\.\d+)\S* is required but found (?P<running>\d\.\d+)'
    with: {demander: transformers}
    example: 'Disabling PyTorch because PyTorch >= 2.4 is required but found 2.1.2'
  - pattern: 'require users to upgrade torch to at least v2\.6|serious vulnerability issue in .torch\.load'
    with: {since: '2.6', reason: vulnerability}
    example: 'ValueError: Due to a serious vulnerability issue in `torch.load`, even with `weights_only=True`, we now require users to upgrade torch to at least v2.6'
  - pattern: 'Error: [^\n]{0,120}\b(?:requires?|needs) (?:py)?torch(?: version)? ?>= ?(?P<since>[12]\.\d++)(?![\d.]* and )'  # With "and", the other demand is the one that fails.
    never: {failure: installer}
    example: 'ImportError: This attention backend requires torch>=2.5.'
  - pattern: 'is_autocast_enabled\(\) takes no arguments'
    with: {since: '2.4'}
    example: 'TypeError: is_autocast_enabled() takes no arguments (1 given)'
  - pattern: 'infer_schema\(func\): Parameter \w+ has unsupported type torch\.Tensor\.'
    with: {since: '2.5'}
    example: 'ValueError: infer_schema(func): Parameter q has unsupported type torch.Tensor. The valid types are'
  - pattern: 'infer_schema\(func\): Parameter \w+ has unsupported type (?-i:list)\[(?:int|float|bool|torch\.Tensor)\]'
    with: {since: '2.7'}
    example: 'ValueError: infer_schema(func): Parameter stride has unsupported type list[int]. The valid types are'
  - pattern: 'argument of type .NoneType. is not iterable'
    with: {since: '2.5', reason: parallel-styles}
    near: 'not in ALL_PARALLEL_STYLES'
    example: |
      if v not in ALL_PARALLEL_STYLES:
      TypeError: argument of type 'NoneType' is not iterable
never: {torch_fits: true}
consequences: ['requires the PyTorch library but it was not found', 'name .(?:nn|torch|LRScheduler). is not defined', 'Could not load model \S+ with any of']
outranks: [torch-not-installed, weights-only-load]
causes:
  - id: vulnerability
    when: {reason: vulnerability}
    title: transformers loads `.bin` weights only with torch 2.6 or later
    fix:
      - Older releases of torch can be made to run code from such a file. If the model also has `.safetensors` weights, load those with `use_safetensors=True`, which needs no upgrade.
      - include: newer-torch
    canonical: https://github.com/huggingface/transformers/pull/37785
    examples: 'ValueError: we now require users to upgrade torch to at least v2.6 in order to use the function.'
  - id: parallel-styles
    when: {reason: parallel-styles}
    title: transformers 4.52 fails with a torch before 2.5
    fix: [{text: transformers 4.51 does not have this problem., run: {install: 'transformers>=4.51,<4.52'}}]
    examples: |
      if v not in ALL_PARALLEL_STYLES:
      TypeError: argument of type 'NoneType' is not iterable
  - id: torchao
    when: {asker: torchao}
    title: Your torchao needs a newer torch than you have
    fix:
      - {when: {skew: true}, include: name-history}
      - first:
          - never: {needed: torchao}
            all:
              - {text: 'Other libraries import torchao whenever it is installed. Unless you quantise with it, remove it.', run: {uninstall: torchao}}
              - If you do need it, install an older torchao, or else a newer torch.
          - include: newer-torch
    examples: |
      File "/env/site-packages/torchao/quantization/quant_primitives.py", line 191, in <module>
      AttributeError: module 'torch' has no attribute 'int1'
  - id: transformers
    any: [{when: {demander: transformers}}, {when: {asker: transformers}}]
    when: {old_torch: '>=2.0,<2.4'}
    title: Your transformers needs a newer torch than you have
    fix:
      - {when: {skew: true}, include: name-history}
      - first:
          - {when: {old_torch: '<2.1'}, text: 'transformers 4.49 still works with torch 2.0.', run: {install: transformers<4.50}}
          # 5 turns such a torch off, so a name that it lacks is wanted by a late 4.
          - {when: {skew: true}, never: {asker_version: '<4.52'}, text: 'transformers 4.51 still works with torch 2.1 to 2.3.', run: {install: transformers<4.52}}
          - {when: {old_torch: '<2.2'}, text: 'transformers 4.55 still works with torch 2.1.', run: {install: transformers<4.56}}
          - {never: {skew: true}, text: 'transformers 4 still works with torch 2.2 and 2.3.', run: {install: transformers<5}}
      - {unless: '{intel_mac}', text: 'If your model needs the newer transformers, upgrade torch to {first_release} or later instead, with torchvision and torchaudio.'}
    related: https://github.com/huggingface/transformers/issues/37238
    examples: 'Disabling PyTorch because PyTorch >= 2.1 is required but found 2.0.1'
  - id: diffusers
    when: {asker: diffusers, old_torch: '>=2.0,<2.4'}
    title: Your diffusers needs a newer torch than you have
    fix:
      - {when: {skew: true}, include: name-history}
      - {text: diffusers 0.30 still works with your torch., run: {install: diffusers<0.31}}
      - If your model needs the newer diffusers, upgrade torch to {first_release} or later instead, with torchvision and torchaudio.
    examples: |
      File "/env/site-packages/diffusers/models/attention_dispatch.py", line 451, in <module>
      AttributeError: module 'torch.library' has no attribute 'custom_op'
  - id: pinned
    when: {asker: [vllm, sglang]}
    fix:
      - {when: {skew: true}, include: name-history}
      - first:
          - when: {asker_installed: true}
            never: {other_hardware: true, engine_custom: true}
            first:
              - {when: {asker: vllm}, text: &repin '{asker} needs one exact torch version, and reinstalling it restores that torch. Install no other torch afterwards.', run: {install: '{pinning_package}'}}
              # Older releases of SGLang pin torch only in this extra.
              - {text: *repin, run: {install: 'sglang[srt]=={asker_version}'}}
          - '{asker} is built for one torch release. Install it again with its dependencies, by its own instructions, and install no other torch afterwards.'
    examples: |
      File "/env/site-packages/vllm/utils.py", line 40, in <module>
      AttributeError: module 'torch' has no attribute 'float8_e4m3fn'
fix:
  - {when: {skew: true}, include: name-history}
  - include: newer-torch
  - first:
      - If this project needs your current torch version, install an older {asker} instead.
      - {never: {own_culprit: true}, text: 'If this project needs your current torch version, install an older {culprit} instead.'}
labels: 'install: packages'
examples:
  no_match:
    - |
      AttributeError: module 'torch' has no attribute 'compile'
      torch==2.4.0
    - "AttributeError: module 'torch' has no attribute 'npu'"
    - 'ValueError: This kernel requires PyTorch >= 1.10 and a supported device.'
