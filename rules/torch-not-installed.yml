id: torch-not-installed
title: The Python that runs this has no torch
about: torch
match:
  - pattern: 'No module named\W{1,4}torch(?:vision|audio)?(?![\w-]|\.\w)'
    example: "ModuleNotFoundError: No module named 'torch'"
  - pattern: 'No package metadata was found for (?P<absent>torch)(?![\w-])'
    example: 'importlib.metadata.PackageNotFoundError: No package metadata was found for torch'
  - pattern: 'requires the PyTorch library but it was not found|.torch. module not available\. Please install'
    with: {absent: torch}
    example: 'ImportError: AutoModel requires the PyTorch library but it was not found in your environment.'
  - pattern: 'Neither PyTorch nor TensorFlow >= 2\.0 have been found|None of PyTorch, TensorFlow >= 2\.0, or Flax have been found|At least one of TensorFlow 2\.0 or PyTorch should be installed'
    with: {absent: torch}
    weak: true
    example: 'Neither PyTorch nor TensorFlow >= 2.0 have been found. Models won''t be available.'
never: {in_build: true}
fallback: true
causes:
  - id: packaging-slip
    when: {asker_is_project: true, asker_installed: true}
    needs: '\A.*dependenc'
    mode: label
    labels: 'install: unclear'
    examples: |
      Repo: acme/speak
      Title: The client has an undeclared dependency on torch
      File "/env/site-packages/speak/client.py", line 3, in <module>
      ModuleNotFoundError: No module named 'torch'
  - id: python-2
    near: 'ImportError: No module named torch'
    never: {python: '>=3'}
    title: This ran on Python 2, which has no {missing_package}
    fix: Only Python 2 prints this message without quotes. Start the program with the Python that you installed {missing_package} into, usually `python3`, and without `sudo`.
    examples: 'ImportError: No module named torchvision'
  - id: another-python
    any:
      - when: {missing_version: true}
      - needs: '(?:already|have|is|been|successfully) installed|already satisfied: torch|(?:已经?|都)安?装'
    never: {environment: [comfyui-portable, comfyui-repack, one-click, web-ui, pinokio, colab, notebook]}
    title: '{missing_package} is installed in another Python than the one that runs this'
    fix:
      - Activate the environment that has it, and start the program with that environment's `python`, without `sudo` or a full path to another Python. In an IDE, select it as the interpreter.
      - To see which one runs, put `import sys; print(sys.executable)` above the import. `python -m pip show {missing_package}` must find it with that same Python.
    examples: |
      torch is installed, and yet:
      ModuleNotFoundError: No module named 'torch'
  - id: companion
    when: {missing_package: [torchvision, torchaudio]}
    title: '{missing_package} is not installed'
    fix:
      - first:
          - {text: 'It is a separate package, and must be the one made for {your_torch}.', run: '{missing_command}'}
          - {text: It is a separate package., never: {os: windows}, run: {install: '{missing_distribution}'}}
          - It is a separate package. Install it together with torch, by the command from https://pytorch.org/get-started/locally/.
    related: https://github.com/pytorch/pytorch/issues/4697
    examples: "ModuleNotFoundError: No module named 'torchvision'"
fix:
  - first:
      - {when: {accelerator: [nvidia, amd, intel]}, include: install}
      - {when: {install_docs: true}, include: install}
      - {any: [{when: {os: windows}}, {never: {os: true}, needs: '\bwindows\b|\b[A-Z]:\\'}], text: 'Install it with the command that https://pytorch.org/get-started/locally/ gives for your machine. On Windows, plain pip gives a build without GPU support.'}
      - {text: Install it., run: {install: 'torch{torch_bounds}'}}
      - text: 'Install it (https://pytorch.org/get-started/locally/ has the commands for particular GPUs).'
        run: {install: torch}
  - If you installed it before, it went into another Python, or that step failed. Activate that environment, or run the installer again and read its first error.
labels: 'install: packages'
related: https://github.com/pytorch/pytorch/issues/4827
examples:
  no_match:
    - "ModuleNotFoundError: No module named 'torch_scatter'"
    - "ModuleNotFoundError: No module named 'torch.nn'"
    - |
      Getting requirements to build wheel ... error
      ModuleNotFoundError: No module named 'torch'
