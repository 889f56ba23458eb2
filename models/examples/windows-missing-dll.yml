- |-
  import torch can't load fbgemm.dll on Windows 11
- |-
  Torch complains about a missing DLL dependency
  The file it names is right there in torch\lib, yet Windows says the module can't be found. Clean laptop, torch 2.4.0.
- |-
  c10.dll fails to initialise when PyQt5 is imported first
  Started with torch 2.9. If I swap the two imports the app opens.
- |-
  PyTorch won't import on a fresh Windows Server
  It prints something about the Visual C++ Redistributable and then dies loading asmjit.
- |-
  shm.dll or one of its dependencies
  pip install --user torch==2.3.0, and now every import ends with error 126 on that file.
- |-
  Windows wheel seems to lack the cuBLAS DLLs
  torch 1.3 for CUDA 10.1. The import of torch._C fails, and a dependency viewer shows cublas and cusparse as missing.
- |-
  zlibwapi is missing
  At the first convolution in torch, cuDNN asks for this dll and the process exits. Windows 10.
- |-
  App crashes at start while loading torch libraries
  A popup says that a procedure entry point couldn't be located in torch_cuda.dll. I have an old Anaconda base env.
- |-
  operating system cannot run one of the torch dlls
  error number 182 i think, it was caffe2 something. happens on import torch in conda
- |-
  libomp140 not on my system
  Dependency Walker says that's why PyTorch's fbgemm library refuses to load. Where should it come from?
- |-
  Not a valid Win32 application on importing torch
  It points to a cudnn dll in the torch lib folder.
- |-
  Frozen exe fails on customers' PCs
  On machines without Visual Studio, torch_python.dll doesn't load as a DLL it depends on is absent. My dev box is okay.
- |-
  DLL initialization routine failed after updating to torch 2.9.1
  Going back to 2.8 makes the import work again.
- |-
  导入 torch 时提示找不到指定的模块
  说是加载 fbgemm.dll 或者它的依赖失败，可文件明明在。win11。
- |-
  c10.dll 初始化失败
  升级 torch 之后一启动就说动态链接库初始化例程失败。
- |-
  新电脑上 pytorch 缺少 dll
  import torch 不成功，提示要装 VC++ 运行库。
- |-
  整合包启动时 torch\lib 下的 dll 加载不了
  错误码 126，重新解压也没用。
- |-
  torch 卷积时提示缺少 zlibwapi.dll
  Windows 上 cudnn 加载到一半程序就退出了。
- |-
  Windowsでtorchをimportすると DLL が読み込めない
  c10.dllかその依存関係が見つからないと表示されます。
- |-
  torch lässt sich unter Windows nicht importieren
  Eine DLL im Ordner torch\lib oder eine ihrer Abhängigkeiten wird nicht gefunden.
