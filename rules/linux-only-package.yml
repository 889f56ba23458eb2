id: linux-only-package
title: This needs Linux, and does not run on native Windows
about: python
match:
  - pattern: 'Distributed package doesn.?t have NCCL'
    with: {needs_linux: nccl}
  - pattern: 'use_libuv was requested but PyTorch was buil[dt] without'
    with: {needs_linux: libuv}
  - pattern: 'uvloop does not support Windows'
    with: {needs_linux: module, module: uvloop}
    example: 'RuntimeError: uvloop does not support Windows at the moment'
  - pattern: 'No module named .?(?P<module>uvloop|resource|fcntl|pwd|grp|termios|pty)(?![\w.])'
    when: {os: windows}
    with: {needs_linux: module}
  - pattern: 'module .(?P<part>os|signal|socket). has no attribute .(?P<name>fork|setsid|killpg|gete?uid|sysconf|mkfifo|SIG(?:KILL|ALRM|USR[12]|HUP|QUIT|CHLD)|alarm|AF_UNIX)\b'
    with: {needs_linux: module}
    example: "AttributeError: module 'signal' has no attribute 'SIGALRM'"
  - pattern: 'cannot find context for .fork|cannot import name .ForkProcess. from'
    with: {needs_linux: fork}
  - pattern: 'No module named .?vllm\._C\b|Failed (?:building wheel for|to build) .?(?:vllm|sgl.kernel)\b|vLLM only supports Linux'
    when: {os: windows}
    with: {needs_linux: server}
  - pattern: 'Unable to pre-compile (?:async_io|sparse_attn|ops without torch)|LNK1181[^\n]{0,60}\b(?:aio|cufile)\.lib'
    any: [{when: {os: windows}}, {near: 'LNK1181'}]
    with: {needs_linux: deepspeed}
  # Before 0.14.5 its build fails there in several ways.
  - pattern: '\bdeepspeed-0\.(?:\d|1[0-3]|14(?=\.[0-4]\.))\.\d+\.tar\.gz'
    when: {os: windows}
    needs: 'deepspeed_\w+[\\/]+setup\.py'
    with: {needs_linux: deepspeed}
    example: |
      OS: Windows 11
      Using cached deepspeed-0.14.4.tar.gz (1.3 MB)
      error: subprocess-exited-with-error
      File "C:\Temp\pip-install-ab12\deepspeed_c28\setup.py", line 212, in <module>
never: {os: linux}
consequences: ['client socket has failed to connect', 'WinError 2\b', 'nvcc_cuda_version', '^fatal: not a git repository']
outranks: [missing-python-dependency, own-extension-not-built, build-isolation-no-torch, msvc-not-found, cuda-home-unset]
causes:
  - id: nccl
    when: {needs_linux: nccl}
    title: NCCL exists only on Linux
    fix:
      - first:
          - {needs: 'lightning', text: 'Use the `gloo` back end: `strategy=DDPStrategy(process_group_backend="gloo")`.'}
          - Change the back end from `"nccl"` to `"gloo"`, in the `init_process_group` call or in the config that feeds it.
    examples: "RuntimeError: Distributed package doesn't have NCCL built in"
  - id: fork
    when: {needs_linux: fork}
    title: Windows cannot fork a process
    fix:
      - Change the start method from `"fork"` to `"spawn"`, or run with no worker processes.
      - include: failing-call
    examples: "ValueError: cannot find context for 'fork'"
  - id: libuv
    when: {needs_linux: libuv}
    title: PyTorch for Windows is built without libuv
    fix:
      - first:
          - near: 'elastic[\\/]+(?:rendezvous|agent)|static_tcp_rendezvous'
            text: 'The distributed launcher asks for libuv, whatever `USE_LIBUV` says. Run as one process: with plain `python` in place of `torchrun`, or with multi-GPU switched off in `accelerate config`. Several GPUs need WSL2.'
          - {text: 'Turn libuv off, and start the program from the same terminal:', run: {set: USE_LIBUV=0}}
    canonical: https://github.com/pytorch/pytorch/issues/139990
    examples: 'RuntimeError: use_libuv was requested but PyTorch was build without libuv support'
  - id: deepspeed
    when: {needs_linux: deepspeed}
    title: Some of DeepSpeed's operators do not build on Windows
    fix:
      - text: Leave DeepSpeed out if it is optional. Otherwise install it after torch, with pre-compiling off.
        run: [{set: DS_BUILD_OPS=0}, {install: deepspeed>=0.14.5, options: --no-build-isolation}]
    canonical: https://github.com/deepspeedai/DeepSpeed/issues/3145
    examples: "LINK : fatal error LNK1181: cannot open input file 'aio.lib'"
  - id: server
    any: [{when: {needs_linux: server}}, {when: {through: [vllm, sglang]}}, {needs: 'install \W?(?:vllm|sglang)|because .(?:vllm|sglang)'}]
    title: '{engine} does not run on native Windows'
    fix:
      - Install and run it under WSL2, which `wsl --install` sets up, or in its Docker image.
      - {when: {library_tracker: false}, text: 'If it is only an optional part of this program, leave it out.'}
    examples: |
      File "C:\env\Lib\site-packages\vllm\platforms\cuda.py", line 15, in <module>
      ModuleNotFoundError: No module named 'vllm._C'
fix:
  - first:
      - {when: {module: uvloop}, text: 'uvloop has no Windows version. Use WSL2, or have the project require it only where `sys_platform != "win32"` and skip its import there.'}
      - '`{module}` is a part of Python that exists only on Unix, so there is nothing to install. Use WSL2, or guard the import with `if sys.platform != "win32":`.'
      - '`{part}.{name}` exists only on Unix, so there is nothing to install. Use WSL2, or guard its use with `if sys.platform != "win32":`.'
      - Run it under WSL2 or in a Linux container, as there is nothing to install for it on Windows.
  - include: failing-call
labels: 'install: wrong build'
examples:
  match: |
    File "C:\app\train.py", line 3, in <module>
      import torch, fcntl
    ModuleNotFoundError: No module named 'fcntl'
  no_match:
    - |
      OS: Ubuntu 22.04
      AssertionError: Unable to pre-compile async_io
    - |
      OS: Ubuntu 20.04
      RuntimeError: Distributed package doesn't have NCCL built in
    - 'NOTE: Redirects are currently not supported in Windows or MacOs.'
