# Scripts that train, evaluate or load a model, beside the libraries that they use.
accelerate-imports-shard-splitter-from-old-hub:
  class: library-api-skew
  title: ImportError as soon as accelerate is imported
  python: "3.12"
  packages: torch==2.2.2 "numpy<2" accelerate==0.32.1 huggingface_hub==0.20.3 transformers==4.38.2
  files:
    train.py: |
      import torch
      from accelerate import Accelerator
      from transformers import BertConfig, BertModel

      config = BertConfig(vocab_size=50, hidden_size=16, num_hidden_layers=1, num_attention_heads=2)
      accelerator = Accelerator()
      model = accelerator.prepare(BertModel(config))
      accelerator.backward(model(torch.tensor([[1, 2, 3]])).last_hidden_state.sum())
  run: python train.py
  check: python train.py && python -c "import torch; torch.ones(2).numpy()"
  remedy: pip install "huggingface_hub>=0.23,<1"

albumentations-with-a-later-albucore:
  class: library-api-skew
  title: Cannot import albumentations after a fresh install
  packages: albumentations==1.4.10 albucore==0.0.17 "numpy<2"
  files:
    augment.py: |
      import os

      os.environ["NO_ALBUMENTATIONS_UPDATE"] = "1"
      import albumentations as A
      import numpy as np

      transform = A.Compose([A.Resize(16, 16), A.HorizontalFlip(p=1), A.Normalize()])
      print(transform(image=np.zeros((32, 32, 3), np.uint8))["image"].shape)
  run: python augment.py
  check: python augment.py && python -c "import cv2, skimage.transform, sklearn.cluster"
  remedy: pip install albucore==0.0.16

judge-script-uses-openai-error-uv:
  class: library-api-skew
  title: The judge script of the evaluation stops at the first request
  installer: uv
  packages: openai tqdm
  files:
    judge.py: |
      import openai

      openai.api_key = "placeholder"


      def retry_on():
          return (openai.error.RateLimitError, openai.error.APIConnectionError)


      print("retrying on", retry_on())
  run: python judge.py
  check: python judge.py && python -c "import openai, tqdm; assert callable(openai.ChatCompletion.create)"
  remedy: uv pip install "openai==0.28.1"

smote-with-newer-scikit-learn:
  class: library-api-skew
  title: Balancing the training set fails on import
  packages: imbalanced-learn==0.11.0 scikit-learn==1.5.2 pandas
  files:
    balance.py: |
      from imblearn.over_sampling import SMOTE
      from sklearn.datasets import make_classification

      X, y = make_classification(200, weights=[0.85], random_state=0)
      print(SMOTE(random_state=0).fit_resample(X, y)[0].shape)
  run: python balance.py
  check: python balance.py && python -c "import pandas as pd; print(pd.Series([1, 2]).sum())"
  remedy: pip install -U imbalanced-learn

model-code-imports-apply-chunking-from-modeling-utils-uv:
  class: library-api-skew
  title: The captioning model cannot be imported after I updated transformers
  installer: uv
  packages: torch==2.14.1 transformers==4.57.1
  files:
    models/qformer.py: |
      from transformers.modeling_utils import (
          PreTrainedModel,
          apply_chunking_to_forward,
          find_pruneable_heads_and_indices,
          prune_linear_layer,
      )
      from transformers.models.bert.configuration_bert import BertConfig
    caption.py: |
      import torch
      from models.qformer import BertConfig, prune_linear_layer

      print(BertConfig().hidden_size, prune_linear_layer(torch.nn.Linear(4, 4), torch.tensor([0, 1])))
  run: python caption.py
  check: |
    python caption.py
    python -c "import torch; from transformers import BertConfig, BertModel; BertModel(BertConfig(num_hidden_layers=1))(torch.tensor([[1, 2]]))"
  remedy: uv pip install "transformers<4.56"

