# Set-ups of PyTorch projects on Linux, as people make them.

# Requirements files

nested-crlf-file-pins-torch-2-0:
  class: no-matching-distribution
  title: Cannot install the dev requirements
  python: "3.12"
  packages: torch==2.2.2 torchvision==0.17.2 "numpy<2"
  files:
    requirements/base.txt: "# Core\r\nTorch==2.0.1  # tested on an A100\r\nTorchVision==0.15.2\r\nNumPy<2\r\nEinops>=0.6\r\n"
    requirements/dev.txt: "-r base.txt\r\n\r\npytest>=7\r\n"
    smoke.py: |
      import einops, pytest, torch, torchvision
      torchvision.ops.nms(torch.tensor([[0., 0, 1, 1]]), torch.ones(1), 0.5).numpy()
  run: pip install -r requirements/dev.txt
  check: python smoke.py
  remedy: |
    sed -i 's/Torch==2.0.1/Torch==2.2.2/; s/TorchVision==0.15.2/TorchVision==0.17.2/' requirements/base.txt
    pip install -r requirements/dev.txt

torchaudio-given-the-number-of-torch:
  class: no-matching-distribution
  title: requirements-gpu.txt does not install
  packages: torch==2.14.1 torchvision==0.29.1
  files:
    requirements-gpu.txt: |
      # Keep these three in step
      torch==2.14.1
      torchvision==0.29.1
      torchaudio==2.14.1 ; sys_platform != "darwin"
      soundfile>=0.12
    smoke.py: |
      import soundfile, torch, torchaudio, torchvision
      torchaudio.transforms.MelSpectrogram(n_mels=16)(torch.randn(1, 4000))
      torchvision.ops.nms(torch.tensor([[0., 0, 1, 1]]), torch.ones(1), 0.5)
  run: python -m pip install -r requirements-gpu.txt
  check: python smoke.py
  remedy: |
    sed -i 's/torchaudio==2.14.1/torchaudio==2.11.1/' requirements-gpu.txt
    python -m pip install -r requirements-gpu.txt

uv-run-picks-3-13-for-torch-2-2:
  class: no-matching-distribution
  title: uv run fails on a fresh clone
  python: "3.13"
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "depthlab"
      version = "0.1.0"
      requires-python = ">=3.10"
      dependencies = ["torch==2.2.2", "torchvision==0.17.2", "numpy<2"]
    main.py: |
      import torch, torchvision
      print(torchvision.ops.nms(torch.tensor([[0., 0, 1, 1]]), torch.ones(1), 0.5).numpy())
  run: uv run main.py
  remedy: uv python pin 3.12

current-torch-pin-on-3-9:
  class: no-matching-distribution
  title: No matching distribution on our cluster
  python: "3.9"
  files:
    requirements.txt: |
      torch==2.14.1
      tqdm
      PyYAML>=6
  run: python --version; pip install -r requirements.txt
  check: python -c "import torch, tqdm, yaml; torch.ones(2).sum()"
  remedy: |
    uv venv --clear --python 3.11
    uv pip install -r requirements.txt

editable-install-pins-cu121-build:
  class: no-matching-distribution
  title: pip install -e . cannot find torch
  python: "3.10"
  packages: torch==2.2.2 "numpy<2"
  files:
    pyproject.toml: |
      [build-system]
      requires = ["setuptools>=64"]
      build-backend = "setuptools.build_meta"

      [project]
      name = "voxnet"
      version = "0.3.0"
      dependencies = [
          "torch==2.2.2+cu121",
          "numpy<2",
          "einops",
      ]
    src/voxnet/__init__.py: |
      import einops
      import torch
  run: pip install -e .
  check: python -c "import voxnet, torch; torch.ones(2).numpy()"
  remedy: |
    sed -i 's/+cu121//' pyproject.toml
    pip install -e .

capitalised-pytorch-in-an-included-file:
  class: pip-wrong-package-name
  title: Building wheel for PyTorch fails
  packages: torch==2.14.1 numpy
  files:
    requirements.txt: |
      -r requirements/runtime.txt
      tabulate
    requirements/runtime.txt: |
      NumPy
      PyTorch  # any recent version
      tqdm
  run: pip install -r requirements.txt
  check: python -c "import torch, tqdm, tabulate; torch.ones(2).numpy()"
  remedy: |
    sed -i 's/^PyTorch/torch/' requirements/runtime.txt
    pip install -r requirements.txt

