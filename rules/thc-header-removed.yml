id: thc-header-removed
title: This extension uses TH or THC headers, which torch 1.11 removed
about: torch
match:
  # The reason that follows is translated, so the compiler's "error" stands in for it.
  - '\bTHC?/THC?\w*\.(?:h|cuh)(?:(?=\W{0,3}(?:No such file|(?:file )?not found))|(?<=(?:error|错误|include file|包括文件)\W{1,4}[\w/.]+))'
  - pattern: 'identifier "(?:THCudaCheck|THCCeilDiv|THCState\w*)" is undefined|\W(?:THCudaCheck|THCCeilDiv|THCState)\w*\W (?:does not name a type|was not declared)'
    example: 'op.cu(45): error: identifier "THCCeilDiv" is undefined'
# Lua Torch had headers of the same names.
unless: 'cutorch|luarocks|torch7|lib/THCUNN|torch-cunn'
never: {torch: '<1.11'}
fix:
  - first:
      - near: 'THC/THC\.h'
        never: {os: windows}
        text: 'Use a newer version of the extension if there is one. Otherwise its code must be changed. Run this in its source folder to make the usual changes, keeping each old file as `.bak`:'
        run: >-
          grep -rlE 'THC/THC\.h|THCudaCheck' --include='*.c*' --include='*.h' --exclude='*.bak' . | xargs sed -i.bak
          -e 's|THC/THC\.h|ATen/cuda/CUDAContext.h|' -e '/^extern THCState/d' -e 's/THCudaCheck/AT_CUDA_CHECK/g'
      - Use a newer version of the extension if there is one. Otherwise its code must be changed. Include `<ATen/cuda/CUDAContext.h>` instead, delete any unused `THCState`, and replace `THCudaCheck` with `AT_CUDA_CHECK`.
  - Write any `THCCeilDiv(a, b)` as `(a + b - 1) / b`. Without these changes, the extension needs torch 1.10 or older, which runs on cards up to the RTX 30 series and on Python 3.9 or older.
labels: 'install: compiling'
examples:
  match:
    - 'op.cpp:4:10: fatal error: THC/THC.h: No such file or directory'
    - "fatal error C1083: Cannot open include file: 'THC/THC.h'"
  no_match:
    - 'THCudaCheck FAIL file=aten/src/THC/THCGeneral.cpp line=47 error=30 : unknown error'
    - 'fatal error: cuda_runtime.h: No such file or directory'
