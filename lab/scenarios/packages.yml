# Python packages that are missing, too old, too new or the wrong ones. Most need no torch.

import-name-differs:
  class: missing-python-dependency
  title: The demo does not start
  files: {demo.py: import yaml}
  run: python demo.py
  light: true

install-by-import-name-uv:
  class: requirement-not-found
  title: Cannot install PIL
  installer: uv
  run: uv pip install PIL
  check: python -c "import PIL"
  light: true

distutils-on-3-12:
  class: python-too-new
  title: The demo does not start
  python: '3.12'
  files: {demo.py: from distutils.version import LooseVersion}
  run: python demo.py

pillow-without-antialias:
  class: library-api-skew
  title: Resizing fails
  packages: pillow
  files:
    demo.py: |
      from PIL import Image
      Image.new("RGB", (4, 4)).resize((2, 2), Image.ANTIALIAS)
  run: python demo.py
  light: true

hub-without-cached-download:
  class: library-api-skew
  title: Cannot import diffusers
  packages: diffusers==0.27.2
  run: python -c "import diffusers"

hub-too-new-for-transformers:
  class: version-requirement-unmet
  title: Cannot import transformers
  packages: transformers==4.51.0
  setup: uv pip install --upgrade-package huggingface-hub huggingface-hub
  run: python -c "import transformers"

model-newer-than-transformers:
  class: model-type-unknown
  title: The model does not load
  packages: transformers==4.44.2
  files: {model/config.json: '{"model_type": "qwen3"}'}
  run: python -c "from transformers import AutoConfig; AutoConfig.from_pretrained('model')"

protobuf-too-new:
  class: known-version-clash
  title: Cannot import tensorboardX
  packages: tensorboardX==2.2 six
  run: python -c "import tensorboardX"

setuptools-without-pkg-resources:
  class: pkg-resources-removed
  title: The demo does not start
  packages: setuptools
  files: {demo.py: from pkg_resources import packaging}
  run: python demo.py
  light: true

sklearn-placeholder:
  class: wrong-package-same-name
  title: Installing fails
  run: pip install sklearn
  check: python -c "import sklearn"

diffusers-needs-newer-torch:
  class: torch-too-old
  title: Cannot import the UNet
  python: '3.12'
  packages: torch==2.2.2 'numpy<2' diffusers==0.35.1
  run: python -c "from diffusers import UNet2DModel"

torchvision-pin-conflicts:
  class: pip-resolver-conflict
  title: The requirements do not install
  packages: torch==2.14.1 numpy pillow
  files:
    requirements.txt: |
      torch==2.14.1
      torchvision==0.28.0
  run: pip install -r requirements.txt

gpu-checkpoint-without-a-gpu:
  class: cuda-without-gpu
  title: The checkpoint does not load on my laptop
  packages: torch==2.14.1
  files:
    save.py: |
      import torch
      torch.serialization.register_package(1, lambda storage: "cuda:0", lambda storage, place: None)
      torch.save(torch.ones(2), "model.pth")
    demo.py: |
      import torch
      torch.load("model.pth")
  setup: python save.py
  run: CUDA_VISIBLE_DEVICES= python demo.py
  edit: {file: demo.py, old: '"model.pth"', new: '"model.pth", map_location="cpu"', says: map_location="cpu"}
