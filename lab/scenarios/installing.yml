# What pip, uv and conda refuse. Where a remedy installs torch, the set-up leaves torch's dependencies in place.

old-torch-in-requirements:
  class: no-matching-distribution
  title: The requirements do not install
  python: '3.12'
  packages: torch==2.2.2
  setup: uv pip uninstall torch
  files:
    requirements.txt: |
      torch==1.13.1
      torchvision==0.14.1
  run: pip install -r requirements.txt
  check: pip install -r requirements.txt && python -c "import torch, torchvision; torch.ones(1).numpy()"

old-torchvision-uv:
  class: no-matching-distribution
  title: Cannot install torchvision
  python: '3.12'
  installer: uv
  run: uv pip install torchvision==0.16.2
  check: python -c "import torch, torchvision; torch.ones(1).numpy()"

old-torch-in-pyproject:
  class: no-matching-distribution
  title: The project does not sync
  python: '3.12'
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "demo"
      version = "0"
      requires-python = ">=3.10"
      dependencies = ["torch==2.1.2", "torchvision==0.16.2"]
  run: uv sync
  check: uv sync && uv run python -c "import torch, torchvision; torch.ones(1).numpy()"

old-triton:
  class: triton-missing
  title: Cannot install triton
  python: '3.12'
  run: pip install triton==2.1.0
  check: pip show triton

pytorch-in-requirements: &wrong-name
  class: pip-wrong-package-name
  title: The requirements do not install
  packages: torch==2.14.1
  files:
    requirements.txt: |
      pytorch
      tqdm
  run: pip install -r requirements.txt

pytorch-in-requirements-uv:
  <<: *wrong-name
  installer: uv
  run: uv pip install -r requirements.txt

# These two stop at conda's plan, and install nothing.
conda-without-a-driver:
  class: conda-unsatisfiable
  title: Cannot create the environment
  installer: conda
  needs: [micromamba]
  run: micromamba create -y --dry-run -n demo -c conda-forge python=3.11 "pytorch=*=cuda*"

conda-python-too-new:
  class: conda-unsatisfiable
  title: Cannot create the environment
  installer: conda
  needs: [micromamba]
  files:
    environment.yml: |
      name: demo
      channels: [conda-forge]
      dependencies: [python=3.12, pytorch=1.13.1]
  run: micromamba create -y --dry-run -f environment.yml
  edit: {file: environment.yml, old: python=3.12, new: python=3.10, says: '`python=3.10`'}
