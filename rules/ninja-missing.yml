id: ninja-missing
title: PyTorch cannot find `ninja`
about: torch
match:
  - 'Ninja is req\w{3,6} to load|due to ninja not being installed'
  - pattern: 'No such file or directory: .ninja\b(?![._/-])'
    when: {about_torch: true}
    example: |
      File "/env/site-packages/torch/utils/cpp_extension.py", line 2104, in _run_ninja_build
      FileNotFoundError: [Errno 2] No such file or directory: 'ninja'
causes:
  - id: off-the-path
    needs: '\bninja(?: +|==)\d+\.\d|\bninja is (?:already )?installed|(?<!(?:not|n''t) )\binstalled ninja|already satisfied: ninja'
    title: '`ninja` is installed, but not on the `PATH` of this program'
    fix: That happens when an IDE or a service starts Python without activating its environment. Add the environment's `bin` folder (`Scripts` on Windows) to `PATH` there, or start the program from an activated terminal.
    examples: |
      RuntimeError: Ninja is required to load C++ extensions
      Requirement already satisfied: ninja
fix:
  - {text: PyTorch needs ninja to build extensions., run: {install: ninja}}
  - If ninja is already installed, the environment's scripts folder is probably not on `PATH`, as happens when an IDE or a service starts Python without activating it. `ninja --version` must work where the program starts.
labels: 'install: compiling'
canonical: https://github.com/pytorch/pytorch/pull/147698
examples:
  match: 'RuntimeError: Ninja is required to load C++ extensions (pip install ninja to get it)'
  no_match:
    - "subprocess.CalledProcessError: Command '['ninja', '-v']' returned non-zero exit status 1."
    - 'UserWarning: Attempted to use ninja as the BuildExtension backend but we could not find ninja.'
