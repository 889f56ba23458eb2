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
