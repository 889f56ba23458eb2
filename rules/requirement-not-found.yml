id: requirement-not-found
title: The index has no release of this package that fits
about: python
match:
  - pattern: 'satisfies the requirement|No matching distribution found for|find installation candidates for|there (?:is no version|are no versions) of|suitable distribution for Requirement'
    near: '(?:requirement|found for|candidates for|versions? of) [`''"]?[a-z]|Requirement\.parse'
    example: 'ERROR: No matching distribution found for acme-tools==1.2'
  - pattern: 'was not found in the (?:package registry|provided package)|ha(?:s|ve) no wheels with a matching|was yanked \(reason'
    unless_near: '\.whl\b'
    example: |
      error: No solution found when resolving dependencies
      cause: Because acme was not found in the package registry and you require acme, we can conclude that your requirements are unsatisfiable.
  - pattern: 'Because only (?P<name>[\w.-]{1,80})<=?\S{1,40} is available and [^\n]{0,80}?(?:you require|depends on) (?P=name)[>=]'
    example: 'Because only acme<=2.0 is available and you require acme>=3, we can conclude that your requirements are unsatisfiable.'
  - pattern: 'can.t be installed because it doesn.t have a source|which doesn.t match any versions'
    example: "Because app depends on acme (^9.0) which doesn't match any versions, version solving failed."
  # `pip freeze` in a conda environment writes the folders of conda's own build machines.
  - pattern: 'Could not install packages due to an \w+: \[Errno 2\][^'']{1,60}''[^''\n]{0,200}[\\/](?P<requirement>[a-z][\w.-]{0,60})_\d{13}[\\/]+work'
    with: {frozen: path}
    example: "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/croot/certifi_1671487769961/work/certifi'"
  - pattern: 'package versions have conflicting dependencies|The conflict is caused by'
    when: {unavailable: true}
    example: |
      The conflict is caused by:
      app 1.4.2 depends on acme
      app 1.4.1 depends on acme
