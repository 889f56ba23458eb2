- |-
  torchvision says its nms operator doesn't exist
  Happens right at import, after I upgraded torch alone.
- |-
  torch and torchvision were built for different CUDA versions
  One is 11.8 and the other 12.1, and the webui won't start.
- |-
  Custom C++ ops of torchvision can't be loaded
  The message suggests my two versions are incompatible. torch 1.13, torchvision 0.11.
- |-
  CPU torchvision next to CUDA torch
  Detection fails since NMS has no CUDA backend. pip list: torch 2.3.1+cu121, torchvision 0.18.1+cpu.
- |-
  requirements pin a torchvision that doesn't go with torch
  With torch 2.5 and torchvision 0.17 the import crashes while registering the vision ops.
- |-
  Nightly torch with stable torchvision fails on import
  It's in _meta_registrations, something about a missing operator.
- |-
  transformers import dies inside torchvision
  Installing vllm changed my torch but left the old torchvision, whose compiled ops now don't load.
- |-
  roi_align unavailable
  torchvision tells me to check the compatibility matrix. I got torch by conda and torchvision by pip, from different releases.
- |-
  Jetson: NVIDIA's torch with PyPI torchvision
  YOLO fails at NMS as the torchvision extension wasn't built for this torch.
- |-
  torchvision has no attribute extension
  partially initialised module, it says. began when xformers pulled a newer torch and torchvision stayed behind
- |-
  torch +cpu with the regular torchvision wheel breaks our image
  The native ops aren't registered, so importing torchvision raises.
- |-
  Asked to reinstall torchvision to match my PyTorch
  I get this at launch ever since the update, with two different CUDA numbers.
- |-
  torchvision's _C.so doesn't load against torch 2.2
  I still have 0.15 installed. Any call into torchvision.ops fails.
- |-
  torch 和 torchvision 版本不匹配，nms 算子不存在
- |-
  torchvision 无法加载自定义 C++ 算子
  torch 是 2.1，torchvision 是 0.14，是不是要对应？
- |-
  torch 是 GPU 版而 torchvision 是 CPU 版
  验证的时候 nms 不能在 CUDA 后端上运行。
- |-
  提示 PyTorch 与 torchvision 编译用的 CUDA 不同
  让我重装 torchvision。
- |-
  单独升级 torch 之后 import torchvision 就报错
  说找不到某个算子，之前是好的。
- |-
  torchvisionのnmsが存在しないと言われる
  torchだけ更新して、torchvisionは古いままです。
- |-
  torchvision passt nicht zu torch
  Die C++-Operatoren lassen sich nicht laden, seit ich nur torch aktualisiert habe.
