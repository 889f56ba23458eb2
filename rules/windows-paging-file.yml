id: windows-paging-file
title: Windows ran out of virtual memory while loading PyTorch
about: torch
match: '(?:WinError|os error) 1455|paging file is too small|页面文件太小|Auslagerungsdatei ist zu klein|Файл подкачки слишком мал'
outranks: [windows-missing-dll, cuda-oom]
fix: Each DataLoader worker is a new process that loads the large CUDA DLLs again. Lower `num_workers` (try 0), and let Windows manage the page file or make it larger, with enough free disk space behind it.
labels: 'install: system'
related: https://github.com/pytorch/pytorch/issues/59904
examples:
  match: 'OSError: [WinError 1455] 页面文件太小，无法完成操作。 Error loading "D:\env\torch\lib\cudnn_cnn_infer64_8.dll" or one of its dependencies.'
  no_match: 'OSError: [WinError 145] The directory is not empty'
