# One library against another's release.

transformers-without-adamw:
  class: library-api-skew
  title: Training does not start
  packages: torch==2.14.1 transformers==4.52.4
  files: {train.py: from transformers import AdamW}
  run: python train.py

peft-needs-newer-transformers:
  class: library-api-skew
  title: Cannot import peft
  packages: torch==2.14.1 transformers==4.40.2 peft==0.14.0
  run: python -c "import peft"

numpy-float-on-3-12:
  class: library-api-skew
  title: The tracker crashes
  python: '3.12'
  packages: numpy
  files:
    track.py: |
      import numpy as np
      np.zeros(2, dtype=np.float)
  run: python track.py
  edit: {file: track.py, old: np.float, new: float, says: '`float`'}

trainer-without-accelerate:
  class: version-requirement-unmet
  title: Fine-tuning fails
  packages: torch==2.14.1 transformers==4.52.4
  run: python -c "from transformers import TrainingArguments; TrainingArguments('out')"

tokenizer-without-sentencepiece:
  class: missing-python-dependency
  title: The tokenizer does not load
  packages: transformers==4.44.2
  run: python -c "from transformers import T5Tokenizer; T5Tokenizer.vocab_files_names"

old-datasets-with-new-pyarrow:
  class: known-version-clash
  title: Cannot import datasets
  packages: datasets==2.14.6
  run: python -c "import datasets"

old-hydra-on-3-11:
  class: python-too-new
  title: The config system fails at import
  installer: uv
  run: uv pip install hydra-core==1.1.2 && python -c "import hydra"
  check: python -c "import hydra"

whisper-of-the-same-name:
  class: wrong-package-same-name
  title: whisper has no load_model
  packages: torch==2.14.1 whisper
  files:
    transcribe.py: |
      import whisper
      print(whisper.load_model)
  run: python transcribe.py

old-speechbrain-with-new-torchaudio:
  class: torchaudio-backend
  title: Cannot import speechbrain
  packages: torch==2.14.1 torchaudio speechbrain==1.0.2 'huggingface-hub<1' requests
  run: python -c "import speechbrain"

conflicting-pins-uv:
  class: pip-resolver-conflict
  title: The requirements cannot be resolved
  python: '3.12'
  installer: uv
  files:
    requirements.txt: |
      torch==2.2.2
      torchaudio==2.3.1
  run: uv pip install -r requirements.txt

script-in-a-subfolder:
  class: project-not-installed
  title: The script cannot find utils
  files:
    utils/__init__.py: ''
    utils/general.py: ''
    scripts/detect.py: from utils.general import *
  run: python scripts/detect.py
