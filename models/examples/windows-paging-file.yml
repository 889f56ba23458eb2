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