torchaudio-patch-behind-in-audio-requirements:
  class: pip-resolver-conflict
  title: Conflicting dependencies for the audio recipes
  python: "3.10"
  packages: torch==2.2.2 "numpy<2"
  files:
    requirements.txt: |
      torch==2.2.2
      numpy>=1.23,<2
    requirements-audio.txt: |
      -r requirements.txt
      torchaudio==2.2.1  # resampling
      soundfile
  run: pip install -r requirements-audio.txt
  check: python -c "import soundfile, torch, torchaudio; torchaudio.functional.resample(torch.randn(1, 800), 16000, 8000).numpy()"
  remedy: |
    sed -i 's/torchaudio==2.2.1/torchaudio==2.2.2/' requirements-audio.txt
    pip install -r requirements-audio.txt

trl-extra-against-pinned-transformers:
  class: pip-resolver-conflict
  title: uv sync finds no solution
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "tuner"
      version = "0.1.0"
      requires-python = "==3.11.*"
      dependencies = [
          "torch==2.14.1",
          "transformers[sentencepiece]==4.44.2",
      ]

      [project.optional-dependencies]
      train = ["trl==0.15.2"]
  run: uv sync --extra train
  check: uv run --extra train python -c "from trl import SFTTrainer; from transformers import GPT2LMHeadModel"
  remedy: |
    sed -i 's/==4.44.2/==4.48.3/' pyproject.toml
    uv sync --extra train

constraints-file-holds-the-hub-back:
  class: pip-resolver-conflict
  title: ResolutionImpossible with the constraints file
  python: "3.12"
  files:
    constraints.txt: |
      # cached_download is gone in later releases
      huggingface_hub==0.25.2
    requirements.txt: |
      -c constraints.txt
      Transformers==4.53.3
      Jinja2
  run: pip install -r requirements.txt
  check: python -c "import jinja2; from transformers import GPT2Config; GPT2Config()" && python -m pip check
  remedy: |
    sed -i 's/==0.25.2/==0.36.2/' constraints.txt
    pip install -r requirements.txt

python-listed-as-a-requirement:
  class: requirement-not-found
  title: No matching distribution found for python
  python: "3.10"
  packages: torch==2.2.2 "numpy<2"
  files:
    requirements.txt: "python==3.10.13\r\ntorch==2.2.2\r\nnumpy==1.26.4\r\neinops==0.7.0\r\n"
  run: pip install -r requirements.txt
  check: python -c "import einops, torch; torch.ones(2).numpy()"
  remedy: |
    sed -i '/^python==/d' requirements.txt
    pip install -r requirements.txt

cudatoolkit-copied-from-conda-uv:
  class: requirement-not-found
  title: cudatoolkit cannot be found
  python: "3.10"
  installer: uv
  files:
    env/requirements_cuda.txt: |
      # From our conda environment
      cudatoolkit==11.8.0
      numpy==1.26.4
      torch==2.2.2
      tqdm==4.66.4
  run: uv pip install -r env/requirements_cuda.txt
  check: python -c "import tqdm, torch; torch.ones(2).numpy()"
  remedy: |
    sed -i '/^cudatoolkit/d' env/requirements_cuda.txt
    uv pip install -r env/requirements_cuda.txt

sklearn-in-an-extra-of-setup-py:
  class: wrong-package-same-name
  title: Installing with the eval extra fails
  python: "3.12"
  files:
    requirements.txt: |
      -e .[eval]
      tqdm
    setup.py: |
      from setuptools import setup

      setup(
          name="probekit",
          version="0.1",
          packages=["probekit"],
          install_requires=["numpy"],
          extras_require={"eval": ["sklearn", "tabulate"]},
      )
    probekit/__init__.py: ""
  run: pip install -r requirements.txt
  check: python -I -c "import probekit, tabulate, tqdm; from sklearn.metrics import f1_score"
  remedy: |
    sed -i 's/"sklearn"/"scikit-learn"/' setup.py
    pip install -r requirements.txt

# Builds

