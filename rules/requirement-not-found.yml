id: requirement-not-found
title: The index has no release of this package that fits
about: python
match:
  - pattern: '(?:(?:satisfies the requirement|No matching distribution found for|find installation candidates for|there (?:is no version|are no versions) of) [`''\x22]?|suitable distribution for Requirement\.parse\(.)(?P<requirement>[a-z][\w.-]{0,80}+(?:\[[\w,-]{1,60}\])?(?:[<>=!~][\w<>=!~.,*+]{1,80})?)'
    example: 'ERROR: No matching distribution found for acme-tools==1.2'
  - pattern: '(?<![\w.-])(?P<requirement>[a-z][\w.-]{0,80}+(?:[<>=][\w<>=.,*+]{1,80})?) (?:was not found in the (?:package registry|provided package)|has no wheels with a matching)'
    unless_near: '\.whl\b'
    example: |
      error: No solution found when resolving dependencies
      cause: Because acme was not found in the package registry and you require acme, we can conclude that your requirements are unsatisfiable.
  - pattern: 'Because only (?P<name>[\w.-]{1,80})<=?\S{1,40} is available and [^\n]{0,80}?(?:you require|depends on) (?P<requirement>(?P=name)[>=][\w=.+]{1,40})'
    example: 'Because only acme<=2.0 is available and you require acme>=3, we can conclude that your requirements are unsatisfiable.'
  - pattern: 'Distribution .(?P<requirement>[\w.-]{1,80}==[\w.+]{1,40})[^\n]{0,200}can.t be installed because it doesn.t have a source|depends on (?P<requirement>[\w.-]{1,80}) \([^)\n]{1,40}\) which doesn.t match any versions'
    example: "Because app depends on acme (^9.0) which doesn't match any versions, version solving failed."
  - pattern: 'package versions have conflicting dependencies|The conflict is caused by'
    when: {unavailable: true}
    example: |
      The conflict is caused by:
      app 1.4.2 depends on acme
      app 1.4.1 depends on acme
