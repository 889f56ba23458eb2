id: glibc-too-old
title: This Linux is too old for a prebuilt library
about: torch
match:
  - 'GLIBC_2\.[\d.]+\W{0,3}not found'
  - pattern: 'undefined reference to \W?\w+@+GLIBC_2\.\d+'
    near: 'libtorch|libc10'
    example: 'libtorch/lib/libtorch_cpu.so: undefined reference to `powf@GLIBC_2.27'''
when: {about_torch: true}
unless_near: '\bnode\d*(?:/bin/node)?: /lib|required by \S*/node\)'
consequences: ['requires (?:either )?.(?:pyg-lib|torch-sparse)']
fix:
  - first:
      - when: {culprit: true}
        text: A binary in {the_culprit} needs a newer C library than this system's glibc {glibc}.
      - The library needs a newer C library than this system's glibc {glibc}.
      - The library needs a newer C library than this system's (`ldd --version` shows it).
  - Use a newer system or a container, build that package from source here, or stay on an older release of it; torch's own wheels need glibc 2.28 from 2.7 on. Do not upgrade glibc by hand, which can leave the machine unusable.
labels: 'install: system'
canonical: https://github.com/pytorch/pytorch/issues/26467
examples:
  match: "ImportError: /lib64/libc.so.6: version `GLIBC_2.28' not found (required by /env/torch/lib/libtorch_cpu.so)"
  no_match:
    - "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.20' not found (required by /env/torch/lib/libtorch.so)"
    - |
      The torch CI job fails.
      /opt/runner/node20/bin/node: /lib64/libc.so.6: version `GLIBC_2.28' not found