old-seaborn-registers-colormaps:
  class: library-api-skew
  title: Plotting the confusion matrix fails
  packages: seaborn==0.11.2 matplotlib
  files:
    confusion.py: |
      import matplotlib

      matplotlib.use("Agg")
      import seaborn as sns

      sns.heatmap([[5, 1], [2, 7]], annot=True).figure.savefig("confusion.png")
  run: python confusion.py
  check: python confusion.py && test -s confusion.png && python -c "import pandas, scipy.stats"
  remedy: pip install -U seaborn

biogpt-tokenizer-without-sacremoses:
  class: missing-python-dependency
  title: The BioGPT tokenizer does not load
  packages: transformers==4.46.3
  files:
    biogpt/vocab.json: '{"<s>": 0, "<pad>": 1, "</s>": 2, "<unk>": 3, "a</w>": 4}'
    biogpt/merges.txt: "a b 1\n"
    encode.py: |
      from transformers import BioGptTokenizer

      print(BioGptTokenizer.from_pretrained("biogpt")("a a"))
  run: python encode.py
  check: python encode.py && python -c "from transformers import AutoConfig; AutoConfig.for_model('biogpt')"
  remedy: pip install sacremoses

hub-client-behind-socks-without-socksio-uv:
  class: missing-python-dependency
  title: The web UI does not start when my proxy is on
  installer: uv
  packages: httpx==0.28.1 pydantic
  files:
    client.py: |
      import httpx

      # Builds the client only: it sends nothing.
      with httpx.Client(proxy="socks5://proxy.invalid:1080") as client:
          print("client ready")
  run: python client.py
  check: python client.py && python -c "import pydantic"
  remedy: uv pip install "httpx[socks]"

mean-average-precision-without-a-backend:
  class: missing-python-dependency
  title: Validation crashes when it creates the mAP metric
  python: "3.12"
  packages: torch==2.2.2 torchvision==0.17.2 "numpy<2" torchmetrics==1.6.1
  files:
    validate.py: |
      import torch
      from torchmetrics.detection.mean_ap import MeanAveragePrecision

      box, label = torch.tensor([[0.0, 0.0, 10.0, 10.0]]), torch.tensor([0])
      metric = MeanAveragePrecision()
      metric.update([dict(boxes=box, scores=torch.tensor([0.9]), labels=label)], [dict(boxes=box, labels=label)])
      print(metric.compute()["map"])
  run: python validate.py
  check: python validate.py && python -c "import torch, torchvision; torch.ones(1).numpy()"
  remedy: pip install pycocotools "numpy<2"

config-loader-without-dotenv:
  class: missing-python-dependency
  title: No module named dotenv
  packages: pyyaml numpy
  files:
    .env: "DATA_DIR=data\n"
    prepare.py: |
      import os

      import yaml
      from dotenv import load_dotenv

      load_dotenv()
      print(yaml.safe_dump({"data": os.environ["DATA_DIR"]}))
  run: python prepare.py
  check: python prepare.py && python -c "import numpy"
  remedy: pip install python-dotenv

pyarrow-14-under-datasets-with-numpy-2:
  class: numpy2-abi
  title: import datasets fails with numpy.core.multiarray failed to import
  packages: datasets==2.18.0 pyarrow==14.0.2 numpy==1.26.4 pandas==2.2.3
  setup: uv pip install numpy==2.1.3
  files:
    data.py: |
      from datasets import Dataset

      print(Dataset.from_dict({"text": ["a", "b"]}).map(lambda row: {"n": len(row["text"])}).to_pandas())
  run: python data.py
  check: python data.py && python -c "import pyarrow as pa; pa.array([1]).to_numpy()"
  remedy: pip install "numpy<2"

to-tensor-says-numpy-is-not-available-uv:
  class: numpy2-abi
  title: "RuntimeError: Numpy is not available in the data loader"
  python: "3.12"
  installer: uv
  packages: torch==2.2.2 torchvision==0.17.2 numpy matplotlib
  files:
    loader.py: |
      from torch.utils.data import DataLoader
      from torchvision import datasets, transforms

      data = datasets.FakeData(4, (3, 8, 8), transform=transforms.ToTensor())
      print(next(iter(DataLoader(data, batch_size=2)))[0].shape)
  run: python loader.py
  check: |
    python loader.py
    MPLBACKEND=Agg python -c "import torch, matplotlib.pyplot as plt; plt.contour(torch.rand(4, 4).numpy()); plt.savefig('a.png')"
  remedy: uv pip install "numpy<2" matplotlib contourpy

