id: local-name-shadowing
title: A file or folder of yours hides an installed module
about: python
match:
  - pattern: 'partially initialized module|No module named \S+; |cannot import name|module \S+ has no attribute'
    when: {shadowing_file: true}
    example: |
      File "/proj/ffmpeg.py", line 1, in <module>
      File "/proj/ffmpeg.py", line 2, in <module>
      AttributeError: module 'ffmpeg' has no attribute 'input'
  - pattern: 'consider renaming .[^\n]{0,400}?(?P<file>\w+\.py). since it has the same name as'
    example: "AttributeError: module 'random' has no attribute 'randint' (consider renaming '/proj/random.py' since it has the same name as the standard library module named 'random')"
  - pattern: 'No module named \S+; .\w+. is not a package'
    when: {module_owner: [python, library]}
    # In a library's own tracker, it is as often a stand-in that the library put there.
    any: [{when: {module_owner: python}}, {never: {missing_repository: true, library_tracker: true}}]
    example: "ModuleNotFoundError: No module named 'multiprocessing.util'; 'multiprocessing' is not a package"
  # The same import ran twice, as the script imported itself.
  - pattern: 'from partially initialized module'
    near: '^(from \w+ import [^\n]+)\n[^\n]+\n\1\nImportError'
    when: {module_owner: library}
    never: {module_place: installed}
    example: |
      from timm import create_model
      File "...", line 1
      from timm import create_model
      ImportError: cannot import name 'create_model' from partially initialized module 'timm'
  - pattern: 'from .\w+. \(unknown location\)'
    when: {module_owner: [library, project]}
    example: "ImportError: cannot import name 'load_dataset' from 'datasets' (unknown location)"
never: {missing_package: torch, compiled_part: true}
causes:
  - id: bare-folder
    when: {module_place: nowhere}
    title: Python took a plain folder called `{missing_package}` for the package
    fix:
      - '"unknown location" means a folder of that name without an `__init__.py`, usually a checkout in the current folder. Change to a folder that holds no `{missing_package}`, and start Python from there.'
      - If there is no such folder, a failed uninstall probably left one in site-packages, and {missing_distribution} must be installed again.
    canonical: null
    examples: "ImportError: cannot import name 'LLM' from 'vllm' (unknown location)"
  - id: projects-folder
    when: {shadowing_file: true, shadows_from_checkout: true}
    title: This project's own `{shadowing_file}` hides the library of that name
    fix: The project needs its copy, so do not rename it. Move your script out of the checkout, and run it from there.
    examples: |
      Repo: acme/painter
      ImportError: cannot import name 'load_dataset' from 'datasets' (/work/painter/datasets/__init__.py)
fix:
  - first:
      - when: {posix: true}
        never: {environment: [colab, notebook]}
        text: 'Python imported your own `{shadowing_file}` in place of the module of that name. Nothing needs reinstalling. In the folder that holds it, rename it:'
        run: 'mv -i {shadowing_file} my_{shadowing_file}'
      - when: {posix: true, missing: module}
        never: {environment: [colab, notebook]}
        text: 'Python imported a file called `{missing_package}.py` in place of the real package. It is next to your script or in the current folder. There, rename it:'
        run: 'mv -i {missing_package}.py my_{missing_package}.py'
      - Python imported your own `{shadowing_file}` in place of the module of that name. Rename it, and run again. Nothing needs reinstalling.
      - Python imported your own `{file}` in place of the module of that name. Rename it, and run again. Nothing needs reinstalling.
      - Python imported a file called `{missing_package}.py`, next to your script or in the current folder, in place of the real package. Rename it, and run again.
      - Look for a file or folder of yours that has the name of a module in the traceback, and rename it.
  - {when: {shadowing_file: true}, near: '__init__\.py\)', text: Then change your own imports of that folder to the new name.}
labels: usage
canonical: https://github.com/alphacep/vosk-api/issues/273
examples:
  match:
    - |
      Repo: huggingface/datasets
      ImportError: cannot import name 'load_dataset' from 'datasets' (/proj/painter/datasets/__init__.py)
    - "ImportError: cannot import name 'load_dataset' from 'datasets' (/proj/painter/datasets/__init__.py)"
    - |
      File "/env/site-packages/transformers/utils/generic.py", line 36, in <module>
      File "/proj/jax.py", line 1, in <module>
      ImportError: cannot import name 'pipeline' from partially initialized module 'transformers'
  no_match:
    - |
      Repo: vllm-project/vllm
      ModuleNotFoundError: No module named 'triton.compiler'; 'triton' is not a package
    - "ImportError: cannot import name 'Brush' from partially initialized module 'canvas' (most likely due to a circular import) (/proj/canvas.py)"
    - |
      File "/env/site-packages/timm/__init__.py", line 2, in <module>
      AttributeError: partially initialized module 'timm' has no attribute 'layers'
