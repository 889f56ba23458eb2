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
        never: {compiled_part: true, misspelt: true, missing_package: google}
        unless_near: 'No module named\W{1,4}[_]|apt_pkg'  # In a screenshot a bare underscore is optional.
    example: "ModuleNotFoundError: No module named 'cv2'"
  - pattern: 'No module named\W{1,4}google(?![\w.])'
    with: {absent: google.protobuf}
    near: 'protobuf|_pb2'
    example: |
      from google.protobuf import descriptor
      ModuleNotFoundError: No module named 'google'
  # Libraries' own words for it.
  - pattern: 'the package (?P<absent>flash_attn) seems to be not installed'
    example: 'ImportError: FlashAttention2 has been toggled on, but it cannot be used due to the following error: the package flash_attn seems to be not installed.'
  - pattern: 'packages that were not found in your environment: (?P<absent>\w+)(?P<also_absent>(?:, \w+){0,8})|requires the (?P<absent>\w+) (?:library|package) but it was not found'
    never: {missing_package: [pytorch, tensorflow]}
    example: 'ImportError: This modeling file requires the following packages that were not found in your environment: peft.'
  - pattern: 'requires (?P<absent>(?-i:Accelerate))\b|device_map[^\n]{0,140} requires `(?P<absent>accelerate)`|(?P<absent>PEFT) backend is required for'
    example: 'ImportError: Using `low_cpu_mem_usage=True` or a `device_map` requires Accelerate'
  - pattern: 'Error: Requirement .(?P<demand>(?P<absent>[\w-]+)(?:\[\w+\])?)(?P<range>[<>=][\d.,<>=]*\d)?. not met'
    example: "ModuleNotFoundError: Requirement 'jsonargparse[signatures]>=4.27.7' not met. HINT: Try running `pip install -U 'jsonargparse[signatures]>=4.27.7'`"
  - pattern: 'Could not find a backend to open'
    near: 'pip install imageio\[ffmpeg\]'
    with: {absent: imageio_ffmpeg}
    example: |
      ValueError: Could not find a backend to open `out.mp4`` with iomode `wI`.
      FFMPEG:  pip install imageio[ffmpeg]
  - pattern: 'Unable to find a usable engine; tried using: .(?P<absent>pyarrow)'
    unless_near: 'requires version'
    example: "ImportError: Unable to find a usable engine; tried using: 'pyarrow', 'fastparquet'."
  - pattern: 'Neither `(?P<absent>tensorboard)` nor `tensorboardX` is available'
    example: 'ModuleNotFoundError: Neither `tensorboard` nor `tensorboardX` is available. Try `pip install`ing either.'
  - pattern: 'No package metadata was found for (?!The )(?P<absent>[\w-]+)|The .(?P<absent>[\w-]+)\S* distribution was not found and is required'
    never: {module_owner: project}
    example: "PackageNotFoundError: The 'regex!=2019.12.17' distribution was not found and is required by this application."
  - pattern: 'please install (?:torch and |the )?\W{0,2}(?P<demand>(?P<absent>[\w-]+))(?P<range>>=[\d.]*\d)?'
    any: &in-an-exception
      - when: {module_owner: library, exception: [importerror, modulenotfounderror, valueerror, runtimeerror, assertionerror, exception]}
        # These also name programs, and a newer release is another class.
        never: {missing_package: [ffmpeg, git, ninja, pip, pytorch, tensorflow]}
        unless_near: 'incompatible|(?:latest|newer|older|outdated) version'
        # Whoever brings a library such a message of its own has read it, and objects to it.
        any: [{never: {library_tracker: true}}, {when: {asked_by: library}, never: {asker_is_project: true}}, {when: {missing_package: hf_transfer}}]
    example: 'ImportError: Please install bitsandbytes to use this quantizer.'
  - pattern: '(?:(?:is|was) not installed|package is not available)(?<=(?<![\w-])(?!package|library|module)(?P<absent>[\w-]{2,40})\W{0,2} (?:package |library |module )?(?:is|was) not \w+)'
    any: *in-an-exception
    example: "ValueError: Fast download is enabled, but 'hf_transfer' package is not available in your environment."
  - pattern: 'Missing optional dependency .(?P<absent>[\w-]+)|Could not import (?P<absent>[\w-]+) python package|Form data requires .(?P<absent>[\w-]+)'
    any: *in-an-exception
    example: "ImportError: Missing optional dependency 'openpyxl'. Use pip or conda to install openpyxl."
  - pattern: 'requires \W?(?P<absent>[\w-]+)\W? to be installed|(?:need to|sure you) have \W?(?P<absent>[\w-]+)\W? installed|`(?P<absent>[\w-]+)` is required to read|model requires [^\n]{1,40}`pip install (?P<absent>[\w-]+)|information on how to install (?P<absent>xformers)|need to install \W?(?P<absent>[\w-]+)\W? (?:to|for|first)\b|is now a separate project (?P<absent>[\w-]+)'
    any: *in-an-exception
    example: 'ValueError: Cannot instantiate this tokenizer from a slow version. If it is based on sentencepiece, make sure you have sentencepiece installed.'
  # Any other words for it that end in the command.
  - pattern: '(?:Import|ModuleNotFound)Error: [^\n]{1,300}?(?:\n[^\n]{1,100}?){0,2}\bpip3? install (?P<absent>[a-z][\w-]*)(?=[`''"]|\.?$|\.? (?!-))'
    any: *in-an-exception
    never: {missing_version: true, asked_by: itself}
    unless_near: 'No module named|cannot import name|upgrad|updat|at least'
    example: 'ModuleNotFoundError: `MAP` metric requires that `pycocotools` or `faster-coco-eval` installed. Please install with `pip install pycocotools`.'
  - pattern: 'requires (?:either .pyg-lib. or )?[''`](?P<absent>torch-(?:sparse|cluster|scatter|spline-conv))[''`]'
    when: {exception: importerror}
    example: "ImportError: 'Sampler' requires either 'pyg-lib' or 'torch-sparse'"
  - pattern: '(?<![\w/.-])(?P<absent>accelerate|deepspeed|streamlit|uvicorn){no_such_command}|command not found: (?P<absent>accelerate|deepspeed|streamlit|uvicorn)$'
    never: {module_owner: project}
    example: "'accelerate' is not recognized as an internal or external command,"