opencv-4-12-pinned-with-numpy-1:
  class: pip-resolver-conflict
  title: requirements.txt cannot be installed
  files:
    requirements.txt: |
      numpy==1.26.4
      opencv-python-headless==4.12.0.88
      pillow
      tqdm
  run: pip install -r requirements.txt
  check: python -c "import cv2, numpy as np, PIL.Image, tqdm; print(cv2.resize(np.zeros((4, 4), np.uint8), (2, 2)))" && pip check
  remedy: |
    sed -i 's/^opencv-python-headless.*/opencv-python-headless<4.12/' requirements.txt
    pip install -r requirements.txt

hub-pinned-below-transformers-in-uv-install:
  class: pip-resolver-conflict
  title: No solution found when installing the requirements
  installer: uv
  files:
    requirements.txt: |
      transformers==4.46.3
      huggingface_hub==0.20.2
      sentencepiece
      pyyaml
  run: uv pip install -r requirements.txt
  check: python -c "import sentencepiece, yaml, huggingface_hub; from transformers import AutoConfig; AutoConfig.for_model('t5')" && uv pip check
  remedy: |
    sed -i 's/^huggingface_hub.*/huggingface_hub/' requirements.txt
    uv pip install -r requirements.txt

yaml-listed-by-its-import-name:
  class: requirement-not-found
  title: No matching distribution for yaml
  files:
    requirements.txt: |
      numpy
      easydict
      yaml
      tqdm
  run: pip install -r requirements.txt
  check: python -c "import yaml, easydict, numpy, tqdm; print(easydict.EasyDict(yaml.safe_load('{}')))"
  remedy: |
    sed -i 's/^yaml$/pyyaml/' requirements.txt
    pip install -r requirements.txt

old-future-imports-imp-on-3-12:
  class: python-too-new
  title: No module named imp
  python: "3.12"
  packages: future==0.18.3 ffmpeg-python==0.2.0 numpy
  files:
    extract_frames.py: |
      from future import standard_library

      standard_library.install_aliases()
      import ffmpeg

      print(ffmpeg.input("clip.mp4").output("frame%04d.png").compile())
  run: python extract_frames.py
  check: python extract_frames.py && python -c "import numpy"
  remedy: pip install -U future

numpy-1-23-and-pandas-1-5-on-3-13-uv:
  class: python-too-new
  title: Installing the requirements fails while it builds numpy
  python: "3.13"
  installer: uv
  files:
    requirements.txt: |
      numpy==1.23.5
      pandas==1.5.3
      tqdm
  run: uv pip install -r requirements.txt
  check: python -c "import numpy as np, pandas as pd, tqdm; print(pd.DataFrame(np.eye(2)).sum())"
  remedy: |
    uv venv --clear --python 3.11 .venv
    uv pip install -r requirements.txt

builtin-generics-in-annotations-on-3-8:
  class: python-too-old
  title: "TypeError: 'type' object is not subscriptable"
  python: "3.8"
  packages: numpy pyyaml
  files:
    requirements.txt: "numpy\npyyaml\n"
    boxes.py: |
      import numpy as np


      def areas(boxes: list[tuple[int, int]]) -> np.ndarray:
          return np.prod(boxes, axis=1)
    detect.py: |
      import yaml
      from boxes import areas

      print(yaml.safe_dump(areas([(2, 3)]).tolist()))
  run: python detect.py
  check: python detect.py
  remedy: |
    uv venv --clear --seed --python 3.11 .venv
    pip install -r requirements.txt

