# Two installed packages that do not go together.

old-tensorboardx-with-new-protobuf-uv:
  class: known-version-clash
  title: Logging fails at import
  python: "3.9"
  installer: uv
  packages: tensorboardX==2.4.1 protobuf six
  files:
    log.py: |
      from tensorboardX import SummaryWriter
      with SummaryWriter("runs") as writer:
          writer.add_scalar("loss", 1.0, 0)
  run: python log.py
  remedy: uv pip install protobuf==3.20.3

old-typer-with-new-click:
  class: known-version-clash
  title: --help crashes
  python: "3.12"
  packages: typer==0.12.5 click==8.2.1
  files:
    cli.py: |
      import typer
      def train(dataset: str, epochs: int = 1):
          print(dataset, epochs)
      typer.run(train)
  run: python cli.py --help
  check: python cli.py --help && python cli.py mnist --epochs 2
  remedy: pip install "click<8.2"

pandas-needs-newer-openpyxl:
  class: version-requirement-unmet
  title: The annotations cannot be read
  packages: pandas==2.2.3 openpyxl==3.0.9
  files:
    annotations.py: |
      import openpyxl
      import pandas as pd
      book = openpyxl.Workbook()
      book.active.append(["label"])
      book.save("labels.xlsx")
      assert list(pd.read_excel("labels.xlsx")) == ["label"]
  run: python annotations.py
  remedy: pip install "openpyxl>=3.1"

pydantic-core-upgraded-alone-uv:
  class: version-requirement-unmet
  title: SystemError after updating the dependencies
  python: "3.13"
  installer: uv
  packages: pydantic==2.12.3
  setup: uv pip install pydantic-core==2.41.5
  files:
    schema.py: |
      from pydantic import BaseModel
      class Request(BaseModel):
          steps: int
      assert Request(steps="4").steps == 4
  run: python schema.py
  remedy: uv pip install pydantic-core==2.41.4

h5py-built-for-numpy-1:
  class: numpy2-abi
  title: The features cannot be opened
  python: "3.10"
  packages: h5py==3.9.0 numpy
  files:
    features.py: |
      import h5py
      import numpy as np
      with h5py.File("features.h5", "w") as file:
          file["x"] = np.eye(2)
          assert file["x"][:].sum() == 2
  run: python features.py
  remedy: pip install -U h5py

opencv-built-for-numpy-1-uv:
  class: numpy2-abi
  title: import cv2 fails
  python: "3.12"
  installer: uv
  packages: opencv-python-headless==4.8.1.78 numpy scipy
  files:
    edges.py: |
      import cv2
      import numpy as np
      from scipy import ndimage
      assert ndimage.label(cv2.Canny(np.zeros((8, 8), "uint8"), 1, 2))[1] == 0
  run: python edges.py
  remedy: uv pip install -U opencv-python-headless

rms-norm-with-old-torch-uv:
  class: torch-too-old
  title: The model cannot be built
  python: "3.12"
  installer: uv
  packages: torch==2.2.2 torchvision==0.17.2 numpy==1.26.4
  files:
    model.py: |
      import torch
      from torchvision.ops import nms
      print(torch.nn.RMSNorm(4)(torch.ones(4)).detach().numpy())
      print(nms(torch.tensor([[0.0, 0, 1, 1]]), torch.ones(1), 0.5))
  run: python model.py
  remedy: uv pip install torch==2.14.1 torchvision==0.29.1
