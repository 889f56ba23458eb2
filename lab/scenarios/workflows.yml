# Speech, image and detection workflows, installed as their instructions say.
voice-clone-ui-passes-source-to-audio:
  class: library-api-skew
  title: WebUI does not start after a fresh install
  python: "3.10"
  packages: gradio==4.44.1 "huggingface_hub<1" soundfile
  files:
    webui.py: |
      import gradio as gr

      with gr.Blocks() as demo:
          reference = gr.Audio(label="Reference voice", source="microphone", type="filepath")
          result = gr.Audio(label="Result")
          gr.Button("Convert").click(lambda path: path, reference, result)
      print("built", len(demo.blocks), "blocks")
  run: python webui.py
  check: python webui.py && python -c "import soundfile, gradio_client, fastapi"
  remedy: pip install "gradio==3.50.2"

vocoder-imports-kaiser-from-scipy-signal:
  class: library-api-skew
  title: Cannot import the PQMF layer
  packages: scipy soundfile scikit-learn
  files:
    vocoder/__init__.py: ""
    vocoder/pqmf.py: |
      import numpy as np
      from scipy.signal import kaiser

      def prototype(taps=62, cutoff=0.142):
          return cutoff * np.sinc(cutoff * (np.arange(taps + 1) - taps / 2)) * kaiser(taps + 1, 9.0)
    synthesize.py: |
      import soundfile
      from vocoder.pqmf import prototype

      soundfile.write("out.wav", prototype(), 22050)
  run: python synthesize.py
  check: python synthesize.py && python -c "from sklearn.cluster import KMeans; KMeans(2).fit([[0], [1], [5]])"
  remedy: pip install "scipy<1.13" scikit-learn

detector-average-precision-calls-trapz-uv:
  class: library-api-skew
  title: Validation crashes at the end of the first epoch
  python: "3.12"
  installer: uv
  packages: numpy opencv-python-headless pandas
  files:
    val.py: |
      import cv2
      import numpy as np
      import pandas as pd

      def compute_ap(recall, precision):
          x = np.linspace(0, 1, 101)
          return np.trapz(np.interp(x, recall, precision), x)

      cv2.resize(np.zeros((8, 8, 3), np.uint8), (4, 4))
      print(pd.DataFrame({"AP50": [compute_ap([0, 0.5, 1], [1, 0.8, 0.2])]}))
  run: python val.py
  remedy: uv pip install "numpy<2.4"

tts-imports-beam-search-scorer:
  class: library-api-skew
  title: ImportError when loading the streaming generator
  packages: torch==2.14.1 transformers
  files:
    tts/__init__.py: ""
    tts/stream_generator.py: |
      import torch
      from transformers import BeamSearchScorer, GPT2Config, GPT2LMHeadModel

      def speak():
          model = GPT2LMHeadModel(GPT2Config(n_layer=1, n_head=2, n_embd=16, vocab_size=64))
          return model(torch.tensor([[1, 2, 3]])).logits.shape
    infer.py: |
      from tts.stream_generator import speak

      print(speak())
  run: python infer.py
  remedy: pip install "transformers==4.56.2"

animation-node-imports-dual-transformer:
  class: library-api-skew
  title: (IMPORT FAILED) after updating all
  python: "3.12"
  packages: torch==2.2.2 "numpy<2" diffusers==0.31.0 "huggingface_hub<1" transformers==4.44.2
  files:
    custom_nodes/ComfyUI-Portrait/__init__.py: |
      from .unet_blocks import DualTransformer2DModel

      NODE_CLASS_MAPPINGS = {"Portrait": DualTransformer2DModel}
    custom_nodes/ComfyUI-Portrait/unet_blocks.py: |
      from diffusers.models.dual_transformer_2d import DualTransformer2DModel
    main.py: |
      import importlib.util
      import sys
      import traceback

      folder = "custom_nodes/ComfyUI-Portrait"
      spec = importlib.util.spec_from_file_location("ComfyUI-Portrait", folder + "/__init__.py")
      module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
      try:
          spec.loader.exec_module(module)
      except Exception as error:
          traceback.print_exc()
          print(f"Cannot import {folder} module for custom nodes: {error}")
          sys.exit(f"\nImport times for custom nodes:\n   0.4 seconds (IMPORT FAILED): {folder}")
  run: python main.py
  check: python main.py && python -c "from diffusers import StableDiffusionPipeline; from transformers import CLIPTextModel"
  remedy: pip install "diffusers==0.27.2" "huggingface_hub<0.26"

