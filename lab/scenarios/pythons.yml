# A Python that is too old, too new or not the user's to change.

union-types-on-3-9-uv:
  class: python-too-old
  title: TypeError as soon as I run inference
  python: "3.9"
  installer: uv
  packages: -r requirements.txt
  files:
    requirements.txt: |
      numpy
      einops
    infer.py: |
      import numpy as np
      from einops import rearrange
      def flatten(image, limit: int | None = None):
          return rearrange(image, "h w -> (h w)")[:limit]
      print(flatten(np.eye(2)))
  run: python infer.py
  remedy: uv venv --clear --python 3.11 && uv pip install -r requirements.txt

old-tensorboard-on-3-13:
  class: python-too-new
  title: TensorBoard does not start
  python: "3.13"
  packages: tensorboard==2.18.0 "setuptools<80" "protobuf<6"
  run: tensorboard --version
  check: |
    tensorboard --version
    python -c "from tensorboard.summary import Writer; w = Writer('runs'); w.add_scalar('loss', 1.0, 0); w.close()"
  remedy: pip install standard-imghdr

old-numpy-pin-on-3-12:
  class: python-too-new
  title: Installing the requirements fails
  python: "3.12"
  files:
    requirements.txt: |
      numpy==1.24.4
      einops
    demo.py: |
      import numpy as np
      from einops import rearrange
      print(rearrange(np.eye(2), "h w -> (h w)"))
  run: pip install -r requirements.txt
  check: python demo.py || { pip install -r requirements.txt && python demo.py; }
  remedy: sed -i s/1.24.4/1.26.4/ requirements.txt

project-needs-python-3-10:
  class: python-too-old
  title: pip install -e . is refused
  python: "3.8"
  files:
    pyproject.toml: |
      [project]
      name = "depthkit"
      version = "0.1"
      requires-python = ">=3.10"
      dependencies = ["tqdm"]
    src/depthkit/__init__.py: |
      from itertools import pairwise
      from tqdm import tqdm
  run: pip install -e .
  check: python -c "import depthkit" || { python -m pip install -e . && python -c "import depthkit"; }
  remedy: uv venv --clear --seed --python 3.10

attrdict-on-3-10:
  class: python-too-new
  title: Loading the config fails at import
  python: "3.10"
  packages: attrdict
  files:
    settings.py: |
      from attrdict import AttrDict
      assert AttrDict({"model": {"layers": 2}}).model.layers == 2
  run: python settings.py
  remedy: uv venv --clear --python 3.9 && uv pip install attrdict

old-httpx-imports-cgi-on-3-13-uv-project:
  class: python-too-new
  title: Subtitle translation does not start
  python: "3.13"
  installer: uv
  setup: uv sync
  files:
    pyproject.toml: |
      [project]
      name = "app"
      version = "0.1"
      requires-python = "==3.13.*"
      dependencies = ["googletrans==4.0.0rc1"]
    subtitles.py: |
      from googletrans import LANGUAGES, Translator
      print(Translator, LANGUAGES["de"])
  run: uv run subtitles.py
  remedy: uv add standard-cgi

pip-of-a-managed-python:
  class: externally-managed-environment
  title: pip refuses to install the requirements
  installer: uv
  files:
    requirements.txt: tqdm
    demo.py: |
      from tqdm import tqdm
      print(sum(tqdm(range(3))))
  # A private copy of the base Python, marked as Debian marks its own, stands in for the system's.
  setup: |
    base=$(python -c "import sys; print(sys.base_prefix)")
    mkdir -p usr/bin usr/lib/python3.11/site-packages
    cp "$base/bin/python3.11" usr/bin/python3
    find "$base/lib/python3.11" -mindepth 1 -maxdepth 1 ! -name site-packages ! -name EXTERNALLY-MANAGED \
      -exec ln -s {} usr/lib/python3.11 \;
    uv pip install --target usr/lib/python3.11/site-packages pip
    printf '%s\n' '[externally-managed]' 'Error=To install Python packages system-wide, try apt install' \
      ' python3-xyz, where xyz is the package you are trying to' ' install.' > usr/lib/python3.11/EXTERNALLY-MANAGED
    rm -r .venv
    ln -s "$PWD/usr/bin/python3" ../tools/python3
    ln -s "$PWD/usr/bin/python3" ../tools/python
  run: python3 -m pip install -r requirements.txt
  check: python3 demo.py || { python3 -m pip install -r requirements.txt && python3 demo.py; }
  remedy: python3 -m venv .venv && source .venv/bin/activate