# These have rules of their own.
never: {unfound: [torch, torchvision, torchaudio, pytorch, triton]}
# A package that is absent from a project's own index of nightlies is a slip in its publishing.
unless: '(?:index-url|indexes:)[ =]https://(?!download\.pytorch\.org)\S{0,80}(?:nightl|staging)'
consequences: ['Ignored the following|ResolutionImpossible|No solution found when resolving']
causes:
  - id: import-name
    when: {real_name: true}
    title: That is an import name, and the package is called {real_name}
    fix:
      - first:
          - {text: 'This corrects it in `{requirements_file}`, and installs from that again.', run: '{stand_in_command}'}
          - {text: 'Change it in the requirements too, if it is there.', run: {install: '{real_name}'}}
    examples: 'ERROR: No matching distribution found for PIL'
  - id: standard-library
    when: {in_standard_library: true}
    title: '{unfound} is a part of Python, not a package'
    fix: pip cannot install it. Take it out of the command or the requirements file.
    examples: 'ERROR: No matching distribution found for pickle'
  - id: only-pytorch-index
    needs: '(?:Looking in indexes:|--index-url|\s-i)[ =]https://download\.pytorch\.org/whl/[\w./]{1,40}+(?!,)'
    unless: '--extra-index-url'
    never: {pin_stands: [below, between]}
    title: Only PyTorch's index was searched for {unfound}
    fix: '`--index-url` replaces the default index, and PyTorch''s holds little besides torch. Install torch from it first, then the rest in a second command without that option. In a requirements file, change it to `--extra-index-url`.'
    examples: |
      Looking in indexes: https://download.pytorch.org/whl/cu121
      ERROR: No matching distribution found for acme==1.0
  - id: frozen-elsewhere
    any:
      - when: {unfound: [pkg-resources, mkl-fft, mkl-random, mkl-service, conda, anaconda-client, anaconda-navigator, python-apt]}
      - {when: {unfound: [pywin32, pypiwin32, pywinpty, windows-curses]}, never: {os: windows}}
    title: '{unfound} belongs to the machine on which these requirements were frozen'
    fix: It came from that machine's conda or operating system. Delete its line from the requirements file, and install again.
    examples: 'ERROR: No matching distribution found for pkg-resources==0.0.0'
  - id: cuda-library-off-linux
    any:
      - {when: {os: macos}, near: '(?:found for|requirement) nvidia.[\w-]{1,30}.cu1\d'}
      - {when: {os: windows}, near: '(?:found for|requirement) nvidia.(?:nccl|cufile|nvshmem).cu1\d'}
    title: '{unfound} has no wheels for your system'
    fix: These requirements were frozen on Linux, where torch brings the `nvidia-…` packages by itself. Delete all of those lines, and any for `triton`, and install again.
    examples: |
      OS: Windows 11
      ERROR: No matching distribution found for nvidia-nccl-cu12==2.20.5
  - id: nightly-on-mirror
    when: {unfound: tb-nightly}
    title: Your package mirror does not carry tb-nightly
    fix: Some mirrors leave out every nightly package. Install `tb-nightly` once from the default index, without the mirror's `-i` option or `index-url` setting (`pip config list` shows it), then repeat the install.
    canonical: https://github.com/tuna/issues/issues/1896
    examples: 'ERROR: No matching distribution found for tb-nightly'
  - id: onnxruntime-on-mac
    when: {unfound: onnxruntime-gpu, os: macos}
    title: onnxruntime-gpu has no wheels for macOS
    fix: {text: 'Put `onnxruntime` in its place, in the requirements too.', run: {install: onnxruntime}}
    examples: 'With torch on my MacBook: ERROR: No matching distribution found for onnxruntime-gpu'
  - id: faiss-gpu
    when: {unfound: faiss-gpu}
    title: faiss-gpu has wheels only for Linux with Python 3.10 or older
    fix: {text: 'Put `faiss-cpu` in its place, in the requirements too. For the GPU, Faiss publishes conda packages.', run: {install: faiss-cpu}}
    examples: 'ERROR: No matching distribution found for faiss-gpu==1.7.2'
  - id: decord
    when: {unfound: decord}
    any: [{when: {os: macos}}, {when: {cpu: arm64}}]
    title: decord has no wheels for Apple silicon or ARM Linux
    fix: Build it from its source, or leave it out if you do not read videos. For good, the project needs another video reader on these machines.
    related: https://github.com/dmlc/decord/issues/213
    examples: 'On my MacBook: ERROR: No matching distribution found for decord'
  - id: needs-other-python
    when: {pin_pythons: true}
    title: That release of {unfound} needs another Python
    fix:
      - first:
          - '`{requirement}` needs Python `{pin_pythons}`, and you have {python}. Make a new environment with such a Python, and install there.'
          - '`{requirement}` needs Python `{pin_pythons}`. Make a new environment with such a Python, and install there.'
      - The nearest release for your Python is {nearest_listed}, if this project works with it.
    examples: |
      ERROR: Ignored the following versions that require a different python version: 2.1.0 Requires-Python >=3.10
      ERROR: Could not find a version that satisfies the requirement numpy==2.1.0 (from versions: 1.26.4, 2.0.2)
  - id: older-than-listed
    when: {pin_stands: below}
    title: That release of {unfound} has no wheel for your Python
    fix:
      - first:
          - text: The oldest that has is {nearest_listed}, and this moves the pin to it. To keep the pin, use the older Python that this project names.
            run: '{stand_in_command}'
          - text: The oldest that has is {nearest_listed}. Change the pin to that, or else make the environment with the older Python that this project names.
            run: {install: '{stand_in}'}
          - The oldest that has is {nearest_listed}. Make the environment with the older Python that this project names, or change the pin to that release.
    examples: 'ERROR: Could not find a version that satisfies the requirement av==10.0.0 (from versions: 11.0.0, 12.0.0)'
  - id: skipped
    when: {pin_stands: between}
    title: That release of {unfound} is not on the index for your machine
    fix:
      - first:
          - {text: 'The next one is {nearest_listed}, and this moves the pin to it.', run: '{stand_in_command}'}
          - {text: 'The next one is {nearest_listed}. Change the pin to that.', run: {install: '{stand_in}'}}
          - The next one is {nearest_listed}. Change the pin to that, and install again.
    examples: 'ERROR: Could not find a version that satisfies the requirement acme==1.1 (from versions: 1.0, 1.2)'
  - id: newer-than-listed
    when: {pin_stands: above}
    title: The newest {unfound} that pip finds for your machine is {nearest_listed}
    fix: '`{requirement}` was asked for. Newer releases may need a newer Python or system than yours, so compare `python -V` with what this project names. If you use a mirror, it may be behind: try once without it.'
    examples: 'ERROR: Could not find a version that satisfies the requirement acme>=2 (from versions: 1.0, 1.2)'
  - id: no-wheel
    near: 'has no wheels with a matching Python'
    title: That release of {unfound} has no wheel for your Python
    fix: Make the environment with the Python that this project names (`uv venv --python` takes a version), or loosen the pin on {unfound}.
    examples: 'Because acme==1.0 has no wheels with a matching Python ABI tag (e.g., `cp313`), we can conclude that it cannot be used.'
  - id: no-wheel-for-platform
    near: 'has no wheels with a matching platform|wheel for the current platform'
    title: That release of {unfound} has no wheel for your platform
    fix: uv's hint lists the platforms that it was published for. Loosen the pin on {unfound} if another release covers yours, or leave it out where it is optional.
    examples: 'Because acme==1.0 has no wheels with a matching platform tag (e.g., `win_amd64`), we can conclude that it cannot be used.'
  - id: unexplained
    when: {unfound: true}
    mode: label
    labels: 'install: unclear'
    examples: 'ERROR: Could not find a version that satisfies the requirement acme (from versions: none)'
fix: Check the name, and that the package has a release for your Python, operating system and processor.
labels: 'install: packages'
examples:
  no_match:
    - 'ERROR: No matching distribution found for torch==1.7.1'
    - 'ERROR: Ignored the following versions that require a different python version: 2.3.0 Requires-Python >=3.11'
