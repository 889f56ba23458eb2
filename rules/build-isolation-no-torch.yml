id: build-isolation-no-torch
title: This package needs torch in order to build, and the build cannot see it
match:
  - pattern: 'No module named .?torch(?![\w.])'
    needs: 'requirements to build (?:wheel|editable)|get_requires_for_build|pip-build-env|builds-v0|build backend returned|egg_info|Preparing (?:editable )?metadata|build.isolation|pyproject_hooks|build_meta|pip-(?:install|req-build)-|PEP.517|\A.*(?:pip install|(?:flash|sage).?att|torch.(?:scatter|sparse|cluster)|detectron2|pytorch3d|xformers)'
    unless_near: 'File "[^"\n]*(?<!setup\.py|<string>|_meta\.py|backend\.py|_process\.py)", line \d+, in [^\n]*\n(?:import|from) torch[^\n]*\s+\w*Error: No module named(?<!setup\.py[\s\S]{0,900})'
  - 'depends on .torch., but doesn''t declare it as a build dependency'
fix: pip builds in a temporary environment, without your torch. Install torch first, run `pip install setuptools wheel packaging ninja`, and then repeat your install command with `--no-build-isolation`. A prebuilt wheel of the package, where there is one, needs no build.
labels: 'install: compiling'
canonical: https://github.com/rusty1s/pytorch_scatter/issues/381
examples:
  match: |
    Getting requirements to build wheel ... error
    ModuleNotFoundError: No module named 'torch'
  no_match:
    - |
      File "train.py", line 1, in <module>
        import torch
      ModuleNotFoundError: No module named 'torch'
    - |
      Getting requirements to build wheel ... error
      ModuleNotFoundError: No module named 'torch_scatter'
