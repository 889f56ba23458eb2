id: cuda-fork-reinit
title: A forked process cannot use CUDA once its parent has
match:
  - 'Cannot re-?initiali[sz]e CUDA in (?:a )?forked'
  - pattern: 'CUDA (?:runtime )?(?:error(?: \(3\))? ?: )?initialization error'
    needs: '_worker_loop|DataLoader worker process|popen_fork'
    weak: true
  - {pattern: 're-?initiali[sz]e CUDA in (?:a )?fork', weak: true}
consequences: ['initialization error', 'Traceback \(most recent', 'DataLoader worker']
fix: Even `torch.cuda.is_available()` in the parent counts. Call `torch.multiprocessing.set_start_method("spawn")` inside your `if __name__ == "__main__":` block, or keep CUDA out of the parent or out of the workers (a dataset should return CPU tensors).
labels: usage
related: https://github.com/pytorch/pytorch/issues/40403
examples:
  match: "RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method"
  no_match:
    - 'RuntimeError: context has already been set'
    - 'RuntimeError: CUDA error: initialization error'
