id: windows-spawn-main-guard
title: The script starts processes without a main guard
about: python
match:
  - 'attempt has been made to start a new process before(?: the current process has finished)?|has finished its bootstrapping phase|forgotten to use the proper idiom|freeze_support\(\)\W{1,2} line can be omitted'
  # A paste often stops before the message.
  - pattern: '_check_not_importing_main\(\)'
    example: |
      File "C:\Python311\Lib\multiprocessing\spawn.py", line 158, in get_preparation_data
        _check_not_importing_main()
  # The worker prints the message, and an IDE may show only its parent's end.
  - pattern: 'BrokenPipeError: \[Errno 32\]'
    near: 'ForkingPickler\(file, protocol\)\.dump'
    when: {os: windows}
    unless: '__name__ ?== ?.__main__|, in main\b|paging file|WinError 1455|MemoryError'
    needs: 'dataloader|iter\(\w*loader'
    example: |
      File "C:\proj\train.py", line 73, in <module>
        batches = iter(loader)
        ForkingPickler(file, protocol).dump(obj)
      BrokenPipeError: [Errno 32] Broken pipe
any: [{when: {about_torch: true}}, {unless: '{other_library}'}]
consequences: ['DataLoader worker \(pid', 'BrokenPipeError', 'EOFError', '_queue\.Empty', 'ConnectionResetError']
causes:
  # The message shows a guard too, with `freeze_support()` under it.
  - id: has-guard
    needs: 'if __name__ ?== ?.__main__.:(?=\s+\w)(?![\s\S]{0,200}freeze_support)'
    mode: label
    labels: 'install: unclear'
    examples: |
      if __name__ == "__main__":
          train()

      RuntimeError: An attempt has been made to start a new process before the current process has finished its bootstrapping phase.
fix:
  - first:
      - 'Each worker process imports `{main_script}` again, and so would start workers of its own. Move the work at its top level into a function, and call that under a guard:'
      - 'Each worker process imports your script again, and so would start workers of its own. Move the work at its top level into a function, and call that under a guard:'
  - |
    ```python
    if __name__ == "__main__":
        main()
    ```
  - first:
      - {needs: 'ultralytics', text: '`workers=0` also avoids it, but loads data more slowly.'}
      - {needs: 'dataloader', text: '`num_workers=0` also avoids it, but loads data more slowly.'}
labels: usage
related: https://github.com/pytorch/pytorch/issues/5858
examples:
  match: |
    RuntimeError:
            An attempt has been made to start a new process before the
            current process has finished its bootstrapping phase.
  no_match:
    - "AttributeError: Can't pickle local object 'main.<locals>.collate'"
    - 'RuntimeError: DataLoader worker (pid(s) 1234) exited unexpectedly'
