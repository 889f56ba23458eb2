id: conda-unsatisfiable
title: conda cannot find a PyTorch that fits this request
about: torch
match:
  - pattern: 'PackagesNotFoundError|PackageNotFoundError: Packages? missing|UnsatisfiableError(?=[\s\S]{0,3000}?Your python: python==?(?P<running>3\.\d+)|)|ResolvePackageNotFound|Could not solve for environment specs|packages are not available from current channels'
    # A PyTorch package must be among those listed or asked for. `pytorch` is also a channel's name.
    needs: '^[-*│├└─ ]*(?:package |nothing provides (?:requested )?)?(?:\w+::)?(?:pytorch(?:-cuda|-gpu|-cpu)?|torch(?:vision|audio|text|triton)?|cudatoolkit)(?:\*?[=<>\[]| \d| [=<>]|-\d| ?$(?<!(?<!current )channels:(?:\s+- [\w/-]+){1,8} ?))|(?:conda|mamba) install [^\n]{0,200}(?<!-c )\b(?:pytorch|torchvision)(?![\w-])'
  - pattern: '(?:nothing provides|No candidates were found for|Cannot solve the request because of:) [^\n]{0,80}\b(?:pytorch|torchvision|torchaudio|cudatoolkit)\b'
    example: 'nothing provides cudatoolkit 10.0 needed by pytorch-1.2.0'
