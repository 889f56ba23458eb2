id: torch-six-removed
title: This code uses `torch._six`, which torch has removed
about: torch
match:
  - 'No module named .?torch\._six|cannot import name \S+ from .?torch\._six|module .torch. has no attribute ._six|module .torch\._six. has no attribute'
  - pattern: 'cannot import name \S+$(?<=from torch\._six import [^\n]+\s+ImportError: [^\n]+)'
    example: |
      from torch._six import container_abcs
      ImportError: cannot import name 'container_abcs'
  - pattern: 'torch\._six'
    in: [title, prose]
    weak: true
    example: The code still imports torch._six, and stops there.
fix: Update {the_culprit}. If the code is yours, replace `container_abcs` with `collections.abc`, `string_classes` with `str`, `int_classes` with `int` and `inf` with `torch.inf`. The `six` package is unrelated.
labels: 'install: packages'
canonical: https://github.com/pytorch/pytorch/pull/94709
examples:
  match:
    - "ModuleNotFoundError: No module named 'torch._six'"
    - "ImportError: cannot import name 'container_abcs' from 'torch._six'"
  no_match: "ModuleNotFoundError: No module named 'six'"
