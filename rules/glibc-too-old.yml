id: glibc-too-old
title: This Linux is too old for a prebuilt library
about: torch
match:
  - 'GLIBC_2\.[\d.]+\W{0,3}not found'
  - pattern: 'undefined reference to \W?\w+@+GLIBC_2\.\d+'
    near: 'libtorch|libc10'
    example: 'libtorch/lib/libtorch_cpu.so: undefined reference to `powf@GLIBC_2.27'''
any: [{when: {about_torch: true}}, {when: {exception: [importerror, oserror], culprit: true}}]
unless_near: '\bnode\d*(?:/bin/node)?: /lib|required by \S*/node\)'
consequences: ['requires (?:either )?.(?:pyg-lib|torch-sparse)']
fix:
  - first:
      - when: {culprit: true}
        text: A binary in {the_culprit} needs a newer C library than this system's glibc {glibc}.
      - The library needs a newer C library than this system's glibc {glibc}.
      - The library needs a newer C library than this system's (`ldd --version` shows it).
  - first:
      - near: 'required by \S*/flash_attn_2_cuda'
        text: The prebuilt wheels of flash-attn 2.8 and later need glibc 2.32. Compile it here instead, which needs the CUDA toolkit and is slow.
        run:
          - set: FLASH_ATTENTION_FORCE_BUILD=TRUE
          - {install: flash-attn, options: --force-reinstall --no-deps --no-build-isolation --no-cache-dir}
      - near: 'GLIBC_2\.(?:1[89]|2[0-8])\W+not found \(required by \S*-packages/torch/'
        never: {torch_bounds: true, torch: '<2.6', python: '>=3.14'}
        text: The last torch for systems before glibc 2.28 is 2.6.0.
        run: {install: torch==2.6.0, options: --force-reinstall}
      - near: 'required by /opt/rocm'
        text: These ROCm packages are for a later release of your distribution. Remove them with `amdgpu-uninstall`, and install the ones that AMD lists for your release, or for the Ubuntu that it is based on.
      - Use a newer system or a container, build that package from source on this machine, or install an older release of it.
  - Do not upgrade glibc by hand, which can leave the machine unusable.
labels: 'install: system'
canonical: https://github.com/pytorch/pytorch/issues/26467
examples:
  match: "ImportError: /lib64/libc.so.6: version `GLIBC_2.28' not found (required by /env/torch/lib/libtorch_cpu.so)"
  no_match:
    - "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.20' not found (required by /env/torch/lib/libtorch.so)"
    - |
      The torch CI job fails.
      /opt/runner/node20/bin/node: /lib64/libc.so.6: version `GLIBC_2.28' not found
