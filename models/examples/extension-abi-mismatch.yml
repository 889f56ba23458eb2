- |-
  flash-attn import broke after upgrading torch
  Now there's an undefined symbol with c10 in its name. The wheel was for 2.4 and I'm on 2.6.
- |-
  xformers was built for a different PyTorch
  It says it can't load its C++ extensions, built for 2.0.1 while I have 2.1.2, and then attention fails.
- |-
  torch_sparse can't be imported, compiled for other CUDA than torch
  I took the cu117 wheel and my torch is cu121.
- |-
  mmcv _ext has unresolved at:: symbols
  Installed the prebuilt package for torch 1.13 into an env with torch 2.1.
- |-
  torchaudio library doesn't load next to a newer torch
  torchaudio 2.1 with torch 2.4 gives a long mangled missing symbol from libtorchaudio.
- |-
  Prebuilt wheel uses the old C++ ABI
  My torch has cxx11 abi True, so loading the extension fails on a c10::Error constructor.
- |-
  Entry point not found in torch_scatter's pyd
  Windows shows this popup since I updated PyTorch without reinstalling the PyG packages.
- |-
  vllm._C fails to load with torch nightly
  The binary was linked against the stable release and references a torch function that no longer exists.
- |-
  Custom ops stopped importing when pip bumped torch
  They were compiled last month for the previous version. The .so now has missing ATen symbols.
- |-
  detectron2 wheel looks for libtorch_cuda_cu.so
  My torch 2.0 doesn't have this file. I guess the wheel was made for 1.10.
- |-
  SageAttention binary incompatible with my torch
  Its DLL fails with procedure not found. The wheel name says torch2.5 and ComfyUI updated itself to 2.8.
- |-
  pytorch3d _C: weird _ZN symbol error
  conda gave me a build for another pytorch version than I have. import torch works, import pytorch3d.ops doesn't.
- |-
  TorchAudio and PyTorch disagree on CUDA version at import
  One is cu130 and the other cu128, and it refuses to load.
- |-
  升级 torch 后 flash_attn 导入报未定义符号
  符号里有 c10，whl 是给旧版 torch 编译的。
- |-
  xformers 和当前 torch 版本不对应，扩展加载不了
  提示它是为 2.1.0 构建的，而我装的是 2.3.1。
- |-
  mmcv 的 so 文件找不到 torch 里的符号
  换过 pytorch 版本，没有重新编译 mmcv。
- |-
  导入 torch_geometric 弹窗说无法定位程序输入点
  torch_sparse 是按 1.12 下载的，torch 是 2.0。
- |-
  预编译扩展的 ABI 和 torch 不一致
  下载的是 abiFALSE 的包，import 时缺少 at 命名空间的符号。
- |-
  torch 업그레이드 후 flash-attn을 불러올 수 없습니다
  이전 torch용으로 빌드된 휠이라 c10 심볼이 없다고 나옵니다.
- |-
  torch_cluster no carga tras actualizar PyTorch
  Fue compilado para otra versión de torch y falta un símbolo de c10.
- |-
  flash-attn undefined symbol after upgrading torch
  I went from torch 2.5 to 2.7 and importing flash_attn_2_cuda now fails on a c10 symbol. flash-attn was not reinstalled.
- |-
  torch_sparse import error: undefined symbol
  I installed the wheel for torch 1.12 but have torch 1.13.1. import torch_geometric crashes loading _version_cuda.so.
- |-
  mmcv _ext undefined symbol
  from mmcv.ops import nms fails with a long mangled at::Tensor name. The mmcv wheel is for torch 2.0 and my env has 2.1.
- |-
  xformers was built for a different PyTorch version
  On startup it can't load its C++/CUDA extensions, being built for 2.1.0+cu121 while I have 2.2.2+cu118. Memory efficient attention then fails.
- |-
  torchaudio doesn't load with my torch
  libtorchaudio.so has an undefined torch symbol. pip list shows torch 2.4.0 and torchaudio 2.1.0.
- |-
  Prebuilt wheel has the wrong CXX11 ABI
  The cxx11abiFALSE wheel gives an undefined c10::Error symbol with torch 2.7. Which wheel should I pick?
- |-
  detectron2 _C fails to import
  It compiled fine last month, then another package updated pytorch. Now _C.so has an undefined symbol from caffe2/c10. Do I have to rebuild?
- |-
  vllm _C.abi3.so symbol error with torch nightly
  The released wheel was compiled against stable torch and doesn't load with the nightly, a torch::jit symbol is missing.
- |-
  torch_scatter and PyTorch compiled with different CUDA versions
  At import it says torch has 11.7 and torch_scatter has 10.2, and that I should reinstall the matching one.
- |-
  Extension DLL: procedure not found after torch update
  On Windows torch itself imports fine, but flash_attn_2_cuda.pyd doesn't. The wheel name says torch2.4 and ComfyUI updated me to 2.6.
- |-
  pytorch3d looks for libtorch_cuda_cu.so
  My torch 2.0 doesn't have that library. I think the pytorch3d binary was built for torch 1.11.
- |-
  flash_attn 导入报 undefined symbol
  符号是 c10 开头的，torch 是 2.6，下载的 whl 对应 torch 2.4，是不是 ABI 不匹配？
- |-
  升级 pytorch 后 mmcv 的 _ext 加载失败
  提示 at 命名空间下的符号未定义，需要重新编译吗？
- |-
  torch_scatter 和 torch 版本对不上，导入时符号未定义
  安装是成功的，import 的时候 so 文件报错。
