# torch, its companions and the libraries that it loads.

numpy-2-with-old-torch: &old-torch
  class: numpy2-abi
  title: Numpy is not available
  python: '3.12'
  packages: torch==2.2.2 numpy
  run: python -c "import torch; print(torch.ones(2).numpy())"

numpy-2-beside-scipy-and-opencv:
  <<: *old-torch
  packages: torch==2.2.2 numpy scipy opencv-python-headless
  check: python -c "import torch, scipy.signal, cv2; print(torch.ones(2).numpy())" && pip check

numpy-2-beside-scipy-uv:
  <<: *old-torch
  installer: uv
  packages: torch==2.2.2 numpy scipy
  run: uv pip install scipy && python -c "import torch; print(torch.ones(2).numpy())"
  check: python -c "import torch, scipy.signal; print(torch.ones(2).numpy())"

torchvision-left-behind: &torchvision
  class: torchvision-torch-mismatch
  title: Cannot import torchvision
  packages: torch==2.14.1 numpy pillow
  setup: uv pip install --no-deps torchvision==0.24.1
  run: python -c "import torchvision"
  check: python -c "import torch, torchvision; assert torch.__version__.startswith('2.14.1')"

torchvision-left-behind-with-environment:
  <<: *torchvision
  collect_env: true

torchaudio-too-new:
  class: extension-abi-mismatch
  title: Cannot import torchaudio
  python: '3.12'
  packages: torch==2.2.2 'numpy<2'
  setup: uv pip install --no-deps torchaudio==2.5.1
  run: python -c "import torchaudio"

torchaudio-for-another-cuda:
  class: missing-cuda-shared-lib
  title: Cannot import torchaudio
  packages: torch==2.14.1 numpy
  setup: uv pip install --no-deps torchaudio==2.5.1
  run: python -c "import torchaudio"

torchtext-for-another-torch:
  class: torchtext-eol
  title: Cannot import torchtext
  python: '3.12'
  packages: torch==2.2.2 'numpy<2' requests tqdm
  setup: uv pip install --no-deps torchtext==0.18.0
  run: python -c "import torchtext"
  collect_env: true

nvidia-wheel-absent:
  class: missing-cuda-shared-lib
  title: Cannot import torch
  packages: torch==2.14.1
  setup: uv pip uninstall nvidia-cusparselt-cu13
  run: python -c "import torch"

cudnn-overwritten:
  class: cudnn-version-mismatch
  title: cuDNN error after installing another package
  installer: uv
  packages: torch==2.14.1
  check: python -c "import torch; print(torch.backends.cudnn.version())"
  run: uv pip install nvidia-cudnn-cu12==9.1.0.70 --no-deps && python -c "import torch; print(torch.backends.cudnn.version())"

nccl-overwritten:
  class: nvidia-lib-symbol-mismatch
  title: Cannot import torch
  packages: torch==2.14.1
  setup: uv pip install --no-deps nvidia-nccl-cu12==2.19.3
  run: python -c "import torch"

triton-absent:
  class: triton-missing
  title: The kernels do not import
  packages: torch==2.14.1
  setup: uv pip uninstall triton
  files:
    kernels.py: import torch, triton
  run: python kernels.py

basicsr-with-current-torchvision:
  class: functional-tensor-removed
  title: The upscaler does not start
  packages: torch==2.14.1 torchvision==0.29.1 setuptools cython opencv-python-headless scipy pyyaml requests tqdm
  setup: uv pip install --no-deps --no-build-isolation basicsr==1.4.2
  run: python -c "import basicsr"

old-timm:
  class: torch-six-removed
  title: Cannot import timm
  packages: torch==2.14.1 torchvision==0.29.1 timm==0.3.2
  run: python -c "import timm"

torch-six-in-own-code:
  class: torch-six-removed
  title: Training does not start
  packages: torch==2.14.1
  files:
    train.py: |
      from torch._six import inf
      print(inf)
  run: python train.py
  remedy: sed -i 's/torch._six/torch/' train.py

checkpoint-with-objects:
  class: weights-only-load
  title: Cannot load the pretrained checkpoint
  packages: torch==2.14.1 numpy
  setup: python -c "import argparse, numpy, torch; torch.save([argparse.Namespace(), numpy.float64(1)], 'model.pth')"
  files:
    demo.py: |
      import torch
      torch.load("model.pth")
  run: python demo.py

script-named-torch:
  class: source-dir-shadowing
  title: torch has no nn
  packages: torch==2.14.1
  files:
    torch.py: import torch.nn
    demo.py: import torch.nn
  run: python demo.py

library-off-the-path:
  class: missing-cuda-shared-lib
  title: The kernel package does not load
  python: '3.12'
  packages: torch==2.2.2 'numpy<2'
  files:
    kernels.py: |
      import ctypes
      ctypes.CDLL("libnvrtc.so.12")
  run: python kernels.py
  collect_env: true

