id: extension-abi-mismatch
title: A compiled extension was built for a different PyTorch
match:
  # Not when the file is torch's own: that is a broken torch, not a mismatch.
  - pattern: '(?:undefined symbol|Symbol not found|未定义的符号):? ?\(?_?_Z(?:T[ISV])?NK?R?(?:3c10|2at|4c10d|5torch|6caffe2)'
    unless_near: '(?:torch/lib/lib(?:torch|c10|caffe2|shm)\w*|torch/_C\.[\w.-]+|torchvision/\S+|libtorchtext|_torchtext)\.so\W{0,2}\s*undefined symbol'
  - pattern: 'undefined symbol:? ?(?:c10|at|torch)::'
  - pattern: '@(?:at|c10|torch)@@\S* could not be located'
    near: '\.pyd'
    unless_near: 'torchvision|torchtext'
  - 'Detected that PyTorch and (?!torchvision)\w+ were compiled with different CUDA'
  - 'libtorch_cuda_(?:cu|cpp)\.so: cannot open shared object'
  - pattern: 'xFormers can''t load C\+\+/CUDA extensions'
    weak: true
  - pattern: 'DLL load failed while importing (?:_C|_ext|flash_attn\w*|\w+_cuda|_?[fq]\w*attn\w*|_fused)\b'
    when: {about_torch: true}
    unless_near: 'from torch\._C import|torch_cpu\.dll|from torchvision import _C'
    near: 'procedure could not be found|找不到指定的程序|flash_attn|mmcv|xformers'
  - pattern: 'WinError 127|Could not load this library: \S*(?:libtorchaudio|_torchaudio|torch_s(?:parse|catter)|torch_cluster|libpyg)'
    near: 'torchaudio[\\/]|torch_(?:sparse|scatter|cluster|spline_conv)[\\/]|pyg_lib'
    unless_near: 'torch[\\/]+lib[\\/]+[\w.-]+\.dll|cannot open shared object'
  - pattern: '(?:flash_attn|torch_(?:sparse|scatter|cluster)|libtorchaudio|mmcv/_ext|vllm/_C|detectron2/_C)\S{0,80}\.so: undefined symbol(?!: ?\w)'
    weak: true
consequences: ['xformers|memory_efficient_attention']
causes:
  - id: torchaudio
    near: 'torchaudio\S*\.so\W|TorchAudio were compiled|torchaudio[\\/]+_extension|libtorchaudio'
    title: torchaudio was built for a different PyTorch
    fix:
      - first:
          - |
            Install the torchaudio that was made for torch {torch}:

            ```
            {torchaudio_command}
            ```
          - Uninstall torch and torchaudio, then install both in one command from one index, so that release and CUDA variant agree.
    related: https://github.com/pytorch/audio/issues/2932
fix:
  - first:
      - An extension works only with the torch release, CUDA variant and C++ ABI that it was compiled for, and you have torch {torch}.
      - An extension works only with the torch release, CUDA variant and C++ ABI that it was compiled for.
  - Install the wheel of that package that was made for your torch, or the torch that the package pins. Otherwise uninstall it, delete its build folder, and install it from source with `--no-build-isolation --no-cache-dir`, so that it compiles against your torch. This recurs after every torch upgrade.
labels: 'install: packages'
canonical: https://github.com/pytorch/pytorch/issues/152790
examples:
  match:
    - 'ImportError: /env/flash_attn_2_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs'
    - 'RuntimeError: Detected that PyTorch and torch_sparse were compiled with different CUDA versions.'
  no_match:
    - 'ImportError: /env/mylib/_C.so: undefined symbol: _Z8my_kernelRKN2at6TensorE'
    - 'ImportError: libc10.so: cannot open shared object file: No such file or directory'
    - 'ImportError: /env/torch/lib/libtorch_python.so: undefined symbol: _ZN5torch4cuda4nccl6detailE'
    - "UserWarning: Failed to load image Python extension: '/env/torchvision/image.so: undefined symbol: _ZN3c1017RegisterOperatorsD1Ev'"