model-downloader-imports-hf-folder-uv:
  class: library-api-skew
  title: download_models.py fails straight away
  installer: uv
  packages: huggingface_hub tokenizers safetensors
  files:
    download_models.py: |
      from huggingface_hub import HfFolder, snapshot_download

      print("ready", callable(HfFolder.get_token), callable(snapshot_download))
  run: python download_models.py
  check: python download_models.py && python -c "import tokenizers, safetensors" && uv pip check
  remedy: uv pip install "huggingface_hub<1" tokenizers

restoration-metrics-import-compare-ssim:
  class: library-api-skew
  title: Evaluation script cannot import compare_ssim
  python: "3.8"
  packages: scikit-image
  files:
    evaluate.py: |
      import numpy as np
      from skimage.measure import compare_psnr, compare_ssim

      image = np.random.rand(32, 32)
      print(compare_ssim(image, image * 0.9), compare_psnr(image, image * 0.9))
  run: python evaluate.py
  check: python evaluate.py && python -c "import scipy.ndimage, imageio, skimage.transform"
  remedy: pip install "scikit-image==0.17.2" "numpy<1.24"

config-loader-calls-yaml-load-bare:
  class: library-api-skew
  title: train.py stops while reading the config
  python: "3.9"
  packages: pyyaml easydict omegaconf
  files:
    configs/base.yaml: |
      lr: 0.001
      epochs: 10
    train.py: |
      import yaml
      from easydict import EasyDict

      with open("configs/base.yaml") as file:
          config = EasyDict(yaml.load(file))
      print(config.lr)
  run: python train.py
  check: 'python train.py && python -c "from omegaconf import OmegaConf; OmegaConf.load(''configs/base.yaml'')"'
  edit: {file: train.py, old: yaml.load, new: yaml.safe_load, says: yaml.safe_load}

mmengine-config-dump-with-new-yapf:
  class: known-version-clash
  title: "TypeError: FormatCode() got an unexpected keyword argument 'verify'"
  python: "3.9"
  packages: mmengine==0.7.4 yapf "numpy<2" opencv-python-headless==4.10.0.84
  setup: |
    uv pip uninstall opencv-python
    uv pip install --reinstall-package opencv-python-headless "numpy<2" opencv-python-headless==4.10.0.84
  files:
    tools/train.py: |
      from mmengine import Config

      config = Config(dict(model=dict(type="RetinaNet", depth=50), epochs=12))
      print(config.pretty_text)
  run: python tools/train.py
  check: python tools/train.py && python -c "import cv2, mmengine.fileio"
  remedy: pip install yapf==0.40.1

unet-attention-without-rotary-embedding:
  class: missing-python-dependency
  title: Sampling script does not run
  packages: torch==2.14.1 numpy
  files:
    ldm/__init__.py: ""
    ldm/attention.py: |
      from einops import rearrange
      from rotary_embedding_torch import RotaryEmbedding

      def attend(x):
          return RotaryEmbedding(4).rotate_queries_or_keys(rearrange(x, "b n (h d) -> b h n d", h=2))
    sample.py: |
      import torch
      from ldm.attention import attend

      print(attend(torch.ones(1, 3, 16)).shape)
  setup: uv pip install einops
  run: python sample.py
  remedy: pip install rotary-embedding-torch