transformers-disables-old-torch:
  class: torch-too-old
  title: Model classes say that PyTorch is missing, but it is installed
  python: "3.12"
  packages: torch==2.2.2 torchvision==0.17.2 "numpy<2" transformers
  files:
    demo.py: |
      import torch
      import torchvision
      from transformers import BertConfig, BertModel
      model = BertModel(BertConfig(hidden_size=16, num_hidden_layers=1, num_attention_heads=2, vocab_size=9))
      print(model(torch.tensor([[1, 2]])).last_hidden_state.detach().numpy().shape)
      print(torchvision.ops.nms(torch.tensor([[0.0, 0, 1, 1]]), torch.ones(1), 0.5))
  run: python demo.py
  remedy: pip install transformers==4.49.0

torch-library-lost-in-a-copy-uv:
  class: broken-torch-install
  title: import torch fails after moving the project to another disk
  python: "3.12"
  installer: uv
  packages: torch==2.2.2 torchvision==0.17.2 "numpy<2"
  setup: rm .venv/lib/python3.12/site-packages/torch/lib/libtorch_global_deps.so
  files:
    demo.py: |
      import torch
      import torchvision
      print(torchvision.ops.nms(torch.tensor([[0.0, 0, 1, 1]]), torch.ones(1), 0.5).numpy())
  run: python demo.py
  remedy: uv pip install --reinstall-package torch torch==2.2.2

torchaudio-without-soundfile:
  class: torchaudio-backend
  title: Cannot read a wav file
  python: "3.12"
  packages: torch==2.2.2 torchaudio==2.2.2 "numpy<2"
  files:
    listen.py: |
      import wave
      import torchaudio
      with wave.open("a.wav", "wb") as file:
          file.setparams((1, 2, 16000, 0, "NONE", ""))
          file.writeframes(bytes(3200))
      print(torchaudio.load("a.wav")[0].numpy().shape)
  run: python listen.py
  remedy: pip install soundfile

old-deepspeed-imports-torch-six-uv:
  class: torch-six-removed
  title: Training script fails at import
  installer: uv
  packages: torch==2.14.1 numpy deepspeed==0.8.0
  files:
    train.py: |
      import torch
      import deepspeed
      from deepspeed.runtime.utils import get_weight_norm
      print(deepspeed.__version__, get_weight_norm, torch.ones(2).numpy())
  run: python train.py
  remedy: uv pip install --upgrade-package deepspeed deepspeed

lightning-checkpoint-with-omegaconf:
  class: weights-only-load
  title: Released checkpoint no longer loads
  packages: torch==2.14.1 numpy omegaconf
  setup: python save.py
  files:
    save.py: |
      import torch
      from omegaconf import OmegaConf
      settings = OmegaConf.create({"layers": [2, 1], "rate": 0.1})
      torch.save({"hyper_parameters": settings, "state_dict": torch.nn.Linear(2, 1).state_dict()}, "last.ckpt")
    infer.py: |
      import torch
      checkpoint = torch.load("last.ckpt", map_location="cpu")
      torch.nn.Linear(*checkpoint["hyper_parameters"].layers).load_state_dict(checkpoint["state_dict"])
  run: python infer.py
  remedy: export TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1

rms-norm-on-old-torch-uv:
  class: torch-too-old
  title: Building the model fails
  python: "3.12"
  installer: uv
  packages: torch==2.2.2 torchvision==0.17.2 "numpy<2"
  files:
    model.py: |
      import torch
      import torchvision
      print(torch.nn.RMSNorm(4)(torch.ones(4)).detach().numpy())
      print(torchvision.ops.nms(torch.tensor([[0.0, 0, 1, 1]]), torch.ones(1), 0.5))
  run: python model.py
  remedy: uv pip install torch==2.14.1 torchvision==0.29.1

transformers-without-torch-uv:
  class: torch-not-installed
  title: The quick start does not run
  installer: uv
  packages: transformers==4.57.1
  files:
    demo.py: |
      from transformers import AutoModel, BertConfig
      model = AutoModel.from_config(BertConfig(hidden_size=16, num_hidden_layers=1, num_attention_heads=2))
      print(model(**model.dummy_inputs).last_hidden_state.shape)
  run: python demo.py
  remedy: uv pip install torch==2.14.1

pytorchvideo-with-current-torchvision:
  class: functional-tensor-removed
  title: Video transforms cannot be imported
  packages: torch==2.14.1 torchvision==0.29.1 pytorchvideo==0.1.5
  files:
    clips.py: |
      import torch
      from pytorchvideo.transforms import UniformTemporalSubsample
      assert UniformTemporalSubsample(2)(torch.ones(3, 8, 4, 4)).numpy().shape == (3, 2, 4, 4)
  run: python clips.py
  remedy: uv pip install torch==2.1.2 torchvision==0.16.2 "numpy<2" "setuptools<70"

cudnn-wheel-removed-uv:
  class: missing-cuda-shared-lib
  title: torch no longer imports after I freed some disk space
  python: "3.12"
  installer: uv
  packages: torch==2.2.2 torchvision==0.17.2 "numpy<2"
  setup: uv pip uninstall nvidia-cudnn-cu12
  files:
    demo.py: |
      import torch
      import torchvision
      print(torchvision.ops.nms(torch.tensor([[0.0, 0, 1, 1]]), torch.ones(1), 0.5).numpy())
  run: python demo.py
  remedy: uv pip install torch==2.2.2