clip-imports-packaging-from-pkg-resources:
  class: pkg-resources-removed
  title: import clip fails in a new environment
  packages: torch==2.14.1 torchvision openai-clip setuptools
  files:
    embed.py: |
      import clip

      print(clip.tokenize(["a photo of a cat"]).shape)
  run: python embed.py
  check: python embed.py && python -c "import torch, torchvision; torchvision.ops.nms(torch.rand(2, 4), torch.rand(2), 0.5)"
  remedy: pip install "setuptools<70"

styled-table-needs-newer-jinja:
  class: version-requirement-unmet
  title: Exporting the results to LaTeX fails
  packages: pandas==2.2.3 jinja2==3.0.3
  files:
    report.py: |
      import pandas as pd

      print(pd.DataFrame({"model": ["base", "large"], "f1": [0.81, 0.86]}).to_latex(index=False))
  run: python report.py
  check: python report.py && pip check
  remedy: pip install -U jinja2

mistral-folder-with-transformers-4-33:
  class: model-type-unknown
  title: "KeyError: 'mistral'"
  packages: transformers==4.33.3 datasets==2.19.2
  files:
    checkpoint/config.json: '{"model_type": "mistral", "architectures": ["MistralForCausalLM"], "hidden_size": 64, "num_attention_heads": 8, "transformers_version": "4.34.0"}'
    inspect_model.py: |
      from transformers import AutoConfig

      print(AutoConfig.from_pretrained("checkpoint").hidden_size)
  run: python inspect_model.py
  check: |
    python inspect_model.py
    python -c "from datasets import Dataset; print(Dataset.from_dict({'a': [1]})[0])"
  remedy: pip install "transformers>=4.34,<5"

torchvision-0-18-forced-beside-torch-2-2-under-timm:
  class: torchvision-torch-mismatch
  title: import timm fails inside torchvision
  python: "3.12"
  packages: torch==2.2.2 torchvision==0.17.2 "numpy<2" timm==1.0.11
  setup: uv pip install --no-deps torchvision==0.18.1
  files:
    backbone.py: |
      import timm
      import torch

      print(timm.create_model("resnet10t")(torch.rand(2, 3, 64, 64)).shape)
  run: pip list 2>/dev/null | grep -iE 'torch|timm'; python backbone.py
  check: python backbone.py && python -c "import torch, torchvision; torchvision.ops.nms(torch.rand(2, 4), torch.rand(2), 0.5).numpy()"
  remedy: pip install torchvision==0.17.2

readme-command-with-cpu-suffix:
  class: no-matching-distribution
  title: The install command for CPU finds no torch
  python: "3.12"
  packages: '"numpy<2"'
  setup: uv pip install torch==2.2.2 && uv pip uninstall torch
  run: pip install torch==2.2.2+cpu torchvision==0.17.2+cpu
  check: python -c "import torch, torchvision; torchvision.ops.nms(torch.rand(2, 4), torch.rand(2), 0.5).numpy()"
  remedy: pip install torch==2.2.2 torchvision==0.17.2

vendored-rasterizer-cannot-see-torch:
  class: build-isolation-no-torch
  title: No module named torch when I install the submodule, but torch is installed
  packages: torch==2.14.1 numpy setuptools wheel
  files:
    submodules/rasterizer/setup.py: |
      from setuptools import setup
      from torch.utils.cpp_extension import BuildExtension

      setup(name="splat_rasterizer", version="0.1", packages=["splat_rasterizer"], cmdclass={"build_ext": BuildExtension})
    submodules/rasterizer/splat_rasterizer/__init__.py: |
      import torch


      def blend(colors):
          return torch.mean(colors, 0)
  run: pip install submodules/rasterizer
  check: python -c "import torch, splat_rasterizer; print(splat_rasterizer.blend(torch.rand(4, 3)).numpy())"
  remedy: pip install --no-build-isolation submodules/rasterizer