lora-loading-without-peft-uv:
  class: missing-python-dependency
  title: Cannot load any LoRA
  installer: uv
  packages: torch==2.14.1 diffusers transformers accelerate
  files:
    generate.py: |
      import torch
      from diffusers import StableDiffusionPipeline, UNet2DConditionModel

      unet = UNet2DConditionModel(
          block_out_channels=(32,), down_block_types=("CrossAttnDownBlock2D",),
          up_block_types=("CrossAttnUpBlock2D",), layers_per_block=1, cross_attention_dim=32,
      )
      pipe = StableDiffusionPipeline(None, None, None, unet, None, None, None, requires_safety_checker=False)
      layer = "unet.mid_block.attentions.0.transformer_blocks.0.attn1.to_q"
      pipe.load_lora_weights({f"{layer}.lora_A.weight": torch.ones(4, 32), f"{layer}.lora_B.weight": torch.ones(32, 4)})
  run: python generate.py
  remedy: uv pip install peft

librosa-kaiser-best-without-resampy:
  class: missing-python-dependency
  title: Preprocessing fails on every wav
  python: "3.10"
  packages: librosa==0.10.2.post1
  files:
    preprocess.py: |
      import librosa
      import numpy as np

      audio = np.zeros(4410, dtype=np.float32)
      print(librosa.resample(audio, orig_sr=44100, target_sr=16000, res_type="kaiser_fast").shape)
  run: python preprocess.py
  check: python preprocess.py && python -c "import numba, soundfile"
  remedy: pip install resampy

video-export-without-an-imageio-plugin-uv:
  class: missing-python-dependency
  title: Generation finishes but the mp4 is not saved
  python: "3.12"
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "video-demo"
      version = "0.1.0"
      requires-python = ">=3.12"
      dependencies = ["imageio", "numpy"]
    render.py: |
      import imageio
      import numpy as np

      imageio.mimsave("result.mp4", [np.zeros((32, 32, 3), np.uint8)] * 4, fps=8)
  run: uv run render.py
  check: uv run render.py && test -s result.mp4
  remedy: uv add imageio-ffmpeg

chinese-front-end-without-opencc:
  class: missing-python-dependency
  title: No module named 'opencc'
  python: "3.10"
  packages: pypinyin cn2an
  files:
    text/__init__.py: ""
    text/chinese.py: |
      import cn2an
      from opencc import OpenCC
      from pypinyin import lazy_pinyin

      def phonemes(text):
          return lazy_pinyin(OpenCC("t2s").convert(cn2an.transform(text, "an2cn")))
    prepare.py: |
      from text.chinese import phonemes

      print(phonemes("語音 3"))
  run: python prepare.py
  remedy: pip install opencc

transcriber-pins-ctranslate2-3-on-3-13:
  class: requirement-not-found
  title: Cannot install the requirements
  python: "3.13"
  files:
    requirements.txt: |
      numpy
      tqdm
      ctranslate2==3.24.0
  run: pip install -r requirements.txt
  check: python -c "import ctranslate2, numpy, tqdm; print(ctranslate2.get_supported_compute_types('cpu'))"
  remedy: |
    sed -i 's/ctranslate2==3.24.0/ctranslate2>=4.6/' requirements.txt
    pip install -r requirements.txt

frozen-requirements-from-a-newer-python-uv:
  class: python-too-old
  title: Requirements do not resolve with the Python from the README
  python: "3.10"
  installer: uv
  files:
    requirements.txt: |
      contourpy==1.3.3
      matplotlib==3.10.5
      numpy==2.2.6
      pillow==11.3.0
      tqdm==4.67.1
  run: uv pip install -r requirements.txt
  check: python -c "import tqdm, matplotlib.pyplot as p; p.contour([[0, 1], [1, 2]]); p.savefig('a.png')"
  remedy: |
    sed -i 's/contourpy==1.3.3/contourpy==1.3.2/' requirements.txt
    uv pip install -r requirements.txt

requirements-pin-a-transformers-dev-build:
  class: requirement-not-found
  title: No matching distribution for transformers
  python: "3.10"
  files:
    requirements.txt: |
      sentencepiece
      transformers==4.37.0.dev0
      fire
  run: pip install -r requirements.txt
  check: python -c "import fire, sentencepiece; from transformers import LlamaConfig, AutoTokenizer; LlamaConfig()"
  remedy: |
    sed -i 's/\.dev0//' requirements.txt
    pip install -r requirements.txt

