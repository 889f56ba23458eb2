id: torch-not-installed
title: The Python that runs this has no torch
about: torch
match:
  - pattern: 'No module named\W{1,4}torch(?:vision|audio)?(?![\w-]|\.\w)'
    example: "ModuleNotFoundError: No module named 'torch'"
  # Python 2 names the whole path, whichever part of it is missing.
  - pattern: 'ImportError: No module named (?P<absent>torch(?:vision|audio)?)\.\w'
    example: 'ImportError: No module named torchvision.transforms'
  - pattern: 'No package metadata was found for (?P<absent>torch)(?![\w-])'
    example: 'importlib.metadata.PackageNotFoundError: No package metadata was found for torch'
  - pattern: 'requires the PyTorch library but it was not found|.torch. module not available\. Please install'
    with: {absent: torch}
    example: 'ImportError: AutoModel requires the PyTorch library but it was not found in your environment.'
  - pattern: 'requires the Torchvision library but it was not found'
    with: {absent: torchvision}
    example: 'ImportError: AutoVideoProcessor requires the Torchvision library but it was not found in your environment.'
  - pattern: 'requires the torchaudio library but it was not found'
    with: {absent: torchaudio}
    example: 'ImportError: MusicFeatureExtractor requires the torchaudio library but it was not found in your environment.'
  - pattern: 'Neither PyTorch nor TensorFlow >= 2\.0 have been found|None of PyTorch, TensorFlow >= 2\.0, or Flax have been found|At least one of TensorFlow 2\.0 or PyTorch should be installed'
    with: {absent: torch}
    weak: true
    never: {torch: true}  # Then it is a tool that hides torch, or needs none.
    example: 'Neither PyTorch nor TensorFlow >= 2.0 have been found. Models won''t be available.'
never: {in_build: true}
unless_near: '^(?-i:FAILED) \S'  # One of a test run's many failures.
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
    when: {missing_package: torch}  # Where only a companion is missing, this may be the one Python that has torch.
    never: {python: '>=3'}
    unless: 'python2\.7/\w+-packages/torch'
    title: This ran on Python 2, which has no {missing_package}
    fix: Only Python 2 prints this message without quotes, and torch has needed Python 3 since 1.5. Start the program with `python3` in place of `python`, and without `sudo`.
    examples: 'ImportError: No module named torch.nn'
  - id: another-kernel
    when: {environment: notebook}
    any: [{when: {missing_is_installed: true}}, {needs: '\b(?:I|successfully) installed\b'}]
    unless: '^[!%]pip3? install'
    title: The notebook's kernel is another Python than the one that has {missing_package}
    fix:
      - text: 'In a terminal, activate the environment that you installed it in, and register that as a kernel:'
        run: [python -m pip install ipykernel, python -m ipykernel install --user --name my-env]
      - Then reload the notebook, and choose `my-env` as its kernel.
    examples: |
      I installed it in my conda environment.
      Cell In[1], line 1
      ModuleNotFoundError: No module named 'torch'
  - id: another-python
    any:
      - when: {missing_is_installed: true}
      - needs: '{works_elsewhere}'
      - {when: {missing_package: torch}, needs: '(?:rocm|nvidia|pytorch)/pytorch:|pytorch.(?:rocm.)?docker'}  # Such an image has it.
      - {when: {missing_package: torch}, needs: '\bI installed (?:it\b|(?:py)?torch)|\benv(?:ironment)? has (?:it\b|(?:py)?torch)|/torch-\d\S{1,60}\.(?:egg|dist)-info'}
      - needs: 'torch\w{0,6}\W? (?:[\w.+]+ ){0,3}(?:is|was|been|already|successfully) installed|(?:already|have|successfully) installed (?:it\b|(?:py)?torch)|already satisfied: torch|(?:已经?|都)安?装'
    never: {environment: [comfyui-portable, comfyui-repack, one-click, web-ui, pinokio, colab, notebook]}
    title: '{missing_package} is installed in another Python than the one that runs this'
    fix:
      - first:
          - {needs: '\bsudo (?:-\w+ )?(?:python|\./|bash |sh )', text: '`sudo` starts the system''s Python, which cannot see your packages. Run the same command without `sudo`.'}
          - {near: 'ImportError: No module named torch', unless: 'python2\.7/\w+-packages/torch', text: 'Only Python 2 prints this message without quotes. If your torch is in Python 3, start the program with `python3`.'}
          - {needs: 'already satisfied: torch', text: 'The path in pip''s "already satisfied" line shows which Python has it. Start the program with that one, or install with `python -m pip` in place of `pip`.'}
          - {needs: '\bsystemd\b|\bcron', text: 'A service does not activate your environment. Start the program with the full path of that environment''s Python, which `which python` prints while it is active.'}
          - Activate the environment that has it, and start the program with plain `python`, not with a full path to another one. In an IDE, select that environment as the interpreter.
      - To see which Python runs, put `import sys; print(sys.executable)` above the import. `python -m pip show {missing_package}` must find it with that same Python.
    examples: |
      torch is installed, and yet:
      ModuleNotFoundError: No module named 'torch'
  - id: companion
    when: {missing_package: [torchvision, torchaudio]}
    title: '{missing_package} is not installed'
    fix:
      - first:
          - needs: '{built_torch}'
            text: It is a separate package, and the published one would replace the torch that you built. Clone its repository, and run `python -m pip install --no-build-isolation --no-deps .` there.
          - {text: 'It is a separate package, and must be the one made for {your_torch}.', run: '{missing_command}'}
          - {text: It is a separate package., never: {os: windows}, run: {install: '{missing_distribution}'}}
          - It is a separate package. Install it together with torch, by the command from https://pytorch.org/get-started/locally/.
    related: https://github.com/pytorch/pytorch/issues/4697
    examples:
      - "ModuleNotFoundError: No module named 'torchvision'"
      - 'ImportError: No module named torchvision.models'
fix:
  - first:
      - {when: {accelerator: [nvidia, amd, intel]}, include: install}
      - {when: {install_docs: true}, include: install}
      - any: [{when: {os: windows}}, {never: {os: true}, needs: '\bwindows\b|\b[A-Z]:\\'}]
        never: {accelerator: none}
        first:
          - {text: 'On Windows, plain pip gives a build without GPU support. The build below supports NVIDIA GPUs, and also works on the CPU.', run: '{install_command}'}
          - Install it with the command that https://pytorch.org/get-started/locally/ gives for your machine. On Windows, plain pip gives a build without GPU support.
      - {text: Install it., run: {install: 'torch{torch_bounds}'}}
      - text: 'Install it (https://pytorch.org/get-started/locally/ has the commands for particular GPUs).'
        run: {install: torch}
  - If you installed it before, it went into another Python environment, or the install failed. Activate the environment that has it, or run the installer again and read its first error.
labels: 'install: packages'
related: https://github.com/pytorch/pytorch/issues/4827
examples:
  no_match:
    - "FAILED test_cuda.py::test_resnet - ModuleNotFoundError: No module named 'torchvision'"
    - "ModuleNotFoundError: No module named 'torch_scatter'"
    - "ModuleNotFoundError: No module named 'torch.nn'"
    - |
      Getting requirements to build wheel ... error
      ModuleNotFoundError: No module named 'torch'
