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

librosa-mel-by-position:
  class: library-api-skew
  title: Preprocessing fails on the mel filter
  python: "3.10"
  packages: librosa
  files:
    mel.py: |
      import librosa
      import numpy as np
      from librosa.filters import mel as librosa_mel_fn
      basis = librosa_mel_fn(22050, 1024, 80, 0, 8000)
      print((basis @ np.abs(librosa.stft(np.zeros(4096), n_fft=1024))).shape)
  run: python mel.py
  remedy: pip install librosa==0.9.2 "setuptools<82"

word2vec-with-new-scipy:
  class: library-api-skew
  title: Word vectors cannot be loaded
  packages: gensim==4.3.2 "numpy<2"
  files:
    vectors.py: |
      from gensim.models import Word2Vec
      print(Word2Vec([["a", "b"], ["b", "c"]], vector_size=4, min_count=1).wv.most_similar("a"))
  run: python vectors.py
  remedy: pip install "scipy<1.13"

datasets-without-load-metric-uv-project:
  class: library-api-skew
  title: Fine-tuning example fails at its imports
  python: "3.12"
  installer: uv
  setup: uv sync
  files:
    pyproject.toml: |
      [project]
      name = "app"
      version = "0.1"
      requires-python = "==3.12.*"
      dependencies = ["datasets"]
    finetune.py: |
      from datasets import Dataset, load_metric
      print(Dataset.from_dict({"text": ["a", "bb"]}).map(lambda row: {"size": len(row["text"])})[1])
  run: uv run finetune.py
  remedy: uv add datasets==2.21.0

pydantic-1-without-field-validator:
  class: library-api-skew
  title: ImportError after git pull
  python: "3.9"
  packages: pydantic==1.10.13 fastapi==0.110.0
  files:
    api.py: |
      from fastapi import FastAPI
      from pydantic import BaseModel, field_validator
      class Prompt(BaseModel):
          text: str
          @field_validator("text")
          @classmethod
          def trim(cls, text): return text.strip()
      app = FastAPI()
      @app.post("/generate")
      def generate(prompt: Prompt): ...
      assert Prompt(text=" a ").text == "a" and app.openapi()
  run: python api.py
  remedy: pip install "pydantic>=2"

training-arguments-without-evaluation-strategy:
  class: library-api-skew
  title: TrainingArguments rejects the example's options
  packages: torch==2.14.1 transformers==4.57.1 accelerate
  files:
    finetune.py: |
      from transformers import Trainer, TrainingArguments
      arguments = TrainingArguments("out", evaluation_strategy="epoch", report_to=[])
      print(Trainer, arguments.device)
  run: python finetune.py
  remedy: pip install transformers==4.45.2

pandas-wants-newer-openpyxl-uv:
  class: version-requirement-unmet
  title: Reading the annotation sheet fails
  installer: uv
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
  remedy: uv pip install "openpyxl>=3.1"

diffusers-wants-newer-peft:
  class: version-requirement-unmet
  title: Pipeline import fails after updating diffusers
  packages: torch==2.14.1 diffusers==0.35.1 transformers==4.55.4 peft==0.13.2
  files:
    generate.py: |
      from diffusers import StableDiffusionPipeline, UNet2DModel
      from peft import LoraConfig
      print(StableDiffusionPipeline, UNet2DModel, LoraConfig(r=4).r)
  run: python generate.py
  remedy: pip install peft==0.17.1

old-datasets-with-new-fsspec:
  class: known-version-clash
  title: load_dataset fails on a local folder
  python: "3.10"
  packages: datasets==2.14.4 "pyarrow<15" "numpy<2" "huggingface_hub<0.26"
  files:
    corpus/train.csv: |
      text
      hello
    load.py: |
      import os
      os.environ.update(HF_DATASETS_OFFLINE="1", HF_HOME="hf")
      from datasets import load_dataset
      assert load_dataset("./corpus")["train"][0] == {"text": "hello"}
  run: python load.py
  remedy: pip install fsspec==2023.9.2

old-gradio-with-new-starlette-uv-project:
  class: known-version-clash
  title: The web UI answers Internal Server Error
  python: "3.12"
  installer: uv
  setup: uv sync
  files:
    pyproject.toml: |
      [project]
      name = "app"
      version = "0.1"
      requires-python = "==3.12.*"
      dependencies = ["gradio==4.44.1", "huggingface_hub<1", "pydantic==2.10.6"]
    webui.py: |
      import os
      os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
      import gradio as gr
      from fastapi.testclient import TestClient
      demo = gr.Interface(str.upper, "text", "text")
      assert TestClient(gr.routes.App.create_app(demo)).get("/").status_code == 200
  run: uv run webui.py
  remedy: uv add "starlette<1"

omegaconf-2-0-with-new-pip:
  class: known-version-clash
  title: Cannot install the requirements
  python: "3.10"
  files:
    requirements.txt: |
      hydra-core==1.0.7
      omegaconf==2.0.6
    demo.py: |
      import hydra
      from omegaconf import OmegaConf
      assert OmegaConf.create({"a": 1, "b": "${a}"}).b == 1
  run: pip install -r requirements.txt
  check: python demo.py || { pip install -r requirements.txt && python demo.py; }
  remedy: pip install pip==24.0

setup-script-imports-pkg-resources:
  class: pkg-resources-removed
  title: Installing the bundled CLIP fails
  python: "3.10"
  files:
    third_party/CLIP/requirements.txt: ftfy
    third_party/CLIP/clip/__init__.py: from ftfy import fix_text
    third_party/CLIP/setup.py: |
      import pkg_resources
      from setuptools import find_packages, setup
      requirements = [str(line) for line in pkg_resources.parse_requirements(open("requirements.txt"))]
      setup(name="clip", version="1.0", packages=find_packages(), install_requires=requirements)
    demo.py: |
      import clip
      assert clip.fix_text("a") == "a"
  run: pip install ./third_party/CLIP
  check: python demo.py || { pip install ./third_party/CLIP && python demo.py; }
  remedy: pip install "setuptools<82" wheel && pip install --no-build-isolation ./third_party/CLIP

scikit-image-built-for-numpy-1-uv-project:
  class: numpy2-abi
  title: Metrics script crashes since I installed OpenCV
  python: "3.10"
  installer: uv
  setup: uv sync
  files:
    pyproject.toml: |
      [project]
      name = "app"
      version = "0.1"
      requires-python = "==3.10.*"
      dependencies = ["scikit-image==0.21.0", "opencv-python-headless"]
    metrics.py: |
      import cv2
      import numpy as np
      from skimage.transform import resize
      print(resize(cv2.blur(np.eye(8), (3, 3)), (4, 4)).shape)
  run: uv run metrics.py
  remedy: uv add "scikit-image>=0.24"

gemma-2-with-old-transformers:
  class: model-type-unknown
  title: Gemma 2 is not recognised
  python: "3.9"
  packages: transformers==4.38.2
  files:
    model/config.json: '{"model_type": "gemma2", "hidden_size": 2304}'
    load.py: |
      from transformers import AutoConfig
      assert AutoConfig.from_pretrained("model").hidden_size == 2304
  run: python load.py
  remedy: pip install transformers==4.44.2
