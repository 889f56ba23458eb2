id: shm-bus-error
title: The workers ran out of shared memory
about: torch
match:
  - 'insufficient shared memory \(shm\)|Unexpected bus error encountered in worker|workers are out of shared memory|DataLoader worker \(pid[^)]{0,20}\) is killed by signal: Bus error'
  - pattern: 'unable to (?:write to|resize) file <?/?torch_|from file </torch_\w+>: No space left|unable to allocate shared memory ?\(shm\)'
    example: 'RuntimeError: unable to write to file </torch_18692_1954506624>: No space left on device (28)'
  - pattern: '(?:Error while creating shared memory segment|failed to extend) /dev/shm/nccl'
    when: {about_torch: true}
    example: 'torch.distributed.DistBackendError: Error while creating shared memory segment /dev/shm/nccl-Ab12 (size 9637888)'
consequences: ['NCCL error|ncclSystemError', 'DataLoader worker']
fix:
  - Processes pass data through `/dev/shm`, which containers limit to 64 MB by default.
  - first:
      - needs: 'kubernetes|\bk8s\b|kubectl|\bhelm\b'
        text: 'In the pod, mount a volume with an `emptyDir` of `medium: Memory` at `/dev/shm`.'
      - needs: 'docker[ -]compose|compose\.ya?ml'
        text: 'Add `shm_size: 8gb` to the service in the Compose file, and recreate the container.'
      - needs: '--shm-size'
        text: Raise your `--shm-size`, or start the container with `--ipc=host`, which uses the host's shared memory.
      - Start the container with `--shm-size=8g`.
  - first:
      - near: '/dev/shm/nccl'
        unless: NCCL_SHM_DISABLE|disabl\w+ SHM
        text: 'If you cannot change that, stop NCCL from using shared memory, at some cost in speed:'
        run: {set: NCCL_SHM_DISABLE=1}
      - unless_near: '/dev/shm/nccl'
        unless: 'workers ?[= ] ?0\b'
        text: If you cannot change that, give the DataLoader `num_workers=0`.
labels: 'install: system'
related: https://github.com/pytorch/pytorch/issues/5040
examples:
  match: 'RuntimeError: DataLoader worker (pid 13) is killed by signal: Bus error.'
  no_match:
    - 'RuntimeError: DataLoader worker (pid 13) is killed by signal: Killed.'
    - 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072'
