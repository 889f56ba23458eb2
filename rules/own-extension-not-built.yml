id: own-extension-not-built
title: The package is there, but its compiled part was never built
about: torch
match:
  - pattern: 'No module named\W{1,4}vllm\._C\b|_OpNamespace. ._C. object has no attribute'
    with: {built: vllm}
    never: {os: windows}
    needs: 'No module named\W{1,4}vllm\._C'  # Otherwise it is built, and lacks one operator.
    example: "ModuleNotFoundError: No module named 'vllm._C'"
  - pattern: 'name .vllm_(?:cache_)?ops. is not defined'  # Some releases swallow the failed import.
    with: {built: vllm}
    example: "NameError: name 'vllm_cache_ops' is not defined"
  - pattern: '_impl: implementation for device cuda:\d+ not found'
    with: {built: mmcv}
    example: 'RuntimeError: nms_impl: implementation for device cuda:0 not found.'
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
    with: {built: deformable-attention}
    example: "ModuleNotFoundError: No module named 'MultiScaleDeformableAttention'"
  - pattern: 'No module named\W{1,4}[\w.]{0,80}monotonic_align\.(?:core|monotonic_align)'
    with: {built: monotonic-align}
    example: "ModuleNotFoundError: No module named 'monotonic_align.monotonic_align'"
  - pattern: 'No module named\W{1,4}(?:diff_gaussian_rasterization|simple_knn)\b'
    with: {built: gaussian-splatting}
    example: "ModuleNotFoundError: No module named 'diff_gaussian_rasterization'"
  - pattern: 'RuntimeError: (?:\w+ is |Detectron2 is )?not compiled with GPU support'
    with: {built: without-cuda}
    never: {other_hardware: true}
    example: 'RuntimeError: Not compiled with GPU support.'
  # Any other module that is named as compiled ones are.
  - pattern: 'No module named|cannot import name\W{1,4}\w{0,60}_(?:C|ext|cuda|cpp)\b'
    any: [{when: {compiled_part: true}}, {when: {missing: false}, near: 'name\W{1,4}_C\b', unless_near: 'torch[\\/]'}]
    never: {module_owner: python, missing_package: [torch, _c, google, vllm, mmcv, fused_layer_norm_cuda, amp_c, apex_c, fused_adam_cuda, fused_weight_gradient_mlp_cuda, simple_knn, diff_gaussian_rasterization]}
    example: "ImportError: cannot import name '_C' from 'detectron2' (/proj/detectron2/detectron2/__init__.py)"
