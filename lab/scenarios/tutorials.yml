upscaler-demo-with-gradio-inputs:
  class: library-api-skew
  title: app.py does not start
  python: '3.10'
  installer: pip
  packages: gradio pillow
  files:
    app.py: |
      import gradio as gr

      def upscale(image, scale):
          return image.resize((int(image.width * scale), int(image.height * scale)))

      demo = gr.Interface(
          upscale,
          [gr.inputs.Image(type="pil", label="Input"), gr.inputs.Slider(1, 4, default=2, label="Scale")],
          gr.outputs.Image(type="pil", label="Output"),
      )
      print("demo built")
  run: python app.py
  remedy: pip install "gradio<4"

gradio-4-space-with-hub-1:
  class: library-api-skew
  title: ImportError when launching the web UI
  python: '3.11'
  installer: uv
  packages: gradio==4.44.1
  files:
    webui.py: |
      import gradio as gr

      with gr.Blocks() as demo:
          prompt = gr.Textbox(label="Prompt")
          result = gr.Textbox(label="Result")
          gr.Button("Generate").click(str.upper, prompt, result)
      print("demo built")
  run: python webui.py || { uv pip list; exit 1; }
  check: python webui.py
  remedy: uv pip install "huggingface_hub<1"

face-mesh-without-mediapipe-solutions:
  class: library-api-skew
  title: Face landmarks example crashes
  python: '3.11'
  installer: uv
  packages: mediapipe
  files:
    landmarks.py: |
      import cv2
      import mediapipe as mp
      import numpy as np

      frame = cv2.cvtColor(np.zeros((128, 128, 3), np.uint8), cv2.COLOR_BGR2RGB)
      with mp.solutions.face_mesh.FaceMesh(static_image_mode=True) as mesh:
          print(mesh.process(frame).multi_face_landmarks)
  run: python landmarks.py
  remedy: uv pip install "mediapipe==0.10.21"

rag-tutorial-with-langchain-1:
  class: library-api-skew
  title: 'ingest.py: No module named langchain.text_splitter'
  python: '3.12'
  installer: pip
  packages: langchain
  files:
    ingest.py: |
      from langchain.text_splitter import RecursiveCharacterTextSplitter
      from langchain.prompts import PromptTemplate

      chunks = RecursiveCharacterTextSplitter(chunk_size=40, chunk_overlap=5).split_text("Some long document. " * 10)
      print(PromptTemplate.from_template("Context: {context}").format(context=chunks[0]))
  run: python ingest.py
  remedy: pip install "langchain<1"

bert-tutorial-with-encode-plus:
  class: library-api-skew
  title: Tokenizer has no encode_plus
  python: '3.12'
  installer: pip
  packages: transformers
  files:
    bert/vocab.txt: |
      [PAD]
      [UNK]
      [CLS]
      [SEP]
      [MASK]
      good
      movie
    prepare.py: |
      from transformers import BertTokenizer

      tokenizer = BertTokenizer.from_pretrained("./bert")
      print(tokenizer.batch_encode_plus(["good movie"], max_length=8, padding="max_length", truncation=True))
  run: python prepare.py
  remedy: pip install "transformers<5"

latent-diffusion-with-lightning-2:
  class: library-api-skew
  title: No module named pytorch_lightning.utilities.distributed
  python: '3.11'
  installer: pip
  packages: torch==2.14.1 pytorch-lightning
  files:
    ldm/__init__.py: ''
    ldm/ddpm.py: |
      import pytorch_lightning as pl
      import torch
      from pytorch_lightning.utilities.distributed import rank_zero_only

      class DDPM(pl.LightningModule):
          def __init__(self):
              super().__init__()
              self.net = torch.nn.Linear(2, 2)

          @rank_zero_only
          def describe(self):
              print(self.net)
    txt2img.py: |
      from ldm.ddpm import DDPM

      DDPM().describe()
  run: python txt2img.py
  collect_env: true
  remedy: pip install "pytorch-lightning==1.8.6" "setuptools<81"

cartpole-gym-with-numpy-2:
  class: library-api-skew
  title: env.step crashes
  python: '3.11'
  installer: pip
  packages: gym
  files:
    dqn.py: |
      import gym

      env = gym.make("CartPole-v1")
      env.reset()
      print(env.step(env.action_space.sample()))
  run: python dqn.py
  remedy: pip install "numpy<2"

