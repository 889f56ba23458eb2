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
