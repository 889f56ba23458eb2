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
fix:
  - first:
      - when: {known_culprit: [timm, deepspeed, transformers, pytorch-lightning, kornia, torchmetrics]}
        unless: 'asserts? (?:\w+ )?timm'  # That code refuses any other release.
        text: Later releases of {known_culprit} no longer use it.
        run: '{culprit_upgrade}'
      - when: {culprit: true}
        text: The import is in {the_culprit}.
  - first:
      - when: {posix: true, asked_by: [source, library], asker_installed: false}
        never: {environment: [colab, notebook]}
        near: '_six import (?:inf|string_classes|int_classes|container_abcs)\s*$'
        text: 'Run this in the project''s folder to rewrite those imports, keeping the old files as `.bak`:'
        run: "grep -rl 'from torch._six import' --include='*.py' --exclude-dir=site-packages . | xargs sed -i.bak -E -e 's/torch\\._six import inf$/torch import inf/' -e 's/from torch\\._six import (str|int)(ing)?_classes$/\\1\\2_classes = \\1/' -e 's/from torch\\._six import container_abcs$/import collections.abc as container_abcs/'"
      - near: 'import container_abcs\s*$|name \W?container_abcs'
        text: To fix it by hand, replace `from torch._six import container_abcs` with `import collections.abc as container_abcs`.
      - near: '_six import inf\s*$'
        text: To fix it by hand, replace `from torch._six import inf` with `from torch import inf`.
      - near: 'import string_classes\s*$'
        text: To fix it by hand, replace `from torch._six import string_classes` with `string_classes = str`.
      - near: 'import int_classes\s*$|name \W?int_classes'
        text: To fix it by hand, replace `from torch._six import int_classes` with `int_classes = int`.
      - Delete the import of `torch._six`. Replace `container_abcs` with `collections.abc`, `string_classes` with `str`, `int_classes` with `int`, and `inf` with `torch.inf`. The `six` package is unrelated.
labels: 'install: packages'
canonical: https://github.com/pytorch/pytorch/pull/94709
examples:
  match:
    - "ModuleNotFoundError: No module named 'torch._six'"
    - "ImportError: cannot import name 'container_abcs' from 'torch._six'"
  no_match: "ModuleNotFoundError: No module named 'six'"