research-code-pins-torch-1-12-cu113:
  class: no-matching-distribution
  title: Could not find a version that satisfies torch==1.12.1+cu113
  files:
    requirements.txt: |
      torch==1.12.1+cu113
      einops
      tqdm
  run: pip install -r requirements.txt
  check: python -c "import torch, einops, tqdm; print(einops.rearrange(torch.ones(2, 3), 'a b -> b a'))"
  remedy: |
    sed -i 's/torch==.*/torch==2.14.1/' requirements.txt
    uv pip install -r requirements.txt

gradio-caps-pillow-below-the-pin:
  class: pip-resolver-conflict
  title: ResolutionImpossible on a clean venv
  files:
    requirements.txt: |
      gradio==4.44.1
      huggingface_hub==0.25.2
      pillow==11.1.0
  run: pip install -r requirements.txt
  check: python -c "import gradio, PIL.Image; gradio.Image()" && pip check
  remedy: |
    sed -i 's/pillow==.*/pillow==10.4.0/' requirements.txt
    pip install -r requirements.txt

faster-whisper-and-transformers-want-other-tokenizers-uv:
  class: pip-resolver-conflict
  title: uv sync finds no solution
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "subtitler"
      version = "0.1.0"
      requires-python = ">=3.11,<3.12"
      dependencies = [
          "faster-whisper==1.0.1",
          "transformers==4.44.2",
      ]
  run: uv sync
  check: uv run python -c "from faster_whisper import WhisperModel; from transformers import WhisperConfig; WhisperConfig()"
  remedy: |
    sed -i 's/faster-whisper==1.0.1/faster-whisper==1.1.1/' pyproject.toml
    uv sync

tensorboard-and-onnx-want-other-protobufs:
  class: pip-resolver-conflict
  title: Conflicting dependencies after the export requirements were added
  python: "3.10"
  files:
    requirements.txt: |
      numpy==1.23.5
      tensorboard==2.10.1
      onnx==1.14.1
  run: pip install -r requirements.txt
  check: python -c "import onnx; from tensorboard.compat.proto import event_pb2; onnx.helper.make_node('Relu', ['x'], ['y'])" && pip check
  remedy: |
    sed -i 's/tensorboard==.*/tensorboard==2.14.0/' requirements.txt
    pip install -r requirements.txt

plots-with-matplotlib-3-7-and-numpy-2:
  class: numpy2-abi
  title: Training broke after I installed another node's requirements
  python: "3.10"
  packages: matplotlib==3.7.1 "numpy<2" scipy
  setup: pip install -q -U numpy
  files:
    plot_mel.py: |
      import matplotlib.pyplot as plt
      import numpy as np
      from scipy.signal import spectrogram

      plt.imshow(spectrogram(np.random.rand(2048))[2])
      plt.savefig("mel.png")
  run: python plot_mel.py
  remedy: pip install "numpy<2"

speaker-clustering-with-scikit-learn-1-2-uv:
  class: numpy2-abi
  title: numpy.dtype size changed when diarization starts
  installer: uv
  packages: scikit-learn==1.2.2 numpy==2.2.6 soundfile
  files:
    diarize.py: |
      import numpy as np
      import soundfile
      from sklearn.cluster import AgglomerativeClustering

      print(AgglomerativeClustering(2).fit_predict(np.random.rand(6, 4)))
  run: python diarize.py
  remedy: uv pip install "numpy<2" scipy

pydub-in-a-transcriber-on-3-13-uv:
  class: python-too-new
  title: No module named 'pyaudioop'
  python: "3.13"
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "audiobook"
      version = "0.1.0"
      requires-python = ">=3.13"
      dependencies = ["pydub", "soundfile"]
    join.py: |
      import soundfile
      from pydub import AudioSegment

      (AudioSegment.silent(100) + AudioSegment.silent(100)).apply_gain(-3).export("book.wav", format="wav")
      print(soundfile.info("book.wav").duration)
  run: uv run join.py
  remedy: uv add audioop-lts

