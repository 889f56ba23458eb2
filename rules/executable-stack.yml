id: executable-stack
title: This PyTorch build asks for an executable stack, which your system refuses
about: torch
match: 'cannot enable executable stack'
unless_near: '(?:ctranslate2|onnxruntime|jaxlib|xla_extension|tensorflow|paddle)\S*: cannot enable'
when: {about_torch: true}
fix:
  - first:
      - near: 'libtorch_cpu\.so: cannot enable'
        text: glibc 2.41 and later no longer allow an executable stack, and torch does not need one. The commands below remove the request from your copy of torch.
        run:
          - install: patchelf>=0.18
          - patchelf --clear-execstack "$(python -c "import importlib.util as u; print(u.find_spec('torch').submodule_search_locations[0])")/lib/libtorch_cpu.so"
      - glibc 2.41 and later no longer allow an executable stack. Run `patchelf --clear-execstack` (0.18 or later) on the library that the message names, in your own environment.
  - Newer torch builds do not ask for it, so an upgrade also works.
labels: 'install: system'
canonical: https://github.com/conda-forge/pytorch-cpu-feedstock/issues/350
examples:
  match: 'ImportError: libtorch_cpu.so: cannot enable executable stack as shared object requires: Invalid argument'
  no_match: |
    import torch, ctranslate2
    ImportError: libctranslate2-d3638643.so.4.4.0: cannot enable executable stack as shared object requires: Invalid argument
