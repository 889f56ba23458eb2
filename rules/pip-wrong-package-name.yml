id: pip-wrong-package-name
title: For pip, the package is called `torch`, not `pytorch`
about: torch
match:
  - 'The package named for PyTorch is|You tried to install .pytorch\W'
  - '(?:Failed building wheel for|Failed to build|Could not build wheels for|No matching distribution found for|satisfies the requirement) \W?pytorch(?![\w-]| from| with| on\b)(?<!^Failed to build (?-i:PyTorch))'
  - pattern: 'wheel for pytorch \(setup\.py\) \.\.\. error|\bpytorch-1\.0\.2\.tar\.gz'
    weak: true
    example: Downloading pytorch-1.0.2.tar.gz (689 bytes)
unless: '\A.*Failed to build pytorch(?![\s\S]*(?:Collecting|wheel for) pytorch)'
outranks: [no-matching-distribution]
fix:
  - '`pytorch` is the conda name; for pip it is a placeholder that fails on purpose.'
  - first:
      - when: {posix: true}
        text: The commands below correct the name in `{requirements_file}`, and install again.
        run: ['sed -i.bak -E ''s/^pytorch([ =<>~]|\r?$)/torch\1/I'' {requirements_files}', {options: '-r {requirements_file}'}]
      - when: {environment: uv-project}
        needs: 'uv (?:sync|run|lock)\b'
        text: Correct it in `pyproject.toml`.
        run: [uv remove --frozen pytorch, {install: torch}]
      - when: {said_installed: [torch, pytorch]}
        text: You have torch, so nothing is missing. If a package asks for `pytorch`, install that package with `--no-deps`, and then its other dependencies by name. If a requirements file does, write `torch` there.
      - text: Install `torch`, and change `pytorch` to `torch` in any requirements file or `install_requires`.
        run: {install: 'torch {other_requests}'}
  - needs: '\bpytorch\S* \(from (?!-r|versions)'
    never: {said_installed: [torch, pytorch]}
    text: Here another package asks for `pytorch`, so install that package with `pip install --no-deps`, and then its other dependencies by name.
labels: 'install: packages'
related: https://github.com/pytorch/pytorch/issues/42353
examples:
  match:
    - 'Exception: You tried to install "pytorch". The package named for PyTorch is "torch"'
    - 'ERROR: No matching distribution found for pytorch==1.8.0'
  no_match:
    - 'ERROR: Failed building wheel for pytorch3d'
    - 'ERROR: No matching distribution found for pytorch-lightning==0.1'
    - 'Title: Failed to build pytorch'
