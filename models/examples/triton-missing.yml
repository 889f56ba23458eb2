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
