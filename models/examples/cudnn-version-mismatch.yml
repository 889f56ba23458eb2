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
- |-
  cuDNN version incompatible with PyTorch
  Moving my LSTM to the GPU fails. PyTorch says it was compiled with cuDNN 8.9 but found 8.5 at runtime. I have a system cuDNN in LD_LIBRARY_PATH.
- |-
  torch loads the system cuDNN instead of the bundled one
  torch.backends.cudnn.version() raises a version incompatibility. After unset LD_LIBRARY_PATH it works.
- |-
  cuDNN mismatch after installing tensorflow in the same env
  It downgraded nvidia-cudnn-cu12, and now torch complains that the runtime cuDNN is older than the one it was built against.
- |-
  Undefined symbol in libcudnn_cnn_train on backward
  Forward works, loss.backward() can't load the library because of a symbol lookup in libcudnn_cnn_infer. The path shown is /usr/local/cuda, not the one of torch 2.2.
- |-
  whisperx: cuDNN version conflict
  Diarization crashes, with PyTorch expecting cudnn 9.10 and finding 9.1. I exported another cudnn folder for faster-whisper earlier.
- |-
  Wrong cudnn version on the cluster
  With the cudnn/8.2 module loaded, pytorch 1.13 refuses to run RNNs as it's compiled for 8.5. Which one should I keep?
- |-
  Docker image has a different cuDNN than torch expects
  The base image ships cuDNN 9.0 and the torch wheel was built with 9.5. flatten_parameters fails with the incompatibility error.
- |-
  PyTorch compiled against cuDNN 7.1 but 7.6 gets linked
  I built from source last year and the admin has updated cudnn since. Now every conv reports a cuDNN version mismatch.
- |-
  Mixed libcudnn versions
  libcudnn_ops_infer comes from the pip package and libcudnn_cnn_train from the system install, so training stops with an undefined symbol. torch 2.1.2+cu121.
- |-
  How to fix cudnn version incompatibility?
  I get two version numbers, one PyTorch was compiled with and one found at runtime, and a hint that PyTorch already bundles cuDNN. What do I have to remove?
- |-
  GRU fails on SageMaker because of cuDNN versions
  I upgraded torch with pip in the notebook. It now picks up the older preinstalled cuDNN from the library path and says the versions don't match.
- |-
  cuDNN 版本不兼容
  PyTorch 编译时用的是 8.9.2，运行时找到的是 8.6.0，LD_LIBRARY_PATH 里有我自己装的 cudnn。
- |-
  装了 paddle 之后 torch 提示 cudnn 版本不匹配
  nvidia-cudnn 被降级了，跑 LSTM 就报错说和编译时的版本不一致。
- |-
  反向传播时 libcudnn_cnn_train 报未定义符号
  系统的 cuDNN 和 torch 自带的好像冲突了，清空库路径就能训练。
