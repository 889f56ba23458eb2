id: torchtext-eol
title: torchtext was not built for this PyTorch
match:
  - '(?:libtorchtext|_torchtext)\.\w+[^\n]{0,20}(?:undefined symbol|Symbol not found)|Could not load this library: \S*libtorchtext'
  - pattern: 'WinError 127|undefined symbol|Symbol not found'
    near: 'torchtext[\\/]+_extension\.py|_load_lib\(.libtorchtext'
  - pattern: 'WinError 127|undefined symbol'
    needs: '\A.*torchtext|import(?:ing)? torchtext'
    in: [title, prose]
    weak: true
outranks: [extension-abi-mismatch, windows-missing-dll]
fix:
  - first:
      - Each torchtext works with one torch only, and yours ({torch}) goes with `torchtext=={matching_torchtext}`.
      - Development stopped at torchtext 0.18.0, which works with torch 2.3 only, although pip installs it beside later ones. Remove the dependency, or use `torch==2.3.1 torchtext==0.18.0` in an environment of its own. That torch has known `torch.load` vulnerabilities, so load only files that you trust.
  - include: project-limits
labels: 'install: packages'
related: https://github.com/pytorch/text/issues/2283
examples:
  match: 'OSError: /env/torchtext/lib/libtorchtext.so: undefined symbol: _ZN5torch3jit17parseSchemaOrNameERKSs'
  no_match: "ModuleNotFoundError: No module named 'torchtext.legacy'"
