id: cuda-oom
title: The GPU ran out of memory
about: torch
# Often a real leak or regression, so it only labels unless a repository sets `mode: comment`.
mode: label
match: 'CUDA out of memory|OutOfMemoryError: Allocation on device|Tried to allocate [\d.]+ [GM]iB \(GPU \d|CUDA (?:runtime )?error(?: \(2\))? ?: out of memory'
never: {accelerator: amd}
unless_near: 'Tried to allocate more than 1EB'
fix: Lower the batch or input size, and look in `nvidia-smi` for other processes on the GPU. If the message shows much memory "reserved but unallocated", try `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True`. If memory grows from step to step, or the same job used to fit, it may be a bug, and a small script that shows it would help.
labels: out of memory
examples:
  match:
    - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.'
    - 'torch.OutOfMemoryError: Allocation on device'
  no_match:
    - 'RuntimeError: MPS backend out of memory'
    - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate more than 1EB memory.'
