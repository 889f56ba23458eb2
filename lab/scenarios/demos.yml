old-pycocotools-without-gcc:
  class: python-too-new
  title: Failed building wheel for pycocotools
  python: '3.10'
  installer: pip
  files:
    requirements.txt: |
      pycocotools==2.0.4
      tqdm
  run: pip install -r requirements.txt
  hide:
  - gcc
  - cc
  - g++
  - c++
  - x86_64-linux-gnu-gcc
  check: python -c "import pycocotools.mask, tqdm"
  remedy: |
    sed -i 's/pycocotools==.*/pycocotools>=2.0.7/' requirements.txt
    pip install -r requirements.txt

faiss-1-7-built-for-numpy-1:
  class: numpy2-abi
  title: Retrieval index fails on import
  python: '3.10'
  installer: pip
  packages: faiss-cpu==1.7.4 numpy scipy
  files:
    build_index.py: |
      import faiss
      import numpy as np
      from scipy.spatial.distance import cdist

      vectors = np.random.rand(10, 8).astype("float32")
      index = faiss.IndexFlatL2(8)
      index.add(vectors)
      print(index.search(vectors[:1], 2), cdist(vectors, vectors).shape)
  run: python build_index.py
  remedy: pip install "numpy<2"

coco-evaluation-built-for-numpy-1:
  class: numpy2-abi
  title: numpy.dtype size changed in evaluation
  python: '3.11'
  installer: pip
  packages: pycocotools==2.0.7 opencv-python-headless
  files:
    evaluate.py: |
      import cv2
      import numpy as np
      from pycocotools import mask

      shape = cv2.circle(np.zeros((16, 16), np.uint8), (8, 8), 4, 1, -1)
      print(mask.area(mask.encode(np.asfortranarray(shape))))
  run: python evaluate.py || { pip list; exit 1; }
  check: python evaluate.py
  remedy: pip install -U pycocotools

spacy-3-6-built-for-numpy-1-uv:
  class: numpy2-abi
  title: 'import spacy: binary incompatibility'
  python: '3.11'
  installer: uv
  packages: spacy==3.6.1
  files:
    ner.py: |
      import spacy

      print([token.text for token in spacy.blank("en")("Berlin is a city.")])
  run: python ner.py
  remedy: uv pip install "numpy<2"

sentence-transformers-on-torch-2-2:
  class: torch-too-old
  title: NameError when importing sentence_transformers
  python: '3.12'
  installer: pip
  packages: torch==2.2.2 'numpy<2' sentence-transformers==5.2.2
  files:
    embed.py: |
      import torch
      from sentence_transformers import util
      from transformers import BertConfig, BertModel

      model = BertModel(BertConfig(vocab_size=10, hidden_size=8, num_hidden_layers=1, num_attention_heads=2, intermediate_size=8))
      vectors = model(torch.tensor([[1, 2], [3, 4]])).pooler_output
      print(util.cos_sim(vectors, vectors).detach().numpy())
  run: python embed.py
  collect_env: true
  remedy: pip install "transformers<4.57"

vit-checkpoint-with-argparse-namespace:
  class: weights-only-load
  title: Pretrained checkpoint no longer loads
  python: '3.11'
  installer: pip
  packages: torch==2.14.1 numpy
  files:
    main_finetune.py: |
      import torch

      checkpoint = torch.load("pretrain.pth", map_location="cpu")
      model = torch.nn.Linear(4, 2)
      print(model.load_state_dict(checkpoint["model"]), checkpoint["best_acc"])
  setup: 'python -c "import argparse, numpy, torch; torch.save({''model'': torch.nn.Linear(4, 2).state_dict(), ''best_acc'': numpy.float64(0.8), ''args'': argparse.Namespace(lr=0.1)}, ''pretrain.pth'')"'
  run: python main_finetune.py
  remedy: export TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1

