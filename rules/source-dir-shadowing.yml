id: source-dir-shadowing
title: Python is importing a local `torch` folder, not the installed package
match:
  - 'Failed to load PyTorch C extensions|PyTorch has loaded the .torch/_C. folder'
  - 'No module named .?torch\._C(?![\w.])|from .torch\._C. \(unknown location\)'
  - pattern: 'No module named ''?(?:_C|torch\.version)\b|name ''_C'' is not defined'
    near: 'torch[/\\]__init__\.py|(?:py)?torch (?:git |source )?(?:checkout|repo|source)'
  - 'partially initialized module .torch. has no attribute(?<=[/\\"]torch\.py[\s\S]{0,600})'
# The same message from an installed copy means a broken install, or another Python's.
unless: '-packages[/\\]+torch[/\\]+_+init_+\.py'
fix: Python looks in the current folder first, and finds PyTorch's source tree, or your own `torch.py` or `torch/`. Start Python from another folder, or rename yours. To work on PyTorch itself, install the checkout with `python -m pip install --no-build-isolation -v -e .`.
labels: usage
canonical: https://github.com/pytorch/pytorch/issues/1633
examples:
  match: |
    File "/src/pytorch/torch/__init__.py", line 1016, in <module>
    ImportError: Failed to load PyTorch C extensions:
  no_match:
    - |
      File "/env/lib/python3.9/site-packages/torch/__init__.py", line 209, in <module>
      ImportError: Failed to load PyTorch C extensions:
    - "ModuleNotFoundError: No module named 'vllm._C'"
