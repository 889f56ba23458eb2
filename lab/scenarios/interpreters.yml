# Code and pins that were written for another Python.

old-networkx-on-3-10:
  class: python-too-new
  title: The skeleton graph cannot be imported
  python: "3.10"
  packages: networkx==2.2
  files:
    skeleton.py: |
      import networkx as nx
      assert nx.shortest_path(nx.path_graph(3), 0, 2) == [0, 1, 2]
  run: python skeleton.py
  remedy: pip install -U networkx

old-httpx-on-3-13-uv:
  class: python-too-new
  title: The translation step cannot be imported
  python: "3.13"
  installer: uv
  packages: httpx==0.22.0
  files:
    translate.py: |
      import httpx
      assert httpx.Response(200, text="hola").text == "hola"
  run: python translate.py
  remedy: uv pip install -U httpx

tomllib-on-3-10:
  class: python-too-old
  title: train.py cannot read its config
  python: "3.10"
  packages: -r requirements.txt
  files:
    requirements.txt: |
      numpy
    train.py: |
      import tomllib
      import numpy as np
      print(np.zeros(tomllib.loads("size = 2")["size"]))
  run: python train.py
  remedy: uv venv --clear --python 3.11 && uv pip install -r requirements.txt

old-scipy-pin-on-3-12-uv:
  class: python-too-new
  title: The requirements do not install
  python: "3.12"
  installer: uv
  files:
    requirements.txt: |
      scipy==1.9.3
      tqdm
    match.py: |
      from scipy.optimize import linear_sum_assignment
      from tqdm import tqdm
      print(list(tqdm(linear_sum_assignment([[1, 2], [2, 1]]))))
  run: uv pip install -r requirements.txt
  check: python match.py || { uv pip install -r requirements.txt && python match.py; }
  remedy: sed -i s/1.9.3/1.11.4/ requirements.txt

old-onnxruntime-pin-on-3-12:
  class: requirement-not-found
  title: No matching distribution for onnxruntime
  python: "3.12"
  files:
    requirements.txt: |
      onnxruntime==1.15.1
      tqdm
    infer.py: |
      import numpy as np
      import onnxruntime
      import tqdm
      assert onnxruntime.OrtValue.ortvalue_from_numpy(np.eye(2)).shape() == [2, 2]
  run: pip install -r requirements.txt
  check: python infer.py || { pip install -r requirements.txt && python infer.py; }
  remedy: sed -i s/1.15.1/1.20.1/ requirements.txt

new-numpy-pin-on-3-8:
  class: requirement-not-found
  title: pip cannot find numpy
  python: "3.8"
  files:
    requirements.txt: |
      numpy==1.26.4
      einops
    demo.py: |
      import numpy as np
      from einops import reduce
      assert reduce(np.eye(2), "h w ->", "sum") == 2
  run: pip install -r requirements.txt
  check: python demo.py || { pip install -r requirements.txt && python demo.py; }
  remedy: sed -i s/1.26.4/1.24.4/ requirements.txt
