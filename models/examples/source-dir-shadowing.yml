- |-
  import torch fails inside the pytorch checkout
  From any other directory it works. Here it can't load the C extensions.
- |-
  Python picks up the repo's torch folder rather than the installed one
  I built from source, started python in the same place and it says that _C is missing.
- |-
  I named my script torch.py
  Now import torch imports my own file and nothing is defined.
- |-
  Tests load the torch/_C directory instead of the extension
  I run pytest from the root of the clone after a normal install.
- |-
  Local folder called torch hides the package
  torch.__file__ points into my project and not site-packages, so torch.nn can't be found.
- |-
  在 pytorch 源码目录下 import torch 失败
  提示加载的是 _C 文件夹，换个目录就正常。
- |-
  项目里有个 torch.py 把真正的 torch 覆盖了
  导入的是当前目录的文件。
- |-
  ソースのディレクトリでimport torchするとC拡張が読めない
