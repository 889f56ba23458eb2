id: cuda-fork-reinit
title: A forked process cannot use CUDA once its parent has
about: torch
match:
  - 're-?initiali[sz]e CUDA in (?:a )?fork'
  - pattern: 'CUDA (?:runtime )?(?:error(?: \(3\))? ?: )?initialization error'
    needs: '_worker_loop|DataLoader worker process|popen_fork'
    weak: true
    example: |
      RuntimeError: Caught RuntimeError in DataLoader worker process 0.
      RuntimeError: CUDA error: initialization error
consequences: ['initialization error', 'DataLoader worker']
fix:
  - when: {through: vllm}
    text: 'Have vLLM start its workers afresh. Keep your script''s own code under `if __name__ == "__main__":`, and set this before it starts:'
    run: {set: VLLM_WORKER_MULTIPROC_METHOD=spawn}
  - Even `torch.cuda.is_available()` in the parent counts. In your own code, call `torch.multiprocessing.set_start_method("spawn")` inside the `if __name__ == "__main__":` block, or keep CUDA out of the parent or out of the workers (a dataset should return CPU tensors).
labels: usage
related: https://github.com/pytorch/pytorch/issues/40403
examples:
  match: "RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method"
  no_match:
    - |
      Title: test_streams fails
          if _is_in_bad_fork():
              raise RuntimeError(
                  "Cannot re-initialize CUDA in forked subprocess. To use CUDA with "
                  "multiprocessing, you must use the 'spawn' start method"
              )
    - 'RuntimeError: context has already been set'
    - 'RuntimeError: CUDA error: initialization error'
