# Installs that stop in the resolver, or for want of a build tool.

numba-and-numpy-pinned-apart:
  class: pip-resolver-conflict
  title: Conflicting dependencies
  files:
    requirements.txt: |
      numpy==2.1.3
      numba==0.59.1
    demo.py: |
      import numba
      import numpy as np
      assert numba.njit(lambda x: x.sum())(np.ones(3)) == 3
  run: pip install -r requirements.txt
  check: python demo.py || { pip install -r requirements.txt && python demo.py; }
  remedy: sed -i s/2.1.3/1.26.4/ requirements.txt

hydra-and-omegaconf-in-uv-project:
  class: pip-resolver-conflict
  title: uv sync finds no solution
  python: "3.10"
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "trainer"
      version = "0.1.0"
      requires-python = ">=3.10"
      dependencies = ["hydra-core==1.3.2", "omegaconf==2.1.2"]
    demo.py: |
      from hydra.utils import instantiate
      assert instantiate({"_target_": "builtins.dict", "rate": 1}) == {"rate": 1}
  run: uv sync
  check: uv run python demo.py
  remedy: sed -i s/2.1.2/2.3.0/ pyproject.toml

standard-module-in-requirements:
  class: requirement-not-found
  title: The requirements cannot be installed
  files:
    requirements.txt: |
      numpy
      pickle
      tqdm
    demo.py: |
      import pickle
      import numpy as np
      import tqdm
      assert pickle.loads(pickle.dumps(np.ones(2))).sum() == 2
  run: pip install -r requirements.txt
  check: python demo.py || { pip install -r requirements.txt && python demo.py; }
  remedy: sed -i /^pickle/d requirements.txt

old-tokenizers-without-rust:
  class: missing-build-tools
  title: Failed building wheel for tokenizers
  python: "3.12"
  files:
    requirements.txt: |
      transformers==4.30.2
    demo.py: |
      from transformers import BertTokenizerFast
      open("vocab.txt", "w").write("[UNK]\n[CLS]\n[SEP]\nhello\n")
      assert BertTokenizerFast("vocab.txt")("hello").input_ids == [1, 3, 2]
  run: pip install -r requirements.txt
  check: python demo.py || { pip install -r requirements.txt && python demo.py; }
  remedy: sed -i s/4.30.2/4.38.2/ requirements.txt
  hide: [cargo, rustc, rustup]

native-library-without-cmake:
  class: missing-build-tools
  title: Building the kernels fails
  files:
    CMakeLists.txt: |
      cmake_minimum_required(VERSION 3.18)
      project(kernels C)
      add_library(kernels SHARED kernels.c)
    kernels.c: |
      int twice(int x) { return 2 * x; }
    build_kernels.py: |
      import ctypes
      import subprocess
      subprocess.check_call(["cmake", "-S", ".", "-B", "build"])
      subprocess.check_call(["cmake", "--build", "build"])
      assert ctypes.CDLL("build/libkernels.so").twice(2) == 4
  run: python build_kernels.py
  remedy: pip install cmake
  needs: [gcc, make]
  hide: [cmake]
