- |-
  Windows says the paging file is too small when training starts
  It happens while the workers load torch's cudnn DLL.
- |-
  Error 1455 with 8 dataloader workers
  Two workers are okay. 16 GB RAM, Windows 10.
- |-
  torch DLLs fail to load for lack of virtual memory
  Each spawned process commits several GB until the page file is used up.
- |-
  do i need bigger pagefile
  yolo stop at import torch in the subprocess and windows tell the page file is not enough to complete operation
- |-
  Second training run can't import torch, commit limit reached
  My swap file on C: is fixed at 2 GB and Windows complains that it's too small.
- |-
  训练时提示页面文件太小
  加载 torch 的 dll 失败，workers 是 8。
- |-
  虚拟内存不够导致 torch 加载失败
  Windows 错误 1455，多进程读数据时出现。
- |-
  Не хватает файла подкачки при загрузке DLL torch
  Возникает при запуске обучения с несколькими воркерами.
- |-
  Paging file too small when training
  Windows 10, 16 GB RAM. As soon as the dataloader workers start, loading the torch DLLs fails with a page file error.
- |-
  WinError 1455 with 8 workers
  With workers=2 training runs. With the default it crashes while importing torch in the spawned processes.
- |-
  Error loading cudnn DLL, page file too small
  I have plenty of VRAM free. Do I have to increase the virtual memory in Windows?
- |-
  import torch fails when running several scripts
  The third process always says the paging file isn't big enough to load caffe2_detectron_ops_gpu.dll.
- |-
  Each worker commits gigabytes and exhausts the pagefile
  Task Manager shows committed memory at the limit, then the torch import dies with error 1455.
- |-
  How big should the page file be?
  Training on Windows stops because it's too small for the operation. My C drive has only 5 GB free.
- |-
  Validation crashes with 1455 after the first epoch
  More workers get spawned and they can't load shm.dll from torch/lib due to the paging file.
- |-
  PyTorch won't load with virtual memory disabled
  I turned the pagefile off for my SSD, and now the CUDA DLLs fail with a complaint about its size.
- |-
  Feature extraction fails on Windows: paging file
  RVC starts 12 processes and most of them throw an OSError about the page file on import torch.
- |-
  Lower the default num_workers on Windows
  With 16 many users hit the paging file error when torch loads. Setting 0 avoids it.
- |-
  OSError 1455 starting LoRA training
  kohya on Win11, 8 GB RAM. It says the swap/paging file is too small and names cublas64_11.dll in the torch folder.
- |-
  训练时提示页面文件太小
  加载 torch 的 dll 失败，把 workers 改成 0 就可以了。
- |-
  WinError 1455 怎么解决
  win10 16G 内存，一开始训练 import torch 就报错，是要加虚拟内存吗？
- |-
  虚拟内存不足，多进程加载 cudnn 的 dll 失败
  pytorch 装在 D 盘，D 盘没有设置分页文件。