ops-folder-as-editable-requirement:
  class: build-isolation-no-torch
  title: No module named torch, but torch is installed
  python: "3.10"
  packages: torch==2.2.2 "numpy<2"
  needs: [c++]
  files:
    requirements.txt: |
      torch==2.2.2
      numpy<2
      einops
      -e ./third_party/pointops  # custom kernels
    third_party/pointops/setup.py: &opssetup |
      from setuptools import setup
      from torch.utils.cpp_extension import BuildExtension, CppExtension

      setup(
          name="pointops",
          version="1.0",
          ext_modules=[CppExtension("pointops_cpu", ["ops.cpp"], extra_compile_args=["-O0", "-g0"])],
          cmdclass={"build_ext": BuildExtension},
      )
    third_party/pointops/ops.cpp: &ops |
      #include <pybind11/pybind11.h>
      #include <c10/util/Exception.h>

      int cells(int side) {
        TORCH_CHECK(side > 0, "side must be positive");
        return side * side;
      }
      PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("cells", &cells); }
  run: pip list; pip install -r requirements.txt
  check: python -c "import torch, einops, pointops_cpu; assert pointops_cpu.cells(3) == 9; torch.ones(1).numpy()"
  remedy: |
    pip install setuptools wheel
    pip install --no-build-isolation -r requirements.txt

path-source-imports-torch-under-uv-run:
  class: build-isolation-no-torch
  title: uv run cannot build pointops
  installer: uv
  needs: [c++]
  files:
    pyproject.toml: |
      [project]
      name = "splatter"
      version = "0.1.0"
      requires-python = "==3.11.*"
      dependencies = ["torch==2.14.1", "numpy", "pointops"]

      [tool.uv.sources]
      pointops = { path = "extern/pointops" }
    extern/pointops/setup.py: *opssetup
    extern/pointops/ops.cpp: *ops
    render.py: |
      import torch
      import pointops_cpu

      print(torch.zeros(pointops_cpu.cells(3)).numpy())
  run: uv run python render.py
  remedy: |
    printf '\n[tool.uv.extra-build-dependencies]\npointops = ["torch==2.14.1"]\n' >> pyproject.toml

setup-py-imports-cython-and-numpy:
  class: missing-python-dependency
  title: pip install -e . says No module named Cython
  packages: cython numpy
  needs: [c++]
  files:
    setup.py: |
      from setuptools import Extension, setup
      from Cython.Build import cythonize
      import numpy as np

      setup(
          name="reidkit",
          version="1.4",
          packages=["reidkit"],
          ext_modules=cythonize([Extension("reidkit.rank", ["reidkit/rank.pyx"], include_dirs=[np.get_include()])]),
      )
    reidkit/__init__.py: ""
    reidkit/rank.pyx: |
      def top(int hits, int total):
          return hits / <double>total
  run: pip list; pip install -e .
  check: python -I -c "import numpy; from reidkit.rank import top; assert top(1, 2) == 0.5"
  remedy: |
    pip install setuptools wheel
    pip install --no-build-isolation -e .

cpp-extension-without-setuptools-on-3-12:
  class: missing-python-dependency
  title: Importing the fused op fails
  python: "3.12"
  installer: uv
  packages: torch==2.2.2 "numpy<2"
  files:
    fused.py: |
      import torch
      from torch.utils.cpp_extension import include_paths

      print(include_paths(), torch.ones(1).numpy())
  run: python fused.py
  collect_env: true
  remedy: uv pip install setuptools

deformable-attention-never-made:
  class: own-extension-not-built
  title: No module named MultiScaleDeformableAttention
  python: "3.10"
  packages: torch==2.2.2 "numpy<2" setuptools wheel
  needs: [c++]
  files:
    main.py: |
      from models.ops.functions import cells

      print(cells(4))
    models/__init__.py: ""
    models/ops/functions/__init__.py: |
      import torch
      import MultiScaleDeformableAttention as MSDA

      cells = MSDA.cells
    models/ops/make.sh: |
      python -m pip install --no-build-isolation .
    models/ops/setup.py: |
      from setuptools import setup
      from torch.utils.cpp_extension import BuildExtension, CppExtension

      setup(
          name="MultiScaleDeformableAttention",
          version="1.0",
          packages=[],
          ext_modules=[CppExtension("MultiScaleDeformableAttention", ["src/vision.cpp"], extra_compile_args=["-O0", "-g0"])],
          cmdclass={"build_ext": BuildExtension},
      )
    models/ops/src/vision.cpp: *ops
  run: python main.py
  remedy: (cd models/ops && sh make.sh)

