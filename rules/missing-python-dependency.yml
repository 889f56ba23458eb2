id: missing-python-dependency
title: A package that this needs is not installed
about: python
match:
  - pattern: 'No module named'
    when: {missing: package}
    any:
      # A project's own package, which also installs from the index, is not one of its dependencies.
      - when: {module_owner: library}
      - when: {module_owner: unknown, complained_of: true}
        never: {compiled_part: true, misspelt: true}
        unless_near: 'No module named\W{1,4}[_]|apt_pkg'  # In a screenshot a bare underscore is optional.
    example: "ModuleNotFoundError: No module named 'cv2'"
  - pattern: 'No module named\W{1,4}google(?:\.protobuf)?(?![\w.])'
    with: {absent: google.protobuf}
    near: 'protobuf|_pb2'
    example: "ModuleNotFoundError: No module named 'google.protobuf'"
  # Libraries' own words for it.
  - pattern: 'the package (?P<absent>flash_attn) seems to be not installed'
    example: 'ImportError: FlashAttention2 has been toggled on, but it cannot be used due to the following error: the package flash_attn seems to be not installed.'
  - pattern: 'packages that were not found in your environment: (?P<absent>\w+)|requires the (?P<absent>\w+) (?:library|package) but it was not found'
    never: {missing_package: [pytorch, tensorflow]}
    example: 'ImportError: This modeling file requires the following packages that were not found in your environment: peft.'
  - pattern: 'requires (?P<absent>(?-i:Accelerate))\b|device_map[^\n]{0,60} requires `(?P<absent>accelerate)`|(?P<absent>PEFT) backend is required for this method'
    example: 'ImportError: Using `low_cpu_mem_usage=True` or a `device_map` requires Accelerate'
  - pattern: 'No package metadata was found for (?!The )(?P<absent>[\w-]+)|The .(?P<absent>[\w-]+)\S* distribution was not found and is required'
    never: {module_owner: project}
    example: "PackageNotFoundError: The 'regex!=2019.12.17' distribution was not found and is required by this application."
  - pattern: 'ImportError: (?:Please install (?:torch and )?(?P<demand>(?P<absent>[\w-]+))(?P<range>>=[\d.]+)?|.?(?P<absent>[\w-]+).? (?:is|was) not installed)'
    when: {module_owner: library}
    example: 'ImportError: Please install bitsandbytes to use this quantizer.'
