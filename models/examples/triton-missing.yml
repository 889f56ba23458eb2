- |-
  Can't install triton on Windows
  It's in requirements.txt and pip finds no version of it for my system.
- |-
  torch.compile wants Triton, which I can't get on Windows 11
  Inductor stops and says there's no working installation.
- |-
  Node fails to import as triton is missing
  ComfyUI portable on Windows. SageAttention needs it and the workflow won't run.
- |-
  triton has only Linux wheels
  uv sync aborts on my Windows PC for that reason. Could you add a platform marker?
- |-
  mamba_ssm needs triton, not available for win_amd64
- |-
  Training crashes on import triton
  I'm on native Windows with a 4090, and pip install triton gives nothing.
- |-
  macOS install blocked by the triton dependency
  There's no distribution for Mac, so the package can't be installed at all.
- |-
  where to get triton for windows
  the program stop and say module triton not found. i try pip and it cannot find
- |-
  Enabling compile gives TritonMissing
  Windows 10, torch 2.7 cu128. With the option off it works.
- |-
  poetry can't find a candidate for triton 2.0.0
  Pulled in by whisper; I'm on Windows.
- |-
  Unsloth doesn't start without Triton
  On my Windows laptop the import fails because that package isn't there.
- |-
  Inductor backend fails, says triton is not installed or too old
  The torch wheel for Windows didn't bring it along.
- |-
  Fused kernels import triton unconditionally
  This makes the model impossible to load on Windows, where the module doesn't exist.
- |-
  Windows 下装不了 triton
  pip 说找不到任何版本，项目跑不起来。
- |-
  提示缺少 triton 模块
  win11，加载模型时直接报错退出。
- |-
  开启 torch.compile 后说没有可用的 triton
  系统是 Windows，显卡 4070。
- |-
  requirements 里的 triton 只有 Linux 版
  我在 Windows 上安装到这里就失败了。
- |-
  sageattention 節點因為沒有 triton 無法執行
  Windows 便攜版。
- |-
  Windows에서 triton을 설치할 수 없습니다
  모듈이 없다고 하면서 실행이 중단됩니다.
- |-
  Нет triton под Windows
  pip не находит пакет, а без него torch.compile падает.
- |-
  Can't install triton on Windows
  pip install triton says there is no version available. I tried Python 3.10 and 3.11 on Windows 11. The project won't start without it.
- |-
  triton in requirements.txt breaks Windows install
  The installation stops at triton because it only has Linux wheels. Could you add a platform marker or use triton-windows?
- |-
  torch.compile fails on Windows, triton not installed
  With compile enabled the first step crashes saying that no working triton was found. Eager mode is fine. torch 2.6 cu126, RTX 4070.
- |-
  Missing triton module on Windows
  Running the demo fails on import triton. I can't find a way to install it with pip. Is Windows supported at all?
- |-
  SageAttention needs triton, ComfyUI portable
  The sampler errors because the triton module is missing. I'm using the Windows portable build with embedded Python. Which package do I need?
- |-
  Make triton optional
  The package imports triton at the top level, so it can't be imported on Windows where triton isn't available. I don't need the fused kernels. A PyTorch fallback would be enough.
- |-
  uv sync fails on Windows because of triton
  triton has wheels only for manylinux. uv therefore refuses to install the project on win_amd64. It should be restricted to Linux.
- |-
  Poetry can't install triton on macOS
  The lock file includes triton with no marker. On my M1 poetry finds no candidates for it and aborts. Linux colleagues have no problem.
- |-
  mamba-ssm on Windows: triton dependency not found
  pip fails to resolve triton while installing. It seems there is no Windows build. Has anyone got this running without WSL?
- |-
  unsloth import fails on Windows without triton
  Torch with CUDA works. Importing the library stops because triton is not installed, and pip has no triton for my system. What can I do?
- |-
  TorchCompile node error: triton missing
  Adding the compile node makes the workflow fail in the inductor backend. It says triton is either not installed or too old. Windows 10, RTX 3090.
- |-
  triton==2.1.0 not available for Windows
  pip lists no versions for triton. The rest of the requirements install when I remove that line, but then the model code fails to import it.
- |-
  Use triton-windows on Windows
  The official triton package can't be installed there, so setup fails for all Windows users. This PR selects the dependency by sys_platform.
- |-
  Training crashes with dynamo backend inductor on Windows
  I enabled torch compile in the GUI. The run ends with an error asking me to install triton. It's not in the venv and pip can't find it.
- |-
  Is there a triton wheel for Windows?
  The model's remote code requires triton and refuses to load. I downloaded a whl but it is for Linux. I'm on Windows 11 with Python 3.12.
- |-
  Whisper install fails on triton on Windows
  pip can't find a triton release that satisfies the requirement. I'm installing in a normal venv on Windows 10. Can it be skipped?
- |-
  --compile flag doesn't work on native Windows
  The server starts, then fails at warm-up because inductor has no triton. Under WSL2 the same command works. Please note this in the docs.
- |-
  Node import failed, needs triton
  The custom node shows as failed in the manager. The log says the triton module can't be found. Windows desktop version, and the Try Fix button can't install it.
- |-
  liger kernel can't be installed on Windows
  It depends on triton>=2.3 and pip finds nothing for this platform. The fine-tuning extra is unusable because of that. Is there an alternative?
- |-
  Windows 下无法安装 triton
  pip install triton 提示找不到任何版本。Python 3.10，Windows 11，是不支持 Windows 吗？
- |-
  运行时提示缺少 triton 模块
  Windows 系统，其他依赖都装好了。启动时导入 triton 失败，pip 也装不上。
- |-
  Windows 上开启 torch.compile 报错找不到 triton
  关闭编译加速可以正常推理。打开后提示没有可用的 triton，显卡是 4060。
- |-
  依赖里的 triton 没有 Windows 版本
  安装 requirements 到 triton 就中断了。可以换成 triton-windows 吗，对应哪个版本？
- |-
  ComfyUI 整合包缺少 triton，节点加载失败
  Windows 下使用 sageattention 加速时报没有 triton。用启动器安装也提示找不到这个包。
- |-
  Windowsでtritonがインストールできない
  pip で triton が見つからず、セットアップが止まります。Linux 専用なのでしょうか。
