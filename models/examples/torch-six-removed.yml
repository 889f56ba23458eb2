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
