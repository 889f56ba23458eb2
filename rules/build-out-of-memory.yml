id: build-out-of-memory
title: The build ran out of memory
about: python
match:
  - 'fatal error: (?!Segmentation|Aborted|Illegal|Bus|Interrupt|Terminated)[^\n]{1,20} signal terminated program cc1|Killed signal terminated program cc1|Killed \(program cc1|\d Killed "?(?:cicc|ptxas|cc1plus|nvcc)\b|(?:cicc|ptxas|cudafe\+\+). died due to signal 9'
  - pattern: 'FAILED: \[code=137\]|make(?:\[\d+\])?: \*\*\* [^\n]{0,300}(?:Error 137|Killed)|virtual memory exhausted|fatal error C1060|catastrophic error: out of memory|cc1plus: out of memory allocating \d{1,11} bytes|LLVM ERROR: out of memory(?=[\s\S]{0,300}(?:nvcc|cicc))|clang[+\d-]{0,5}: error: unable to execute command: Killed'
    example: 'FAILED: [code=137] csrc/attention.o'
  - pattern: '^(?:Killed|已杀死)$'
    near: '(?:(?:nvcc|hipcc|[cg]\+\+) |-gencode|-D\w+=|FAILED: )[^\n]*\n(?:Killed|已杀死)$|^(?:Killed|已杀死)\nninja: build stopped'
    example: |
      /usr/local/cuda/bin/nvcc -c kernel.cu -o kernel.o
      Killed
  # Often nothing is printed, as the machine goes down with the build.
  - pattern: '(?:uses|used|using|eats|takes|consumes|consumed|consuming|exhausts) (?:up )?all [^\n.]{0,25}(?:\bRAM|memory)|(?:runs?|ran|running) out of (?:RAM|memory)|(?:freezes|froze|crashes|crashed) (?:my|the) (?:whole |entire )?(?:computer|machine|system|pc)\b|(?:computer|machine|desktop|wsl2?|my pc) (?:"|just |completely )?(?:crashes|crashed|restarts|shuts down)|(?:computer|machine|system|pc|desktop|server|wsl2?) (?:just |completely )?(?:freezes|froze|reboots)'
    near: 'building (?:the |a )?wheels?|build_wheel|wheel builds|(?:compiling|building|installing|install) flash.att|(?:while|when|during) (?:the )?compil'
    in: [title, prose]
    unless: 'torch\.compile|inductor|cuda ?graph|(?:cuda|gpu) (?:out of )?memory'
    weak: true
    example: 'While it is building the wheel, my computer freezes.'
consequences: ['Error building extension|internal compiler error|(?:nvcc|ptxas) (?:error|fatal)|^Killed']
causes:
  - id: one-job
    needs: '\bMAX_JOBS ?= ?\W?1\b'
    title: The build ran out of memory, even with one job
    fix:
      - Even one compiler process needs more memory than is free, so add swap, or build on a machine with more memory.
      - &own_limit {any: [{when: {wsl: true}}, {when: {environment: docker}}], text: 'WSL and Docker Desktop have a memory limit of their own, which you can raise.'}
    examples: |
      $ MAX_JOBS=1 pip install .
      c++: fatal error: Killed signal terminated program cc1plus
  # A shell's variables do not reach an image's build.
  - id: dockerfile
    needs: 'docker (?:buildx )?build\b|failed to solve:|process "/bin/(?:ba)?sh -c'
    fix:
      - The build starts about one compiler for each core, and each can take several GB. Put `ENV MAX_JOBS=1 CMAKE_BUILD_PARALLEL_LEVEL=1` in the Dockerfile, above the step that fails. With memory to spare, 2 or more is quicker.
      - *own_limit
    examples: |
      $ docker build -t trainer .
      c++: fatal error: Killed signal terminated program cc1plus
  - id: flash-attn
    unless: 'third_party[\\/]+flash'
    needs: 'flash.att(?:n|ention)[/\\_-][^\n]{0,100}\.(?:cu|o)\b|(?:wheel for|install|building) flash.att'
    fix:
      - text: 'Each of flash-attn''s compiler threads takes 3 to 5 GB, so even `MAX_JOBS=4` can be too many. Set these, then repeat the install in the same terminal:'
        run: [{set: MAX_JOBS=1}, {set: NVCC_THREADS=1}]
      - That build takes hours. A wheel from flash-attn's releases, for your torch, CUDA and Python, needs no build.
    canonical: https://github.com/Dao-AILab/flash-attention/issues/347
    examples: |
      Building wheel for flash-attn (setup.py) ... error
      c++: fatal error: Killed signal terminated program cc1plus
fix:
  - text: 'The build starts about one compiler for each core, and each can take several GB. Limit them, then repeat the build in the same terminal:'
    run: [{set: MAX_JOBS=1}, {set: CMAKE_BUILD_PARALLEL_LEVEL=1}]
  - This will be slow. If you have memory to spare, try 2 or more in place of 1. If you pass `-j` yourself, lower that.
  - *own_limit
labels: 'install: compiling'
examples:
  match:
    - 'c++: internal compiler error: Killed (program cc1plus)'
    - "FAILED: [code=255] build/attention.o\nKilled\nninja: build stopped: subcommand failed."
  no_match:
    - |
      Downloading torch-2.5.1-cp311-cp311-manylinux1_x86_64.whl (906.5 MB)
      Killed
    - 'cc1plus: out of memory allocating 18446744058020852416 bytes'
    - 'Allowing ninja to set a default number of workers... (overridable by setting the environment variable MAX_JOBS=N)'