jit-op-in-uv-project-needs-ninja:
  class: ninja-missing
  title: Sampling stops while it loads the custom op
  installer: uv
  needs: [c++]
  hide: [ninja]
  files:
    pyproject.toml: |
      [project]
      name = "stylekit"
      version = "0.1.0"
      requires-python = "==3.11.*"
      dependencies = ["torch==2.14.1", "numpy", "setuptools"]
    op/grid.cpp: *ops
    sample.py: |
      from torch.utils.cpp_extension import load

      print(load("grid", ["op/grid.cpp"]).cells(4))
  setup: uv sync
  run: uv run sample.py
  remedy: uv add ninja

whisper-2023-pin-cannot-be-built:
  class: pkg-resources-removed
  title: Failed to build openai-whisper
  python: "3.10"
  installer: uv
  packages: torch==2.2.2 "numpy<2"
  files:
    requirements.txt: |
      torch==2.2.2
      numpy==1.26.4
      openai-whisper==20231117  # speech tokenizer
  run: uv pip install -r requirements.txt
  check: python -c "import torch, whisper; whisper.log_mel_spectrogram(torch.zeros(16000)).numpy()"
  remedy: |
    echo 'setuptools<82' > build-constraints.txt
    uv pip install -r requirements.txt --build-constraint build-constraints.txt

# torch and its companions

stale-torchvision-breaks-transformers:
  class: torchvision-torch-mismatch
  title: Could not import module after upgrading torch
  packages: torch==2.14.1 transformers==4.57.6 pillow
  files:
    train.py: |
      from transformers import PreTrainedModel, ViTConfig, ViTModel

      ViTModel(ViTConfig(hidden_size=8, num_hidden_layers=1, num_attention_heads=1, intermediate_size=8))
  setup: uv pip install --no-deps torchvision==0.17.2
  run: python train.py
  collect_env: true
  check: python train.py && python -c "import torch, torchvision; torchvision.ops.nms(torch.tensor([[0., 0, 1, 1]]), torch.ones(1), 0.5)"
  remedy: pip install torchvision==0.29.1

stale-torchaudio-under-speechbrain:
  class: missing-cuda-shared-lib
  title: import speechbrain cannot load libtorchaudio
  packages: torch==2.14.1 torchaudio==2.11.1 speechbrain==1.1.2
  files:
    features.py: |
      import torch
      from speechbrain.lobes.features import Fbank

      print(Fbank()(torch.randn(1, 8000)).shape)
  setup: uv pip install --no-deps torchaudio==2.2.2
  run: pip list 2>/dev/null | grep -iE "torch|speech"; python features.py
  remedy: pip install torchaudio==2.11.1

torch-upgraded-over-a-cuda-12-audio-set-up:
  class: extension-abi-mismatch
  title: Resampling broke after pip install -U torch
  packages: torch==2.14.1 numpy nvidia-cuda-runtime-cu12==12.1.105
  files:
    resample.py: |
      import torch
      import torchaudio

      print(torchaudio.functional.resample(torch.randn(1, 800), 16000, 8000).shape)
  setup: uv pip install --no-deps torchaudio==2.2.2
  run: python resample.py
  remedy: pip install torchaudio==2.11.1

torchtext-0-16-kept-beside-torch-2-2:
  class: torchtext-eol
  title: The translation tutorial does not import
  python: "3.10"
  installer: uv
  packages: torch==2.2.2 "numpy<2" tqdm requests
  files:
    vocab.py: |
      from torchtext.vocab import build_vocab_from_iterator

      print(build_vocab_from_iterator([["ein", "haus"]])(["haus"]))
  setup: uv pip install --no-deps torchtext==0.16.2
  run: python vocab.py
  collect_env: true
  remedy: uv pip install torchtext==0.17.2

audiomentations-sets-an-audio-backend:
  class: torchaudio-backend
  title: Augmentation fails at import
  installer: uv
  packages: torch==2.14.1 torchaudio==2.11.1 torch-audiomentations==0.11.0
  files:
    augment.py: |
      import torch
      from torch_audiomentations import Gain

      print(Gain(p=1.0)(torch.randn(2, 1, 800), sample_rate=16000) is not None)
  run: python augment.py
  remedy: uv pip install "torch-audiomentations>=0.12"