bin-checkpoint-refused-below-torch-2-6-uv:
  class: torch-too-old
  title: from_pretrained refuses to load pytorch_model.bin
  python: "3.12"
  installer: uv
  packages: torch==2.2.2 "numpy<2" transformers==4.52.4
  files:
    make.py: |
      import torch
      from transformers import BertConfig, BertModel

      config = BertConfig(vocab_size=50, hidden_size=16, num_hidden_layers=1, num_attention_heads=2)
      config.save_pretrained("encoder")
      torch.save(BertModel(config).state_dict(), "encoder/pytorch_model.bin")
    embed.py: |
      import torch
      from transformers import AutoModel

      model = AutoModel.from_pretrained("encoder")
      print(model(torch.tensor([[1, 2]])).last_hidden_state.detach().numpy().shape)
  setup: python make.py && rm make.py
  run: python embed.py
  check: python embed.py
  remedy: uv pip install torch==2.14.1

checkpoint-with-a-numpy-best-score:
  class: weights-only-load
  title: The released checkpoint no longer loads
  packages: torch==2.14.1 numpy
  files:
    evaluate_model.py: |
      import torch

      checkpoint = torch.load("best.pth", map_location="cpu")
      model = torch.nn.Linear(4, 2)
      model.load_state_dict(checkpoint["model"])
      print("best accuracy", checkpoint["best"])
  setup: |
    python -c "import numpy as np, torch; torch.save({'model': torch.nn.Linear(4, 2).state_dict(), 'best': np.mean([0.8, 0.9])}, 'best.pth')"
  run: python evaluate_model.py
  check: python evaluate_model.py && python -c "import torch; torch.ones(1).numpy()"
  remedy: export TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1

vendored-collate-imports-string-classes:
  class: torch-six-removed
  title: The autoencoder's data module fails at import
  packages: torch==2.14.1 numpy
  files:
    taming/data/utils.py: |
      import torch
      from torch._six import string_classes


      def custom_collate(batch):
          if isinstance(batch[0], string_classes):
              return batch
          return torch.stack(batch)
    main.py: |
      import torch
      from taming.data.utils import custom_collate

      print(custom_collate(["a", "b"]), custom_collate([torch.ones(2)] * 2).numpy())
  run: python main.py
  check: python main.py
  remedy: sed -i 's/from torch._six import string_classes/string_classes = str/' taming/data/utils.py

bare-slugify-instead-of-python-slugify-uv:
  class: wrong-package-same-name
  title: Naming the run fails with NameError unicode
  installer: uv
  packages: slugify pyyaml
  files:
    name_run.py: |
      from slugify import slugify

      print(slugify("ResNet 50, first try"))
  run: python name_run.py
  check: python name_run.py | grep -x resnet-50-first-try && python -c "import yaml"
  remedy: |
    uv pip uninstall slugify
    uv pip install python-slugify

tools-script-of-a-cloned-detector:
  class: project-not-installed
  title: tools/demo.py cannot find the package of this repository
  packages: numpy loguru
  files:
    setup.py: |
      from setuptools import find_packages, setup

      setup(name="tinydet-lab", version="0.3.0", packages=find_packages(), install_requires=["numpy", "loguru"])
    tinydet/__init__.py: ""
    tinydet/data/__init__.py: |
      import numpy as np


      def letterbox(size):
          return np.full((size, size, 3), 114)
    tools/demo.py: |
      from loguru import logger

      from tinydet.data import letterbox

      logger.info(letterbox(8).shape)
  run: ls; python tools/demo.py
  check: python tools/demo.py
  remedy: pip install -e .

safetensors-loader-without-torch:
  class: torch-not-installed
  title: Converting the weights fails with No module named torch
  packages: safetensors numpy packaging
  setup: uv pip install torch==2.14.1 && uv pip uninstall torch
  files:
    convert.py: |
      import numpy as np
      from safetensors.numpy import save_file
      from safetensors.torch import load_file

      save_file({"weight": np.ones((2, 2), np.float32)}, "model.safetensors")
      print(load_file("model.safetensors")["weight"].numpy().sum())
  run: python convert.py
  check: python convert.py
  remedy: pip install torch==2.14.1
