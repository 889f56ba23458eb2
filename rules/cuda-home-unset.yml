id: cuda-home-unset
title: The build cannot find a CUDA toolkit
about: torch
match:
  - 'CUDA_HOME (?:environment variable (?:is )?not set|does not exist|is not set)|(?:Cannot|Could not|Unable to) find CUDA_HOME|CUDA was not found on the system, please set'
  - 'nvcc(?:\.exe)?(?:''|")?(?: failed)?: (?:No such file|(?:command )?not found|没有那个文件)|No such file or directory: .[\w./:-]*\bnvcc\b'
  - pattern: 'nvcc not found at|Could not find nvcc|No CMAKE_CUDA_COMPILER could be found'
    example: 'CMake Error at CMakeLists.txt:3 (project): No CMAKE_CUDA_COMPILER could be found.'
  - pattern: 'Could not find CUDA installation|nvcc binary could not be located|Permission denied: .nvcc\b|uses CUDA but I cannot find the CUDA libraries'
    example: 'OSError: The nvcc binary could not be located in your $PATH.'
  # flash-attn's build script, which many others copy, reads nvcc's version only if it finds one.
  - pattern: 'name .bare_metal_version. is not defined'
    example: "NameError: name 'bare_metal_version' is not defined"
  - pattern: 'unsupported operand type\(s\) for \+: .NoneType. and .str'
    near: 'cuda_dir \+ ./bin/nvcc'
    example: |
      raw_output = subprocess.check_output([cuda_dir + "/bin/nvcc", "-V"], universal_newlines=True)
      TypeError: unsupported operand type(s) for +: 'NoneType' and 'str'
  - pattern: 'No CUDA toolkit found\. \w+ will be disabled'
    weak: true
    example: 'gsplat: No CUDA toolkit found. gsplat will be disabled.'
  - pattern: 'nvcc was not found|(?:can ?not|can''t|couldn''t|unable to) (?:find|locate) (?:`|'')?nvcc|CUDA_HOME (?:not set|(?:is )?None)|找不到 ?nvcc'
    weak: true
    example: 'UserWarning: flash_attn was requested, but nvcc was not found.'
never: {other_hardware: true}
unless: '\A.*\b(?:HIP|ROCm|AMD)\b'  # There, asking for CUDA is the project's bug.
# People who show their set-up often have no nvcc, and for running torch they need none.
unless_near: 'nvcc (?:-V|--version)\s+[^\n]*nvcc\W{0,2}: (?:command )?not found|nvcc: not found\s+(?:Python|sys\.platform): '
consequences: ['bare_metal_version', 'Error: [^\n]*nvcc', 'NoneType. and .str', 'NoneType. object has no attribute']
causes:
  - id: path-list
    near: 'No such file or directory: .:/usr/local/cuda/bin/nvcc'
    title: '`CUDA_HOME` has a stray colon'
    fix:
      - text: '`CUDA_HOME` must be a single folder, not a list like `PATH`. Set it here and in your shell''s start-up file, then build again:'
        run: {set: CUDA_HOME=/usr/local/cuda}
    examples: "error: [Errno 2] No such file or directory: ':/usr/local/cuda/bin/nvcc'"
  - id: off-the-path
    when: {shown_toolkit: true}
    unless: 'Dockerfile|docker build'
    any:  # torch refuses a toolkit of another major version.
      - when: {torch_cuda: false}
      - unless: '/cuda-\d\d[\d.]*/bin/nvcc'
      - {when: {torch_cuda: '11'}, needs: '/cuda-11'}
      - {when: {torch_cuda: '12'}, needs: '/cuda-12'}
      - {when: {torch_cuda: '13'}, needs: '/cuda-13'}
    title: The build does not look where your CUDA toolkit is
    fix:
      - text: 'Point the build to your toolkit, delete any `build` folder, and build again in the same terminal, without `sudo`:'
        run: [{set: 'CUDA_HOME={shown_toolkit}'}, {set: 'CUDACXX={shown_toolkit}/bin/nvcc'}]
    examples: |
      No CMAKE_CUDA_COMPILER could be found.
      $ which nvcc
      /usr/local/cuda/bin/nvcc
fix:
  - first:
      - {needs: 'nvidia-smi', text: 'Compiling CUDA code needs `nvcc`, which comes with neither torch nor the driver. The CUDA version in `nvidia-smi` is only the newest that the driver can run.'}
      - {needs: '\bcudatoolkit\b', text: "Compiling CUDA code needs `nvcc`, which comes with neither torch nor conda's `cudatoolkit`."}
      - Compiling CUDA code needs `nvcc`, which does not come with torch.
  - include: cuda-toolkit
  - first:
      - near: 'pip-build-env[^\n]{1,40}\\site-packages\\torch\\'
        text: Then add `--no-build-isolation` to your `pip install` command. Without it pip builds with a torch of its own, which on Windows is the CPU build and ignores `CUDA_HOME`.
      - when: {torch_cuda: false}
        unless: '-runtime\b|is_available\W+(?:is )?True|(?:works|fine|runs?) (?:\w+ ){0,2}(?:on|with) (?:the )?gpu|on gpu fine'
        text: If `torch.version.cuda` names no version, you have the CPU build of torch, which ignores `CUDA_HOME`. Install a CUDA build of torch first.
labels: 'install: compiling'
canonical: https://github.com/pytorch/extension-cpp/issues/26
examples:
  match:
    - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
    - 'RuntimeError: Cannot find CUDA_HOME. CUDA must be available to build the package.'
    - "error: command '/usr/local/cuda/bin/nvcc' failed: No such file or directory"
  no_match:
    - "No CUDA runtime is found, using CUDA_HOME='/usr/local/cuda'"
    - |
      $ nvcc --version
      bash: nvcc: command not found
