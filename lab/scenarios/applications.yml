# Failures as they meet the user of an application: a checkout, its requirements and a script.

checkout-not-installed:
  class: project-not-installed
  title: The training script cannot import the package
  files:
    pyproject.toml: |
      [project]
      name = "segmenter"
      version = "1"
    .github/triage.yml: 'packages: [segmenter]'
    src/segmenter/__init__.py: ''
    tools/train.py: import segmenter
  run: python tools/train.py

extension-never-compiled:
  class: own-extension-not-built
  title: The custom op is missing
  packages: setuptools
  needs: [cc]
  files:
    fastops/__init__.py: from . import _C
    op.c: |
      #include <Python.h>
      static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_C", 0, -1, 0};
      PyObject* PyInit__C() { return PyModule_Create(&definition); }
    setup.py: |
      from setuptools import Extension, setup
      setup(name="fastops", version="1", packages=["fastops"], ext_modules=[Extension("fastops._C", ["op.c"])])
    demo.py: import fastops
  run: python demo.py

torch-files-deleted:
  class: broken-torch-install
  title: torch stopped importing after a cancelled upgrade
  installer: uv
  packages: torch==2.14.1
  setup: rm .venv/lib/python3.11/site-packages/torch/lib/libtorch_global_deps.so
  run: uv pip list 2>&1 | grep -E "^(torch|triton|sympy) "; python -c "import torch"
  files:
    uv.toml: constraint-dependencies = ["torch==2.14.1"]

torchvision-never-installed:
  class: torch-not-installed
  title: The demo does not start
  packages: torch==2.14.1 numpy pillow
  files:
    demo.py: |
      import torch
      import torchvision
  run: python demo.py
  collect_env: true

dependency-missing-in-uv-project:
  class: missing-python-dependency
  title: The demo does not start
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "demo"
      version = "0"
      requires-python = ">=3.11"
    demo.py: from einops import rearrange
  run: uv run demo.py

jwt-instead-of-pyjwt:
  class: wrong-package-same-name
  title: Signing in fails
  packages: jwt
  files:
    app.py: |
      import jwt
      print(jwt.encode({"user": 1}, "a key that is long enough for HS256"))
  run: python app.py

scipy-without-simps:
  class: library-api-skew
  title: The evaluation script fails
  packages: scipy
  files: {evaluate.py: from scipy.integrate import simps}
  run: python evaluate.py

numpy-without-inf-uv:
  class: library-api-skew
  title: Early stopping fails
  installer: uv
  files:
    requirements.txt: numpy
    train.py: |
      import numpy as np
      best = np.Inf
  run: uv pip install -r requirements.txt && python train.py

pydantic-without-base-settings:
  class: library-api-skew
  title: The server does not start
  packages: pydantic
  files: {server.py: from pydantic import BaseSettings}
  run: python server.py

openai-client-with-new-httpx:
  class: known-version-clash
  title: Creating the client fails
  packages: openai==1.40.0 httpx
  files:
    chat.py: |
      import openai
      openai.OpenAI(api_key="unused", base_url="http://127.0.0.1:9")
  run: python chat.py

numba-with-new-numpy:
  class: version-requirement-unmet
  title: Audio loading fails
  packages: numba==0.60.0
  setup: uv pip install --no-deps numpy==2.2.6
  run: python -c "import numba"

audioop-on-3-13:
  class: python-too-new
  title: The web UI does not start
  python: '3.13'
  packages: pydub
  run: python -c "import pydub"

clone-without-submodules:
  class: submodule-not-cloned
  title: The requirements do not install
  needs: [git]
  files:
    kernels/pyproject.toml: |
      [project]
      name = "kernels"
      version = "1"
  setup: |
    commit() { git add -A; git -c user.name=lab -c user.email=lab@example.com commit -qm first; }
    (cd kernels; git init -q; commit)
    git init -q origin; cd origin; git -c protocol.file.allow=always submodule add -q "$PWD/../kernels" submodules/kernels
    commit; cd ..; git clone -q origin clone; mv clone/.git clone/.gitmodules clone/submodules .
    git clone -q kernels .git/modules/submodules/kernels --bare; git -C .git/modules/submodules/kernels config core.bare false
  run: pip install ./submodules/kernels

torchaudio-left-behind-uv:
  class: extension-abi-mismatch
  title: Audio does not load
  python: '3.12'
  installer: uv
  packages: torch==2.2.2 'numpy<2'
  run: uv pip install --no-deps torchaudio==2.4.1 && python -c "import torchaudio"
  check: python -c "import torchaudio"
  collect_env: true

torchvision-too-new-for-torch:
  class: torchvision-torch-mismatch
  title: The detector does not start
  python: '3.12'
  packages: torch==2.2.2 'numpy<2' pillow
  setup: uv pip install --no-deps torchvision==0.20.1
  files: {detect.py: from torchvision.ops import nms}
  run: python detect.py

pytorch-in-pyproject:
  class: pip-wrong-package-name
  title: The project does not sync
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "demo"
      version = "0"
      requires-python = "==3.11.*"
      dependencies = ["pytorch"]
      [tool.uv]
      constraint-dependencies = ["torch==2.14.1"]
  run: uv sync