# These have classes of their own.
never: {missing_package: [torch, torchvision, torchaudio, torchgen, triton, pkg_resources, torchcodec]}
# torch only warns of this, and works without NumPy.
unless_near: 'Failed to initialize NumPy'
consequences: 'FlashAttention2 has been toggled on'
fallback: true
causes:
  - id: packaging-slip
    any:
      - when: {asker_is_project: true}
        needs: '\A.*(?:docker|image\b|container|dependenc|requirement|release)'
      - needs: '\A.*(?:(?:docker|runtime) image|container|(?:missing|undeclared|add) [^\n]{0,40}(?:to|from|in) (?:the )?(?:requirements|setup\.py|pyproject))'
    mode: label
    labels: 'install: unclear'
    examples: |
      Title: The runtime image lacks a module
      ModuleNotFoundError: No module named 'boto3'
  # Installing one of these would replace torch, or takes a build for this very machine.
  - id: no-plain-install
    any:
      - when: {missing_distribution: [vllm, sglang, sgl-kernel, flashinfer-python, torch-npu, torch-directml, torchtext]}
      - when: {missing_distribution: [flash-attn, sageattention, xformers, mamba-ssm, causal-conv1d], other_hardware: true}
      - when: {missing_package: cupy}
    mode: label
    labels: 'install: unclear'
    examples: "ModuleNotFoundError: No module named 'vllm'"
  - id: in-build
    when: {in_build: true, missing_distribution: true}
    title: The build needs {missing_distribution}, and cannot see it
    fix:
      - text: Install it, then repeat your install command with `--no-build-isolation`.
        run: {install: '{missing_distribution} wheel'}
    examples: |
      File "/tmp/pip-install-ab12/myops_0123/setup.py", line 9, in <module>
      ModuleNotFoundError: No module named 'packaging'
  - id: attention-kernel
    when: {missing_distribution: [flash-attn, sageattention]}
    never: {missing_version: true}
    title: '{missing_distribution} is not installed'
    fix:
      - It is a faster attention that most programs can do without. If there is a setting for it, choose `sdpa` (in transformers, `attn_implementation="sdpa"`).
      - first:
          - {when: {os: windows}, text: 'It has no official wheels for Windows, so to have it you would build it against your torch, with the CUDA toolkit and MSVC.'}
          - text: To have it, you need a recent NVIDIA card and the CUDA toolkit.
            run: {install: '{missing_distribution}', options: --no-build-isolation}
    examples: "ModuleNotFoundError: No module named 'sageattention'"
  - id: from-repository
    when: {missing_repository: true}
    title: '`{missing_package}` is not installed'
    fix:
      - first:
          - when: {missing_package: [clip, segment_anything]}
            text: It comes from its owner's repository. A package of that name on the index is someone else's.
            run: {install: 'git+{missing_repository}'}
          - Install it as {missing_repository} says, unless this project brings its own copy. Do not install it by name, as that may fetch an unrelated package.
    examples: "ModuleNotFoundError: No module named 'detectron2'"
  - id: built-for-torch
    when: {missing_distribution: [xformers, mmcv, torch-scatter, torch-sparse, torch-cluster, torch-spline-conv, pyg-lib]}
    title: '{missing_distribution} is not installed'
    fix:
      - first:
          - {text: 'Install the build that was made for {your_torch}.', never: {missing_distribution: mmcv}, run: '{missing_command}'}
          - It is compiled for one torch and CUDA. Install the version that this project names, as a wheel for {your_torch}, by {missing_distribution}'s own install page.
    examples: "ModuleNotFoundError: No module named 'torch_scatter'"
  - id: known
    when: {missing_distribution: true}
    title: '{missing_distribution} is not installed in the Python that runs this'
    fix:
      - first:
          - when: {missing_distribution: opencv-python, os: linux}
            text: '`cv2` comes from OpenCV. This build needs no system libraries; take `opencv-python` instead if the program opens windows.'
            run: {install: opencv-python-headless}
          - when: {missing_distribution: accelerate}
            text: '{the_asker} needs a recent accelerate.'
            run: {install: accelerate>=0.26}
          - {text: '{the_asker} needs it.', run: {install: '{demanded_pin}'}}
          - {when: {other_import_name: true}, text: '{the_asker} imports it as `{missing_package}`.', run: {install: '{missing_distribution}'}}
          - {text: '{the_asker} needs it.', run: {install: '{missing_distribution}'}}
      - first:
          - {when: {missing_version: true}, text: 'The {missing_distribution} {missing_version} that you list is in another Python.'}
          - If you installed it before, it went into another Python. If more is missing, install this project's requirements the same way.
    examples: "ModuleNotFoundError: No module named 'yaml'"
  # Without a traceback from a checkout, nothing says whose module it is, or that there is a requirements file.
  - id: unknown
    any:
      - {never: {asked_by: source}, unless_near: for custom nodes}
      - when: {in_build: true}
    mode: label
    labels: 'install: unclear'
    examples: "ModuleNotFoundError: No module named 'quokka'"
fix:
  - first:
      - when: {environment: comfyui-portable}
        unless_near: 'custom_nodes'
        text: The Python that runs this has no `{missing_package}`. An update can add requirements, so install them again.
        run: {options: '-r ComfyUI\requirements.txt'}
      - near: 'custom_nodes'
        text: ComfyUI's Python has no `{missing_package}`. Install the `requirements.txt` in this node's folder with that same Python, or reinstall the node in the Manager, and restart.
      - text: The Python that runs this has no `{missing_package}`. Install the project's requirements into it, from the project's folder. An update can add some.
        run: {options: -r requirements.txt}
      - Install this project's requirements with the Python that runs it.
  - Do not install a module by its import name unless the project says so, as that package may be a stranger's.
labels: 'install: packages'
examples:
  match: |
    File "/home/ada/painter/main.py", line 4, in <module>
    ModuleNotFoundError: No module named 'quokka'
  no_match:
    - |
      Title: Failed to initialize NumPy: No module named 'numpy'
    - "ModuleNotFoundError: No module named 'utils'"
    - "ModuleNotFoundError: No module named 'transformer'"
    - "ModuleNotFoundError: No module named 'resource'"
    - "UserWarning: Failed to import the fast path: No module named 'numba'. Falling back to Python."
