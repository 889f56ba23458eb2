# A newcomer's first install and first run.

research-repo-requirements-never-installed:
  class: missing-python-dependency
  title: No module named omegaconf
  python: "3.9"
  files:
    requirements.txt: |
      omegaconf==2.3.0
      einops==0.6.1
      numpy<2
      python-dotenv
    sample.py: |
      from omegaconf import OmegaConf
      from einops import rearrange
      from dotenv import load_dotenv
      import numpy as np
      load_dotenv()
      cfg = OmegaConf.create({"size": 4})
      print(rearrange(np.zeros((cfg.size, 2)), "a b -> b a").shape)
  run: python sample.py
  remedy: pip install -r requirements.txt

setup-script-parses-requirements-with-pkg-resources:
  class: pkg-resources-removed
  title: Getting requirements to build editable fails
  python: "3.10"
  files:
    requirements.txt: |
      ftfy
      regex
    setup.py: |
      import pkg_resources
      from setuptools import setup
      setup(name="capscore", version="1.0", packages=["capscore"],
            install_requires=[str(r) for r in pkg_resources.parse_requirements(open("requirements.txt"))])
    pyproject.toml: |
      [build-system]
      requires = ["setuptools", "wheel"]
      build-backend = "setuptools.build_meta"
    capscore/__init__.py: |
      import ftfy, regex
  run: pip install -e .
  check: pip show capscore && cd / && python -c "import capscore"
  remedy: |
    pip install "setuptools>=70,<81" wheel
    pip install --no-build-isolation -e .

readme-says-pip-install-pytorch:
  class: pip-wrong-package-name
  title: Failed building wheel for pytorch
  run: pip install pytorch numpy
  check: python -c "import torch; print(torch.ones(2).numpy())"
  remedy: pip install torch==2.14.1 numpy

transcriber-installed-whisper-by-import-name:
  class: wrong-package-same-name
  title: module 'whisper' has no attribute 'available_models'
  installer: uv
  packages: whisper torch==2.14.1
  files:
    transcribe.py: |
      import whisper
      print(whisper.available_models())
  run: python transcribe.py
  check: python -c "import torch, whisper; print(whisper.log_mel_spectrogram(torch.zeros(16000)).shape)"
  remedy: |
    uv pip uninstall whisper
    uv pip install openai-whisper

tts-alignment-extension-never-compiled:
  class: own-extension-not-built
  title: No module named 'monotonic_align.core'
  python: "3.10"
  packages: cython setuptools numpy
  files:
    setup.py: |
      from setuptools import setup
      from Cython.Build import cythonize
      setup(name="monotonic_align", packages=["monotonic_align"], ext_modules=cythonize("monotonic_align/core.pyx"))
    monotonic_align/__init__.py: |
      from .core import maximum_path_c
    monotonic_align/core.pyx: |
      def maximum_path_c(int frames, int tokens):
          return max(frames, tokens)
    train.py: |
      import monotonic_align
      print(monotonic_align.maximum_path_c(8, 3))
  run: python train.py
  remedy: python setup.py build_ext --inplace

tts-repo-cloned-without-its-submodule:
  class: submodule-not-cloned
  title: third_party/matcha is not installable
  python: "3.10"
  files:
    upstream/setup.py: |
      from setuptools import setup
      setup(name="flowdecoder", version="0.1", py_modules=["flowdecoder"])
    upstream/flowdecoder.py: |
      STEPS = 10
  setup: |
    export GIT_AUTHOR_NAME=dev GIT_AUTHOR_EMAIL=dev@example.com GIT_COMMITTER_NAME=dev GIT_COMMITTER_EMAIL=dev@example.com
    git -C upstream init -q && git -C upstream add . && git -C upstream commit -qm start
    git init -q .
    git -c protocol.file.allow=always submodule add "$PWD/upstream" third_party/matcha
    git commit -qm submodule
    git submodule deinit -f third_party/matcha
  run: pip install -e third_party/matcha
  check: python -c "import flowdecoder; print(flowdecoder.STEPS)"
  remedy: |
    git submodule update --init --recursive
    pip install -e third_party/matcha

uv-project-reads-parquet-without-engine:
  class: missing-python-dependency
  title: Data preparation cannot write parquet
  python: "3.13"
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "loadcast"
      version = "0.1.0"
      requires-python = ">=3.13"
      dependencies = ["pandas"]
    prepare.py: |
      import pandas as pd
      pd.DataFrame({"y": [1.0, 2.0]}).to_parquet("train.parquet")
      print(pd.read_parquet("train.parquet"))
  setup: uv sync
  run: uv run prepare.py
  remedy: uv add pyarrow

headless-opencv-pin-not-on-the-index:
  class: requirement-not-found
  title: Could not find a version that satisfies opencv-python-headless
  python: "3.10"
  files:
    requirements.txt: |
      numpy<2
      opencv-python-headless==4.1.2.30
      easydict
  run: pip install -r requirements.txt
  check: python -c "import cv2, easydict, numpy; cv2.blur(numpy.zeros((4,4)), (3,3))"
  remedy: |
    sed -i 's/==4.1.2.30/==4.8.1.78/' requirements.txt
    pip install -r requirements.txt

speech-toolkit-omegaconf-rejected-by-new-pip:
  class: known-version-clash
  title: omegaconf has invalid metadata
  python: "3.10"
  setup: pip install -U pip
  files:
    requirements.txt: |
      hydra-core==1.0.7
      omegaconf==2.0.6
  run: pip install -r requirements.txt
  check: python -c "import hydra, omegaconf; assert omegaconf.__version__.startswith('2.0')"
  remedy: |
    pip install "pip<24.1"
    pip install -r requirements.txt

body-model-chumpy-build-wants-pip:
  class: missing-python-dependency
  title: Failed to build chumpy
  python: "3.10"
  installer: uv
  files:
    requirements.txt: |
      numpy==1.23.5
      chumpy==0.70
  run: uv pip install -r requirements.txt
  check: python -c "import chumpy; print(chumpy.array([1.0]) * 2)"
  remedy: |
    uv pip install pip setuptools wheel
    uv pip install --no-build-isolation -r requirements.txt
