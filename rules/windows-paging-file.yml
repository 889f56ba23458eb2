id: windows-paging-file
title: Windows ran out of virtual memory while loading PyTorch
about: torch
match: '(?:WinError |os error |error code: <)1455|paging file is too small|页面文件太小|Auslagerungsdatei ist zu klein|Файл подкачки слишком мал'
outranks: [windows-missing-dll, cuda-oom]
fix:
  - first:
      - near: 'os error 1455|safetensors'
        text: Loading a model needs about as much virtual memory as the size of its file.
      - needs: 'yolo|ultralytics'
        text: Each data loader worker is a new process that loads the large CUDA DLLs again. Train with `workers=0` (`--workers 0` for a script).
      - needs: 'worker|multiprocessing|spawn|dataloader|train|训练'
        text: Each worker is a new process that loads the large CUDA DLLs again. Use fewer workers, in the program's settings or with `num_workers=0` for a DataLoader.
  - To give Windows more virtual memory, run `SystemPropertiesAdvanced`, open Performance > Advanced > Virtual memory, and let Windows manage the page file on a drive with free space.
labels: 'install: system'
related: https://github.com/pytorch/pytorch/issues/59904
examples:
  match: 'OSError: [WinError 1455] 页面文件太小，无法完成操作。 Error loading "D:\env\torch\lib\cudnn_cnn_infer64_8.dll" or one of its dependencies.'
  no_match: 'OSError: [WinError 145] The directory is not empty'
