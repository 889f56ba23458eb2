# The issues that the page offers. They are made up; the program output in them is real.
- name: GPU too new
  title: Training crashes on my new RTX 5090
  body: |
    The same script ran fine on my old card. Now the first forward pass dies:

    ```
    Traceback (most recent call last):
      File "/home/me/project/train.py", line 41, in <module>
        loss = model(images.cuda()).mean()
    RuntimeError: CUDA error: no kernel image is available for execution on the device
    ```

    ### Versions

    ```
    PyTorch version: 2.5.1+cu124
    CUDA used to build PyTorch: 12.4
    OS: Ubuntu 24.04.1 LTS (x86_64)
    Python version: 3.11.7 (main, Dec 15 2023, 18:12:31) [GCC 11.2.0] (64-bit runtime)
    Is CUDA available: True
    GPU models and configuration: GPU 0: NVIDIA GeForce RTX 5090
    Nvidia driver version: 570.86.10
    [pip3] torch==2.5.1+cu124
    [pip3] torchvision==0.20.1+cu124
    ```

- name: Windows DLL
  title: Cannot import torch after a fresh install
  body: |
    Windows 11, Python 3.12.4, installed with `pip install torch==2.4.0`.

    ```
    >>> import torch
    Traceback (most recent call last):
      File "<stdin>", line 1, in <module>
      File "C:\Python312\Lib\site-packages\torch\__init__.py", line 148, in <module>
        raise err
    OSError: [WinError 126] The specified module could not be found. Error loading "C:\Python312\Lib\site-packages\torch\lib\fbgemm.dll" or one of its dependencies.
    ```

- name: No error message
  title: conda gives me the CPU version of PyTorch
  body: |
    I asked conda for the GPU version, with the command from the web site, but it
    keeps installing the CPU-only build, and torch.cuda.is_available() is False.
    nvidia-smi sees the card.

- name: Extension build
  title: Building the CUDA extension fails
  body: |
    `pip install -e .` stops before it compiles anything:

    ```
      File "/opt/venv/lib/python3.10/site-packages/torch/utils/cpp_extension.py", line 1694, in _get_cuda_arch_flags
        raise ValueError(f"Unknown CUDA arch ({arch}) or GPU not supported")
    ValueError: Unknown CUDA arch (8.9) or GPU not supported
    ```

    ```
    PyTorch version: 1.12.1+cu113
    OS: Ubuntu 22.04.4 LTS (x86_64)
    GPU models and configuration: GPU 0: NVIDIA GeForce RTX 4090
    Nvidia driver version: 550.107.02
    Python version: 3.10.12
    ```

- name: A feature request
  title: Publish wheels for CUDA 12.8
  body: |
    Everything works here with torch 2.7.0 on an RTX 4090, but I have to build your
    extension from source with conda. Could the next release come with CUDA 12.8 wheels?

- name: A rule of your own
  title: The viewer will not start
  body: |
    Since yesterday's update:

    ```
    RuntimeError: plugin ABI 3 is not supported
    ```
  config: |
    rules:
      - id: old-plugin
        title: The plugin is older than the host
        match: ['plugin ABI \d+ is not supported']
        fix: Upgrade it with `pip install -U acme-plugin`.
        labels: [plugin]
        examples:
          match: ['RuntimeError: plugin ABI 3 is not supported']
          no_match: ['Which plugin ABI is supported?']