unless_near: 'OK to ignore|undefined symbol|DLL load failed'
causes:
  - id: vllm
    when: {built: vllm}
    fix:
      - Python is importing a vLLM that has no `vllm._C`. If you started Python in a vLLM checkout or in its parent folder, start it from another folder, so that it finds the installed vLLM.
      - text: 'To use the checkout itself, build it there:'
        run: {options: -e .}
    canonical: https://github.com/vllm-project/vllm/issues/1814
    examples: "ModuleNotFoundError: No module named 'vllm._C'"
  - id: mmcv
    when: {built: mmcv}
    title: This mmcv lacks its compiled operators
    fix:
      - first:
          - when: {asked_by: itself, asker_installed: false}
            text: Python imports a checkout of mmcv that is not built. Build it there, which needs the CUDA toolkit.
            run: [{install: setuptools<82 ninja}, {options: --no-build-isolation -e .}]
          - any: [{when: {mmcv: '<2'}}, {needs: 'mmcv.full'}]
            text: In mmcv 1.x, only the `mmcv-full` package has them. `mim` takes the wheel for {your_torch}, or builds it if there is none.
            run: [{uninstall: mmcv mmcv-full}, {install: openmim}, {python: -m mim install mmcv-full --no-cache-dir}]
          - text: '`mim` takes the wheel for {your_torch}, or builds it if there is none. If the code needs mmcv 1.x, replace `"mmcv<2.2"` with `mmcv-full` in the last command.'
            run: [{uninstall: mmcv mmcv-lite}, {install: openmim}, {python: '-m mim install --no-cache-dir "mmcv<2.2"'}]
    examples: "ModuleNotFoundError: No module named 'mmcv._ext'"
  - id: groundingdino
    when: {built: groundingdino}
    title: GroundingDINO was installed without its CUDA operators
    fix:
      - first:
          - when: {other_hardware: true}
            text: They are written for NVIDIA cards. On your machine, run the model on the `cpu` device, which does not need them.
          - text: Its build silently skips them unless it finds the CUDA toolkit and a CUDA build of torch. Set `CUDA_HOME` to the toolkit's folder. Then go to GroundingDINO's folder, and delete the `build` folder there.
            run: {options: --no-build-isolation -e .}
      - when: {environment: docker}
        text: '`docker build` sees no GPU, so in a Dockerfile first set `TORCH_CUDA_ARCH_LIST` to your card''s capability, such as `8.6`.'
    examples: 'Title: Failed to load custom C++ ops. Running on CPU mode Only!'
  - id: without-cuda
    when: {built: without-cuda}
    title: An extension was built without its CUDA operators
    fix: Its build leaves them out, without an error, unless it sees the CUDA toolkit and a GPU. Delete the `build` folder of {the_culprit}, set `FORCE_CUDA=1`, set `CUDA_HOME` to the toolkit's folder, and install it again with `pip install --no-build-isolation --no-cache-dir`.
    examples: 'RuntimeError: nms is not compiled with GPU support'
  - id: apex
    when: {built: apex}
    title: This apex was built without its C++ and CUDA extensions
    fix: Uninstall apex, and build it again with both extensions. Use the command for your pip version in [apex's README](https://github.com/NVIDIA/apex#installation). Flags from older guides are ignored without an error.
    canonical: https://github.com/NVIDIA/apex/issues/499
    examples: "ModuleNotFoundError: No module named 'amp_C'"
fix:
  - first:
      - when: {built: deformable-attention, posix: true}
        text: Build the `ops` folder that holds `make.sh`, from the root of the checkout. That needs the CUDA toolkit.
        run: {options: '--no-build-isolation "$(dirname "$(find . -path "*/ops/make.sh" | head -1)")"'}
      - when: {built: deformable-attention}
        text: Go to the `ops` folder that holds `make.sh`, often `models/ops`, and build it there. That needs the CUDA toolkit.
        run: {options: --no-build-isolation .}
      # Only a `setup.py` inside the folder builds into a second one of the same name.
      - when: {built: monotonic-align}
        near: 'from \.core import'
        text: Build `monotonic_align` with the `setup.py` in the project's top folder.
        run: {python: setup.py build_ext --inplace}
      - when: {built: monotonic-align, missing_package: monotonic_align}
        text: Build `monotonic_align`, starting from the project's top folder.
        run: [cd monotonic_align, mkdir monotonic_align, {python: setup.py build_ext --inplace}, cd ..]
      - when: {built: monotonic-align}
        text: Go to the `monotonic_align` folder that holds `core.pyx`, and build it there.
        run: [mkdir monotonic_align, {python: setup.py build_ext --inplace}]
      - when: {built: gaussian-splatting}
        text: Build the two CUDA submodules from the project's top folder. That needs the CUDA toolkit.
        run: [git submodule update --init --recursive, {options: --no-build-isolation ./submodules/diff-gaussian-rasterization ./submodules/simple-knn}]
      - when: {missing_distribution: [flash-attn, mamba-ssm, causal-conv1d]}
        text: Build it against your torch, which needs the CUDA toolkit.
        run: {install: '{missing_distribution}', options: --force-reinstall --no-deps --no-build-isolation --no-cache-dir}
      - when: {module_place: installed}
        text: The installed `{missing_package}` has no `{missing_name}`. Install it again from its source with `pip install --no-build-isolation -v`, so that the build sees your torch, and read the log for the part that it skips.
      - text: Build `{missing_name}` in place, against your torch. Go to the folder that holds its `setup.py`.
        run: {options: --no-build-isolation -e .}
      - Install torch first, then install the package from its source with `pip install --no-build-isolation -v`, and read the log for the part that it skips.
labels: 'install: compiling'
examples:
  no_match:
    - "ModuleNotFoundError: No module named 'torch._C'"
    - 'WARNING 05-01 _custom_ops.py:14] Failed to import from vllm._C with ModuleNotFoundError("No module named ''vllm._C''")'