xformers-ahead-of-torch-under-diffusers:
  class: xformers-not-built-for-torch
  title: diffusers no longer imports since I added xformers
  python: "3.10"
  packages: torch==2.2.2 torchvision==0.17.2 "numpy<2" diffusers==0.30.3 huggingface-hub==0.25.2
  files:
    unet.py: |
      from diffusers import AutoencoderKL, UNet2DConditionModel

      print(AutoencoderKL().config.latent_channels)
  setup: uv pip install --no-deps xformers==0.0.29.post3
  run: python unet.py
  check: python unet.py && python -c "import torch, torchvision; torchvision.ops.nms(torch.tensor([[0., 0, 1, 1]]), torch.ones(1), 0.5).numpy()"
  remedy: pip uninstall -y xformers

old-nvjitlink-wheel-from-another-framework:
  class: nvidia-lib-symbol-mismatch
  title: import torch fails in libcusparse
  python: "3.10"
  packages: torch==2.2.2 "numpy<2" nvidia-nvjitlink-cu12==12.0.140
  run: pip list | grep -iE "torch|nvidia"; python -c "import torch"
  check: python -c "import torch; torch.ones(2).numpy()"
  remedy: pip install -U nvidia-nvjitlink-cu12

requirements-installed-with-no-deps:
  class: missing-cuda-shared-lib
  title: torch does not import in our slim image
  python: "3.12"
  installer: uv
  files:
    requirements.txt: |
      filelock
      fsspec
      jinja2
      markupsafe
      mpmath==1.3.0
      networkx
      numpy==1.26.4
      sympy
      torch==2.2.2
      typing-extensions
    serve.py: |
      import torch

      print(torch.ones(2).numpy())
  setup: uv pip install --no-deps -r requirements.txt
  run: uv pip list; python serve.py
  check: python serve.py
  remedy: uv pip install -r requirements.txt

torch-only-in-an-extra-of-the-uv-project:
  class: torch-not-installed
  title: No module named torch after uv sync
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "ranker"
      version = "0.1.0"
      requires-python = "==3.11.*"
      dependencies = ["numpy", "tqdm"]

      [project.optional-dependencies]
      train = ["torch==2.14.1"]
    train.py: |
      import tqdm
      import torch

      print(torch.ones(2).numpy())
  run: uv sync && uv run train.py
  check: uv run train.py
  remedy: uv sync --extra train

empty-torch-folder-after-an-interrupted-uninstall:
  class: broken-torch-install
  title: torch has no attribute __version__
  installer: uv
  packages: torch==2.14.1 torchvision==0.29.1
  setup: |
    uv pip uninstall torch
    mkdir -p .venv/lib/python3.11/site-packages/torch/lib
  run: python -c "import torch; print(torch.__version__)"
  check: python -c "import torch, torchvision; torchvision.ops.nms(torch.tensor([[0., 0, 1, 1]]), torch.ones(1), 0.5)"
  remedy: uv pip install torch==2.14.1

librosa-features-into-torch-2-2:
  class: numpy2-abi
  title: Numpy is not available
  python: "3.10"
  packages: torch==2.2.2 torchaudio==2.2.2 librosa "numpy>=2"
  files:
    mel.py: |
      import librosa
      import torch
      import torchaudio

      basis = torch.from_numpy(librosa.filters.mel(sr=16000, n_fft=400, n_mels=20))
      print((basis @ torchaudio.transforms.Spectrogram()(torch.randn(4000))).shape)
  run: python mel.py
  collect_env: true
  remedy: pip install "numpy<2"

compile-with-torch-2-2-on-3-12:
  class: python-too-new
  title: Training stops at torch.compile
  python: "3.12"
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "tinylm"
      version = "0.1.0"
      requires-python = ">=3.10"
      dependencies = ["torch==2.2.2", "numpy<2", "setuptools<80"]
    train.py: |
      import torch

      model = torch.compile(torch.nn.Linear(2, 2), backend="eager")
      print(model(torch.ones(2)).detach().numpy())
  setup: uv sync
  run: uv run train.py
  remedy: uv python pin 3.10

# Libraries out of step

