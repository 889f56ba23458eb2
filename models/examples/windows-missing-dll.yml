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
- |-
  import torch fails on Windows with a DLL error
  I installed torch with pip on Windows 11. Importing it says a DLL in torch\lib or one of its dependencies could not be loaded. Reinstalling didn't help.
- |-
  fbgemm.dll can't be loaded with torch 2.4.0
  The file exists in the lib folder but Windows says the module is not found. It's a clean Windows 10 with Python 3.11. torch 2.3.1 imports fine.
- |-
  c10.dll initialization failed after upgrading to torch 2.9
  The app crashes at import torch with Windows error 1114. Going back to 2.8 fixes it. I'm on Windows 11.
- |-
  torch DLL error when PyQt5 is imported first
  If I import PyQt5 and then torch, c10.dll fails to initialize. In the opposite order it works. Windows, torch 2.9.1.
- |-
  Missing Visual C++ Redistributable, torch won't load
  On a fresh Windows install the program exits while loading torch's DLLs. Installing the VC++ runtime solved it. The installer should check for this.
- |-
  Error loading shm.dll on Windows
  I installed torch 2.3.0 with pip install --user. The import fails because shm.dll or a dependency is missing. Inside a venv it works.
- |-
  DLL load failed when importing torch
  Python 3.7, Anaconda, Windows 10. The traceback ends where torch imports its _C module and says the specified module was not found. I tried both CPU and CUDA packages.
- |-
  caffe2_detectron_ops.dll not found
  Every import of pytorch in my conda env gives error 126 for this DLL. I can see it in the torch lib directory. What dependency is missing?
- |-
  libomp140 missing for PyTorch on Windows
  A dependency viewer shows that torch needs libomp140.x86_64.dll, which isn't on my PC. So torch can't be imported. Shouldn't it be included in the wheel?
- |-
  cudnn DLL fails to load in torch\lib
  Starting the webui gives error 127, procedure not found, for cudnn_cnn64_9.dll. It happens during import torch. I also have another cuDNN on my PATH.
- |-
  zlibwapi.dll is missing
  The first convolution on the GPU kills the process. cuDNN says it can't locate zlibwapi.dll. Windows 10 with PyTorch and CUDA 11.6.
- |-
  Packaged exe can't load torch DLLs on other PCs
  The PyInstaller build works on my development machine. On a clean Windows PC it fails to load c10.dll or its dependencies. Do users need a runtime installed?
- |-
  Windows wheel is missing CUDA DLLs
  The wheel doesn't contain the cublas and cusparse DLLs that torch links to. import torch fails unless the toolkit is on PATH. The previous release included them.
- |-
  WinError 182 importing torch in conda
  Windows says that it can't run one of the DLLs in torch\lib. It began after I installed some packages from conda-forge. A new env with only pytorch works.
- |-
  torch DLL is not a valid Win32 application
  import torch stops with error 193 on a file in its lib folder. My Python is 64-bit. This is Windows Server 2019.
- |-
  Portable version doesn't start, torch_python.dll error
  I extracted the archive and ran the nvidia bat file. It fails to load torch_python.dll and the window closes. Windows 10, first time installing.
- |-
  asmjit.dll load error in Windows container
  We pip install torch in a servercore image. The import fails on asmjit.dll with module not found. The same steps work on a desktop.
- |-
  Backend crashes on startup loading torch_cuda.dll
  The log shows an OSError from torch's DLL loading code. It names torch_cuda.dll or something it depends on. Windows 11, and I already reinstalled the app twice.
- |-
  Old msvcp140.dll breaks torch import
  Another package ships an outdated msvcp140.dll that gets loaded first. After that torch's DLL initialization routine fails. Updating the redistributable and removing that package helped.
- |-
  Windows 下 import torch 报 DLL 加载失败
  pip 安装成功，但导入时提示找不到指定的模块。出错的是 torch\lib 里的 dll，重装也没用。
- |-
  torch 2.4 加载 fbgemm.dll 出错
  文件明明存在，却提示它或者它的依赖找不到。系统是 Win11，换成 2.3.1 就正常。
- |-
  启动时 c10.dll 初始化失败
  更新到 torch 2.9 之后软件打不开，错误码 1114。是不是需要更新 VC++ 运行库？
- |-
  打包成 exe 后在别的电脑上 torch 的 dll 无法加载
  自己电脑上可以运行。换一台 Windows 10 就提示加载 torch 的动态链接库失败。
- |-
  导入 torch 提示 cudnn 的 dll 找不到指定的程序
  Windows 上的 conda 环境，错误码 127。路径在 site-packages\torch\lib 下面，昨天还能用。
- |-
  Ошибка загрузки DLL при импорте torch в Windows
  Не удаётся загрузить fbgemm.dll или одну из зависимостей. Переустановка torch не помогла.