speech-dataset-needs-torchcodec-ffmpeg:
  class: torchcodec-ffmpeg-load
  title: Audio column cannot be read
  python: '3.11'
  installer: uv
  packages: torch==2.14.1 datasets torchcodec soundfile
  files:
    prepare.py: |
      import numpy as np
      import soundfile
      from datasets import Audio, Dataset

      soundfile.write("clip.wav", np.zeros(1600), 16000)
      data = Dataset.from_dict({"audio": ["clip.wav"]}).cast_column("audio", Audio(sampling_rate=16000))
      print(data[0]["audio"]["array"].shape)
  run: python prepare.py
  remedy: uv pip install "datasets[audio]<4"

frozen-cu118-build-in-requirements-uv:
  class: no-matching-distribution
  title: torch==2.2.2+cu118 not found
  python: '3.12'
  installer: uv
  files:
    requirements.txt: |
      torch==2.2.2+cu118
      torchvision==0.17.2+cu118
      numpy==1.26.4
      einops
  run: uv pip install -r requirements.txt
  check: python -c "import einops, torch, torchvision; torch.ones(1).numpy()"
  remedy: |
    sed -i 's/+cu118//' requirements.txt
    uv pip install -r requirements.txt

image-processor-needs-torchvision-uv:
  class: torch-not-installed
  title: Video processor requires the Torchvision library
  python: '3.11'
  installer: uv
  packages: torch==2.14.1 transformers==4.57.1 pillow
  files:
    caption.py: |
      from transformers import Qwen2VLVideoProcessor

      print(Qwen2VLVideoProcessor().patch_size)
  run: python caption.py
  collect_env: true
  remedy: uv pip install torchvision==0.29.1

qwen-vl-with-transformers-4-45:
  class: model-type-unknown
  title: Model type qwen2_5_vl not recognised
  python: '3.10'
  installer: pip
  packages: transformers==4.45.2
  files:
    checkpoints/vl/config.json: |
      {"model_type": "qwen2_5_vl", "architectures": ["Qwen2_5_VLForConditionalGeneration"]}
    chat.py: |
      from transformers import AutoConfig

      print(AutoConfig.from_pretrained("checkpoints/vl").model_type)
  run: python chat.py || { pip list; exit 1; }
  check: python chat.py
  remedy: pip install -U "transformers>=4.49"

tokenizer-saved-by-a-newer-release:
  class: model-type-unknown
  title: data did not match any variant of untagged enum ModelWrapper
  python: '3.11'
  installer: pip
  packages: transformers==4.40.2
  files:
    lora/tokenizer.json: |
      {"version": "1.0", "truncation": null, "padding": null, "added_tokens": [], "normalizer": null, "pre_tokenizer": null, "post_processor": null, "decoder": null,
       "model": {"type": "BPE", "vocab": {"a": 0, "b": 1, "ab": 2}, "merges": [["a", "b"]]}}
    lora/tokenizer_config.json: |
      {"tokenizer_class": "PreTrainedTokenizerFast"}
    merge.py: |
      from transformers import AutoTokenizer

      print(AutoTokenizer.from_pretrained("./lora")("ab"))
  run: python merge.py
  remedy: pip install "transformers>=4.45,<5"

mmdet-with-mmcv-2-2:
  class: version-requirement-unmet
  title: MMCV==2.2.0 is used but incompatible
  python: '3.10'
  installer: pip
  packages: mmdet==3.3.0 mmcv-lite mmengine
  files:
    demo.py: |
      import mmcv
      import mmdet
      import numpy as np

      print(mmdet.__version__, mmcv.imresize(np.zeros((8, 8, 3), np.uint8), (4, 4)).shape)
  run: python demo.py
  remedy: pip install "mmcv-lite<2.2"