resume-training-reads-the-rng-state:
  class: weights-only-load
  title: Cannot resume from my own checkpoint
  packages: torch==2.14.1 transformers==4.44.2 accelerate==0.34.2
  files:
    train.py: |
      import sys

      import torch
      from transformers import GPT2Config, GPT2LMHeadModel, Trainer, TrainingArguments

      resume = "--resume" in sys.argv
      model = GPT2LMHeadModel(GPT2Config(n_layer=1, n_head=1, n_embd=8, vocab_size=16))
      rows = [{"input_ids": torch.arange(4), "labels": torch.arange(4)}] * 32
      args = TrainingArguments("out", max_steps=4 if resume else 2, save_steps=2, report_to="none", use_cpu=True)
      Trainer(model, args, train_dataset=rows).train(resume_from_checkpoint="out/checkpoint-2" if resume else None)
  setup: python train.py
  run: python train.py --resume
  remedy: pip install transformers==4.48.3

save-pretrained-imports-dtensor:
  class: torch-too-old
  title: save_pretrained cannot import DTensor
  python: "3.12"
  packages: torch==2.2.2 torchvision==0.17.2 "numpy<2" transformers==4.52.4
  files:
    reload.py: |
      from transformers import BertConfig, BertModel

      BertModel(BertConfig(hidden_size=8, num_hidden_layers=1, num_attention_heads=1, intermediate_size=8)).save_pretrained("tiny")
      BertModel.from_pretrained("tiny")
  run: python reload.py
  collect_env: true
  check: python reload.py && python -c "import torch, torchvision; torchvision.ops.nms(torch.tensor([[0., 0, 1, 1]]), torch.ones(1), 0.5).numpy()"
  remedy: pip install "transformers<4.52"

torchao-left-beside-torch-2-2:
  class: torch-too-old
  title: Importing any model fails
  python: "3.10"
  installer: uv
  packages: torch==2.2.2 "numpy<2" transformers==4.51.3 torchao==0.14.1
  files:
    infer.py: |
      from transformers import GPT2Config, GPT2LMHeadModel

      print(GPT2LMHeadModel(GPT2Config(n_layer=1, n_head=1, n_embd=8, vocab_size=16)).lm_head.weight.detach().numpy().shape)
  run: uv pip list | grep -iE "torch|transformers"; python infer.py
  check: python infer.py
  remedy: uv pip uninstall torchao

trainer-finds-accelerate-too-old:
  class: version-requirement-unmet
  title: TrainingArguments wants accelerate, which I have
  python: "3.12"
  packages: torch==2.2.2 "numpy<2" transformers==4.46.3 accelerate==0.19.0 setuptools==79.0.1
  files:
    train.py: &trainer |
      import torch
      from transformers import GPT2Config, GPT2LMHeadModel, Trainer, TrainingArguments

      args = TrainingArguments("out", max_steps=1, report_to="none", use_cpu=True)
      model = GPT2LMHeadModel(GPT2Config(n_layer=1, n_head=1, n_embd=8, vocab_size=16))
      rows = [{"input_ids": torch.arange(4), "labels": torch.arange(4)}] * 8
      Trainer(model, args, train_dataset=rows).train()
  run: pip freeze | grep -iE "torch|accelerate|transformers"; python train.py
  check: python train.py
  remedy: pip install accelerate==0.34.2

safetensors-pinned-below-transformers:
  class: version-requirement-unmet
  title: transformers refuses to import after I added the web UI's pins
  python: "3.9"
  packages: transformers==4.46.3
  files:
    count.py: |
      import safetensors.numpy
      from transformers import GPT2Config

      print(GPT2Config().n_layer)
  setup: uv pip install safetensors==0.3.1
  run: python count.py
  remedy: pip install "safetensors>=0.4.1"

old-trainer-passes-dispatch-batches:
  class: library-api-skew
  title: Trainer cannot create its Accelerator
  python: "3.10"
  packages: torch==2.2.2 "numpy<2" transformers==4.37.2 accelerate==1.2.1
  files:
    train.py: *trainer
  run: python train.py
  remedy: pip install accelerate==0.27.2

peft-imports-clear-device-cache:
  class: library-api-skew
  title: import peft fails
  python: "3.12"
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "adapters-demo"
      version = "0.1.0"
      requires-python = "==3.12.*"
      dependencies = [
          "torch==2.2.2",
          "numpy<2",
          "transformers==4.46.3",
          "accelerate==0.27.2",
          "peft==0.15.2",
      ]
    lora.py: &lora |
      from peft import LoraConfig, get_peft_model
      from transformers import GPT2Config, GPT2LMHeadModel

      model = GPT2LMHeadModel(GPT2Config(n_layer=1, n_head=1, n_embd=8, vocab_size=16))
      get_peft_model(model, LoraConfig(target_modules=["c_attn"], fan_in_fan_out=True)).print_trainable_parameters()
  setup: uv sync
  run: uv run lora.py
  remedy: uv add accelerate==0.34.2