voice-changer-pins-numba-0-58-on-3-12:
  class: python-too-new
  title: Failed to build numba while installing the voice changer
  python: "3.12"
  files:
    requirements.txt: |
      soundfile
      numba==0.58.1
      tqdm
  run: pip install -r requirements.txt
  check: |
    python -c "import soundfile, tqdm, numba; print(numba.njit(lambda x: x + 1)(1))"
  remedy: |
    sed -i 's/numba==.*/numba==0.60.0/' requirements.txt
    pip install -r requirements.txt

node-imports-str-enum-on-3-10:
  class: python-too-old
  title: Cannot import name StrEnum
  python: "3.10"
  packages: pyyaml pillow
  files:
    requirements.txt: |
      pyyaml
      pillow
    app.py: |
      from enum import StrEnum

      import yaml
      from PIL import Image

      class Sampler(StrEnum):
          EULER = "euler"

      print(yaml.safe_dump({"sampler": str(Sampler.EULER)}), Image.new("RGB", (2, 2)).size)
  run: python app.py
  remedy: |
    uv venv --clear --seed --no-project --python 3.11
    pip install -r requirements.txt

lightning-1-9-declares-a-namespace:
  class: pkg-resources-removed
  title: import pytorch_lightning fails in a new environment
  python: "3.12"
  packages: torch==2.2.2 "numpy<2" pytorch-lightning==1.9.5 setuptools
  files:
    train.py: |
      import pytorch_lightning as pl
      import torchmetrics

      pl.seed_everything(0)
      print(pl.Trainer(max_epochs=1, logger=False), torchmetrics.MeanMetric())
  run: python train.py
  remedy: pip install "setuptools<81"

simple-knn-in-requirements-uv:
  class: build-isolation-no-torch
  title: Local kernels do not install although torch is there
  installer: uv
  packages: torch==2.14.1 numpy setuptools
  files:
    third_party/simple-knn/setup.py: |
      from setuptools import setup
      from torch.utils.cpp_extension import BuildExtension

      setup(name="simple_knn", version="0.1", packages=["simple_knn"], cmdclass={"build_ext": BuildExtension})
    third_party/simple-knn/simple_knn/__init__.py: |
      import torch

      def nearest(points):
          return torch.cdist(points, points).topk(2, largest=False).values[:, 1]
    requirements.txt: |
      plyfile
      ./third_party/simple-knn
  run: uv pip install -r requirements.txt
  check: python -c "import torch, plyfile, simple_knn; print(simple_knn.nearest(torch.rand(4, 3)))"
  remedy: uv pip install --no-build-isolation -r requirements.txt

yolo-after-torch-alone-was-upgraded:
  class: torchvision-torch-mismatch
  title: Detection stopped working after upgrading torch
  packages: torch==2.14.1 numpy pillow
  setup: uv pip install --no-deps torchvision==0.23.0
  collect_env: true
  files:
    detect.py: |
      import torch
      import torchvision

      boxes = torch.tensor([[0.0, 0, 4, 4], [1, 1, 4, 4]])
      print(torchvision.ops.nms(boxes, torch.tensor([0.9, 0.8]), 0.45))
  run: python detect.py
  remedy: uv pip install --upgrade-package torchvision torchvision torch==2.14.1

voice-model-checkpoint-holds-a-path:
  class: weights-only-load
  title: Weights only load failed for the released voice
  packages: torch==2.14.1 numpy
  files:
    make_checkpoint.py: |
      import collections
      import pathlib

      import torch

      torch.save({"model": torch.nn.Linear(2, 2).state_dict(), "output_path": pathlib.Path("runs/voice"),
                  "state": collections.defaultdict(dict)}, "voice.pth")
    synthesize.py: |
      import torch

      checkpoint = torch.load("voice.pth", map_location="cpu")
      print(torch.nn.Linear(2, 2).load_state_dict(checkpoint["model"]))
  setup: python make_checkpoint.py && rm make_checkpoint.py
  run: python synthesize.py
  remedy: export TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1

