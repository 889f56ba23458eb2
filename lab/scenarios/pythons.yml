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