peft-0-17-with-transformers-5:
  class: library-api-skew
  title: LoRA script broke after an update
  packages: torch==2.14.1 peft==0.17.1 transformers==5.3.0
  files:
    lora.py: *lora
  run: python lora.py
  collect_env: true
  remedy: pip install -U peft

trl-0-7-imports-top-k-filtering:
  class: library-api-skew
  title: Cannot import SFTTrainer
  python: "3.10"
  packages: torch==2.2.2 "numpy<2" transformers==4.40.2 trl==0.7.10 accelerate==0.31.0 datasets==2.21.0 rich
  files:
    sft.py: |
      from transformers import TrainingArguments
      from trl import SFTTrainer

      print(SFTTrainer.__name__, TrainingArguments("out", report_to="none").output_dir)
  run: python sft.py
  remedy: pip install trl==0.8.6

timm-layers-with-timm-0-6:
  class: library-api-skew
  title: No module named timm.layers
  python: "3.10"
  packages: torch==2.2.2 torchvision==0.17.2 "numpy<2" timm==0.6.13
  files:
    backbone.py: |
      import timm
      import torch
      from timm.layers import DropPath

      print(DropPath(0.1)(timm.create_model("resnet18")(torch.randn(2, 3, 32, 32))).detach().numpy().shape)
  run: python backbone.py
  remedy: pip install timm==0.9.16

lightning-1-4-with-newer-torchmetrics:
  class: library-api-skew
  title: pytorch_lightning does not import
  python: "3.10"
  installer: uv
  packages: torch==2.2.2 "numpy<2" pytorch-lightning==1.4.9 torchmetrics==0.11.4 "setuptools<80"
  files:
    main.py: |
      import pytorch_lightning as pl
      import torchmetrics

      print(pl.Trainer(max_epochs=1, logger=False).max_epochs, torchmetrics.MeanSquaredError())
  run: python main.py
  remedy: uv pip install torchmetrics==0.6.0

speechbrain-pretrained-code-is-newer:
  class: library-api-skew
  title: No module named speechbrain.inference
  python: "3.10"
  packages: torch==2.2.2 torchaudio==2.2.2 "numpy<2" speechbrain==0.5.16 huggingface-hub==0.25.2 soundfile
  files:
    verify.py: |
      from speechbrain.inference.speaker import EncoderClassifier

      print(EncoderClassifier.__name__)
  run: python verify.py
  check: python verify.py && python -c "import torch, torchaudio; torchaudio.functional.resample(torch.randn(1, 800), 16000, 8000).numpy()"
  remedy: pip install speechbrain==1.0.3

torchdata-without-datapipes:
  class: library-api-skew
  title: No module named torchdata.datapipes
  python: "3.12"
  installer: uv
  packages: torch==2.2.2 "numpy<2" torchdata
  files:
    pipe.py: |
      from torchdata.datapipes.iter import IterableWrapper

      print(list(IterableWrapper(range(4)).batch(2)))
  run: python pipe.py
  collect_env: true
  remedy: uv pip install torchdata==0.7.1

librosa-0-8-uses-np-complex:
  class: library-api-skew
  title: Preprocessing fails at import librosa
  python: "3.9"
  packages: librosa==0.8.1 numpy==1.26.4 "setuptools<80"
  files:
    preprocess.py: |
      import librosa
      import numpy as np

      print(librosa.stft(np.zeros(4096, dtype="float32")).shape)
  run: python preprocess.py
  remedy: pip install librosa==0.9.2

diffusers-older-than-the-flux-example:
  class: library-api-skew
  title: Cannot import FluxTransformer2DModel
  python: "3.12"
  packages: torch==2.2.2 "numpy<2" diffusers==0.27.2 huggingface-hub==0.25.2 transformers==4.44.2
  files:
    flux.py: |
      from diffusers import FluxPipeline, FluxTransformer2DModel
      from transformers import CLIPTextModel

      print(FluxPipeline.__module__)
  run: python flux.py
  remedy: pip install diffusers==0.30.3

