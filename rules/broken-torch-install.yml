id: broken-torch-install
title: Your copy of torch is incomplete, or mixes the files of two installs
about: torch
match:
  # Every release has these.
  - pattern: 'No module named\W{1,4}(?:torch\.(?:nn|utils|_utils|version|cuda|optim|autograd)|torchgen(?:\.model)?)(?!\w|\.\w)'
    example: "ModuleNotFoundError: No module named 'torch.nn'"
  - pattern: 'module .torch. has no attribute .(?:__version__|version|Tensor|tensor|nn|cuda|device)\b(?<!initialized module.{1,60})'
    example: "AttributeError: module 'torch' has no attribute '__version__'"
  - pattern: 'module .torch\._C. has no attribute .(?:_TensorBase|\w+StorageBase)'
    example: "AttributeError: module 'torch._C' has no attribute '_TensorBase'"
  - pattern: 'from .torch. \(unknown location\)'
    example: "ImportError: cannot import name 'nn' from 'torch' (unknown location)"
  # torch cannot import a part of itself. A CPU build, or one without `distributed`, lacks some by design.
  - pattern: 'No module named\W{1,4}torch\.|cannot import name \S+ from .torch\b|module .torch\._C. has no attribute'
    when: {asked_by: itself, asker_installed: true, asked_on_import: true}
    unless_near: '_cuda_\w|_c10d|torch\._C\._distributed|partially initialized'
    example: |
      File "/env/site-packages/torch/__init__.py", line 560, in <module>
      AttributeError: module 'torch._C' has no attribute '_OutOfMemoryError'
  - pattern: 'Failed to load PyTorch C extensions'
    when: {raised_by: torch}
    near: '-packages[/\\]+torch[/\\]'
    example: |
      File "/env/site-packages/torch/__init__.py", line 209, in <module>
      ImportError: Failed to load PyTorch C extensions:
  - pattern: 'torch/(?:lib/lib(?:torch|c10|caffe2|shm)\w*|_C\.[\w.-]+)\.so: undefined symbol: _Z(?:T[ISV])?NK?(?:3c10|2at|5torch|6caffe2)'
    unless: '\A.*\bbuild(?:ing)? (?:\w+ )?(?:py)?torch|source build|buil[dt] (?:\w+ ){0,2}(?:from source|yourself)|setup\.py (?:develop|install)'
    example: 'ImportError: /env/torch/lib/libtorch_python.so: undefined symbol: _ZTIN3c1010TensorImplE'
  - pattern: 'libtorch_global_deps\.(?:so: cannot open shared object|dylib\W+\(no such file)|Cannot uninstall torch None'
    example: 'OSError: /env/torch/lib/libtorch_global_deps.so: cannot open shared object file: No such file or directory'
never: {shadowing_file: true}
unless_near: ['is not a package', 'ImportError: No module named torch']
fix:
  - first:
      - text: Close every Python program that uses torch, and reinstall the same build.
        never: {installer: conda}
        run: [{uninstall: torch}, '{same_torch_command}']
      - text: Close every Python program that uses torch, and reinstall it.
        never: {os: windows, installer: conda, accelerator: [amd, intel], jetson: true, torch: true}
        unless: '\b[A-Z]:\\'
        run: [{uninstall: torch}, '{fitting_torch_command}']
      - text: Close every Python program that uses torch, and reinstall it. On Windows, only PyTorch's own index has the builds for NVIDIA cards.
        when: {python: true}  # If it has no wheel for theirs, they would be left with no torch.
        never: {installer: conda, other_hardware: true, torch: true}
        run: [{uninstall: torch}, '{install_command}']
      - Close every Python program that uses torch, and uninstall torch repeatedly, until neither pip nor conda finds a copy. Then install it again from https://pytorch.org/get-started/locally/.
  - If a `torch` or `~orch` folder is left in `site-packages` after the uninstall, delete it and install again.
labels: 'install: packages'
canonical: https://github.com/pytorch/pytorch/issues/2094
examples:
  no_match:
    - |
      Title: Cannot build PyTorch for my card
      ImportError: /env/torch/lib/libtorch_hip.so: undefined symbol: _ZNK2at10TensorBase4dataEv
    - 'WARNING: Ignoring invalid distribution -orch (/env/site-packages)'
    - "ModuleNotFoundError: No module named 'torch.utils._device'"
    - |
      File "/env/site-packages/torch/cuda/__init__.py", line 350, in set_device
      AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'