# These have rules of their own.
when: {unfound: true}
never: {unfound: [torch, torchvision, torchaudio, pytorch, triton]}
unless_near: 'pre-releases weren.t enabled'  # uv has found it, and only holds it back.
# A package that is absent from a project's own index of nightlies is a slip in its publishing.
unless: '(?:index-url|indexes:)[ =]https://(?!download\.pytorch\.org)\S{0,80}(?:nightl|staging)'
# Someone who then tries to install a module by its name is stopped by the import, not by pip.
any: [{when: {real_name: false}}, {unless: 'No module named|undefined symbol|DLL load failed'}]
consequences: ['Ignored the following|ResolutionImpossible|No solution found when resolving']
causes:
  - id: frozen-path
    when: {frozen: path}
    title: These requirements were exported from conda, and point to folders on another machine
    fix:
      - first:
          - when: {posix: true}
            never: {environment: [notebook, colab]}
            text: The commands below remove the `@ file://…` part from each line that has one, and install again.
            run: ['sed -i.bak -E ''s/ @ file:.*//'' {requirements_files}', {options: '-r {requirements_file}'}]
          - Delete the `@ file://…` part of each such line in the requirements file, and install again.
      - '`pip list --format=freeze` lists the requirements without these paths.'
    examples: "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: 'C:\\ci\\cffi_1625831756778\\work'"
  - id: frozen-elsewhere
    any:
      - when: {unfound: [pkg-resources, mkl-fft, mkl-random, mkl-service, conda, anaconda-client, anaconda-navigator, python-apt, python, cudatoolkit]}
      - {when: {unfound: [pywin32, pypiwin32, pywinpty, windows-curses]}, never: {os: windows}}
    title: '{unfound} is specific to the machine that these requirements were exported from'
    fix:
      - first:
          - when: {posix: true}
            never: {environment: [notebook, colab], unfound_asker: true}
            text: It came from that machine's conda or operating system. The commands below delete its line and similar ones from the requirements, and install again.
            run:
              - sed -i.bak -E '/^({unfound}|pkg.resources|mkl.(fft|random|service)|pywin32|pywinpty)([^[:alnum:]_.-]|$)/Id' {requirements_files}
              - {options: '-r {requirements_file}'}
          - '{unfound_asker} depends on it, so try another release of that package.'
          - It came from that machine's conda or operating system. Delete the `{unfound}` line from the requirements file, and install again.
    examples: 'ERROR: No matching distribution found for pkg-resources==0.0.0'
  - id: import-name
    when: {real_name: true}
    title: That is an import name, and the package is called {real_name}
    fix:
      - first:
          - {text: 'The commands below correct the name in `{requirements_file}`, and install again.', run: '{stand_in_command}'}
          - {text: 'Install it under that name. If a requirements file has the wrong name, change it there too.', run: {install: '{real_name} {other_requests}'}}
    examples: 'ERROR: No matching distribution found for PIL'
  - id: standard-library
    when: {in_standard_library: true}
    title: '{unfound} is a part of Python, not a package'
    fix:
      - first:
          - when: {posix: true}
            never: {environment: [notebook, colab], unfound_asker: true}
            text: pip cannot install it. The commands below remove it from `{requirements_file}`, and install again.
            run: ['sed -i.bak -E ''/^{unfound}([^[:alnum:]_.-]|$)/Id'' {requirements_files}', {options: '-r {requirements_file}'}]
          - pip cannot install it. Take `{unfound}` out of the command or the requirements file.
    examples: 'ERROR: No matching distribution found for pickle'
  - id: only-pytorch-index
    needs: '(?:Looking in indexes:|--index-url|\s-i)[ =]https://download\.pytorch\.org/whl/[\w./]{1,40}+(?!,)'
    unless: '--extra-index-url'
    never: {pin_stands: [below, between]}
    title: Only PyTorch's index was searched for {unfound}
    fix: Change `--index-url` to `--extra-index-url`, in the command or the requirements file. `--index-url` replaces PyPI, and PyTorch's index has little besides torch. If torch is not pinned with a tag such as `+cu121`, install torch first with `--index-url`, and then the other packages without it.
    examples: |
      Looking in indexes: https://download.pytorch.org/whl/cu121
      ERROR: No matching distribution found for acme==1.0
  - id: cuda-library-off-linux
    any:
      - {when: {os: macos}, near: '(?:found for|requirement) nvidia.[\w-]{1,30}.cu1\d'}
      - {when: {os: windows}, near: '(?:found for|requirement) nvidia.(?:nccl|cufile|nvshmem).cu1\d'}
    title: '{unfound} has no wheels for your system'
    fix:
      - first:
          - when: {posix: true}
            never: {environment: [notebook, colab], unfound_asker: true}
            text: These requirements were probably exported on Linux, where torch brings the `nvidia-…` packages and `triton` by itself. The commands below delete those lines, and install again.
            run: ['sed -i.bak -E ''/^(nvidia[-_].*cu1|triton[ =<>~])/Id'' {requirements_files}', {options: '-r {requirements_file}'}]
          - These requirements were probably exported on Linux, where torch brings the `nvidia-…` packages by itself. Delete all of those lines, and any for `triton`, and install again.
    examples: |
      OS: Windows 11
      ERROR: No matching distribution found for nvidia-nccl-cu12==2.20.5
  - id: nightly-on-mirror
    when: {unfound: tb-nightly}
    title: Your package mirror does not carry tb-nightly
    fix:
      - first:
          - never: {environment: [uv, uv-project, poetry, pinokio]}
            text: Some mirrors leave out every nightly package. Install it once without your own pip settings, then repeat the install.
            run: {install: tb-nightly, options: --isolated}
          - Some mirrors leave out every nightly package. Install `tb-nightly` once from the default index, then repeat the install.
      - If the mirror is set for the whole machine, `pip config debug` shows the file.
    examples: 'ERROR: No matching distribution found for tb-nightly'
  - id: onnxruntime-on-mac
    when: {unfound: onnxruntime-gpu, os: macos}
    title: onnxruntime-gpu has no wheels for macOS
    fix:
      - first:
          - {text: 'The commands below replace it with `onnxruntime` in `{requirements_file}`, and install again.', run: '{stand_in_command}'}
          - {text: 'Install `onnxruntime` instead, and change the name in the requirements too.', run: {install: onnxruntime}}
    examples: 'With torch on my MacBook: ERROR: No matching distribution found for onnxruntime-gpu'
  - id: faiss-gpu
    when: {unfound: faiss-gpu}
    title: faiss-gpu has wheels only for Linux with Python 3.10 or older
    fix:
      - first:
          - {text: 'The commands below replace it with `faiss-cpu` in `{requirements_file}`, and install again.', run: '{stand_in_command}'}
          - {text: 'Install `faiss-cpu` instead, and change the name in the requirements too.', run: {install: faiss-cpu}}
      - For the GPU, Faiss publishes conda packages.
    examples: 'ERROR: No matching distribution found for faiss-gpu==1.7.2'
  - id: decord
    when: {unfound: decord}
    any: [{when: {os: macos}}, {when: {accelerator: apple}}, {when: {cpu: arm64}}]
    title: decord has no wheels for Apple silicon or ARM Linux
    fix: Build it from its source, or leave it out if you do not read videos. As a permanent fix, the project needs another video reader on these machines.
    related: https://github.com/dmlc/decord/issues/213
    examples: 'On my MacBook: ERROR: No matching distribution found for decord'
  # The last release whose one wheel installs anywhere.
  - id: bitsandbytes
    when: {unfound: bitsandbytes, nearest_listed: '0.42'}
    title: No bitsandbytes after 0.42 has a wheel for this machine
    fix:
      - first:
          - {when: {os: linux}, text: 'Later ones need a 64-bit Python on a Linux with glibc 2.24 or later. Use a newer system or a container, or delete the `bitsandbytes` line from the requirements and load the model without quantisation.'}
          - This is usual on a Mac. Delete the `bitsandbytes` line from the requirements, and load the model without 4-bit or 8-bit quantisation. Release 0.50 supports Apple silicon, with a current macOS and Python 3.10 or later.
    examples: 'ERROR: Could not find a version that satisfies the requirement bitsandbytes>=0.45.0 (from versions: 0.41.3, 0.42.0)'
  - id: needs-other-python
    when: {pin_pythons: true}
    title: '{unfound} needs another Python'
    fix:
      - first:
          - '`{unfound_pin}` needs Python `{pin_pythons}`, and you have {python}.'
          - '`{unfound_pin}` needs Python `{pin_pythons}`.'
      - first:
          - {when: {nearest_breaks: true, new_python: true}, include: new-environment}
          - text: A release that works with your Python is {nearest_listed}. The commands below switch to it. To keep the original version instead, make an environment with the required Python.
            run: '{stand_in_command}'
          - text: A release that works with your Python is {nearest_listed}. Change the pin to that, or else make an environment with the required Python.
            when: {unfound_asker: false}
            never: {engine: true}  # An older server lacks the models that the newer was wanted for.
            run: {install: '{stand_in} {other_requests}'}
          - {when: {new_python: true}, include: new-environment}
          - Make a new environment with the required Python, and install there.
    examples: |
      ERROR: Ignored the following versions that require a different python version: 2.1.0 Requires-Python >=3.10
      ERROR: Could not find a version that satisfies the requirement numpy==2.1.0 (from versions: 1.26.4, 2.0.2)
  - id: older-than-listed
    when: {pin_stands: below}
    title: That release of {unfound} has no wheel for your Python
    fix:
      - first:
          - text: A release that works with your Python is {nearest_listed}. The commands below switch to it. To keep the original version instead, use the older Python that this project names.
            run: '{stand_in_command}'
          - '{unfound_asker} pins it, and a release that works with your Python is {nearest_listed}. Make the environment with an older Python, or take a newer {unfound_asker}.'
          - text: A release that works with your Python is {nearest_listed}. Change the pin to that, or else make the environment with the older Python that this project names.
            run: {install: '{stand_in} {other_requests}'}
          - A release that works with your Python is {nearest_listed}. Make the environment with the older Python that this project names, or change the pin to that release.
    examples: 'ERROR: Could not find a version that satisfies the requirement av==10.0.0 (from versions: 11.0.0, 12.0.0)'
  - id: skipped
    when: {pin_stands: between}
    title: That release of {unfound} is not on the index for your machine
    fix:
      - first:
          - {text: 'A release that works is {nearest_listed}. The commands below switch to it.', run: '{stand_in_command}'}
          - '{unfound_asker} requires that exact version, so use another release of that package, or the Python that it names. The nearest {unfound} that works on your machine is {nearest_listed}.'
          - {text: 'A release that works is {nearest_listed}. Change the pin to that.', run: {install: '{stand_in} {other_requests}'}}
          - A release that works is {nearest_listed}. Change the pin to that, and install again.
    examples:
      - 'ERROR: Could not find a version that satisfies the requirement acme==1.1 (from versions: 1.0, 1.2)'
      - 'ERROR: Could not find a version that satisfies the requirement acme==1.2.dev0 (from versions: 1.0, 1.2)'
  - id: newer-than-listed
    when: {pin_stands: above}
    any:
      - needs: &mirror 'Looking in indexes: https?://(?:mirrors?\.|[\w.-]{1,40}\.cn/|\S{0,80}(?:nexus|artifactory|devpi))'
      - when: {python: '<3.10'}
      # An exact pin is mostly what its author happened to have, where a lower bound is a need.
      - &frozen_pin {when: {stand_in_command: true}, never: {engine: true}, near: 'requirement [\w.-]{1,80}=='}
    title: The newest {unfound} that pip finds for your machine is {nearest_listed}
    fix:
      - first:
          - needs: *mirror
            text: '`{unfound_pin}` was asked for, and your mirror may be behind. Repeat the install once without its `-i` option or `index-url` setting, or ask whoever runs the mirror.'
          - any: [*frozen_pin]
            text: '`{unfound_pin}` has no wheel for your Python or system. The commands below switch to {nearest_listed}. To keep the original version instead, use the Python that this project names.'
            run: '{stand_in_command}'
          - '`{unfound_pin}` was asked for, and most new releases no longer support Python {python}. Make the environment with Python 3.10 or later.'
    examples: |
      Python version: 3.8.10
      ERROR: Could not find a version that satisfies the requirement acme>=2 (from versions: 1.0, 1.2)
  - id: no-wheel
    near: 'has no wheels with a matching Python'
    title: That release of {unfound} has no wheel for your Python
    fix:
      - first:
          - any: [{when: {posix: true, environment: uv}}, {when: {environment: uv-project}}]
            when: {wheels_until: true}
            all: ['Its wheels end at Python {wheels_until}.', {include: new-environment}]
          - Its wheels end at Python {wheels_until}. Make the environment with `uv venv --python {wheels_until}`, or allow a newer version of {unfound}.
          - Make the environment with the Python that this project names (`uv venv --python` takes a version), or allow a newer version of {unfound}.
    examples: 'Because acme==1.0 has no wheels with a matching Python ABI tag (e.g., `cp313`), we can conclude that it cannot be used.'
  - id: no-wheel-for-platform
    near: 'has no wheels with a matching platform|wheel for the current platform'
    title: That release of {unfound} has no wheel for your platform
    fix: uv's hint lists the platforms that it was published for. Allow another version of {unfound} if one supports your platform, or leave the package out if it is optional.
    examples: 'Because acme==1.0 has no wheels with a matching platform tag (e.g., `win_amd64`), we can conclude that it cannot be used.'
  - id: unexplained
    when: {unfound_pin: true}
    mode: label
    labels: 'install: unclear'
    examples: 'ERROR: Could not find a version that satisfies the requirement acme (from versions: none)'
fix: Check the name, and that the package has a release for your Python, operating system and processor.
labels: 'install: packages'
examples:
  no_match:
    - |
      ModuleNotFoundError: No module named 'yaml'
      ERROR: No matching distribution found for yaml
    - 'ERROR: No matching distribution found for torch==1.7.1'
    - 'ERROR: Ignored the following versions that require a different python version: 2.3.0 Requires-Python >=3.11'
