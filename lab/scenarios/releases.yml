# Code and a library, or two libraries, from different times.

moviepy-without-editor:
  class: library-api-skew
  title: Saving the video fails
  python: "3.10"
  packages: moviepy
  files:
    render.py: |
      import numpy as np
      from moviepy.editor import ImageSequenceClip
      frames = [np.full((32, 32, 3), shade, "uint8") for shade in range(8)]
      ImageSequenceClip(frames, fps=4).write_videofile("out.mp4", logger=None)
  run: python render.py
  remedy: pip install "moviepy<2"

old-flask-with-new-werkzeug:
  class: library-api-skew
  title: API server will not start after a fresh install
  python: "3.9"
  packages: flask==2.1.3
  files:
    server.py: |
      from flask import Flask
      app = Flask(__name__)
      app.add_url_rule("/health", "health", lambda: "ok")
      assert app.test_client().get("/health").data == b"ok"
  run: python server.py
  remedy: pip install "werkzeug<2.2"

typing-extensions-held-back:
  class: library-api-skew
  title: ImportError on start since I installed another tool
  packages: pydantic fastapi
  setup: uv pip install typing_extensions==4.5.0
  files:
    api.py: |
      from fastapi import FastAPI
      from pydantic import BaseModel
      class Prompt(BaseModel):
          text: str
      app = FastAPI()
      @app.post("/generate")
      def generate(prompt: Prompt): ...
      assert "/generate" in app.openapi()["paths"]
  run: python api.py
  remedy: pip install -U typing_extensions

matplotlib-without-tostring-rgb-uv:
  class: library-api-skew
  title: Training crashes when it logs the first spectrogram
  python: "3.12"
  installer: uv
  packages: matplotlib
  files:
    plot.py: |
      import matplotlib
      matplotlib.use("Agg")
      import matplotlib.pyplot as plt
      import numpy as np
      figure, axes = plt.subplots()
      axes.imshow(np.eye(8))
      figure.canvas.draw()
      print(np.frombuffer(figure.canvas.tostring_rgb(), dtype=np.uint8).shape)
  run: python plot.py
  remedy: uv pip install "matplotlib<3.10"

bitsandbytes-imports-triton-ops:
  class: library-api-skew
  title: Cannot import bitsandbytes for QLoRA
  packages: torch==2.14.1 bitsandbytes==0.44.1
  files:
    finetune.py: |
      import torch
      import bitsandbytes as bnb
      print(bnb.nn.Linear4bit(64, 64), torch.ones(2).numpy())
  run: python finetune.py
  remedy: pip install -U bitsandbytes

tokenizers-upgraded-alone:
  class: version-requirement-unmet
  title: transformers stopped importing
  python: "3.10"
  packages: transformers==4.40.2
  setup: uv pip install tokenizers==0.21.0
  files:
    vocab.txt: |
      [UNK]
      [CLS]
      [SEP]
      hello
    encode.py: |
      from transformers import BertTokenizerFast
      assert BertTokenizerFast("vocab.txt")("hello").input_ids == [1, 3, 2]
  run: python encode.py
  remedy: pip install "tokenizers>=0.19,<0.20"

onnx-with-old-protobuf:
  class: known-version-clash
  title: Export to ONNX fails at import
  python: "3.10"
  packages: onnx==1.16.2
  setup: uv pip install protobuf==3.19.6
  files:
    export.py: |
      import onnx
      from onnx import TensorProto, helper
      x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, [1]) for name in "xy")
      onnx.checker.check_model(helper.make_model(helper.make_graph([helper.make_node("Relu", ["x"], ["y"])], "g", [x], [y])))
  run: python export.py
  remedy: pip install protobuf==3.20.3

gradio-schema-with-new-pydantic:
  class: known-version-clash
  title: Web demo shows "No API found"
  packages: gradio==4.44.1 "huggingface_hub<1" "starlette<1"
  files:
    webui.py: |
      import os
      os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
      import gradio as gr
      demo = gr.Interface(lambda audio: "text", gr.Audio(), gr.Textbox())
      chat = gr.Interface(lambda file: [], gr.File(), gr.Chatbot())
      print(list(gr.TabbedInterface([demo, chat]).get_api_info()["named_endpoints"]))
  run: python webui.py
  remedy: pip install pydantic==2.10.6

opencv-over-its-contrib-build:
  class: known-version-clash
  title: Matting node fails to load
  python: "3.12"
  packages: opencv-contrib-python-headless==4.10.0.84
  setup: uv pip install opencv-python-headless==4.10.0.84
  files:
    matting.py: |
      import numpy as np
      from cv2.ximgproc import guidedFilter
      image = np.zeros((16, 16), "uint8")
      print(guidedFilter(image, image, 2, 0.1).shape)
  run: python matting.py
  remedy: |
    pip uninstall -y opencv-python-headless opencv-contrib-python-headless
    pip install opencv-contrib-python-headless==4.10.0.84

old-librosa-without-setuptools-uv:
  class: pkg-resources-removed
  title: Feature extraction fails on a new machine
  python: "3.10"
  installer: uv
  packages: librosa==0.9.2 "numpy<2"
  files:
    features.py: |
      import librosa
      print(librosa.filters.mel(sr=16000, n_fft=512, n_mels=40).shape)
  run: python features.py
  remedy: uv pip install "setuptools<82"

onnxruntime-built-for-numpy-1:
  class: numpy2-abi
  title: Face detector cannot be loaded
  packages: onnxruntime==1.17.1 scipy
  files:
    detect.py: |
      import numpy as np
      import onnxruntime
      from onnxruntime.datasets import get_example
      from scipy.special import softmax
      session = onnxruntime.InferenceSession(get_example("sigmoid.onnx"))
      print(softmax(session.run(None, {"x": np.ones((3, 4, 5), "float32")})[0]).shape)
  run: python detect.py
  remedy: pip install -U onnxruntime

llama-3-rope-with-old-transformers-uv:
  class: model-type-unknown
  title: Llama 3.1 does not load
  python: "3.12"
  installer: uv
  packages: transformers==4.41.2
  files:
    model/config.json: |
      {"model_type": "llama", "max_position_embeddings": 131072, "rope_theta": 500000.0,
       "rope_scaling": {"factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0,
                        "original_max_position_embeddings": 8192, "rope_type": "llama3"}}
    load.py: |
      from transformers import AutoConfig
      assert AutoConfig.from_pretrained("model").max_position_embeddings == 131072
  run: python load.py
  remedy: uv pip install transformers==4.43.4
