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