old-streamlit-with-altair-5:
  class: library-api-skew
  title: streamlit will not start
  python: '3.10'
  installer: pip
  packages: streamlit==1.19.0
  files:
    app.py: |
      import streamlit as st

      st.title("Background remover")
      st.slider("Threshold", 0.0, 1.0, 0.5)
  run: python app.py
  remedy: pip install "altair<5"

old-wandb-with-new-protobuf:
  class: known-version-clash
  title: import wandb fails before training starts
  python: '3.9'
  installer: pip
  packages: wandb==0.12.10 'setuptools<80'
  files:
    train.py: |
      import wandb

      table = wandb.Table(columns=["epoch", "loss"], data=[[1, 0.5]])
      print(table.columns)
  run: python train.py
  remedy: pip install "protobuf<3.21"

spacy-3-4-with-new-typing-extensions:
  class: known-version-clash
  title: TypeError on import spacy
  python: '3.9'
  installer: uv
  packages: spacy==3.4.1 'numpy<2' 'setuptools<80'
  files:
    ner.py: |
      import spacy

      print([token.text for token in spacy.blank("en")("Berlin is a city.")])
  run: python ner.py
  remedy: uv pip install "spacy==3.4.4" "pydantic>=1.10.8,<2"

rembg-without-a-runtime:
  class: missing-python-dependency
  title: Background removal does not start
  python: '3.11'
  installer: pip
  packages: rembg==2.0.61
  files:
    cutout.py: |
      from PIL import Image
      from rembg import remove

      print(remove.__name__, Image.new("RGB", (8, 8)).size)
  run: python cutout.py
  remedy: pip install onnxruntime

article-scraper-without-lxml-html-clean:
  class: missing-python-dependency
  title: Summariser fails on import
  python: '3.11'
  installer: pip
  packages: newspaper3k
  files:
    summarise.py: |
      from newspaper import Article

      print(Article.__name__)
  run: python summarise.py
  remedy: pip install lxml_html_clean

pdf-chat-without-faiss:
  class: missing-python-dependency
  title: Could not import faiss
  python: '3.12'
  installer: pip
  packages: '''langchain-community<0.4'''
  files:
    index.py: |
      from langchain_community.embeddings import FakeEmbeddings
      from langchain_community.vectorstores import FAISS

      store = FAISS.from_texts(["first page", "second page"], FakeEmbeddings(size=8))
      print(store.similarity_search("page", k=1))
  run: python index.py
  remedy: pip install faiss-cpu

tracker-without-cv2-beside-numpy-1:
  class: missing-python-dependency
  title: No module named cv2
  python: '3.10'
  installer: pip
  packages: numpy==1.23.5 scipy==1.10.1 scikit-learn==1.2.2
  files:
    track.py: |
      import cv2
      import numpy as np
      from scipy.optimize import linear_sum_assignment
      from sklearn.metrics import pairwise_distances

      boxes = cv2.resize(np.eye(4, dtype=np.float32), (2, 2))
      print(linear_sum_assignment(pairwise_distances(boxes)))
  run: python track.py || { pip list; exit 1; }
  check: python track.py
  remedy: pip install opencv-python "numpy<2"

speech-recognition-imports-aifc-on-3-13:
  class: python-too-new
  title: Voice assistant crashes at start
  python: '3.13'
  installer: pip
  packages: SpeechRecognition==3.10.0
  files:
    listen.py: |
      import speech_recognition as sr

      print(sr.Recognizer().energy_threshold, len(sr.AudioData(bytes(320), 16000, 2).get_wav_data()))
  run: python listen.py
  remedy: pip install -U SpeechRecognition

pillow-9-pin-on-3-13:
  class: python-too-new
  title: Requirements do not install
  python: '3.13'
  installer: pip
  files:
    requirements.txt: |
      Pillow==9.5.0
      tqdm
      imageio
  run: pip install -r requirements.txt
  check: python -c "import imageio, tqdm; from PIL import Image; Image.new('RGB', (4, 4)).save('a.png')"
  remedy: |
    sed -i 's/Pillow==9.5.0/Pillow/' requirements.txt
    pip install -r requirements.txt