chat-template-with-old-jinja:
  class: version-requirement-unmet
  title: apply_chat_template fails
  python: '3.10'
  installer: pip
  packages: transformers==4.46.3 jinja2==3.0.3
  files:
    bert/vocab.txt: |
      [PAD]
      [UNK]
      [CLS]
      [SEP]
      [MASK]
      hello
    chat.py: |
      from transformers import BertTokenizer

      tokenizer = BertTokenizer.from_pretrained("./bert")
      tokenizer.chat_template = "{% for m in messages %}{{ m.content }}{% endfor %}"
      print(tokenizer.apply_chat_template([{"role": "user", "content": "hello"}], tokenize=False))
  run: python chat.py
  remedy: pip install "jinja2>=3.1"

face-models-import-pkg-resources:
  class: pkg-resources-removed
  title: face_recognition_models cannot be imported
  python: '3.12'
  installer: pip
  packages: face_recognition_models setuptools
  files:
    encode_faces.py: |
      import face_recognition_models

      print(face_recognition_models.pose_predictor_model_location().endswith(".dat"))
  run: python encode_faces.py
  remedy: pip install "setuptools<82"

tensorboard-command-without-pkg-resources-uv:
  class: pkg-resources-removed
  title: tensorboard does not start
  python: '3.12'
  installer: uv
  packages: tensorboard==2.19.0
  run: tensorboard --version
  remedy: uv pip install "setuptools<82"

demo-saved-as-gradio-py:
  class: local-name-shadowing
  title: module gradio has no attribute Interface
  python: '3.12'
  installer: pip
  packages: gradio
  files:
    gradio.py: |
      import gradio as gr

      demo = gr.Interface(fn=str.upper, inputs="text", outputs="text")
      print("demo built")
  run: python gradio.py
  check: |
    test ! -e gradio.py
    for script in *.py; do python "$script"; done
  remedy: mv gradio.py app.py

src-layout-with-only-requirements:
  class: project-not-installed
  title: No module named segkit
  python: '3.12'
  installer: pip
  packages: numpy pyyaml
  files:
    pyproject.toml: |
      [build-system]
      requires = ["setuptools"]
      build-backend = "setuptools.build_meta"

      [project]
      name = "segkit"
      version = "0.1.0"
      dependencies = ["numpy", "pyyaml"]
    src/segkit/__init__.py: ''
    src/segkit/metrics.py: |
      def iou(a, b):
          return (a & b).sum() / (a | b).sum()
    tools/test.py: |
      import numpy as np
      from segkit.metrics import iou

      print(iou(np.ones(4, bool), np.ones(4, bool)))
  run: python tools/test.py
  remedy: pip install -e .

face-detector-nms-never-compiled:
  class: own-extension-not-built
  title: No module named utils.nms.cpu_nms
  python: '3.10'
  installer: pip
  packages: numpy cython setuptools
  files:
    utils/__init__.py: ''
    utils/nms/__init__.py: ''
    utils/nms/cpu_nms.pyx: |
      def cpu_nms(scores, double threshold):
          return [i for i, score in enumerate(scores) if score > threshold]
    utils/nms_wrapper.py: |
      from .nms.cpu_nms import cpu_nms as nms
    setup.py: |
      from Cython.Build import cythonize
      from setuptools import setup

      setup(name="faceboxes", packages=["utils", "utils.nms"], ext_modules=cythonize("utils/nms/cpu_nms.pyx"))
    demo.py: |
      from utils.nms_wrapper import nms

      print(nms([0.2, 0.9], 0.5))
  run: python demo.py
  remedy: python setup.py build_ext --inplace

python-ffmpeg-instead-of-ffmpeg-python:
  class: wrong-package-same-name
  title: module ffmpeg has no attribute input
  python: '3.11'
  installer: pip
  packages: python-ffmpeg
  files:
    extract_audio.py: |
      import ffmpeg

      print(ffmpeg.input("talk.mp4").output("talk.wav", ac=1, ar=16000).compile())
  run: python extract_audio.py || { pip list; exit 1; }
  check: python extract_audio.py
  remedy: |
    pip uninstall -y python-ffmpeg
    pip install ffmpeg-python

