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
