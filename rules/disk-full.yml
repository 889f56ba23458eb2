id: disk-full
title: A disk filled up during the install
about: python
match:
  - pattern: 'No space left on device|Disk quota exceeded|\[WinError 112\]|\(os error (?:28|112|122)\)|\[Errno (?:28|122)\]|not enough space on the disk|磁盘空间不足|设备上没有空间'
    # A disk that a program fills with its own output is no fault of the install.
    any:
      - near: 'Could not install packages|\bpip3? install|pip[\\/]_|Failed to (?:download|extract|install)|Installing collected|Downloading \S+\.whl|file_download\.py|\.cache[\\/]+(?:huggingface|torch|uv|pip)'
      - near: 'CAS service error|snapshot_download'
      - needs: '\A.*\binstall'
      - when: {through: [pip, huggingface-hub]}
    unless_near: '/dev/shm|</torch_|NCCL WARN|posix_fallocate|SemLock|inotify'
    example: 'ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device'
  # The download goes ahead after this warning, and may well succeed.
  - pattern: 'Not enough free disk space to download the file'
    needs: '\A.*(?:space|disk|storage|空间)|No space left on device'
    example: |
      Title: Warning about disk space
      UserWarning: Not enough free disk space to download the file. The expected file size is: 9976.57 MB.
  - pattern: 'NoSpaceLeftError'
    example: 'NoSpaceLeftError: No space left on devices.'
consequences: ['No module named|Failed to (?:download|extract|install)|Can.t load the']
outranks: [no-matching-distribution]
causes:
  - id: model
    any: [{near: '\.cache[\\/]+huggingface|huggingface_hub[\\/]|file_download\.py|free disk space to download|CAS service error|snapshot_download'}, {when: {through: huggingface-hub}}]
    unless_near: 'Could not install packages'
    title: The disk that holds the model cache is full
    fix:
      - first:
          - when: {posix: true}
            never: {environment: [notebook, colab]}
            text: 'Models go to `~/.cache/huggingface`, whichever disk the program is on. From a folder on a larger disk, run this, then start the program in the same terminal:'
            run: export HF_HUB_CACHE="$PWD/hf-cache" HF_XET_CACHE="$PWD/hf-cache/xet"
          - Models go to `.cache/huggingface` in your home folder, whichever disk the program is on. Set `HF_HUB_CACHE` to a folder on a larger disk before Python starts.
    canonical: https://huggingface.co/docs/huggingface_hub/package_reference/environment_variables
    examples: |
      File "/env/lib/python3.11/site-packages/huggingface_hub/file_download.py", line 452, in http_get
      OSError: [Errno 28] No space left on device
  - id: docker-build
    needs: 'docker (?:buildx )?build|failed to solve:'
    title: Docker's own storage is full
    fix:
      - {text: 'This frees the build cache, and touches no image or container:', run: docker builder prune -f}
      - Add `--no-cache-dir` to `pip install`, so that the image does not also store a copy of each wheel.
    canonical: null
    examples: |
      docker build .
      ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device
  - id: conda
    near: NoSpaceLeftError
    fix: {text: 'conda keeps a copy of every package that it has downloaded. Clear those, then repeat the install:', run: conda clean -y --tarballs --index-cache}
    canonical: null
    examples: 'NoSpaceLeftError: No space left on devices.'
  - id: uv
    near: 'os error \d'
    fix:
      - first:
          - when: {posix: true}
            text: 'uv unpacks every wheel into its cache, in your home folder. From a folder with several GB free, run this, then repeat the install in the same terminal:'
            run: export UV_CACHE_DIR="$PWD/uv-cache"
          - uv unpacks every wheel into its cache, in your home folder. Set `UV_CACHE_DIR` to a folder on a disk with several GB free, and repeat the install.
    canonical: null
    examples: 'error: Failed to download `torch==2.5.1`: No space left on device (os error 28)'
  - id: windows
    when: {os: windows}
    fix:
      - text: 'pip unpacks on drive C, wherever you install to, and torch takes several GB there. From a folder on a drive with room, run this, then repeat the install in the same terminal:'
        run: [mkdir pip-tmp, {set: TMPDIR=pip-tmp}, {set: PIP_NO_CACHE_DIR=1}]
    examples: 'ERROR: Could not install packages due to an OSError: [WinError 112] There is not enough space on the disk'
fix:
  - text: 'pip unpacks into the temporary folder, which is often small even when the disk is not. From a folder with several GB free, run this, then repeat the install in the same terminal:'
    run: [mkdir -p pip-tmp, 'export TMPDIR="$PWD/pip-tmp" PIP_NO_CACHE_DIR=1']
  - first:
      - {any: [{when: {accelerator: none}}, {needs: '\bcpu.only\b'}], text: 'Without a GPU, install torch first with `--index-url https://download.pytorch.org/whl/cpu`. That build leaves out several GB of NVIDIA libraries.'}
      - {near: 'quota|Errno 122', text: 'A quota usually covers your home folder, so put the environment outside it too.'}
      - If it fails again, `df -h /tmp ~ .` shows which disk is full.
labels: 'install: system'
canonical: https://github.com/pypa/pip/issues/5816
examples:
  no_match:
    - 'RuntimeError: unable to write to file </torch_18692_1954506624>: No space left on device (28)'
    - |
      File "train.py", line 80, in save_checkpoint
      OSError: [Errno 28] No space left on device
