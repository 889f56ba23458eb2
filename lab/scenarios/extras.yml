# A module that the program, or an optional part of a library, needs and does not find.

parquet-without-an-engine:
  class: missing-python-dependency
  title: Cannot save the predictions
  python: "3.12"
  packages: pandas==2.2.3
  files:
    export.py: |
      import pandas as pd
      pd.DataFrame({"score": [0.5, 0.25]}).to_parquet("predictions.parquet")
      assert pd.read_parquet("predictions.parquet").score.sum() == 0.75
  run: python export.py
  remedy: pip install pyarrow

upload-form-without-multipart-uv:
  class: missing-python-dependency
  title: The inference server does not start
  installer: uv
  packages: fastapi==0.115.6 httpx
  files:
    server.py: |
      from fastapi import FastAPI, File, UploadFile
      from fastapi.testclient import TestClient
      app = FastAPI()
      @app.post("/predict")
      def predict(image: UploadFile = File()):
          return len(image.file.read())
      assert TestClient(app).post("/predict", files={"image": b"abc"}).json() == 3
  run: python server.py
  remedy: uv pip install python-multipart

wavelets-missing-on-3-10:
  class: missing-python-dependency
  title: Preprocessing stops at once
  python: "3.10"
  packages: numpy==1.26.4 scipy==1.11.4
  files:
    denoise.py: |
      import pywt
      from scipy.signal import detrend
      print(pywt.dwt(detrend([1.0, 2.0, 4.0, 8.0]), "haar"))
  run: python denoise.py
  remedy: pip install PyWavelets

protobuf-missing-under-sentencepiece-uv:
  class: missing-python-dependency
  title: Extending the vocabulary fails
  python: "3.12"
  installer: uv
  packages: sentencepiece
  files:
    extend.py: |
      from sentencepiece import sentencepiece_model_pb2
      model = sentencepiece_model_pb2.ModelProto()
      model.pieces.add().piece = "<image>"
      assert model.SerializeToString()
  run: python extend.py
  remedy: uv pip install protobuf

summary-writer-without-tensorboard:
  class: missing-python-dependency
  title: Training stops before the first step
  python: "3.12"
  packages: torch==2.2.2 numpy==1.26.4
  files:
    train.py: |
      import torch
      from torch.utils.tensorboard import SummaryWriter
      with SummaryWriter("runs") as writer:
          writer.add_scalar("loss", torch.ones(1).numpy()[0], 0)
  run: python train.py
  remedy: pip install tensorboard "numpy<2"

serial-instead-of-pyserial:
  class: wrong-package-same-name
  title: Cannot connect to the robot arm
  python: "3.10"
  packages: serial
  files:
    arm.py: |
      import serial
      port = serial.Serial(baudrate=115200)
      assert not port.is_open
  run: python arm.py
  remedy: pip uninstall -y serial && pip install pyserial

webrtcvad-without-setuptools-uv:
  class: pkg-resources-removed
  title: Voice activity detection cannot be imported
  python: "3.12"
  installer: uv
  packages: webrtcvad==2.0.10
  files:
    vad.py: |
      import webrtcvad
      assert not webrtcvad.Vad(3).is_speech(bytes(320), 16000)
  run: python vad.py
  remedy: uv pip install "setuptools<82"
  needs: [gcc]
