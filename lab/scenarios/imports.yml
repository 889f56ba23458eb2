# Packages that are absent, or that have only the name of the right one.

spreadsheet-without-openpyxl:
  class: missing-python-dependency
  title: Exporting the results table crashes
  python: "3.12"
  packages: pandas
  files:
    export.py: |
      import pandas as pd
      pd.DataFrame({"wer": [0.1, 0.2]}).to_excel("results.xlsx")
      assert len(pd.read_excel("results.xlsx")) == 2
  run: python export.py
  remedy: pip install openpyxl

skimage-missing-beside-old-numpy:
  class: missing-python-dependency
  title: Evaluation script does not start
  python: "3.10"
  packages: numpy==1.23.5 numba==0.56.4
  files:
    evaluate.py: |
      import numba
      import numpy as np
      from skimage.metrics import structural_similarity
      image = numba.njit(lambda x: x * 2)(np.random.rand(16, 16))
      print(structural_similarity(image, image, data_range=2))
  run: python evaluate.py
  remedy: pip install scikit-image numpy==1.23.5

docx-instead-of-python-docx:
  class: wrong-package-same-name
  title: Cannot load Word documents
  python: "3.12"
  packages: docx
  files:
    ingest.py: |
      from docx import Document
      document = Document()
      document.add_paragraph("hello")
      document.save("a.docx")
      assert Document("a.docx").paragraphs[0].text == "hello"
  run: python ingest.py
  remedy: pip uninstall -y docx && pip install python-docx

ffmpeg-installed-over-ffmpeg-python-uv:
  class: wrong-package-same-name
  title: Audio preprocessing error
  installer: uv
  packages: ffmpeg-python
  setup: uv pip install ffmpeg
  files:
    preprocess.py: |
      import ffmpeg
      print(ffmpeg.input("in.mp3").output("out.wav", ar=16000).compile())
  run: python preprocess.py
  remedy: uv pip uninstall ffmpeg ffmpeg-python && uv pip install ffmpeg-python

script-named-tokenize:
  class: local-name-shadowing
  title: Circular import error from pandas
  python: "3.12"
  packages: pandas
  files:
    tokenize.py: |
      import pandas as pd
      print(pd.Series(["a b"]).str.split())
    train.py: |
      import pandas as pd
      print(pd.Series([1, 2]).mean())
  run: python train.py
  remedy: mv tokenize.py split_words.py

hydra-missing-uv-project:
  class: missing-python-dependency
  title: train.py does not start
  python: "3.12"
  installer: uv
  setup: uv sync
  files:
    pyproject.toml: |
      [project]
      name = "app"
      version = "0.1"
      requires-python = "==3.12.*"
      dependencies = ["omegaconf"]
    conf/train.yaml: "rate: 0.1"
    train.py: |
      import hydra
      @hydra.main(config_path="conf", config_name="train", version_base=None)
      def main(settings):
          assert settings.rate == 0.1
      main()
  run: uv run train.py
  remedy: uv add hydra-core

fastapi-upload-without-multipart:
  class: missing-python-dependency
  title: Transcription server exits on start
  python: "3.10"
  packages: fastapi
  files:
    server.py: |
      from fastapi import FastAPI, File, UploadFile
      app = FastAPI()
      @app.post("/transcribe")
      def transcribe(audio: UploadFile = File()): ...
      assert "/transcribe" in app.openapi()["paths"]
  run: python server.py
  remedy: pip install python-multipart

loss-logging-without-tensorboard:
  class: missing-python-dependency
  title: Training fails before the first step
  packages: torch==2.14.1 numpy
  files:
    train.py: |
      import torch
      from torch.utils.tensorboard import SummaryWriter
      with SummaryWriter("runs") as writer:
          writer.add_scalar("loss", torch.tensor(1.0), 0)
  run: python train.py
  remedy: pip install tensorboard

fitz-instead-of-pymupdf:
  class: wrong-package-same-name
  title: Cannot install the PDF loader's dependency
  python: "3.10"
  files:
    ingest.py: |
      import fitz
      document = fitz.open()
      document.new_page().insert_text((50, 50), "hello")
      assert "hello" in document[0].get_text()
  run: pip install fitz
  check: python ingest.py
  remedy: pip install pymupdf

serial-instead-of-pyserial-uv:
  class: wrong-package-same-name
  title: Cannot connect to the robot arm
  python: "3.9"
  installer: uv
  packages: serial
  files:
    arm.py: |
      import serial
      port = serial.Serial(baudrate=115200)
      assert not port.is_open
  run: python arm.py
  remedy: uv pip uninstall serial && uv pip install pyserial
