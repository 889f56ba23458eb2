- |-
  basicsr imports a torchvision module that no longer exists
  It's functional_tensor, in degradations.py.
- |-
  Real-ESRGAN broken with torchvision 0.17
  The rgb_to_grayscale import points at a transforms submodule which was removed.
- |-
  pytorchvideo fails on the new torchvision
  Its augmentations still use functional_tensor and the import errors.
- |-
  gfpgan wont start, functional tensor not found
  fresh colab, latest torchvision
- |-
  Replace transforms.functional_tensor with transforms.functional
  The former is gone, so the app crashes at launch.
- |-
  新版 torchvision 没有 functional_tensor 了
  basicsr 导入时报错。
- |-
  启动时找不到 torchvision 的 functional_tensor 模块
- |-
  basicsr no encuentra functional_tensor en torchvision
- |-
  basicsr import fails with new torchvision
  degradations.py imports rgb_to_grayscale from functional_tensor, which doesn't exist in torchvision 0.17.
- |-
  functional_tensor module not found
  Fresh install, running inference_realesrgan.py stops right away on this torchvision import. torch 2.2.1, torchvision 0.17.1.
- |-
  Colab demo broken: torchvision functional_tensor
  GFPGAN used to work in the notebook. Now the inference cell fails because that transforms module is missing.
- |-
  pytorchvideo doesn't import with torchvision 0.18
  augmentations.py still uses transforms.functional_tensor, and it has been removed.
- |-
  Replace functional_tensor with functional
  The old module is gone from torchvision, so the app crashes on start. Changing the import line fixes it for me.
- |-
  Do I need to downgrade torchvision for basicsr?
  It can't find functional_tensor in the current version. Going back to 0.16 would also downgrade my torch.
- |-
  Upscaler node fails to load
  After updating ComfyUI the import failed, the log points to basicsr and a missing torchvision functional_tensor.
- |-
  Pin torchvision<0.17 in requirements
  Otherwise a new install gets a version without functional_tensor and the face enhancer can't be imported.
- |-
  No functional_tensor in torchvision.transforms
  I only see _functional_tensor.py with an underscore in site-packages. Your code imports the name without it and fails.
- |-
  SadTalker won't start, missing torchvision module
  it says functional_tensor is not there. i tried pip install functional_tensor but no such package
- |-
  rgb_to_grayscale import error from basicsr 1.4.2
  The torchvision submodule it's taken from was removed. Can you make a release with the fix?
- |-
  找不到 torchvision 的 functional_tensor 模块
  运行时 basicsr 的 degradations.py 报错，torchvision 是 0.19。
- |-
  新版 torchvision 删除了 functional_tensor，启动失败
  是降级还是把导入改成 functional？
- |-
  Real-ESRGAN 导入 rgb_to_grayscale 失败
  提示 transforms 下面没有 functional_tensor 这个模块。
