# A library that is newer or older than the code that calls it.

pandas-without-append:
  class: library-api-skew
  title: Evaluation crashes when it writes the results
  python: "3.10"
  packages: pandas
  files:
    evaluate.py: |
      import pandas as pd
      results = pd.DataFrame({"epoch": [0], "accuracy": [0.5]})
      results = results.append({"epoch": 1, "accuracy": 0.75}, ignore_index=True)
      assert results.accuracy.max() == 0.75
  run: python evaluate.py
  remedy: pip install "pandas<2" "numpy<2"

one-hot-encoder-without-sparse-uv:
  class: library-api-skew
  title: TypeError while preparing labels
  installer: uv
  packages: scikit-learn
  files:
    labels.py: |
      from sklearn.preprocessing import OneHotEncoder
      assert OneHotEncoder(sparse=False).fit_transform([["cat"], ["dog"]]).shape == (2, 2)
  run: python labels.py
  remedy: uv pip install "scikit-learn<1.4" "numpy<2"

scikit-learn-older-than-the-code:
  class: library-api-skew
  title: ImportError in the metrics
  python: "3.10"
  packages: scikit-learn==1.2.2 numpy==1.26.4
  files:
    metrics.py: |
      from sklearn.metrics import root_mean_squared_error
      assert root_mean_squared_error([0, 0], [2, 2]) == 2
  run: python metrics.py
  remedy: pip install "scikit-learn>=1.4"

pillow-without-textsize:
  class: library-api-skew
  title: Drawing the boxes fails
  python: "3.9"
  packages: pillow
  files:
    plot.py: |
      from PIL import Image, ImageDraw, ImageFont
      draw = ImageDraw.Draw(Image.new("RGB", (64, 64)))
      width, height = draw.textsize("person", font=ImageFont.load_default())
      draw.rectangle((0, 0, width, height))
  run: python plot.py
  remedy: pip install "pillow<10"

gensim-with-new-scipy:
  class: library-api-skew
  title: Cannot load the word vectors
  packages: gensim==4.3.2 scipy==1.13.1 numpy==1.26.4
  files:
    embed.py: |
      from gensim.models import Word2Vec
      assert Word2Vec([["a", "b"]] * 5, vector_size=4, min_count=1).wv["a"].shape == (4,)
  run: python embed.py
  remedy: pip install "scipy<1.13"

imgaug-with-numpy-2-uv:
  class: library-api-skew
  title: Augmentation cannot be imported
  installer: uv
  packages: six numpy scipy pillow matplotlib scikit-image opencv-python-headless imageio shapely
  setup: uv pip install --no-deps imgaug==0.4.0
  files:
    augment.py: |
      import imgaug.augmenters as iaa
      import numpy as np
      assert iaa.GaussianBlur(1.0)(image=np.zeros((8, 8, 3), "uint8")).shape == (8, 8, 3)
  run: python augment.py
  remedy: uv pip install "numpy<2" scipy scikit-image opencv-python-headless matplotlib contourpy

pydantic-older-than-the-code-uv:
  class: library-api-skew
  title: The config cannot be saved
  python: "3.12"
  installer: uv
  packages: pydantic==1.10.21
  files:
    config.py: |
      from pydantic import BaseModel
      class TrainingConfig(BaseModel):
          rate: float = 0.1
      assert TrainingConfig().model_dump() == {"rate": 0.1}
  run: python config.py
  remedy: uv pip install "pydantic>=2"

openai-older-than-the-code:
  class: library-api-skew
  title: The client example does not run
  python: "3.10"
  packages: openai==0.28.1
  files:
    client.py: |
      from openai import OpenAI
      assert OpenAI(base_url="http://127.0.0.1:8000/v1", api_key="none").chat.completions
  run: python client.py
  remedy: pip install -U openai

old-jinja-with-new-markupsafe:
  class: library-api-skew
  title: The report cannot be rendered
  python: "3.8"
  packages: jinja2==2.11.3 markupsafe
  files:
    report.py: |
      from jinja2 import Template
      assert Template("loss {{ loss }}").render(loss=1) == "loss 1"
  run: python report.py
  remedy: pip install -U jinja2

scheduler-without-verbose:
  class: library-api-skew
  title: TypeError when training starts
  packages: torch==2.14.1 numpy
  files:
    train.py: |
      import torch
      optimizer = torch.optim.SGD(torch.nn.Linear(2, 1).parameters(), lr=0.1)
      scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, patience=2, verbose=True)
      scheduler.step(1.0)
  run: python train.py
  edit: {file: train.py, old: ", verbose=True", new: "", says: verbose}

qwen-3-with-old-transformers:
  class: model-type-unknown
  title: The new checkpoint does not load
  python: "3.10"
  packages: transformers==4.44.2
  files:
    checkpoint/config.json: |
      {"model_type": "qwen3_moe", "hidden_size": 64, "num_experts": 4}
    load.py: |
      from transformers import AutoConfig
      assert AutoConfig.from_pretrained("checkpoint").num_experts == 4
  run: python load.py
  remedy: pip install "transformers>=4.51,<5"
