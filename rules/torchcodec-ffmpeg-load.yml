id: torchcodec-ffmpeg-load
title: torchcodec cannot load its native library
about: torch
match:
  - {pattern: 'not load (?:lib ?)?torchcodec|of libtorchcodec loading traceback', with: {missing: ffmpeg}}
  - pattern: '(?:Could not (?:load this library:|find module)|Failed to load dynlib/dll) \S*libtorchcodec|libtorchcodec\w*\.dylib[^\n]{0,20}Library not loaded'
    with: {missing: ffmpeg}
    example: 'OSError: Could not load this library: /env/torchcodec/libtorchcodec_core7.so'
outranks: [extension-abi-mismatch, windows-missing-dll, missing-cuda-shared-lib, libstdcxx-too-old]
causes:
  - id: torch-version
    near: 'torchcodec\S*: undefined symbol: _ZN|Symbol not found: __ZN'
    title: torchcodec was built for a different PyTorch
    fix:
      - first:
          - {text: '{your_torch} goes with torchcodec {matching_torchcodec}.', run: '{torchcodec_command}'}
          - Install the torchcodec that its README's table gives for your torch.
    examples: |
      RuntimeError: Could not load libtorchcodec. Likely causes:
      FFmpeg version 7: /env/torchcodec/libtorchcodec_core7.so: undefined symbol: _ZN3c1013MessageLogger6streamB5cxx11Ev
  - id: cuda-build
    near: 'lib(?:npp|nvrtc|cudart)\w*\.so[.\d]*: cannot open'
    title: This torchcodec was built for a CUDA whose libraries are not installed
    fix: Install the same torchcodec release with `pip install --force-reinstall --no-deps --index-url https://download.pytorch.org/whl/cpu`. That build needs none of them, and decodes on the CPU.
    related: null
    examples: |
      RuntimeError: Could not load libtorchcodec. Likely causes:
      FFmpeg version 6: libnppicc.so.12: cannot open shared object file: No such file or directory
  # No FFmpeg makes up for a file of its own.
  - id: incomplete-wheel
    needs: '\b(?:no|lacks?|without|missing) \W?libtorchcodec\w*\.(?:so|dll|dylib)'
    mode: label
    labels: 'install: unclear'
    examples: |
      RuntimeError: Could not load libtorchcodec. Likely causes:
      The wheel lacks libtorchcodec_core5.so.
  - id: windows
    when: {os: windows}
    related: https://github.com/meta-pytorch/torchcodec/issues/1108
    examples: |
      RuntimeError: Could not load libtorchcodec.
      OS: Windows 11
  - id: macos
    when: {os: macos}
    canonical: https://github.com/meta-pytorch/torchcodec/issues/1631
    examples: |
      RuntimeError: Could not load libtorchcodec.
      OS: macOS 15
fix:
  - first:
      - when: {os: windows}
        never: {environment: conda}
        text: 'It needs FFmpeg''s DLLs, in a version that the message lists, and an `ffmpeg.exe` alone is not enough. Install a shared build, and start the program from a new terminal:'
        run: winget install -e --id Gyan.FFmpeg.Shared --version 7.1.1
      - when: {os: macos}
        never: {environment: conda}
        text: 'It needs FFmpeg''s shared libraries, in a version that the message lists, and does not look in Homebrew''s folder. Run this, and start the program from the same terminal:'
        run: [brew install ffmpeg, {set: DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib}]
      - when: {environment: conda}
        text: 'It needs FFmpeg''s shared libraries. With the environment activated, install a version that every torchcodec accepts:'
        run: '{conda} install -y -c conda-forge "ffmpeg<8"'
      - when: {posix: true}
        text: 'It needs FFmpeg''s shared libraries, and a static `ffmpeg` program is not enough. {system_where}, run:'
        run: '{system_command}'
      - It needs FFmpeg's shared libraries, in a version that the message lists, and an `ffmpeg` program alone is not enough. Install them with your system's package manager, or with `conda install -c conda-forge ffmpeg`.
  - first:
      - when: {wrong_torchcodec: true, torch: '<2.12'}  # From there on, one torchcodec serves many.
        text: You also have torchcodec {torchcodec}, but torch {torch} needs torchcodec {matching_torchcodec}.
      - when: {torchcodec: false, torch: '<2.12'}
        text: If a shared FFmpeg is there already, check the versions, as torch {torch} goes with torchcodec {matching_torchcodec}.
      - when: {torchcodec: false}
        never: {torch: '>=2.12'}
        text: If a shared FFmpeg is there already, check that your torchcodec goes with your torch, by the table in its README.
labels: 'install: packages'
related: https://github.com/meta-pytorch/torchcodec/issues/912
examples:
  match: 'RuntimeError: Could not load libtorchcodec. Likely causes:'
  no_match: "ImportError: To support decoding audio data, please install 'torchcodec'."
