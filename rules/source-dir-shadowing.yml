id: source-dir-shadowing
title: Python is importing a local `torch` folder, not the installed package
about: torch
match:
  - 'Failed to load PyTorch C extensions|PyTorch has loaded the .torch/_C. folder'
  - pattern: 'No module named .?torch\._C(?![\w.])|from .torch\._C. \(unknown location\)'
    example: 'ModuleNotFoundError: No module named ''torch._C'''
  - pattern: 'No module named ''?(?:_C|torch\.version)\b|name ''_C'' is not defined'
    near: 'torch[/\\]__init__\.py|(?:py)?torch (?:git |source )?(?:checkout|repo|source)'
    example: 'In the pytorch checkout: ImportError: No module named _C'
  - pattern: 'partially initialized module .torch. has no attribute(?<=[/\\"]torch\.py[\s\S]{0,600})|\Wtorch\W is not a package|consider renaming \S{1,200}[/\\]torch\.py'
    example: |
      File "/proj/torch.py", line 2, in <module>
      AttributeError: partially initialized module 'torch' has no attribute 'rand'
# The same message from an installed copy means a broken install, or another Python's.
unless: '-packages[/\\]+torch[/\\]+_+init_+\.py'
outranks: [local-name-shadowing, broken-torch-install]
causes:
  - id: own-file
    near: '[/\\" ]torch\.py\b|\Wtorch\W is not a package'
    title: Your own `torch.py` hides PyTorch
    fix:
      - first:
          - when: {os: windows}
            text: 'Python looks beside your script first. In that folder, give the file another name:'
            run: move torch.py my_torch.py
          - text: 'Python looks beside your script first. In that folder, give the file another name:'
            run: mv torch.py my_torch.py
    examples: "ModuleNotFoundError: No module named 'torch.nn'; 'torch' is not a package"
fix:
  - first:
      - near: 'File "<(?:stdin|string)>"|^>>> '
        text: 'Python looks in the current folder first, and finds PyTorch''s source tree there. Go to another folder, and start Python again:'
        run: cd ..
      - Python looks first in the current folder and in the script's folder, and finds PyTorch's source tree or a `torch/` of yours. Start the script from another folder. If that `torch/` is your own code, rename it.
  - To work on PyTorch itself, run `python -m pip install --no-build-isolation -e .` in the checkout.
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