datasets-says-local-file-system-is-unsupported:
  class: known-version-clash
  title: Loading a dataset cached in a LocalFileSystem is not supported
  python: "3.10"
  packages: datasets==2.14.4 fsspec==2023.10.0 pyarrow==14.0.2 "numpy<2" huggingface-hub==0.20.3
  files:
    rows.py: |
      from datasets import Dataset

      def rows():
          yield {"text": "hello"}

      print(Dataset.from_generator(rows, cache_dir="cache")[0])
  run: python rows.py
  remedy: pip install datasets==2.14.7

modernbert-folder-with-transformers-4-44:
  class: model-type-unknown
  title: The encoder's config does not load
  python: "3.12"
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "embedder"
      version = "0.1.0"
      requires-python = ">=3.12"
      dependencies = ["transformers>=4.40,<4.45"]
    encoder/config.json: |
      {"model_type": "modernbert", "architectures": ["ModernBertForMaskedLM"]}
    embed.py: |
      from transformers import AutoConfig

      print(AutoConfig.from_pretrained("encoder").hidden_size)
  setup: uv sync
  run: uv run embed.py
  remedy: uv add "transformers>=4.48,<5"

lightning-cli-without-its-extra:
  class: missing-python-dependency
  title: LightningCLI does not start
  packages: torch==2.14.1 lightning==2.6.6 numpy
  files:
    cli.py: |
      import lightning as L
      from lightning.pytorch.cli import LightningCLI

      class Model(L.LightningModule):
          def __init__(self, width: int = 4):
              super().__init__()

      LightningCLI(Model, run=False)
  run: python cli.py
  remedy: pip install "jsonargparse[signatures]<4.45"

# The project itself, and Python

datasets-folder-hides-the-library:
  class: local-name-shadowing
  title: Cannot import load_dataset
  python: "3.12"
  packages: datasets==3.6.0
  files:
    datasets/__init__.py: |
      SPLITS = ("train", "val")
    prepare.py: |
      from datasets import Dataset, load_dataset

      print(Dataset.from_dict({"text": ["a"]})[0])
  run: python prepare.py
  remedy: mv datasets local_datasets

tutorial-saved-as-torchvision-py:
  class: local-name-shadowing
  title: torchvision is not a package
  installer: uv
  packages: torch==2.14.1 torchvision==0.29.1
  files:
    torchvision.py: |
      print("My notes on transforms")
    train.py: |
      import torch
      import torchvision.transforms as T

      print(T.Resize(4)(torch.ones(3, 8, 8)).shape)
  run: python train.py
  remedy: mv torchvision.py vision_notes.py

pytest-in-an-uninstalled-src-project:
  class: project-not-installed
  title: The tests cannot import segkit
  python: "3.13"
  packages: pytest
  files:
    pyproject.toml: |
      [build-system]
      requires = ["hatchling"]
      build-backend = "hatchling.build"

      [project]
      name = "segkit"
      version = "0.1.0"
    src/segkit/__init__.py: |
      def iou(both, either):
          return both / either
    tests/test_iou.py: |
      from segkit import iou

      def test_iou():
          assert iou(1, 2) == 0.5
  run: pytest -q
  remedy: pip install -e .

match-statement-in-the-trainer-on-3-9:
  class: python-too-old
  title: SyntaxError in train.py
  python: "3.9"
  packages: pyyaml
  files:
    requirements.txt: |
      PyYAML>=6
    train.py: |
      import yaml

      config = yaml.safe_load("optimizer: adamw")
      match config["optimizer"]:
          case "adamw":
              print("AdamW")
  run: python -V; python train.py
  check: python train.py
  remedy: |
    uv venv --clear --python 3.11
    uv pip install -r requirements.txt

image-loader-imports-imghdr-on-3-13:
  class: python-too-new
  title: The data check fails on a new laptop
  python: "3.13"
  installer: uv
  files:
    pyproject.toml: |
      [project]
      name = "imagecheck"
      version = "0.1.0"
      requires-python = ">=3.10"
      dependencies = ["pillow"]
    verify_images.py: |
      import imghdr

      from PIL import Image

      Image.new("RGB", (2, 2)).save("a.png")
      assert imghdr.what("a.png") == "png"
  run: uv run verify_images.py
  remedy: uv add standard-imghdr
