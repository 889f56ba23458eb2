- |-
  torchcodec can't load its library
  It tries FFmpeg 7, 6, 5 and 4 in turn and finds none.
- |-
  torchaudio.load broken in 2.9
  It now goes through torchcodec, which fails since there are no shared FFmpeg libs in my image.
- |-
  ffmpeg.exe is on PATH but torchcodec still won't load
  I have the static build on Windows.
- |-
  Audio column decoding fails in datasets
  libtorchcodec can't be opened because libavutil is missing.
- |-
  Homebrew FFmpeg not found by torchcodec
  The import lists likely causes, and none of the dylibs resolve.
- |-
  torchcodec 加载不了，提示 FFmpeg 没有正确安装
- |-
  读取音频时 libtorchcodec 加载失败
  找不到 libavcodec 的动态库。
- |-
  torchcodecがFFmpegの共有ライブラリを見つけられない
- |-
  libtorchcodec can't be loaded
  import torchcodec fails and lists FFmpeg versions 4 to 7, none of which it finds. Ubuntu 22.04 container without ffmpeg.
- |-
  torchaudio.load fails since 2.9
  It now goes through torchcodec, which can't load its library and says FFmpeg may not be properly installed.
- |-
  torchcodec doesn't find FFmpeg on Windows
  ffmpeg.exe is on PATH, but it's the static build. The libtorchcodec DLLs fail to load.
- |-
  datasets audio decoding error with torchcodec
  Accessing the audio column raises a RuntimeError about loading libtorchcodec. libavutil is missing for every version it tries.
- |-
  Homebrew FFmpeg not picked up by torchcodec
  On my Mac it can't locate the libavutil dylib, though brew install ffmpeg succeeded.
- |-
  Docker image lacks the FFmpeg shared libraries
  Loading a video dataset crashes as torchcodec cannot load its core library.
- |-
  torchcodec incompatible with my torch version?
  libtorchcodec fails to load with an undefined symbol under FFmpeg 6. torch 2.9, torchcodec 0.5.
- |-
  FFmpeg 8 isn't supported by the pinned torchcodec
  conda gave me ffmpeg 8 and the loader only looks for older libavcodec versions, so the import fails.
- |-
  lerobot training stops at video decoding
  The dataloader worker couldn't load libtorchcodec. I have no root on the cluster to install FFmpeg.
- |-
  TTS crashes when saving the wav
  torchaudio.save ends in a long libtorchcodec loading traceback. I did pip install ffmpeg but nothing changed.
- |-
  Document that torchcodec needs shared FFmpeg
  A clean install fails on first use since the libav libraries can't be opened.
- |-
  无法加载 libtorchcodec
  torchaudio 读取音频时报错，提示可能没有正确安装 FFmpeg。
- |-
  Windows 下 torchcodec 找不到 ffmpeg 的 dll
  命令行里 ffmpeg 能用，是不是要装 shared 版本？
- |-
  加载数据集时 torchcodec 报错缺少 libavutil
  每个 FFmpeg 版本都试了一遍，全部加载失败。
