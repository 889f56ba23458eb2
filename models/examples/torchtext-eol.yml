- |-
  torchtext won't import with torch 2.5
  Its shared library has an undefined symbol. I have 0.18, the latest.
- |-
  Colab: import torchtext crashes loading libtorchtext
  It began when they updated PyTorch.
- |-
  torchtext on Windows: procedure not found
  It fails in _extension.py next to torch 2.6.
- |-
  No torchtext build works with current torch
  pip installs 0.18.0 happily, and then the native library can't be loaded.
- |-
  scGPT fails at the torchtext import
  The binary was compiled for torch 2.3, and I have 2.4.1.
- |-
  torchtext 和新版 torch 不兼容，导入报未定义符号
- |-
  import torchtext 提示找不到指定的程序
  torch 2.5.1，torchtext 0.18，Windows。
- |-
  torchtext não carrega com o torch 2.6
  Dá símbolo indefinido na libtorchtext.
- |-
  torchtext import fails with torch 2.4
  libtorchtext.so has an undefined symbol. torchtext is 0.18.0, the latest there is.
- |-
  Undefined symbol importing torchtext on Colab
  pip install torchtext succeeds but the import raises an OSError. Colab has torch 2.6.
- |-
  Is there a torchtext for torch 2.5?
  0.18 doesn't load with it, the native library fails on a torch::jit symbol.
- |-
  torchtext WinError 127
  import torch is fine, import torchtext says the procedure could not be found. Windows 11, torch 2.7, torchtext 0.18.
- |-
  scGPT can't be imported because of torchtext
  A fresh install gets the newest torch, and libtorchtext fails to load against it.
- |-
  Drop the torchtext dependency
  It's discontinued and its C++ extension crashes on import with any PyTorch after 2.3, so our package is unusable there.
- |-
  Transformer tutorial fails at the torchtext import
  The traceback ends in _extension.py loading libtorchtext with a missing symbol. I have the current PyTorch.
- |-
  Symbol not found in libtorchtext on macOS
  torch 2.6 and torchtext 0.18.0 on an M2. I only need the vocab and tokenizer.
- |-
  Pin torch 2.3 for torchtext
  requirements.txt leaves torch open, and with the latest one torchtext's library can't be loaded.
- |-
  torchtext broke after upgrading PyTorch
  from torchtext.vocab import Vocab gives an undefined c10 symbol. Upgrading torchtext says it's already up to date.
- |-
  torchtext 0.16 doesn't load with torch 2.2
  OSError from libtorchtext.so on import. Which versions belong together?
- |-
  导入 torchtext 报 undefined symbol
  torch 是 2.5，torchtext 0.18 已经是最新版了。
- |-
  torchtext 提示找不到指定的程序
  Windows 上 torch 2.6 能正常导入，加载 libtorchtext 就失败。
- |-
  torchtext 停止维护，和新版 torch 不兼容
  动态库加载报符号错误，只能降级到 2.3 吗？
