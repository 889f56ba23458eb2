id: build-isolation-no-torch
title: This package needs torch in order to build, and the build cannot see it
about: torch
match:
  - pattern: 'No module named .?torch(?![\w.])'
    any:
      - when: {in_build: true}
      # Without a traceback to say where it failed, the lines around it must.
      - never: {failure: traceback}
        needs: 'requirements to build (?:wheel|editable)|get_requires_for_build|build backend returned|egg_info|Preparing (?:editable )?metadata|build.isolation|setup\.py|PEP.517|\A.*(?:pip install|(?:flash|sage).?att|torch.(?:scatter|sparse|cluster)|detectron2|pytorch3d|xformers)'
  - pattern: 'depends on .torch., but doesn''t declare it as a build dependency'
    example: 'error: `torch-scatter` depends on `torch`, but doesn''t declare it as a build dependency.'
  # A build script's own words for it.
  - pattern: '(?:py)?torch (?:is required|must be installed|(?:is )?not (?:installed|found))|without torch installed|install (?:py)?torch (?:first|before)'
    in: log
    near: 'requirements to build (?:wheel|editable) \W+error|Preparing metadata \(\S+ \W+error|build backend returned'
    example: |
      Getting requirements to build wheel ... error
      RuntimeError: PyTorch is required to build this package.
causes:
  - id: sudo
    needs: '(?:^\W{0,3}|[$#>`] ?|\bI (?:ran|run|tried) )sudo (?:-\w+ )?(?:python3? (?:setup\.py|-m pip)|pip3? install)'
    unless: 'pip-build-env|requirements to build'
    title: '`sudo` starts the system''s Python, which has no torch'
    fix: Run the same command without `sudo`, in the environment that has torch.
    examples: |
      $ sudo python3 setup.py develop
      File "setup.py", line 5, in <module>
      ModuleNotFoundError: No module named 'torch'
  - id: hosted
    needs: '^remote: |\bheroku\b|streamlit (?:community )?cloud|/mount/src/|readthedocs\.org/user_builds'
    fix:
      - A hosted build installs the whole requirements file at once, so torch cannot be installed first. Pin torch in that file, and replace the package's line with the URL of its prebuilt wheel for that torch.
      - {needs: 'torch.(?:scatter|sparse|cluster|spline)', text: 'PyG''s wheels are listed at https://data.pyg.org/whl/.'}
    examples: |
      My deploy to Heroku stops here:
      Getting requirements to build wheel ... error
      ModuleNotFoundError: No module named 'torch'
fix:
  - first:
      - {needs: 'setup\.py egg_info', unless: 'build dependencies|pip-build-env', text: 'Its `setup.py` imports torch, so torch must be installed first.'}
      - The installer builds in a temporary environment, without your torch.
  - first:
      - when: {environment: uv-project}
        needs: '\buv add\b'
        text: Make sure that the project's environment has torch and the build tools, and build there instead.
        run: [&tools {install: torch setuptools wheel packaging ninja}, 'uv add {built_package} --no-build-isolation']
      - when: {environment: uv-project}
        needs: '\buv add\b'  # uv has taken the failed addition back, so a sync would not repeat it.
        text: Make sure that the project's environment has torch and the build tools, then repeat your `uv add` in the same terminal.
        run: [*tools, {set: UV_NO_BUILD_ISOLATION=1}]
      - when: {environment: uv-project}
        text: Make sure that the project's environment has torch and the build tools, and build there instead.
        run: [{install: torch setuptools wheel packaging ninja, options: --no-build-isolation}, '{sync_command} --no-build-isolation']
      - when: {environment: poetry}
        never: {built_package: true}
        text: Poetry always builds in a temporary environment. Install torch and the build tools as below, then run `poetry run pip install --no-build-isolation` followed by the package's name.
        run: *tools
      - text: Make sure that your own environment has torch and the build tools, and build {built_package} there.
        run: [*tools, {install: '{built_package}', options: --no-build-isolation}]
      - text: Make sure that your own environment has torch and the build tools, and build there.
        run: [*tools, {options: '{own_install} --no-build-isolation'}]
      - when: {environment: uv}
        text: Make sure that your own environment has torch and the build tools, turn off build isolation, then repeat your install command in the same terminal.
        run: [*tools, {set: UV_NO_BUILD_ISOLATION=1}]
      - text: Make sure that your own environment has torch and the build tools, turn off build isolation, then repeat your install command in the same terminal.
        run: [*tools, {set: PIP_NO_BUILD_ISOLATION=0}]
  - If the package has a prebuilt wheel for your system, you can install that and skip the build.
labels: 'install: compiling'
examples:
  match:
    - |
      Getting requirements to build wheel ... error
      ModuleNotFoundError: No module named 'torch'
    - |
      File "/tmp/pip-install-ab12/myops_0123/setup.py", line 2, in <module>
        import torch
      ModuleNotFoundError: No module named 'torch'
  no_match:
    - |
      Preparing metadata (setup.py) ... done
      File "train.py", line 1, in <module>
        import torch
      ModuleNotFoundError: No module named 'torch'
    - |
      Getting requirements to build wheel ... error
      ModuleNotFoundError: No module named 'torch_scatter'
    - |
      Title: pip install fails
      python: Error while finding module specification for 'torch.utils.collect_env' (ModuleNotFoundError: No module named 'torch')