gemma-3-fine-tune-with-transformers-4-48-uv:
  class: model-type-unknown
  title: Fine-tuning Gemma 3 fails at loading
  python: "3.12"
  installer: uv
  packages: transformers==4.48.3 datasets
  files:
    models/gemma-3-1b/config.json: |
      {"model_type": "gemma3_text", "architectures": ["Gemma3ForCausalLM"], "hidden_size": 32, "num_hidden_layers": 2}
    finetune.py: |
      from datasets import Dataset
      from transformers import AutoConfig

      data = Dataset.from_dict({"text": ["hello"]})
      print(AutoConfig.from_pretrained("models/gemma-3-1b").model_type, len(data))
  run: python finetune.py
  remedy: uv pip install "transformers>=4.50,<5"

transformers-finds-the-hub-too-old:
  class: version-requirement-unmet
  title: Everything broke after I downgraded huggingface_hub as another issue advised
  python: "3.10"
  packages: transformers==4.53.2
  setup: pip install -q huggingface_hub==0.25.2
  files:
    caption.py: |
      from transformers import AutoTokenizer, BlipConfig

      print(BlipConfig().model_type, AutoTokenizer)
  run: python caption.py
  check: python caption.py && pip check
  remedy: pip install "huggingface_hub>=0.30,<1"

clip-from-pypi-has-no-load:
  class: wrong-package-same-name
  title: module 'clip' has no attribute 'available_models'
  python: "3.12"
  packages: torch==2.2.2 torchvision==0.17.2 "numpy<2" "setuptools<81"
  setup: pip install -q clip
  files:
    score.py: |
      import clip

      print(clip.available_models(), clip.tokenize(["a cat"]).shape)
  run: python score.py
  check: python score.py && python -c "import torch, torchvision; torch.ones(1).numpy()"
  remedy: |
    pip uninstall -y clip
    pip install clip-anytorch

quantized-loader-uses-uint64-on-torch-2-2:
  class: torch-too-old
  title: module 'torch' has no attribute 'uint64' since the update
  python: "3.12"
  packages: torch==2.2.2 "numpy<2" einops
  files:
    engine/__init__.py: ""
    engine/dtypes.py: |
      import torch

      TYPES = {"F32": torch.float32, "BF16": torch.bfloat16, "U64": torch.uint64, "U16": torch.uint16}
    main.py: |
      import einops
      import torch
      from engine.dtypes import TYPES

      print(einops.repeat(torch.zeros(2, dtype=TYPES["F32"]), "a -> a 2").numpy())
  run: python main.py
  remedy: uv pip install torch==2.14.1

inference-script-cannot-find-its-own-package-uv:
  class: project-not-installed
  title: No module named 'talkhead'
  python: "3.12"
  installer: uv
  packages: numpy omegaconf
  files:
    pyproject.toml: |
      [build-system]
      requires = ["setuptools"]
      build-backend = "setuptools.build_meta"

      [project]
      name = "talkhead"
      version = "0.1.0"
      dependencies = ["numpy", "omegaconf"]

      [tool.setuptools]
      packages = ["talkhead"]
    talkhead/__init__.py: ""
    talkhead/config.py: |
      from omegaconf import OmegaConf

      DEFAULTS = OmegaConf.create({"fps": 25})
    scripts/inference.py: |
      import numpy as np
      from talkhead.config import DEFAULTS

      print(np.arange(DEFAULTS.fps).shape)
  run: python scripts/inference.py
  remedy: uv pip install -e .

restoration-node-imports-rgb-to-grayscale-uv:
  class: functional-tensor-removed
  title: Face restoration does not load
  python: "3.12"
  installer: uv
  packages: torch==2.2.2 torchvision==0.17.2 "numpy<2"
  files:
    restore/__init__.py: ""
    restore/degradations.py: |
      from torchvision.transforms.functional_tensor import rgb_to_grayscale

      def grey(image):
          return rgb_to_grayscale(image, 3)
    upscale.py: |
      import torch
      from restore.degradations import grey

      print(grey(torch.rand(3, 4, 4)).numpy().shape)
  run: python upscale.py
  remedy: sed -i 's/functional_tensor/functional/' restore/degradations.py
