id: weights-only-load
title: '`torch.load` refused the objects in this checkpoint'
about: torch
match:
  - 'Weights only load failed|In PyTorch 2\.6, we changed the default value|Cannot use \W{0,2}weights_only=True\W{0,2} with (?:TorchScript|files saved in the legacy)'
  - pattern: 'Unsupported global: GLOBAL \w|was not an allowed global|WeightsUnpickler error: Unsupported (?:global|class)'
    example: 'WeightsUnpickler error: Unsupported global: GLOBAL argparse.Namespace was not an allowed global by default.'
# These operands are the first bytes of an HTML page and of a Git LFS pointer: a bad download.
unless: 'Unsupported operand (?:60|118)\b'
fix: From 2.6, it loads only tensors and allowed types by default. Update the library that loads the file. If the code is yours, list what the file needs with `torch.serialization.get_unsafe_globals_in_checkpoint(path)`, and allow the classes that you trust with `add_safe_globals`. `weights_only=False` lets the file run any code, so use it only if you trust its source.
labels: usage
canonical: https://github.com/pytorch/pytorch/pull/141304
examples:
  match: '_pickle.UnpicklingError: Weights only load failed. This file can still be loaded'
  no_match:
    - 'FutureWarning: You are using `torch.load` with `weights_only=False` (the current default value)'
    - |
      _pickle.UnpicklingError: Weights only load failed.
      WeightsUnpickler error: Unsupported operand 118
