id: windows-missing-dll
title: Windows could not load one of PyTorch's DLLs
about: torch
match:
  # The text between the number and the path is translated, so only those two are matched.
  - pattern: 'Win ?Error (?:126|127|182|193|1114)\b(?:[^\n]{0,100}\s*Error loading \S)?'
    near: 'torch[\\/]+lib|fbgemm?|c10(?:_cuda)?\.dll|shm\.dll|asmjit|caffe2\w*\.dll|torch_(?:python|cpu|cuda)\.dll|_load_dll_libraries|torch[\\/]+_+init_+\.py'
    unless_near: 'Error loading \S[^\n]{0,200}packages[\\/]+(?!torch[\\/])\w'
  - pattern: 'torch[\\/]+lib[\\/]+[\w.-]+\.dll\W{0,6}or one of its dependencies'
    example: 'Error loading "C:\app\torch\lib\cudnn_adv64_9.dll" or one of its dependencies.'
  - pattern: 'DLL load failed(?! while importing (?!_C\b))'
    near: 'from torch\._C import|torch[\\/]+_+init_+\.py|import(?:ing)? (?:py)?torch\b(?![\s\S]{0,900}(?:from \S+ import|import (?!torch)\w)[^\n]*\s+ImportError)|torch_cpu\.dll'
    unless_near: 'from (?!torch\._C )\S+ import [^\n]*\s+(?:\^+\s+)?ImportError: DLL load failed'
  - pattern: 'Could not (?:locate|load library) (?:zlibwapi|cudnn_\w+64_\d)\.dll'
  - pattern: 'cannot proceed because (?:c10|torch)\w*\.dll was not found'
    example: "```\nThe code execution cannot proceed because torch_cpu.dll was not found.\n```"
  - pattern: 'Library cublas64_\d+\.dll is not found'
    any: [{when: {about_torch: true}}, {needs: '{speech_to_text}|self\.model\.encode'}]
  - pattern: 'Microsoft Visual C\+\+ Redistributable is not installed'
    weak: true
    example: 'Microsoft Visual C++ Redistributable is not installed, this may lead to the DLL load failure.'
  - pattern: '{torch_dll}(?:(?=.{0,20}(?:missing|not (?:be )?(?:found|load)|error|找不到|缺失|报错))|(?<=(?:missing|(?:not|n''t|unable to) (?:find|load)|(?:error|fail).{0,12}load|找不到|缺少|无法加载).{0,45}))'
    in: [title, prose]
    weak: true
    example: 'Python says that c10.dll is missing.'
