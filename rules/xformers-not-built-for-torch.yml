id: xformers-not-built-for-torch
title: xformers was built for a different PyTorch
about: torch
match:
  - 'xFormers wasn.?t buil[dt] with CUDA|xFormers can.?t load C\+\+ ?/ ?CUDA ext|xFormers was built for a different version|No such operator xformers::'
  # It reaches into torch's private names, which the tables do not have.
  - pattern: 'cannot import name|No module named|has no attribute'
    when: {asker: xformers, missing_package: torch}
    never: {skew: true, missing: package}
    example: |
      File "/env/site-packages/xformers/ops/fmha/flash3.py", line 10, in <module>
      ImportError: cannot import name '_flash_attention_backward_flop' from 'torch.utils.flop_counter'
# With a CPU torch, torch is the wrong one.
never: {accelerator: apple, build: cpu}
consequences: ['No operator found for', 'xformers']
outranks: [gpu-lacks-feature]
causes:
  - id: other-hardware
    when: {other_hardware: true}
    title: This xformers is built for NVIDIA's GPUs
    fix:
      - first:
          - {never: {needed: xformers}, text: 'Uninstall xformers, as most programs then use PyTorch''s own attention.', run: {uninstall: xformers}}
          - This program does not start without it, so you need a build of xformers for your hardware, or an option that selects another attention.
    examples: |
      On a Radeon RX 7900 XT:
      xFormers wasn't build with CUDA support
fix:
  - first:
      - all:
          - {text: '{your_torch} goes with xformers {matching_xformers}.', run: '{xformers_command}'}
          - Or uninstall xformers, if the program can use PyTorch's own attention.
        when: {xformers_command: true, matching_xformers: true}
      - {needs: 'enable_xformers_memory_efficient_attention\(', never: {torch: '<2'}, text: 'Delete the `enable_xformers_memory_efficient_attention()` call. From torch 2 on, diffusers uses PyTorch''s own attention, which does the same work.'}
      - all:
          - {text: 'Its kernels load only with the torch release and CUDA variant that they were built for. Uninstall xformers, as most programs then use PyTorch''s own attention.', run: {uninstall: xformers}}
          - {needs: '--xformers\b', text: 'Also remove `--xformers` from the launch options, or the web UI will install it again.'}
          - If this program needs xformers, install it from the index that your torch came from, and name your torch's version in the same command, so that torch is not replaced.
labels: 'install: packages'
examples:
  match:
    - |
      NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:
      `cutlassF` is not supported because:
          xFormers wasn't build with CUDA support
    - |
      WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions. xFormers was built for:
          PyTorch 2.3.0+cu121 with CUDA 1201 (you have 2.1.2+cu121)
  no_match:
    - "No module 'xformers'. Proceeding without it."
    - |
      WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions.
      KeyError: 'input_ids'
