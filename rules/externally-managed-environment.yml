id: externally-managed-environment
title: pip is not allowed to change this Python, which another package manager owns
about: python
match:
  - 'externally-managed-environment|This environment is externally managed|risk of breaking your Python installation or OS|The interpreter at [^\n]{1,200} is externally managed'
  - pattern: 'not created successfully because ensurepip is not'
    with: {missing: ensurepip}
    example: The virtual environment was not created successfully because ensurepip is not available.
causes:
  - id: no-venv-module
    when: {missing: ensurepip}
    title: This Python cannot make a virtual environment yet
    fix:
      - first:
          - {text: 'Debian and Ubuntu keep `venv` in a separate package. Install it, then make the environment again:', run: '{system_command}'}
          - Install your distribution's `venv` package for this Python, then make the environment again.
    canonical: null
    examples: 'The virtual environment was not created successfully because ensurepip is not'
  - id: not-the-venvs-pip
    needs: '^\(\.?v?env\) [^\n]{0,200}pip3? install'
    title: That `pip` is the system's, although a virtual environment is active
    fix: Repeat the command with `python -m pip` in place of `pip`, and without `sudo`. If that fails too, the environment was moved or its Python replaced, so create the environment again.
    examples: |
      (venv) me@box:~/app$ sudo pip install torch
      error: externally-managed-environment
  - id: uv
    any: [{near: 'managed by uv'}, {when: {environment: [uv, uv-project]}}]
    fix:
      - first:
          - {when: {os: windows}, text: 'Make a virtual environment, then install with `uv pip install` and run the program from the same terminal:', run: [uv venv, '.venv\Scripts\activate']}
          - {text: 'Make a virtual environment, then install with `uv pip install` (no `--system`) and run the program from the same terminal:', run: [uv venv, . .venv/bin/activate]}
    examples: |
      error: externally-managed-environment
      This Python installation is managed by uv and should not be modified.
fix:
  - first:
      - when: {own_install: true}
        text: 'Install into a virtual environment, and run the program from the same terminal:'
        run: [python3 -m venv .venv, . .venv/bin/activate, '{requirements_command}']
      - text: 'Make a virtual environment. Then repeat your command (without `sudo`) and run the program from the same terminal:'
        run: [python3 -m venv .venv, . .venv/bin/activate]
  - {needs: 'apt install', text: 'If that says "ensurepip is not available", install `python3-venv` with apt first.'}
  - {when: {environment: docker}, text: 'In a Dockerfile, put the environment''s `bin` folder first in `ENV PATH`, as activation does not outlast a `RUN` line.'}
labels: 'install: system'
canonical: https://packaging.python.org/specifications/externally-managed-environments/
examples:
  match: 'error: externally-managed-environment'
  no_match:
    - "WARNING: Running pip as the 'root' user can result in broken permissions"
    - 'RUN pip install --break-system-packages torch'