never: {os: [linux, macos]}
unless_near: 'WinError 1455|paging file|页面文件'
consequences: ['DLL load failed', 'WinError', 'Could not find module']
causes:
  # There it is usually one of ROCm's own libraries, which no redistributable brings.
  - id: rocm
    any:
      - {when: {accelerator: amd}, near: 'shm\.dll|caffe2_nvrtc|_hip\.dll|WinError 193'}
      - {when: {build: rocm}}
    mode: label
    labels: 'install: unclear'
    examples: |
      On a Radeon RX 9070 XT:
      OSError: [WinError 126] Error loading "C:\env\torch\lib\shm.dll" or one of its dependencies.
  # Whoever compiled torch has the runtime, and published wheels' faults do not apply.
  - id: source-build
    needs: '{built_torch}'
    mode: label
    labels: 'install: unclear'
    examples: |
      I built torch from its main branch.
      OSError: [WinError 126] Error loading "C:\src\torch\lib\shm.dll" or one of its dependencies.
  - id: beside-the-program
    near: 'cannot proceed because (?:c10|torch)\w*\.dll was not found'
    needs: 'libtorch|\bexe\b|\bVS ?20\d\d|visual studio'
    unless: 'python\.exe'
    title: Your program cannot find libtorch's DLLs
    fix: Windows looks beside the program and on `PATH`. Copy every `.dll` in libtorch's `lib` folder next to your `.exe`.
    canonical: null
    examples: |
      My libtorch example builds, and then:
      The code execution cannot proceed because c10.dll was not found.
  - id: torch-1-3-wheels
    needs: 'torch.{0,30}(?<![\w.])1\.3(?:\.[01])?(?![\d.]\d)\b'
    never: {torch: '!=1.3.*'}
    title: The first torch 1.3 wheels for Windows left out several CUDA DLLs
    fix: cuBLAS, cuSPARSE, cuRAND and cuFFT were missing from the CUDA 10.1 wheels, and corrected ones were uploaded. Run `pip uninstall torch`, then install it again with `--no-cache-dir`, or move to a current release.
    canonical: https://github.com/pytorch/pytorch/issues/29356
    examples: |
      >>> import torch
      ImportError: DLL load failed: The specified module could not be found.
      PyTorch Version (e.g., 1.0): 1.3.0
  - id: torch-2-4-0-fbgemm
    near: 'fbgemm\.dll'
    unless_near: 'WinError (?:127|182|193|1114)'
    never: {torch: '!=2.4.0'}
    title: torch 2.4.0 for Windows needs a DLL that it does not ship
    fix:
      - This error comes from torch 2.4.0, whose `fbgemm.dll` needs `libomp140.x86_64.dll`. It is fixed in 2.4.1, so ignore the workarounds that copy or rename DLLs.
      - never: {install_docs: true, installer: conda}
        first:
          - any: [{when: {build: cpu}}, {when: {other_hardware: true}}]
            run: {install: torch==2.4.1 torchvision==0.19.1 torchaudio==2.4.1}
          - when: {torch_cuda: '11.8'}
            run: {install: torch==2.4.1 torchvision==0.19.1 torchaudio==2.4.1, options: --index-url https://download.pytorch.org/whl/cu118}
          - text: The command below installs the CUDA build of 2.4.1. If you have no NVIDIA GPU, you can leave out `--index-url` and its URL.
            run: {install: torch==2.4.1 torchvision==0.19.1 torchaudio==2.4.1, options: --index-url https://download.pytorch.org/whl/cu124}
      - include: project-limits
    canonical: https://github.com/pytorch/pytorch/issues/131662
    examples: 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\app\torch\lib\fbgemm.dll" or one of its dependencies.'
  - id: old-msvcp140
    near: ['WinError 1114|PyQt', '(?:c10|torch_python)\.dll']
    never: {torch: '<2.9'}
    title: PyTorch found a Visual C++ runtime that is too old
    fix:
      - torch 2.9 and later need `msvcp140.dll` 14.40 or newer.
      - first:
          - needs: 'PyQt|PySide'
            text: Qt probably loads its own, older copy first. Put `import torch` on the program's first line, above any Qt import.
          - all: [{include: vc-runtime}, 'If you still get the error, another package probably loads an older copy first. Put `import torch` above the other imports.']
    related: https://github.com/pytorch/pytorch/issues/169429
    examples: 'OSError: [WinError 1114] 动态链接库(DLL)初始化例程失败。 Error loading "C:\app\torch\lib\c10.dll" or one of its dependencies.'
  - id: torch-2-3-0-mkl
    any: [{when: {torch: '==2.3.0'}}, {when: {torch: false}, near: 'WinError 126[^\n]*(?:local-packages|Roaming)'}]
    near: 'shm\.dll'
    fix: torch 2.3.0 cannot find MKL when it is installed with `--user` or `--target`. Install it in a virtual environment, or upgrade to 2.3.1 or later.
    related: https://github.com/pytorch/pytorch/issues/125109
    examples: |
      OSError: [WinError 126] Error loading "C:\app\torch\lib\shm.dll" or one of its dependencies.
      PyTorch version: 2.3.0
  - id: zlibwapi
    near: 'zlibwapi'
    title: cuDNN 8 cannot find `zlibwapi.dll`
    fix: Official torch wheels have included it since 2022, so reinstall torch from an official wheel. If another program uses a cuDNN of its own, follow NVIDIA's cuDNN installation guide for it. Do not take the file from a DLL download site.
    canonical: https://github.com/pytorch/builder/pull/955
    examples: 'Could not locate zlibwapi.dll. Please make sure it is in your library path!'
  - id: conflicting-dll
    near: 'WinError (?:127|182)'
    title: Another package's DLL was probably loaded in place of PyTorch's
    fix: The usual culprits are conda's `openmp` beside `intel-openmp`, and another library's CUDA DLLs. Make a new environment with everything from one source (all pip, or all conda-forge), and import torch first.
    related: https://github.com/pytorch/pytorch/issues/72293
    examples: 'OSError: [WinError 182] Error loading "C:\app\torch\lib\nvfuser_codegen.dll" or one of its dependencies.'
  - id: broken-nightly
    near: 'cudnn\w*\.dll'
    needs: 'torch\W{1,12}(?:version\W{1,6})?[\d.]+dev\d'
    fix: Some nightlies were published without all of their DLLs. Install another nightly, or a release.
    related: https://github.com/pytorch/pytorch/issues/181375
    examples: |
      OSError: [WinError 126] Error loading "C:\app\torch\lib\cudnn_cnn64_9.dll" or one of its dependencies.
      PyTorch version: 2.12.0.dev20260420+cu130
  - id: ctranslate2-cudnn-8
    near: 'Could not locate cudnn_(?:ops|cnn)_infer64_8\.dll'
    needs: '{speech_to_text}'
    never: {torch: '<2.4', ctranslate2: '>=4.5'}
    title: This CTranslate2 needs cuDNN 8, and torch brings cuDNN 9
    fix: {include: newer-ctranslate2}
    canonical: null
    examples: |
      Transcribing stops with:
      Could not locate cudnn_ops_infer64_8.dll. Please make sure it is in your library path!
  - id: ctranslate2
    near: 'Library cublas64_12|Could not locate cudnn\w+64_\d'
    needs: '{speech_to_text}|Library cublas64'
    title: CTranslate2 cannot find the NVIDIA DLLs that it was built for
    fix:
      - {near: cudnn, include: newer-ctranslate2}
      - CTranslate2 can use the cuBLAS that comes with a CUDA 12 build of torch. Install such a torch if you have none, and put `import torch` on the program's first line.
    examples: |
      whisperx stops with:
      RuntimeError: Library cublas64_12.dll is not found or cannot be loaded
  - id: own-libraries
    near: '(?:cudnn|cublas|cufft|cusparse|cusolver|nvrtc)\w*64_\w+\.dll'
    unless_near: 'Redistributable is not installed'
    any: [{never: {torch: '>=2.4'}}, {unless_near: 'cudnn\w+64_8\.dll'}]  # Later ones come with cuDNN 9.
    title: One of the NVIDIA DLLs that come with PyTorch is missing or damaged
    fix:
      - first:
          - {text: Install the same torch again., run: '{reinstall_command}'}
          - {when: {install_docs: true}, include: install}
          - Install the same torch release in a new environment, with its pip command from https://pytorch.org/get-started/previous-versions/ and `--no-cache-dir`.
      - Do not take DLLs from download sites.
    examples: 'OSError: [WinError 126] Error loading "C:\app\torch\lib\cudnn_cnn_infer64_8.dll" or one of its dependencies.'
  - id: vc-runtime
    near: 'Redistributable is not installed|WinError 126[\s\S]{0,300}(?:c10|asmjit)\.dll'
    title: The Visual C++ runtime that PyTorch needs is missing
    fix: {include: vc-runtime}
    related: https://github.com/pytorch/pytorch/issues/65214
    examples: 'OSError: [WinError 126] Error loading "C:\app\torch\lib\asmjit.dll" or one of its dependencies.'
fix:
  - Usually the DLL itself is there, but another DLL that it needs is missing.
  - include: vc-runtime
  - If you still get the error, install torch in a new environment, using only pip or only conda. Do not take DLLs from download sites.
labels: 'install: system'
examples:
  match:
    - 'OSError: [WinError 126] while loading fbgemm.dll'
    - 'OSError: [WinError 126] Das angegebene Modul wurde nicht gefunden. Error loading "C:\app\torch\lib\caffe2_nvrtc.dll" or one of its dependencies.'
    - |
      from torch._C import *
      ImportError: DLL load failed while importing _C: The specified module could not be found.
  no_match:
    - 'OSError: [WinError 1455] The paging file is too small. Error loading "C:\app\torch\lib\shm.dll" or one of its dependencies.'
    - |
      import torch
      import cv2
      ImportError: DLL load failed while importing cv2: The specified module could not be found.
    - |
      import torch
      from mylib import _C
      ImportError: DLL load failed while importing _C: The specified procedure could not be found.
