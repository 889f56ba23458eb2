# A checkout that was never completed, built or installed.

command-of-an-uninstalled-project:
  class: project-not-installed
  title: "voicekit-cli: command not found"
  packages: -r requirements.txt
  files:
    requirements.txt: click
    .github/triage.yml: "packages: [voicekit]"
    pyproject.toml: |
      [project]
      name = "voicekit"
      version = "0.1"
      dependencies = ["click"]
      scripts = { voicekit-cli = "voicekit.cli:main" }
    src/voicekit/__init__.py: ""
    src/voicekit/cli.py: |
      import click
      @click.command()
      def main(): ...
  run: voicekit-cli --help
  remedy: pip install -e .

cython-alignment-never-built:
  class: own-extension-not-built
  title: Training stops at the import of monotonic_align
  python: "3.10"
  packages: cython setuptools numpy
  needs: [c++]
  files:
    monotonic_align/__init__.py: |
      from .monotonic_align.core import maximum_path_c
    monotonic_align/core.pyx: |
      def maximum_path_c(int length):
          return length
    monotonic_align/setup.py: |
      from setuptools import Extension, setup
      from Cython.Build import cythonize
      setup(name="monotonic_align", packages=[], ext_modules=cythonize([Extension("monotonic_align.core", ["core.pyx"])]))
    train.py: |
      import monotonic_align
      assert monotonic_align.maximum_path_c(3) == 3
  run: python train.py
  remedy: (cd monotonic_align && mkdir monotonic_align && python setup.py build_ext --inplace)

submodule-in-requirements:
  class: submodule-not-cloned
  title: simple-knn is not installable
  python: "3.10"
  needs: [git]
  files:
    requirements.txt: |
      tqdm
      ./submodules/simple-knn
    upstream/simple_knn.py: "def distances(points): return [0] * len(points)"
    upstream/pyproject.toml: |
      [project]
      name = "simple-knn"
      version = "0.1"
    demo.py: |
      import simple_knn
      import tqdm
      assert simple_knn.distances([1]) == [0]
  setup: |
    git() { command git -c user.name=lab -c user.email=lab@example.com -c protocol.file.allow=always "$@"; }
    (cd upstream && git init -q && git add . && git commit -qm start)
    git init -q && git submodule add -q "$PWD/upstream" submodules/simple-knn && git commit -qm start
    git submodule deinit -q --all
  run: pip install -r requirements.txt
  check: python demo.py || { pip install -r requirements.txt && python demo.py; }
  remedy: git submodule update --init --recursive
