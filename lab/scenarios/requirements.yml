# Requirements that cannot be installed as they are written.

transformers-and-tokenizers-pinned-apart:
  class: pip-resolver-conflict
  title: requirements.txt cannot be installed
  files:
    requirements.txt: |
      transformers==4.38.2
      tokenizers==0.13.3
    demo.py: |
      from transformers import BertTokenizerFast
      open("vocab.txt", "w").write("[UNK]\n[CLS]\n[SEP]\nhello\n")
      assert BertTokenizerFast("vocab.txt")("hello").input_ids == [1, 3, 2]
  run: pip install -r requirements.txt
  check: python demo.py || { pip install -r requirements.txt && python demo.py; }
  remedy: sed -i /^tokenizers/d requirements.txt

pywin32-in-frozen-requirements:
  class: requirement-not-found
  title: Install fails on Ubuntu
  python: "3.10"
  files:
    requirements.txt: |
      colorama==0.4.6
      pywin32==306
      tqdm==4.66.4
    demo.py: |
      import colorama
      from tqdm import tqdm
      print(colorama.Fore.RED, sum(tqdm(range(3))))
  run: pip install -r requirements.txt
  check: python demo.py || { pip install -r requirements.txt && python demo.py; }
  remedy: sed -i /^pywin32/d requirements.txt

faiss-gpu-on-3-12-uv:
  class: requirement-not-found
  title: Cannot install the retrieval dependencies
  python: "3.12"
  installer: uv
  files:
    search.py: |
      import faiss
      import numpy as np
      index = faiss.IndexFlatL2(4)
      index.add(np.eye(4, dtype="float32"))
      assert index.search(np.eye(4, dtype="float32"), 1)[1][2] == 2
  run: uv pip install faiss-gpu==1.7.2
  check: python search.py
  remedy: uv pip install faiss-cpu

numba-0-59-pinned-with-numpy-2:
  class: pip-resolver-conflict
  title: Dependency conflict on a clean install
  python: "3.12"
  files:
    requirements.txt: |
      numba==0.59.1
      numpy==2.1.3
    demo.py: |
      import numba
      import numpy as np
      assert numba.njit(lambda x: x.sum())(np.ones(3)) == 3
  run: pip install -r requirements.txt
  check: python demo.py || { pip install -r requirements.txt && python demo.py; }
  remedy: sed -i s/2.1.3/1.26.4/ requirements.txt

pkg-resources-in-frozen-requirements-uv:
  class: requirement-not-found
  title: requirements.txt does not install
  installer: uv
  files:
    requirements.txt: |
      pkg-resources==0.0.0
      PyYAML==6.0.1
      tqdm==4.66.4
    demo.py: |
      import yaml
      from tqdm import tqdm
      print(sum(tqdm(yaml.safe_load("[1, 2]"))))
  run: uv pip install -r requirements.txt
  check: python demo.py || { uv pip install -r requirements.txt && python demo.py; }
  remedy: sed -i /^pkg-resources/d requirements.txt

onnxruntime-1-15-in-requirements:
  class: requirement-not-found
  title: No onnxruntime version found
  python: "3.12"
  files:
    requirements.txt: |
      onnxruntime==1.15.1
      tqdm
    demo.py: |
      import numpy as np
      import onnxruntime
      import tqdm
      from onnxruntime.datasets import get_example
      onnxruntime.InferenceSession(get_example("sigmoid.onnx")).run(None, {"x": np.ones((3, 4, 5), "float32")})
  run: pip install -r requirements.txt
  check: python demo.py || { pip install -r requirements.txt && python demo.py; }
  remedy: sed -i s/1.15.1/1.20.1/ requirements.txt
