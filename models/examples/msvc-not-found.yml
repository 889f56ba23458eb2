- |-
  torch.compile can't find cl on Windows
  Do I have to install Visual Studio for this?
- |-
  Building the torch extension asks for Microsoft C++ Build Tools
  It wants version 14 or greater. I have none.
- |-
  cl.exe is not on PATH
  The JIT build of the CUDA plugin runs where cl and fails.
- |-
  no c++ compiler on windows for detectron2
  pip say visual c++ is required. i only installed the redistributable
- |-
  StyleGAN ops can't locate an MSVC installation
  torch fails to set up the bias_act plugin from a normal command prompt as it finds no compiler.
- |-
  Windows 编译 torch 扩展找不到 cl.exe
  没有装 VS，必须装吗？
- |-
  安装 pytorch3d 提示需要 Visual C++ 14.0 以上的生成工具
- |-
  torch.compile findet den Compiler cl nicht
  Windows 11, die Build Tools sind nicht installiert.
- |-
  cl.exe not found when building the extension
  Windows 10, torch 2.1+cu118. setup.py can't find the compiler. I don't have Visual Studio installed, is it required?
- |-
  torch.compile on Windows can't find cl
  Inductor fails saying the cl compiler is missing. I'm running from a normal PowerShell.
- |-
  Install asks for Microsoft Visual C++ 14
  pip install of detectron2 stops and tells me to get the C++ Build Tools. I already have the redistributable.
- |-
  Visual Studio is installed but cl isn't on PATH
  Loading the custom CUDA op fails at where cl. From the x64 Native Tools prompt it builds.
- |-
  StyleGAN plugins: could not find MSVC
  Setting up the bias_act PyTorch plugin fails because no MSVC installation is found on this computer.
- |-
  nvcc can't find the host compiler cl.exe
  Building simple-knn on Windows 11. CUDA toolkit is installed, but cl is not recognized as a command.
- |-
  Do I need Visual Studio Build Tools?
  torch-scatter tries to build from source and says Visual C++ is required. I only have Python and VS Code.
- |-
  ComfyUI compile node fails, no C++ compiler
  With the portable Windows build the TorchCompile node errors that cl can't be found.
- |-
  Mention MSVC in the Windows instructions
  On a clean PC the torch extension fails to install because there is no cl.exe. Installing the Desktop development with C++ workload solved it.
- |-
  gsplat JIT compile fails at where cl
  The command returns exit status 1 on first run. Anaconda prompt, never ran vcvars64.bat.
- |-
  pytorch3d build on Windows: MSVC missing
  First a warning that the cl version can't be checked, then the build ends asking for Visual C++ 14.0 or newer.
- |-
  Windows 编译扩展找不到 cl.exe
  torch 的 cpp_extension 提示找不到编译器，电脑上没有装 Visual Studio。
- |-
  安装 mmcv 提示需要 Microsoft Visual C++ 14.0
  必须装生成工具吗？win10，pytorch 1.13。
- |-
  torch.compile 报错找不到 cl 编译器
  装了 VS2022，但是命令行里 cl 不是内部或外部命令。
