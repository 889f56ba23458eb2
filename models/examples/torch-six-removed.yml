- |-
  Code imports torch._six, which is gone in 2.0
- |-
  apex fails on string_classes
  It takes it from torch's private six module, and my torch doesn't have that.
- |-
  Old timm can't import container_abcs from torch
  timm 0.3.2 with torch 1.12.
- |-
  utils.py gets inf from a removed torch module
  The _six import crashes on PyTorch 2.1.
- |-
  torch six missing
  i did pip install six but still the dataloader file cannot import it from torch
- |-
  torch 2.0 没有 _six 模块了
  代码里的导入要怎么改？
- |-
  无法从 torch 的 _six 导入 int_classes
- |-
  torch._six가 없어서 import가 실패합니다
- |-
  torch._six not found with PyTorch 2.0
  main.py fails on the import in utils/misc.py. Is there a replacement or do I need to downgrade?
- |-
  container_abcs import error
  timm 0.3.2 tries to get it from torch._six and that fails on my torch 1.13.
- |-
  Remove the torch._six imports
  The module was deleted in torch 2, so the package can't be imported any more. inf can come from math.
- |-
  deepspeed fails to import on torch 2.1
  The pinned old version uses torch._six in runtime/utils.py.
- |-
  string_classes no longer available
  The collate function takes string_classes from torch's _six module, which my PyTorch doesn't have.
- |-
  Colab broken: missing _six module
  taming-transformers imports it from torch and the notebook stops there. It worked a few months ago.
- |-
  torch has no _six attribute
  The code checks torch._six.PY3 when loading the weights and crashes with a recent version.
- |-
  apex amp import fails on _six
  I installed apex from an old commit as the README says. With torch 2.2 it can't find torch._six.
- |-
  int_classes can't be imported
  After upgrading pytorch to 1.9 the sampler fails on its torch._six import.
- |-
  Which torch version still has _six?
  I get a module not found error for it when I run the training script. Installing six did not help.
- |-
  MAE pretraining doesn't start on new PyTorch
  util/misc.py wants inf from torch._six, and there's no such module.
- |-
  找不到 torch._six 模块
  torch 2.1 运行 train.py 报错，需要降级吗？
- |-
  timm 导入 container_abcs 失败
  它是从 torch._six 里导入的，新版 pytorch 好像没有了。
- |-
  string_classes 导入报错
  升级到 torch 2.0 后 _six 被移除，请更新一下代码。
