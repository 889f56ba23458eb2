id: bitsandbytes-cuda-setup
title: bitsandbytes cannot load its GPU library
about: torch
match:
  - 'CUDA Setup failed despite (?:GPU|CUDA) being|Required library version not found: libs?bitsandbytes|Could not (?:find the|load) bitsandbytes (?:CUDA binary|native library)|Could not find the bitsandbytes CUDA|Configured CUDA binary not found|bitsandbytes library load error|CPU-only version of bitsandbytes|CUDA SETUP: (?:CUDA detection failed|Setup Failed)|CUDA VERSION MISMATCH\W{1,9}Requested CUDA'
  - pattern: 'libbitsandbytes_\w+\.(?:so|dll): undefined symbol: c[a-z]|(?:function|attribute) .c(?:adam32bit|(?:de)?quantize_blockwise|get_col_row|int8_vector_quant|igemmlt)\w*|name .str2optimizer\w*. is not defined|bitsandbytes was compiled without GPU support|libcudart\.so not found in any environmental path'
    example: 'AttributeError: /env/bitsandbytes/libbitsandbytes_cpu.so: undefined symbol: cget_col_row_stats'
  - pattern: 'argument of type .WindowsPath. is not iterable'
    needs: 'bitsandbytes'
    example: |
      CUDA SETUP: Loading binary C:\env\bitsandbytes\libbitsandbytes_cpu.so...
      TypeError: argument of type 'WindowsPath' is not iterable
never: {accelerator: apple}
consequences: ['bitsandbytes', 'CUDA SETUP|CUDA detection failed|CUDA VERSION MISMATCH', 'libcu(?:dart|sparse|blas)\S*: cannot open']
outranks: [missing-cuda-shared-lib]
causes:
  - id: other-hardware
    when: {other_hardware: true}
    mode: label
    labels: 'install: unclear'
    examples: |
      On my Radeon RX 7900 XT:
      RuntimeError: CUDA Setup failed despite GPU being available.
  - id: cpu-torch
    when: {build: cpu}
    title: bitsandbytes needs a CUDA build of PyTorch, and this is the CPU one
    fix:
      - include: install
    labels: 'install: wrong build'
    canonical: null
    examples: |
      torch version: 2.6.0+cpu
      RuntimeError: Could not load bitsandbytes native library
fix:
  - first:
      - text: bitsandbytes has a library for CUDA {bitsandbytes_cuda} from release {first_bitsandbytes} on.
        run: {install: 'bitsandbytes>={first_bitsandbytes} torch=={torch_release}'}
      - text: bitsandbytes has a library for CUDA {bitsandbytes_cuda} from release {first_bitsandbytes} on.
        run: {install: 'bitsandbytes>={first_bitsandbytes}'}
      - text: Current releases use the CUDA that comes with torch, and support Windows. The command also names your torch version, so that torch is not replaced.
        run: {install: 'bitsandbytes torch=={torch_release}', options: --upgrade}
      # Only releases before 0.43 say this, so torch is likely old too, and the newest would replace it.
      - needs: 'CUDA SETUP|cuda_setup|WindowsPath. is not|=BUG REPORT='
        text: Release 0.45 uses the CUDA that comes with torch, supports Windows, and leaves any torch 2 in place.
        run: {install: bitsandbytes==0.45.5}
      - text: Current releases use the CUDA that comes with torch, and support Windows. They need torch 2.4 or later.
        run: {install: bitsandbytes, options: --upgrade}
  - {needs: 'bitsandbytes.windows', text: 'Before you run that command, uninstall `bitsandbytes-windows`, as it overwrites the same files.'}
  - {needs: 'BNB_CUDA_VERSION=\d+ environment variable detected|(?:export|set) BNB_CUDA_VERSION=\d', text: 'Also unset `BNB_CUDA_VERSION`, because that variable makes bitsandbytes look for another library.'}
  - {never: {own_culprit: bitsandbytes}, text: 'If this project pins bitsandbytes, change the pin too.'}
labels: 'install: packages'
canonical: https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1522
examples:
  match: 'RuntimeError: CUDA Setup failed despite GPU being available. Please run the following command to get more information'
  no_match:
    - 'CUDA SETUP: Loading binary /env/bitsandbytes/libbitsandbytes_cuda118.so...'
    - |
      UserWarning: The installed version of bitsandbytes was compiled without GPU support.
      KeyError: 'input_ids'