unless: '{network_error}'
causes:
  - id: cuda-on-mac
    any: [{near: 'osx-(?:64|arm64)'}, {when: {os: macos}}]
    needs: 'cudatoolkit|pytorch-cuda'
    fix:
      - There are no CUDA packages for macOS. Remove `cudatoolkit`, `pytorch-cuda` and `xformers`, whichever you have, from the command or the environment file.
      - {near: '^- (?:\w+::)?(?:pytorch|torchvision) ?=', text: 'That release may not be published for your Mac either, so also remove the version numbers from `pytorch` and `torchvision`.'}
    canonical: null
    examples: |
      Platform: osx-arm64
      PackagesNotFoundError: The following packages are not available from current channels:
        - cudatoolkit=11.3
  - id: pip-name
    near: '^[-└├─ ]*(?:nothing provides (?:requested )?)?torch(?![\w-])[^\n]{0,30}(?:does not exist|$)'
    title: For conda, the package is called `pytorch`, not `torch`
    fix:
      - first:
          - needs: '(?:conda|mamba) install [^\n]{0,200}\btorch\b'
            text: '`torch` is its name for pip. With the environment activated, run:'
            run: '{conda} install -y -c conda-forge pytorch'
          - '`torch` is its name for pip. Write `pytorch` in its place, with the `conda-forge` channel, or move it to the `pip:` list of the environment file.'
    canonical: null
    examples: |
      error    libmamba Could not solve for environment specs
          The following package could not be installed
          └─ torch =* * does not exist (perhaps a typo or a missing channel).
  - id: no-driver
    # Every tree with a CUDA build in it mentions __cuda, so it is the obstacle only where such a build was asked for.
    needs: ['__cuda[^\n]{0,40}(?:missing on the system|needed by)', 'pytorch[ =*\d.]+\*?cuda|pytorch-gpu']
    title: conda sees no NVIDIA driver, so it refuses the CUDA build
    fix:
      - text: 'That is usual in a Docker build and on a login node. Tell conda which CUDA the GPU machine can run (12.9 needs driver 525 or later), then repeat your command in the same terminal:'
        run: {set: CONDA_OVERRIDE_CUDA=12.9}
      - If this machine has the GPU, make `nvidia-smi` work first. If there is none, ask for plain `pytorch`.
    canonical: null
    examples: |
      Could not solve for environment specs
      └─ pytorch =* cuda* is not installable because it requires
         └─ __cuda =* *, which is missing on the system.
  # conda blames the Python for many conflicts whose cause it does not print.
  - id: python-is-blamed
    when: {wanted_has_python: true}
    needs: &blames-python 'python(?:_abi)? [=>]*3\.\d[^\n]{0,60}which conflicts with|requires python >=3\.\d[^\n]{0,40}none of the providers|incompatible with the existing python installation'
    mode: label
    labels: 'install: unclear'
    examples: |
      $ conda install pytorch==2.1.0 -c pytorch
      UnsatisfiableError: The following specifications were found
      to be incompatible with the existing python installation in your environment:
      Your python: python=3.9
  - id: python-version
    needs: *blames-python
    title: That PyTorch release has no conda package for your Python
    fix:
      - first:
          - PyTorch {requested_torch} is for Python {wanted_pythons}. Ask for `python={wanted_python}` instead, in a new environment, or remove the version number from `pytorch`.
          - The message lists the Pythons that it was built for. Ask for one of those, in a new environment, or remove the version number from `pytorch`.
    canonical: null
    examples: |
      Could not solve for environment specs
      └─ pytorch =1.13.1 * is not installable because it requires
         └─ python_abi =3.10 *_cp310, which conflicts with any installable versions previously reported.
  - id: past-the-channel
    near: '^- pytorch ?==?2\.(?:[6-9]|1\d)'
    title: conda's `pytorch` channel ends at 2.5.1
    fix:
      - first:
          - {when: {install_command: true}, needs: '(?:conda|mamba) install [^\n]{0,200}pytorch-cuda', all: [Later releases are published as pip wheels., {include: install}]}
          - Later releases are published as pip wheels. Take `pytorch`, `pytorch-cuda`, `torchvision` and `torchaudio` out of the conda list, and put `torch` with the same version under `pip:`, or install it with pip afterwards.
    examples: |
      PackagesNotFoundError: The following packages are not available from current channels:
        - pytorch=2.7*
  - id: exported-file
    near: '^- [\w.-]+==?[\w.]+=\w+_\d'
    title: This environment file pins builds that your platform or channels do not have
    fix: It was exported from one machine, with that platform's build strings. Remove the last `=…` part of each line, and the low-level packages that only that platform has. Or make an environment with only Python, and install PyTorch's pip wheel from https://pytorch.org/get-started/previous-versions/.
    canonical: null
    examples: |
      ResolvePackageNotFound:
        - pytorch==2.0.1=py3.10_cuda11.8_0
        - python==3.10.0=h12debd9_5
  - id: old-release
    near: '^- (?:pytorch ?==?[01]\.\d|torchvision ?==?0\.(?:\d|1[0-4])\b)'
    never: {install_docs: true, capability: '>=8.9'}
    title: Your channels do not have that old release for this platform
    fix: Add `pytorch` to conda's channels (`-c pytorch`, or under `channels:` in the environment file). If it is there already, take PyTorch's packages out of the conda list, and install the same versions with pip afterwards, as https://pytorch.org/get-started/previous-versions/ gives them.
    canonical: null
    examples: |
      ResolvePackageNotFound:
        - pytorch=1.3.1
fix:
  - The `pytorch` channel ends at 2.5.1 and `pytorch-cuda` 12.4. For an older command or environment file, add the channel that has its CUDA toolkit (`-c nvidia` or `-c conda-forge`) and write versions with a single `=`. Do not just delete the package that is not found, as that can leave you with a CPU build.
  - first:
      - {any: [{when: {gpu: true}}, {when: {install_docs: true}}], include: install}
      - The surest way is a new environment that holds only Python, with the pip wheel from https://pytorch.org/get-started/locally/.
labels: 'install: packages'
canonical: https://github.com/pytorch/pytorch/issues/138506
examples:
  match: |
    PackagesNotFoundError: The following packages are not available from current channels:
      - pytorch-cuda=12.6
  no_match:
    - 'Solving environment: failed with initial frozen solve. Retrying with flexible solve.'
    - |
      PackagesNotFoundError: The following packages are not available from current channels:
        - librosa=0.6
    - |
      $ conda install faiss-gpu -c pytorch
      Channels:
       - pytorch
      PackagesNotFoundError: The following packages are not available from current channels:
        - faiss-gpu
