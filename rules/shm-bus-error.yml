id: shm-bus-error
title: The workers ran out of shared memory
about: torch
match:
  - 'insufficient shared memory \(shm\)|Unexpected bus error encountered in worker|workers are out of shared memory|DataLoader worker \(pid[^)]{0,20}\) is killed by signal: Bus error'
  - pattern: 'unable to (?:write to|resize) file <?/?torch_|unable to allocate shared memory ?\(shm\)'
    example: 'RuntimeError: unable to write to file </torch_18692_1954506624>: No space left on device (28)'
  - pattern: 'Error while creating shared memory segment /dev/shm/nccl'
    when: {about_torch: true}
    example: 'torch.distributed.DistBackendError: Error while creating shared memory segment /dev/shm/nccl-Ab12 (size 9637888)'
fix: Processes pass data through `/dev/shm`, which containers limit to 64 MB by default (`df -h /dev/shm` shows it). Start the container with `--shm-size=8g` or, in Kubernetes, mount a memory-backed `emptyDir` there. Fewer DataLoader workers is a stopgap.
labels: 'install: system'
related: https://github.com/pytorch/pytorch/issues/5040
examples:
  match: 'RuntimeError: DataLoader worker (pid 13) is killed by signal: Bus error.'
  no_match:
    - 'RuntimeError: DataLoader worker (pid 13) is killed by signal: Killed.'
    - 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072'
