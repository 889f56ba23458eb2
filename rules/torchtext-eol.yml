id: torchtext-eol
title: torchtext was not built for this PyTorch
about: torch
match:
  - '(?:libtorchtext|_torchtext)\.\w+[^\n]{0,20}(?:undefined symbol|Symbol not found)|Could not load this library: \S*libtorchtext'
  - pattern: 'WinError 127|undefined symbol|Symbol not found'
    near: 'torchtext[\\/]+_extension\.py|_load_lib\(.libtorchtext'
    example: |
      File "C:\env\torchtext\_extension.py", line 50, in _load_lib
      OSError: [WinError 127] The specified procedure could not be found
  - pattern: 'WinError 127|undefined symbol'
    needs: '\A.*torchtext|import(?:ing)? torchtext'
    in: [title, prose]
    weak: true
    example: 'When I import torchtext I get WinError 127.'
outranks: [extension-abi-mismatch, windows-missing-dll]
fix:
  - first:
      - text: Each torchtext release works with only one torch release, and {your_torch} goes with {matching_torchtext}.
        run: '{torchtext_command}'
      # Code of that time needs `Field` and the like, which 0.18 lacks.
      - any:
          - when: {python: '<3.8'}
          - when: {torch: '<2.3'}
          - near: 'torchtext[\\/.]+legacy|from torchtext import data\b|torchtext\.data import [^\n]{0,40}(?:Field|Iterator)'
        text: Each torchtext release works with only one torch release. Install the one that [its table](https://github.com/pytorch/text#installation) gives for {your_torch}, and not the latest, which has dropped much of the older API.
      - when: {os: windows}
        any: [{when: {gpu: true}}, {never: {accelerator: true, build: cpu}}]
        never: &ruled-out {python: '>=3.13', capability: '>=10', torch_bounds: true}
        text: &going-back Development stopped at torchtext 0.18.0, which works with torch 2.3 only. The command below installs that torch, with torchvision and torchaudio. If other projects use this environment, make a new one first. That torch has known `torch.load` vulnerabilities, so load only files that you trust.
        run: {install: torch==2.3.1 torchvision==0.18.1 torchaudio==2.3.1 torchtext==0.18.0 numpy<2, options: --index-url https://download.pytorch.org/whl/cu121}
      - never: *ruled-out
        text: *going-back
        run: {install: torch==2.3.1 torchvision==0.18.1 torchaudio==2.3.1 torchtext==0.18.0}
      - Development stopped at torchtext 0.18.0, which works with torch 2.3 only, although pip installs it beside later ones. Remove the dependency, or use `torch==2.3.1 torchtext==0.18.0` in an environment of its own, with Python 3.8 to 3.12. That torch has known `torch.load` vulnerabilities, so load only files that you trust.
  - include: project-limits
labels: 'install: packages'
related: https://github.com/pytorch/text/issues/2283
examples:
  match: 'OSError: /env/torchtext/lib/libtorchtext.so: undefined symbol: _ZN5torch3jit17parseSchemaOrNameERKSs'
  no_match: "ModuleNotFoundError: No module named 'torchtext.legacy'"
