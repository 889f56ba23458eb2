id: executable-stack
title: This PyTorch build asks for an executable stack, which your system refuses
about: torch
match: 'cannot enable executable stack'
unless_near: '(?:ctranslate2|onnxruntime|jaxlib|xla_extension|tensorflow|paddle)\S*: cannot enable'
when: {about_torch: true}
fix: glibc 2.41 and later no longer grant one, and newer torch builds do not ask for it, so upgrade torch. If the version is fixed, run `patchelf --clear-execstack` on that library in your own environment, or use a container with an older glibc.
labels: 'install: system'
canonical: https://github.com/conda-forge/pytorch-cpu-feedstock/issues/350
examples:
  match: 'ImportError: libtorch_cpu.so: cannot enable executable stack as shared object requires: Invalid argument'
  no_match: |
    import torch, ctranslate2
    ImportError: libctranslate2-d3638643.so.4.4.0: cannot enable executable stack as shared object requires: Invalid argument
