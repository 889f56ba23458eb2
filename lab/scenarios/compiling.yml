# Building an extension. The CUDA ones need nvcc 13 but no GPU, and show only that the build succeeds.

ninja-absent:
  class: ninja-missing
  title: Loading the C++ op fails
  packages: torch==2.14.1 setuptools
  needs: [c++]
  hide: [ninja]
  files:
    op.cpp: &module |
      #include <Python.h>
      static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "op", 0, -1, 0};
      extern "C" PyObject* PyInit_op() { return PyModule_Create(&definition); }
    demo.py: |
      from torch.utils.cpp_extension import load
      load("op", ["op.cpp"])
  run: python demo.py

isolated-build-pip:
  class: build-isolation-no-torch
  title: Cannot install the extension
  packages: torch==2.14.1
  files: &needs-torch
    myops/setup.py: |
      import torch
      from setuptools import setup
      setup(name="myops", version="1", py_modules=[])
  run: pip install ./myops
  check: pip show myops

isolated-build-uv:
  class: build-isolation-no-torch
  title: Cannot install the extension
  installer: uv
  packages: torch==2.14.1
  files: *needs-torch
  run: uv pip install ./myops
  check: uv pip show myops

isolated-build-uv-sync:
  class: build-isolation-no-torch
  title: The project does not sync
  installer: uv
  packages: torch==2.14.1
  files:
    <<: *needs-torch
    pyproject.toml: |
      [project]
      name = "demo"
      version = "0"
      requires-python = "==3.11.*"
      dependencies = ["torch==2.14.1", "myops"]
      [tool.uv.sources]
      myops = {path = "myops"}
  run: uv sync

extension-of-the-old-abi:
  class: extension-abi-mismatch
  title: Importing the extension fails
  packages: torch==2.14.1 setuptools ninja
  needs: [c++]
  files:
    src/myops/__init__.py: import torch; from . import op
    op.cpp: *module
    check.cpp: |
      #include <c10/util/Exception.h>
      void check(int x) { TORCH_CHECK(x > 0, "bad ", x); }
    setup.py: |
      from setuptools import setup
      from torch.utils.cpp_extension import BuildExtension, CppExtension
      setup(name="myops", version="1", packages=["myops"], package_dir={"": "src"},
            ext_modules=[CppExtension("myops.op", ["op.cpp", "check.cpp"])], cmdclass={"build_ext": BuildExtension})
  setup: CXXFLAGS=-D_GLIBCXX_USE_CXX11_ABI=0 CFLAGS=-D_GLIBCXX_USE_CXX11_ABI=0 pip install --no-build-isolation .
  run: python -c "import myops"

no-gpu-to-build-for: &cuda-build
  class: empty-arch-list
  title: The build fails with an IndexError
  packages: torch==2.14.1 setuptools ninja
  needs: [nvcc]
  files:
    op.cpp: *module
    kernel.cu: '__global__ void fill(float* x) { x[0] = 1; }'
    setup.py: |
      from setuptools import setup
      from torch.utils.cpp_extension import BuildExtension, CUDAExtension
      setup(name="op", py_modules=[], ext_modules=[CUDAExtension("op", ["op.cpp", "kernel.cu"])],
            cmdclass={"build_ext": BuildExtension})
  run: CUDA_VISIBLE_DEVICES= python setup.py build_ext --inplace

arch-dropped-by-nvcc:
  <<: *cuda-build
  class: unsupported-gpu-arch
  title: nvcc stops the build
  run: |
    export TORCH_CUDA_ARCH_LIST="7.0;8.6"
    python setup.py build_ext --inplace
  check: python setup.py build_ext --inplace

arch-list-with-commas:
  <<: *cuda-build
  class: unsupported-gpu-arch
  title: The build does not accept my GPUs
  run: |
    export TORCH_CUDA_ARCH_LIST="8.0,8.6"
    python setup.py build_ext --inplace
  check: python setup.py build_ext --inplace 2>&1 | grep code=sm_80 | grep code=sm_86 && ls op.*.so
