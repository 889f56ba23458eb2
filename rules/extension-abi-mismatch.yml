id: extension-abi-mismatch
title: A compiled extension was built for a different PyTorch
about: torch
match:
  - pattern: '(?:undefined symbol|Symbol not found(?: in flat namespace)?|未定义的符号):? ?(?:[('']?_?_Z(?:(?:T[ISV])?NK?R?(?:3c10|2at|4c10d|5torch|6caffe2)|N8pybind11\w{1,30}2at6Tensor|\d\dTHP[A-Z])|(?:c10|at|torch)::|(?:aoti_)?torch_[a-z])'
    # In torch's own file it is a broken torch, and torchvision and torchtext have classes of their own.
    unless_near: '(?:torch/lib/lib(?:torch|c10|caffe2|shm)\w*|torch/_C\.[\w.-]+|torchvision/\S+|libtorchtext|_torchtext)\.so\W{0,2}\s*undefined symbol'
  # Windows shows this in a dialog.
  - pattern: '@(?:at|c10|torch)@@\S* could not be located|procedure entry point \S*(?:@at@|@c10@|@torch@)'
    unless_near: 'torchvision|torchtext|torch[\\/]+lib[\\/]'
    example: 'The procedure entry point ?dtype@TensorOptions@c10@@QEBA could not be located in the dynamic link library C:\env\torch_scatter\_scatter_cuda.pyd'
  - pattern: 'Detected that PyTorch and (?!torchvision)(?P<blamed>\w+) were compiled with different CUDA|libtorch_cuda_(?:cu|cpp)\.so: cannot open shared object'
    example: 'RuntimeError: Detected that PyTorch and torch_sparse were compiled with different CUDA versions.'
  - pattern: '(?<=import_module\(.(?P<blamed>mmcv)\.[^\n]{1,20}\s+ImportError: |)DLL load failed while importing (?:_C|\w*_ext|flash_attn\w*|\w+_cuda|_?[fq]\w*attn\w*|_fused)\b'
    when: {about_torch: true}
    unless_near: 'from torch\._C import|torch_cpu\.dll|from torchvision import _C'
    near: 'DLL load failed[^\n]{0,100}(?:pro[cz][eé]d|процедур|指定的程序|プロシージャ|프로시저)|procedure could not be found|flash_attn|mmcv|xformers|sageattention|nunchaku'
    example: 'ImportError: DLL load failed while importing flash_attn_2_cuda: The specified module could not be found.'
  - pattern: 'WinError 127|Could not load this library: \S*(?:libtorchaudio|_torchaudio|torch_s(?:parse|catter)|torch_cluster|libpyg)'
    near: 'torchaudio[\\/]|torch_(?:sparse|scatter|cluster|spline_conv)[\\/]|pyg_lib'
    unless_near: 'torch[\\/]+lib[\\/]+[\w.-]+\.dll|cannot open shared object'
    example: |
      File "C:\env\Lib\site-packages\torch_sparse\__init__.py", line 18, in <module>
      OSError: [WinError 127] The specified procedure could not be found
  # Some packages check for themselves.
  - pattern: 'Cannot find DGL C\+\+ \w+ library at|was built using PyTorch [\d.]+\S* But you are using PyTorch'
    example: 'FileNotFoundError: Cannot find DGL C++ graphbolt library at /env/site-packages/dgl/graphbolt/libgraphbolt_pytorch_2.4.1.so'
  # The install succeeded, so this is the failure only if nothing else is.
  - pattern: '\b(?:torchaudio|vllm|sgl-kernel) \d\S* (?:requires|has requirement) torch==\S+ but you(?:''ll)? have torch \d'
    weak: true
    example: 'torchaudio 2.5.1 requires torch==2.5.1, but you have torch 2.6.0 which is incompatible.'
  # The symbol was cut off, but this file is known to be an extension.
  - pattern: '(?:flash_attn|torch_(?:sparse|scatter|cluster)|libtorchaudio|mmcv/_ext|vllm/_C|detectron2/_C)\S{0,80}\.so: undefined symbol(?!: ?\w)'
    weak: true
    example: 'ImportError: flash_attn_2_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol'