finetune-data-from-a-loading-script:
  class: library-api-skew
  title: Cannot load the training data
  python: '3.11'
  installer: uv
  packages: datasets
  files:
    reviews/reviews.py: |
      import datasets

      class Reviews(datasets.GeneratorBasedBuilder):
          def _info(self):
              return datasets.DatasetInfo(features=datasets.Features({"text": datasets.Value("string")}))

          def _split_generators(self, dl_manager):
              return [datasets.SplitGenerator(name=datasets.Split.TRAIN)]

          def _generate_examples(self):
              yield 0, {"text": "good movie"}
    finetune.py: |
      import os
      os.environ["HF_HOME"] = "hf_cache"
      os.environ["HF_HUB_OFFLINE"] = "1"
      from datasets import load_dataset

      print(load_dataset("reviews/reviews.py", split="train", trust_remote_code=True)[0])
  run: python finetune.py
  remedy: uv pip install "datasets<4"

training-script-with-amp-grad-scaler-on-2-2:
  class: torch-too-old
  title: torch.amp has no GradScaler
  python: '3.10'
  installer: uv
  packages: torch==2.2.2 torchvision==0.17.2 'numpy<2'
  files:
    train.py: |
      import torch
      import torchvision

      model = torchvision.models.resnet18(num_classes=2)
      scaler = torch.amp.GradScaler("cuda", enabled=False)
      scaler.scale(model(torch.rand(2, 3, 32, 32)).sum()).backward()
      print(torchvision.ops.nms(torch.tensor([[0.0, 0, 1, 1]]), torch.ones(1), 0.5).numpy())
  run: python train.py
  remedy: uv pip install torch==2.14.1 torchvision==0.29.1

pil-in-requirements:
  class: requirement-not-found
  title: No matching distribution found for PIL
  python: '3.12'
  installer: pip
  files:
    requirements.txt: |
      numpy
      PIL
      tqdm
  run: pip install -r requirements.txt
  check: python -c "import numpy, tqdm, PIL.Image"
  remedy: |
    sed -i 's/^PIL$/pillow/' requirements.txt
    pip install -r requirements.txt

gradio-3-32-with-new-gradio-client:
  class: library-api-skew
  title: Gradio 3 demo fails to build
  python: '3.10'
  installer: pip
  packages: gradio==3.32.0
  files:
    app.py: |
      import gradio as gr

      demo = gr.Interface(str.upper, "text", "text")
      print("demo built")
  run: python app.py
  remedy: pip install "gradio==3.50.2"

japanese-bert-without-fugashi:
  class: missing-python-dependency
  title: Tokenizer cannot be loaded
  python: '3.10'
  installer: pip
  packages: transformers==4.44.2
  files:
    bert/vocab.txt: "[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\n\u732B\n"
    embed.py: "from transformers import BertJapaneseTokenizer\n\ntokenizer = BertJapaneseTokenizer(\"bert/vocab.txt\", word_tokenizer_type=\"mecab\", mecab_kwargs={\"mecab_dic\": \"ipadic\"})\nprint(tokenizer.tokenize(\"\
      \u732B\"))\n"
  run: python embed.py
  remedy: pip install fugashi ipadic

detections-drawn-with-new-supervision:
  class: library-api-skew
  title: annotate() got an unexpected keyword argument 'labels'
  python: '3.11'
  installer: pip
  packages: supervision
  files:
    inference.py: |
      import numpy as np
      import supervision as sv

      detections = sv.Detections(xyxy=np.array([[4.0, 4, 40, 40]]), class_id=np.array([0]))
      frame = sv.BoxAnnotator().annotate(scene=np.zeros((64, 64, 3), np.uint8), detections=detections, labels=["dog 0.91"])
      print(frame.shape)
  run: python inference.py
  remedy: pip install "supervision<0.22"