# These have classes of their own.
never: {missing_package: [torch, torchvision, torchaudio, torchgen, triton, pkg_resources, torchcodec]}
# torch only warns of the first, and works without NumPy. The second is one of a test run's many failures.
unless_near: ['Failed to initialize NumPy', '^(?-i:FAILED) \S']
# They have installed it since, and met something else.
unless: '(?:not found|No module named|not installed)[\s\S]{0,400}\bafter installing (?:it|that|this)\b(?![^\n]{0,60}(?:same|still))'
# After a failed build, that is the fault.
any: [{when: {in_build: true}}, {unless: '(?:Failed building wheel|Could not build wheels) for|Building wheel for [^\n]{1,80}error|Visual C\+\+ 14\.0 or greater'}]
consequences: ['FlashAttention2 has been toggled on', 'Could not load model \S+ with any of']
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
  - id: brings-torch
    when: {missing_distribution: [vllm, sglang, torchtext]}
    never: {library_tracker: true, os: [windows, macos], other_hardware: true, asked_by: library}
    title: '{missing_distribution} is not installed'
    fix:
      - first:
          - {text: 'Each of its releases brings its own torch, which will replace yours.', run: {install: '{demanded_pin}'}}
          - {text: 'Each of its releases needs one exact torch version, so installing it may replace your torch. If this project names a version, add that to the command.', run: {install: '{missing_distribution}'}}
    examples: "ModuleNotFoundError: No module named 'vllm'"
  # Installing one of these would replace torch, or takes a build for this very machine.
  - id: no-plain-install
    any:
      - when: {missing_distribution: [vllm, sglang, sgl-kernel, flashinfer-python, torch-npu, torch-directml, torchtext]}
      - when: {missing_distribution: [flash-attn, sageattention, xformers, mamba-ssm, causal-conv1d], other_hardware: true}
      - when: {missing_distribution: [flash-attn, sageattention], library_tracker: true, asked_by: prompt}  # Only a test of the reporter's.
      - when: {missing_package: cupy}
    mode: label
    labels: 'install: unclear'
    examples: "ModuleNotFoundError: No module named 'sgl_kernel'"
  - id: another-launcher
    when: {environment: [conda, venv]}
    needs: '{system_launcher}'
    title: '`torchrun` starts another Python than your environment''s'
    fix: {include: own-launcher}
    examples: |
      After conda activate paint:
      ModuleNotFoundError: No module named 'yaml'
      File "/home/ada/.local/bin/torchrun", line 8, in <module>
  - id: in-build
    when: {in_build: true, missing_distribution: true}
    title: The build needs {missing_distribution}, and cannot see it
    fix:
      - first:
          - unless: '(?<!re-run with `)--no-build-isolation'  # uv's hint is not the reporter's command.
            needs: 'pip-build-env|builds-v\d|build dependencies|requirements to build'
            first:
              - {text: 'Install it, then build with `--no-build-isolation` so that the build can see it.', run: [&for-build {install: '{missing_distribution} setuptools wheel'}, {options: '{own_install} --no-build-isolation'}]}
              - {text: 'Install it, then repeat your install command with `--no-build-isolation`.', run: *for-build}
          - {text: 'Install it, then repeat your install command.', run: *for-build}
    examples: |
      File "/tmp/pip-install-ab12/myops_0123/setup.py", line 9, in <module>
      ModuleNotFoundError: No module named 'packaging'
  - id: attention-kernel
    when: {missing_distribution: [flash-attn, sageattention]}
    never: {missing_version: true}
    title: '{missing_distribution} is not installed'
    fix:
      - first:
          - {needs: '--use-(?:sage|flash)-attention', text: 'This package only makes attention faster, and ComfyUI works without it. Start ComfyUI without `--use-sage-attention` or `--use-flash-attention`.'}
          - {needs: '\A.*comfyui|custom_nodes|Can.t import SageAttention', text: "This package only makes attention faster, and the workflow runs without it. Set the loader node's attention to `sdpa`, or bypass the node that turns it on."}
          - {near: 'modeling file requires', text: "The model's own `modeling_….py` imports it, whichever attention you choose. To do without it, delete those imports in a local copy of the model."}
          - This package only makes attention faster, and most programs work without it. If the program has an attention setting, choose `sdpa` (in transformers, `attn_implementation="sdpa"`).
      - first:
          - {when: {os: windows}, text: 'It has no official wheels for Windows, so if you do want it, you must build it for your torch, with the CUDA toolkit and Microsoft''s C++ compiler.'}
          - text: If you do want to install it, you need a recent NVIDIA card and the CUDA toolkit.
            run: {install: '{missing_distribution}', options: --no-build-isolation}
    examples: "ModuleNotFoundError: No module named 'sageattention'"
  - id: from-repository
    when: {missing_repository: true}
    title: '`{missing_package}` is not installed'
    fix:
      - first:
          - when: {missing_package: [clip, segment_anything]}
            text: Install it from its authors' repository. The package of that name on PyPI is someone else's.
            run: {install: 'git+{missing_repository}'}
          - Install it as {missing_repository} says, unless this project brings its own copy. Do not install it by name, as that may fetch an unrelated package.
    examples: "ModuleNotFoundError: No module named 'detectron2'"
  - id: built-for-torch
    when: {missing_distribution: [xformers, mmcv, torch-scatter, torch-sparse, torch-cluster, torch-spline-conv, pyg-lib]}
    title: '{missing_distribution} is not installed'
    fix:
      - first:
          - {text: 'Install the build that was made for {your_torch}.', never: {missing_distribution: mmcv}, run: '{missing_command}'}
          - Each build of it works with only one torch and CUDA version. Follow {missing_distribution}'s own install page to get the version that this project names, built for {your_torch}.
    examples: "ModuleNotFoundError: No module named 'torch_scatter'"
  - id: old-accelerate
    when: {missing_distribution: accelerate, accelerate: '<0.26'}
    title: Your accelerate is too old for this transformers
    fix: {text: 'The message is the same as when it is missing.', run: {install: accelerate>=0.26}}
    examples: |
      accelerate==0.18.0
      ImportError: Using `low_cpu_mem_usage=True` or a `device_map` requires Accelerate
  - id: another-python
    when: {missing_distribution: true, missing_is_installed: true}
    title: The {missing_distribution} that you installed is not in the Python that runs this
    fix:
      - {text: Install it with the same Python that runs the program., run: {install: '{missing_distributions}'}}
      - If pip says that it is already installed, restart the program. If you still get the error, put `import sys; print(sys.executable)` above the import to see which Python runs.
    examples: |
      I already installed pyyaml.
      ModuleNotFoundError: No module named 'yaml'
  - id: not-activated
    when: {missing_distribution: true, environment: unknown}
    needs: '{works_elsewhere}'
    title: The Python that runs this is not the one that you installed into
    fix:
      - An environment has to be activated in each new terminal, with `conda activate` and its name, or with the `activate` script in its folder. Do that, and start the program again.
      - {text: 'If {missing_distribution} is missing there too, install it.', run: {install: '{missing_distribution}'}}
    examples: |
      It works in the terminal, but my editor says:
      ModuleNotFoundError: No module named 'yaml'
  - id: known
    when: {missing_distribution: true}
    title: '{missing_distribution} is not installed in the Python that runs this'
    fix:
      - first:
          - when: {missing_distribution: opencv-python, os: linux}
            text: '`cv2` comes from OpenCV. The headless build below needs no system libraries. Install `opencv-python` instead if the program opens windows.'
            run: {install: opencv-python-headless}
          - when: {missing_distribution: accelerate}
            text: '{the_asker} needs a recent accelerate.'
            run: {install: accelerate>=0.26}
          - when: {missing_distribution: deepspeed, os: windows}
            text: It seldom builds on Windows. Turn off the option that uses it, or run this under WSL2.
          - {text: '{the_asker} needs it.', run: {install: '{demanded_pin}'}}
          - when: {asked_by: source, asked_on_import: true}
            never: {library_tracker: true, other_hardware: true, environment: [colab, notebook, uv-project, poetry], plug_in_requirements: true}
            unless: '{installed_requirements}|\b(?:an?|no) requirements'
            first:
              - needs: '{just_updated}'
                never: {environment: comfyui-portable}
                text: The update has probably added a requirement. From the project's folder, install the requirements again.
                run: [{options: -r requirements.txt}, {install: '{missing_distribution}'}]
              - when: {posix: true}
                text: This code needs it, and other packages may be missing too. From the project's folder, install the requirements first.
                run: ['{any_requirements_command}', {install: '{missing_distribution}'}]
          - {when: {other_import_name: true}, text: '{the_asker} imports it as `{missing_name}`.', run: {install: '{missing_distribution}'}}
          - {text: '{the_asker} needs it.', run: {install: '{missing_distributions}'}}
      - first:
          - {when: {asked_by: source, posix: false}, unless: '{just_updated}|{installed_requirements}', text: 'If other packages are missing too, install this project''s requirements the same way.'}
          - {never: {environment: docker}, unless: '{just_updated}', text: 'If you installed it before, it probably went into another Python environment.'}
    examples: "ModuleNotFoundError: No module named 'yaml'"
  - id: left-out
    when: {installable_asker: true, asked_on_import: true}
    never: {asker_is_project: true, library_tracker: true, in_build: true, asker: torch}
    title: '{the_asker} imports `{missing_package}`, which is not installed'
    fix:
      - {text: 'Install the package that imports it again, which adds any missing dependency.', run: {install: '{installable_asker}'}}
      - If that installs nothing, the module is probably optional. Look in {asker}'s documentation for which package has it.
    examples: |
      File "/env/site-packages/librosa/core/audio.py", line 9, in <module>
      ModuleNotFoundError: No module named 'lazy_loader'
  # Nothing says whose module it is, or that there is a requirements file.
  - id: unknown
    any:
      - {when: {library_tracker: true}, never: {asked_by: source}}
      - {when: {asked_by: [library, itself, model, pickle]}, never: {plug_in_requirements: true}}
      - when: {in_build: true}
    mode: label
    labels: 'install: unclear'
    examples: |
      Repo: huggingface/diffusers
      ModuleNotFoundError: No module named 'quokka'
  - id: unlisted
    title: The Python that runs this has no `{missing_package}`
    examples: "ModuleNotFoundError: No module named 'quokka'"
fix:
  - first:
      - when: {environment: [comfyui-portable]}
        text: Install this node's requirements into ComfyUI's own Python.
        run: {options: '-r {plug_in_requirements}'}
      - text: From ComfyUI's folder, install this node's requirements with the Python that runs ComfyUI.
        run: {options: '-r {plug_in_requirements}'}
      - when: {environment: comfyui-portable}
        text: An update can add requirements, so install them again.
        run: {options: '-r ComfyUI\requirements.txt'}
      - needs: '{installed_requirements}'
        text: The requirements may have gone into another Python, or their install may have failed. From the project's folder, install them again, and check that there is no error.
        run: {options: -r requirements.txt}
      - text: From the project's folder, install its requirements. Do this after an update too, as it can add new ones.
        run: {options: -r requirements.txt}
  - If `{missing_package}` is a part of this project, start the program from the folder that contains it. Do not `pip install` that name unless the project says so, as you may get an unrelated package.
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
    - 'RuntimeError: ffmpeg is not installed.'
    - |
      It said ModuleNotFoundError: No module named 'yaml'
      After installing it the window stays black.
    - 'INFO: xformers is not installed, so attention is slower.'
    - "UserWarning: Failed to import the fast path: No module named 'numba'. Falling back to Python."