pyyaml-5-4-pin-on-3-11:
  class: python-too-new
  title: Getting requirements to build wheel fails
  python: '3.11'
  installer: pip
  files:
    requirements.txt: |
      easydict==1.9
      PyYAML==5.4.1
      tqdm==4.62.3
  run: pip install -r requirements.txt
  check: 'python -c "import easydict, tqdm, yaml; print(yaml.safe_load(''a: 1''))"'
  remedy: |
    sed -i 's/PyYAML==5.4.1/PyYAML>=6.0.1/' requirements.txt
    pip install -r requirements.txt

old-numba-pin-on-3-11:
  class: python-too-new
  title: Cannot install numba from requirements
  python: '3.11'
  installer: uv
  files:
    requirements.txt: |
      numba==0.56.4
      soundfile
      tqdm
  run: uv pip install -r requirements.txt
  check: 'python -c "import numba, soundfile, tqdm; print(numba.njit(lambda x: x + 1)(1))"'
  remedy: |
    sed -i 's/numba==0.56.4/numba>=0.57/' requirements.txt
    uv pip install -r requirements.txt

agent-code-imports-self-on-3-10:
  class: python-too-old
  title: cannot import name Self from typing
  python: '3.10'
  installer: uv
  packages: pydantic
  files:
    agent.py: |
      from typing import Self

      from pydantic import BaseModel

      class Settings(BaseModel):
          temperature: float = 0.7

          def greedy(self) -> Self:
              return self.model_copy(update={"temperature": 0.0})

      print(Settings().greedy())
  run: python agent.py
  remedy: |
    uv venv --clear --python 3.11
    uv pip install pydantic

gradio-5-pin-on-3-9:
  class: requirement-not-found
  title: No matching distribution for gradio
  python: '3.9'
  installer: pip
  files:
    requirements.txt: |
      gradio==5.49.1
      pillow
  run: pip install -r requirements.txt
  check: python -c "import gradio, PIL; gradio.Interface(str.upper, 'text', 'text')"
  remedy: |
    python3.11 -m venv --clear .venv
    pip install -r requirements.txt

lip-sync-pins-opencv-4-1:
  class: requirement-not-found
  title: opencv-python==4.1.0.25 not found
  python: '3.10'
  installer: pip
  files:
    requirements.txt: |
      opencv-python==4.1.0.25
      tqdm==4.45.0
  run: pip install -r requirements.txt
  check: python -c "import cv2, numpy, tqdm; cv2.resize(numpy.zeros((4, 4), 'uint8'), (2, 2))"
  remedy: |
    sed -i 's/opencv-python==.*/opencv-python/' requirements.txt
    pip install -r requirements.txt

mediapipe-pin-on-3-13-uv:
  class: requirement-not-found
  title: mediapipe will not install
  python: '3.13'
  installer: uv
  files:
    requirements.txt: |
      mediapipe==0.10.9
      tqdm
  run: uv pip install -r requirements.txt
  check: python -c "import mediapipe, tqdm"
  remedy: |
    sed -i 's/mediapipe==.*/mediapipe/' requirements.txt
    uv pip install -r requirements.txt

googletrans-against-openai:
  class: pip-resolver-conflict
  title: ResolutionImpossible with the requirements
  python: '3.11'
  installer: pip
  files:
    requirements.txt: |
      googletrans==4.0.0rc1
      openai==1.58.1
      srt
  run: pip install -r requirements.txt
  check: |
    python -c "import googletrans, openai, srt"
    pip check
  remedy: |
    sed -i 's/googletrans==.*/googletrans>=4.0.2/' requirements.txt
    pip install -r requirements.txt

datasets-and-fsspec-pinned-apart-uv:
  class: pip-resolver-conflict
  title: No solution found when resolving dependencies
  python: '3.12'
  installer: uv
  files:
    requirements.txt: |
      datasets==3.2.0
      fsspec==2025.3.2
      jsonlines
  run: uv pip install -r requirements.txt
  check: |
    python -c "import datasets, jsonlines; print(datasets.Dataset.from_dict({'a': [1]}))"
    uv pip check
  remedy: |
    sed -i 's/fsspec==.*/fsspec/' requirements.txt
    uv pip install -r requirements.txt

bundled-wheel-for-another-python:
  class: wheel-tag-mismatch
  title: The wheel in the repository is refused
  python: '3.12'
  installer: pip
  setup: 'pip download -q --no-deps --only-binary :all: --python-version 3.10 -d wheels pycocotools==2.0.8'
  run: pip install wheels/pycocotools-2.0.8-cp310-cp310-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  check: python -c "import pycocotools.mask"
  remedy: pip install pycocotools
