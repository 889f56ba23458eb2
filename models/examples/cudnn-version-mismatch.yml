- |-
  PyTorch finds an older cuDNN than it was compiled against
  It expects 8.9 and gets 8.5 from my LD_LIBRARY_PATH.
- |-
  System cuDNN conflicts with the bundled one
  On backward, libcudnn_cnn_train fails with an undefined symbol. Torch 2.2.
- |-
  Installing tensorflow changed the cudnn wheel and torch now refuses it
  The runtime version is incompatible with the one used for the build.
- |-
  LSTM .cuda() raises a cudnn version incompatibility
  torch.backends.cudnn.version() raises too, naming two different versions.
- |-
  cuDNN sub-libraries from two releases get mixed
  ops comes from /usr/lib and cnn from torch's folder, and convolutions crash on a missing symbol.
- |-
  torch 提示 cuDNN 版本不兼容
  编译时用的是 9.1，运行时找到的是 9.0。
- |-
  系统的 cudnn 和 pytorch 自带的冲突
  训练时 libcudnn 里有未定义的符号。
- |-
  PyTorch가 빌드된 cuDNN 버전과 런타임 버전이 다르다고 합니다
