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
- |-
  Can't import torch after building from source
  The install finished fine. I started python in the pytorch repo folder and it says torch._C is missing. From my home directory it works.
- |-
  Failed to load the C extensions inside the checkout
  The message says the torch/_C folder of the repository was loaded instead of the extension. I used setup.py install.
- |-
  My file is named torch.py and the import breaks
  import torch gives a partially initialized module with no attribute tensor. The traceback points to my own script.
- |-
  Local torch folder shadows the installed package
  The project has a directory called torch, so running from the root imports that and torch.nn isn't found.
- |-
  Tests pick up the source tree instead of the wheel
  Running pytest from the root of the pytorch clone imports the unbuilt ./torch and fails on _C.
- |-
  name _C not defined in the pytorch directory
  Right after compiling I ran python -c "import torch" without leaving the source directory.
- |-
  torch.version missing when run from the cloned repo
  torch.__file__ points to the git checkout rather than site-packages. I installed with pip and cloned only for the examples.
- |-
  PYTHONPATH has the pytorch sources, import fails
  Python loads torch/__init__.py from the source folder, where there's no compiled _C module.
- |-
  Docker WORKDIR is the PyTorch source dir
  So import torch fails in the container with the C extensions error until you cd somewhere else.
- |-
  import torch works everywhere except one folder
  There it has no attribute cuda. I noticed a torch.py that I made for testing in the same directory.
- |-
  Notebook in the repo root can't load PyTorch
  It suggests using the develop workflow or running Python from a different directory. What does this mean? I built pytorch in that folder.
- |-
  源码编译后在 pytorch 目录下 import torch 失败
  提示没有 torch._C，换个目录就可以。
- |-
  文件名叫 torch.py 导致导入出错
  报错说 torch 没有 nn，路径指向的是我自己的脚本。
- |-
  当前目录的 torch 文件夹覆盖了安装的包
  提示无法加载 C 扩展，加载的是源码里的 _C 目录。
