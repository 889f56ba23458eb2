# Failures of the other files, met through another tool or with less in the report.

numpy-2-in-uv-project:
  class: numpy2-abi
  title: Converting a tensor fails
  python: '3.12'
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "demo"
      version = "0"
      requires-python = "==3.12.*"
      dependencies = ["torch==2.2.2", "scipy"]
    demo.py: |
      import scipy.signal, torch
      torch.ones(2).numpy()
  run: uv run demo.py

environment-without-pip:
  class: missing-python-dependency
  title: The demo does not start
  installer: uv
  packages: torch==2.14.1 numpy
  files: {demo.py: 'import torch, tqdm'}
  run: python demo.py
  collect_env: true

old-torch-in-requirements-uv:
  class: no-matching-distribution
  title: Setting up fails
  python: '3.12'
  installer: uv
  files:
    requirements.txt: |
      numpy
      torch==2.0.1
      torchaudio==2.0.2
      tqdm>=4
  run: uv pip install -r requirements.txt
  check: uv pip install -r requirements.txt && python -c "import torch, torchaudio; torch.ones(1).numpy()"

torch-with-an-upper-bound:
  class: no-matching-distribution
  title: Cannot install
  python: '3.12'
  packages: torch==2.2.2
  setup: uv pip uninstall torch
  run: pip install "torch>=1.12,<2.1"
  check: python -c "import torch; assert torch.__version__.startswith('2.2')"

editable-build-without-torch:
  class: build-isolation-no-torch
  title: pip install -e fails
  packages: torch==2.14.1
  files:
    pyproject.toml: |
      [build-system]
      requires = ["setuptools"]
      build-backend = "setuptools.build_meta"
    setup.py: |
      from setuptools import setup
      from torch.utils.cpp_extension import BuildExtension
      setup(name="myops", version="1", py_modules=[])
  run: pip install -e .
  check: pip show myops

pandas-built-for-numpy-1:
  class: numpy2-abi
  title: Reading the labels fails
  packages: pandas==2.0.3
  run: python -c "import pandas"

pip-check-on-torchvision:
  class: torchvision-torch-mismatch
  title: Dependency conflict after upgrading torch
  python: '3.12'
  packages: torch==2.2.2 'numpy<2' pillow
  setup: uv pip install --no-deps torchvision==0.20.1
  run: pip check

xformers-for-another-torch:
  class: xformers-not-built-for-torch
  title: xformers cannot load its extensions
  packages: torch==2.2.2 'numpy<2'
  setup: uv pip install --no-deps xformers==0.0.28.post3
  run: python -c "import xformers._cpp_lib as x; assert x._cpp_library_load_exception is None"

checkpoint-with-own-class:
  class: weights-only-load
  title: Resuming fails
  packages: torch==2.14.1 numpy
  files:
    resume.py: |
      import torch
      torch.save(torch.nn.Linear(1, 1), "last.pt")
      model = torch.load("last.pt", map_location="cpu")
  run: python resume.py
  collect_env: true

script-named-like-a-module:
  class: local-name-shadowing
  title: Nothing imports any more
  packages: numpy
  files:
    random.py: print("my experiment")
    demo.py: import numpy.random
  run: python demo.py

dependency-missing-with-poetry:
  class: missing-python-dependency
  title: The demo does not start
  packages: poetry
  files:
    pyproject.toml: |
      [project]
      name = "demo"
      version = "0"
      requires-python = ">=3.11"
      [tool.poetry]
      package-mode = false
    demo.py: import einops
  run: poetry run python demo.py

triton-of-another-series:
  class: triton-missing
  title: Setting up fails
  python: '3.12'
  installer: uv
  run: uv pip install triton==2.0.0
  check: uv pip show triton
