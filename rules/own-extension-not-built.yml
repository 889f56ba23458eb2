id: own-extension-not-built
title: The package is there, but its compiled part was never built
about: torch
match:
  - pattern: 'No module named\W{1,4}vllm\._C\b|_OpNamespace. ._C. object has no attribute'
    with: {built: vllm}
    never: {os: windows}
    needs: 'No module named\W{1,4}vllm\._C'  # Otherwise it is built, and lacks one operator.
    example: "ModuleNotFoundError: No module named 'vllm._C'"
  - pattern: 'No module named\W{1,4}mmcv\._ext'
    with: {built: mmcv}
    example: "ModuleNotFoundError: No module named 'mmcv._ext'"
  - pattern: 'name ._C. is not defined'
    with: {built: groundingdino}
    needs: 'Failed to load custom C\+\+ ops|ms_deform_attn|grounding.?dino'
    unless_near: 'torch[\\/]+__init__'
    example: |
      File "/proj/groundingdino/models/ms_deform_attn.py", line 53, in forward
      NameError: name '_C' is not defined
  - pattern: 'Failed to load custom C\+\+ ops\. Running on CPU mode Only'
    with: {built: groundingdino}
    example: 'Title: Failed to load custom C++ ops. Running on CPU mode Only!'
  - pattern: 'No module named\W{1,4}(?:fused_layer_norm_cuda|amp_C|apex_C|fused_adam_cuda|fused_weight_gradient_mlp_cuda)\b'
    with: {built: apex}
    example: "ModuleNotFoundError: No module named 'fused_layer_norm_cuda'"
  - pattern: 'No module named\W{1,4}MultiScaleDeformableAttention|Please compile MultiScaleDeformableAttention'
    with: {how: 'In the `ops` folder that holds `make.sh` (often `models/ops`), run `sh make.sh`. It needs the CUDA toolkit.'}
    example: "ModuleNotFoundError: No module named 'MultiScaleDeformableAttention'"
  - pattern: 'No module named\W{1,4}[\w.]{0,80}monotonic_align\.(?:core|monotonic_align)'
    with: {how: 'In the `monotonic_align` folder, run `mkdir monotonic_align` and then `python setup.py build_ext --inplace`.'}
    example: "ModuleNotFoundError: No module named 'monotonic_align.monotonic_align'"
  - pattern: 'No module named\W{1,4}(?:diff_gaussian_rasterization|simple_knn)\b'
    with: {how: 'Install each folder under `submodules` by its path, with `--no-build-isolation`. That needs the CUDA toolkit. If they are empty, run `git submodule update --init --recursive` first.'}
    example: "ModuleNotFoundError: No module named 'diff_gaussian_rasterization'"
  # Any other module that is named as compiled ones are.
  - pattern: 'No module named|cannot import name\W{1,4}_(?:C|ext)\b'
    any: [{when: {compiled_part: true}}, {when: {missing: false}, near: 'name\W{1,4}_C\b', unless_near: 'torch[\\/]'}]
    never: {missing_package: [torch, _c, vllm, mmcv, fused_layer_norm_cuda, amp_c, apex_c, fused_adam_cuda, fused_weight_gradient_mlp_cuda, simple_knn]}
    example: "ImportError: cannot import name '_C' from 'detectron2' (/proj/detectron2/detectron2/__init__.py)"
unless_near: 'OK to ignore|undefined symbol|DLL load failed'
causes:
  - id: vllm
    when: {built: vllm}
    fix:
      - Python is importing a vLLM that has no `vllm._C`. If you started it inside a checkout of vLLM, start it from another folder, so that it finds the installed one.
      - text: 'To use the checkout itself, build it there:'
        run: {options: -e .}
    canonical: https://github.com/vllm-project/vllm/issues/1814
    examples: "ModuleNotFoundError: No module named 'vllm._C'"
  - id: mmcv
    when: {built: mmcv}
    title: This mmcv has no compiled operators
    fix: Uninstall every `mmcv`, `mmcv-lite` and `mmcv-full`, and install the build for {your_torch} with `mim install mmcv` (for 1.x, `mim install mmcv-full`). Do not start Python inside a checkout of mmcv that you have not built.
    examples: "ModuleNotFoundError: No module named 'mmcv._ext'"
  - id: groundingdino
    when: {built: groundingdino}
    title: GroundingDINO was installed without its CUDA operators
    fix:
      - first:
          - when: {other_hardware: true}
            text: They are written for NVIDIA cards. On your machine, run the model on the `cpu` device, which does not need them.
          - text: Its build leaves them out, without an error, unless it finds the CUDA toolkit and a CUDA torch. Set `CUDA_HOME` to the toolkit, go to GroundingDINO's folder and delete `build`.
            run: {options: --no-build-isolation -e .}
    examples: 'Title: Failed to load custom C++ ops. Running on CPU mode Only!'
  - id: apex
    when: {built: apex}
    title: This apex was built without its C++ and CUDA extensions
    fix: Uninstall it and build it again with both, by the command for your pip in [apex's README](https://github.com/NVIDIA/apex#installation). Flags from older guides are ignored without an error.
    canonical: https://github.com/NVIDIA/apex/issues/499
    examples: "ModuleNotFoundError: No module named 'amp_C'"
fix:
  - first:
      - '{how}'
      - when: {missing_distribution: [flash-attn, mamba-ssm, causal-conv1d]}
        text: Build it against your torch, which needs the CUDA toolkit.
        run: {install: '{missing_distribution}', options: --force-reinstall --no-deps --no-build-isolation --no-cache-dir}
      - when: {module_place: installed}
        text: The installed `{missing_package}` has no `{missing_name}`. Install it again from its source with `--no-build-isolation -v`, so that the build sees your torch, and read the log for the part that it skips.
      - text: Build `{missing_name}` in place, against your torch. Go to the folder that holds its `setup.py`.
        run: {options: --no-build-isolation -e .}
      - Install torch first, then install the package from its source with `--no-build-isolation -v`, and read the log for the part that it skips.
labels: 'install: compiling'
examples:
  no_match:
    - "ModuleNotFoundError: No module named 'torch._C'"
    - 'WARNING 05-01 _custom_ops.py:14] Failed to import from vllm._C with ModuleNotFoundError("No module named ''vllm._C''")'