causes:
  - id: torchaudio
    near: 'torchaudio\S*\.so\W|TorchAudio were compiled|torchaudio[\\/]+_extension|libtorchaudio|torchaudio \S+ (?:requires|has requirement) torch=='
    title: torchaudio was built for a different PyTorch
    fix:
      - first:
          - text: '{your_torch} goes with torchaudio {matching_torchaudio}.'
            run: '{torchaudio_command}'
          - when: {torchaudio_command: true}
            unless_near: 'compiled with different CUDA'
            all:
              - {text: Install the release that goes with your torch., run: '{torchaudio_command}'}
              - include: same-index
          - Uninstall torch and torchaudio, then install both in one command from the same index, so that their versions and CUDA builds match.
    related: https://github.com/pytorch/audio/issues/2932
    examples: 'OSError: /env/site-packages/torchaudio/lib/libtorchaudio.so: undefined symbol: _ZN2at4_ops9fft_irfft4callE'
fix:
  - first:
      - when: {culprit: true}
        text: '{the_culprit} was compiled for another release or build than {your_torch}.'
      - The extension works only with the release and build of torch that it was compiled for, and that is not {your_torch}.
  - first:
      - include: matching-extension
      - include: rebuild-extension
      - near: 'importing flash_attn'
        never: {needed: flash_attn}
        text: Install the flash-attn wheel whose name has your torch and CUDA versions. Or uninstall flash-attn as below, since most programs then use PyTorch's own attention.
        run: {uninstall: flash-attn}
      - near: 'importing flash_attn'
        text: Take the flash-attn wheel whose name has your torch, CUDA and Python versions. `torch.__version__` gives the first two.
      - near: 'transformer_engine\w*\.\S*so: undefined'
        never: {needed: transformer_engine}
        unless: 'megatron|\bnemo|\bfp8'
        text: Transformer Engine is for FP8 training, and is probably imported only because it is installed. If you do not train in FP8, uninstall it.
        run: {uninstall: transformer-engine}
      - when: {culprit: true, known_culprit: false, engine: false}
        never: {os: windows}  # There it is a prebuilt wheel.
        unless: '\.whl\b|Cannot find DGL|was built using PyTorch'
        text: Install its wheel for your torch, if it has one. If you built it yourself, build it again against this torch, from its source folder.
        run:
          - python: setup.py clean --all
          - {install: ., options: --force-reinstall --no-deps --no-build-isolation --no-cache-dir}
      - {when: {culprit: false}, include: matching-engine}
      - {when: {os: windows}, text: 'Install its wheel for {your_torch}. The file''s name usually says which torch it is for.'}
      - Install the extension's wheel for your torch, or install the torch version that the extension requires. If you built it yourself, delete its build folder and install it again with `pip install --no-build-isolation --no-cache-dir`.
  - include: unlocked-change
outranks: [requirement-not-found]  # People try to install the module that failed to load.
labels: 'install: packages'
canonical: https://github.com/pytorch/pytorch/issues/152790
examples:
  match:
    - 'ImportError: /env/flash_attn_2_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs'
    - 'OSError: /env/site-packages/acme/_C.abi3.so: undefined symbol: aoti_torch_abi_version'
    - 'ImportError: /env/site-packages/mmcv/_ext.so: undefined symbol: _ZN8pybind116detail11type_casterIN2at6TensorEvE4loadENS_6handleEb'
    - "from pytorch3d import _C\nImportError: DLL load failed while importing _C: La procédure spécifiée est introuvable."
    - "OSError: dlopen(/env/torch_scatter/_version_cpu.so, 0x0006): symbol not found in flat namespace '__ZN3c1017RegisterOperatorsD1Ev'"
  no_match:
    - 'ImportError: /env/mylib/_C.so: undefined symbol: _Z8my_kernelRKN2at6TensorE'
    - 'ImportError: libc10.so: cannot open shared object file: No such file or directory'
    - 'ImportError: /env/torch/lib/libtorch_python.so: undefined symbol: _ZN5torch4cuda4nccl6detailE'
    - "UserWarning: Failed to load image Python extension: '/env/torchvision/image.so: undefined symbol: _ZN3c1017RegisterOperatorsD1Ev'"
