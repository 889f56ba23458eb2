id: cuda-fork-reinit
title: A forked process cannot use CUDA if its parent process already used it
about: torch
match:
  - 're-?initiali[sz]e CUDA in (?:a )?fork'
  - pattern: 'CUDA has been initialized before the .notebook_launcher'
    example: 'RuntimeError: CUDA has been initialized before the `notebook_launcher` could create a forked subprocess.'
  - pattern: 'CUDA (?:runtime )?(?:error(?: \(3\))? ?: )?initialization error'
    needs: '_worker_loop|DataLoader worker process|popen_fork'
    weak: true
    example: |
      RuntimeError: Caught RuntimeError in DataLoader worker process 0.
      RuntimeError: CUDA error: initialization error
consequences: ['initialization error', 'DataLoader worker']
causes:
  # The reporter has no script in which to change anything.
  - id: own-server
    any: [{needs: '-m sglang\.launch_server|\bsglang serve\b'}, {when: {through: sglang}}]
    mode: label
    labels: 'install: unclear'
    examples: |
      $ python -m sglang.launch_server --model-path m
      RuntimeError: Cannot re-initialize CUDA in forked subprocess.
  # vLLM has no other switch.
  - id: already-spawning
    when: {engine: vLLM}
    needs: 'VLLM_WORKER_MULTIPROC_METHOD\W{1,8}spawn'
    mode: label
    labels: 'install: unclear'
    examples: |
      Repo: vllm-project/vllm
      I start it with VLLM_WORKER_MULTIPROC_METHOD=spawn.
      RuntimeError: Cannot re-initialize CUDA in forked subprocess.
fix:
  - first:
      - needs: '\bcelery\b'
        text: Celery forks its workers. Start it with `--pool=solo`.
      - any: [{when: {engine: vLLM}}, {near: VllmWorker}]
        text: 'Make vLLM spawn its workers instead of forking them. Keep your script''s own code under `if __name__ == "__main__":`, and set this before it starts:'
        run: {set: VLLM_WORKER_MULTIPROC_METHOD=spawn}
      - near: 'DataLoader worker process|_worker_loop'
        text: The dataset or its `collate_fn` uses the GPU inside a DataLoader worker. Pass `num_workers=0`, or have them return CPU tensors and move each batch in the training loop.
      - needs: 'notebook_launcher'
        text: '`notebook_launcher` forks, so no cell before it may touch CUDA. Move all code that uses CUDA into the training function, and restart the kernel.'
      - needs: '\bgunicorn\b'
        text: Gunicorn forks its workers. Start it without `--preload`, so that each loads the model itself.
      - needs: '\bnum_proc ?='
        text: With `num_proc`, `datasets` forks. Leave that argument out of the call that uses the GPU.
      - needs: 'set_start_method\(\W?spawn'
        text: '`set_start_method` does not reach a server or library that forks by itself. Use the GPU only after the fork, by loading the model inside the worker.'
      - when: {environment: [notebook, colab]}
        text: Restart the kernel, and let no cell touch CUDA before the one that starts the processes. Even `torch.cuda.is_available()` counts as using CUDA.
      - Put `torch.multiprocessing.set_start_method("spawn", force=True)` first under your script's `if __name__ == "__main__":`, so that new processes start afresh. Even `torch.cuda.is_available()` counts as using CUDA.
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
