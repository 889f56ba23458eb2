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
- |-
  torchvision version is not compatible with torch
  Importing torchvision fails with an error about the nms operator. I have torch 2.5.1 and torchvision 0.18.0. Which versions go together?
- |-
  torch and torchvision versions in requirements don't match
  The file pins torch 2.3.0 and the install script then force installs torchvision 0.20. torchvision crashes on import since its ops can't be registered. It should be 0.18.0.
- |-
  torchvision nms missing after upgrading torch
  I upgraded only torch to 2.7. Now anything that imports torchvision says the nms op doesn't exist. torchvision is still 0.19.
- |-
  torch and torchvision have different CUDA versions
  torch is built for CUDA 11.8 and torchvision for 12.1. The import fails and tells me to reinstall the torchvision that matches. Both were installed by pip.
- |-
  Custom C++ ops of torchvision can't be loaded
  Detection fails at the NMS step with a message that my PyTorch and torchvision may be incompatible. Classification models work. torch 1.13.1, torchvision 0.12.0.
- |-
  NMS doesn't run on CUDA, torchvision is the cpu build
  pip list:
  torch 2.4.0+cu121
  torchvision 0.19.0+cpu
  Training starts on the GPU but validation fails because nms has no CUDA backend.
- |-
  transformers import fails because of a torchvision mismatch
  Loading any pipeline ends in torchvision's meta registrations with a missing operator. Installing vllm changed my torch version but left the old torchvision. Uninstalling torchvision makes it go away.
- |-
  Jetson: torchvision incompatible with NVIDIA's torch
  I have the JetPack torch wheel and torchvision from pip. YOLO inference fails as the torchvision C++ ops won't load. Do I have to build torchvision myself?
- |-
  Nightly torch with stable torchvision fails to import
  I installed the torch nightly for my new card and kept torchvision. Now startup crashes on the torchvision nms operator. Do both need to be nightly?
- |-
  xformers install changed torch and broke torchvision
  pip upgraded torch from 2.1 to 2.4 and warned that torchvision 0.16 requires the old one. The webui now crashes while importing torchvision ops. How do I get matching versions back?
- |-
  CPU torch with default torchvision: nms operator not found
  Our Dockerfile takes torch from the cpu index and torchvision from PyPI. Importing torchvision fails. Installing both from the same index fixes it.
- |-
  torchvision partially initialized, no extension attribute
  The error looks like a circular import inside torchvision. It started when torch was downgraded to 2.2 while torchvision stayed at 0.21. Reinstalling the pair solved it.
- |-
  Colab: torchvision broken after installing requirements
  The requirements install an older torch over the preinstalled one. The preinstalled torchvision no longer matches and its operators are missing. The first import cell fails.
- |-
  Mask R-CNN fails, torchvision ops not available
  roi_align and nms both raise an error that asks me to check the compatibility matrix. I have torch from conda, 1.10, and torchvision 0.14 from pip.
- |-
  Pin torchvision to match torch 2.6
  Without the pin the image ends up with a torchvision built for another torch release. Its compiled ops don't load and the server crashes at import. This sets it to 0.21.0.
- |-
  NGC container: pip replaced torch and torchvision stopped working
  Installing the package in the container swapped torch for the PyPI release. The container's torchvision was built against the original one. It now fails when registering nms.
- |-
  uv resolves torch and torchvision from different indexes
  torch comes from cu126 and torchvision from PyPI with CUDA 13. At import torchvision complains about different CUDA major versions. Both should be in tool.uv.sources.
- |-
  ComfyUI won't start after update, torchvision doesn't match torch
  The updater installed torch 2.9 but torchvision remained 0.22. I get an entry point popup for torchvision's _C.pyd, followed by the nms error. Windows portable.
- |-
  timm import error from mismatched torchvision
  import timm dies inside torchvision with an operator that does not exist. torch alone imports fine. Versions are torch 2.8.0 and torchvision 0.20.1.
- |-
  torch 和 torchvision 版本不匹配
  导入 torchvision 时报 nms 算子不存在。torch 是 2.5.1，torchvision 是 0.17。应该安装哪个对应版本？
- |-
  升级 torch 后 torchvision 无法导入
  只升级了 torch，没有动 torchvision。现在启动就提示找不到 torchvision 的算子，两个一起重装才恢复。
- |-
  torchvision 的 C++ 算子加载失败
  检测模型跑到 nms 时报错，让我检查 PyTorch 和 torchvision 是否兼容。torch 1.12，torchvision 0.11。
- |-
  torch 与 torchvision 的 CUDA 版本不一致
  torch 是 cu118，torchvision 是 cu121。运行时提示两者编译用的 CUDA 不同，要求重新安装 torchvision。
- |-
  验证时 nms 不能在 CUDA 上运行
  torch 是 GPU 版，训练正常。torchvision 却是 cpu 版，和 torch 不配套，一到验证就报错。
- |-
  torchとtorchvisionのバージョンが合わない
  torch 2.6 と torchvision 0.19 の組み合わせです。import すると nms 演算子が存在しないと言われます。
