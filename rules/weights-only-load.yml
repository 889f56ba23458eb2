id: weights-only-load
title: '`torch.load` refused the objects in this checkpoint'
about: torch
match:
  - 'Weights only load failed|In PyTorch 2\.6, we changed the default value|Cannot use \W{0,2}weights_only=True\W{0,2} with (?:TorchScript|files saved in the legacy)'
  - pattern: 'Unsupported global: GLOBAL \w|was not an allowed global|WeightsUnpickler error: (?:Unsupported (?:global|class)|Can only )'
    example: 'WeightsUnpickler error: Unsupported global: GLOBAL argparse.Namespace was not an allowed global by default.'
# These operands are the first bytes of an HTML page and of a Git LFS pointer: a bad download.
unless: 'Unsupported operand (?:60|118)\b'
fix:
  - Since torch 2.6, `torch.load` loads only tensors and a few allowed types by default, because any other object in a file can run code.
  - first:
      - near: '\.load\([^\n]*weights_only ?= ?True'
        text: This call asks for that check itself. Only if you trust the file's source, change `weights_only=True` to `weights_only=False` there.
      - when: {environment: [notebook, colab]}
        text: '**Only if you trust the file''s source**, turn the check off in a cell above the one that fails:'
        run: &unchecked {set: TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1}
      - all:
          - text: '**Only if you trust the file''s source**, turn the check off for this terminal, and run the program again from it:'
            run: *unchecked
          - {never: {os: true, posix: true}, text: 'In Windows'' command prompt, write `set "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1"`.'}
  - first:
      - {when: {culprit: true}, text: 'The call to `torch.load` is in {the_culprit}, and a newer release of that may not need this.'}
      - For a file that you trust, adding `weights_only=False` to the `torch.load` call in `{script}` does the same for that one call.
      - needs: 'Unsupported (?:global|class)|not an allowed global'
        unless: '\bI (?:added|tried|used)\b'
        text: The lasting fix is to save only a state dict. Or, if you trust the classes that the error names, pass them to `torch.serialization.add_safe_globals`, and repeat until it names no more.
labels: usage
canonical: https://github.com/pytorch/pytorch/pull/141304
examples:
  match: '_pickle.UnpicklingError: Weights only load failed. This file can still be loaded'
  no_match:
    - 'FutureWarning: You are using `torch.load` with `weights_only=False` (the current default value)'
    - |
      _pickle.UnpicklingError: Weights only load failed.
      WeightsUnpickler error: Unsupported operand 118
