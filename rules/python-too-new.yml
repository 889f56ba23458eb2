id: python-too-new
title: This code does not run on a Python as new as yours
about: python
match:
  - pattern: 'cannot import name|No module named|module \S+ has no attribute'
    when: {skewed: python, skew: too-new}
    example: "AttributeError: module 'inspect' has no attribute 'getargspec'"
  - pattern: 'No module named .pyaudioop'
    with: {until: '3.12', absent: audioop}
    example: "ModuleNotFoundError: No module named 'pyaudioop'"
  - pattern: 'mutable default <class .(?!list\W|dict\W|set\W)[\w.]+.> for field'
    with: {until: '3.10', why: Python 3.11 made dataclasses refuse such defaults.}
    example: "ValueError: mutable default <class 'fairseq.dataclass.configs.CommonConfig'> for field common is not allowed: use default_factory"
  - pattern: 'KeyError: .__version__'
    with: {until: '3.12', why: 'Its `setup.py` reads `locals()` in a way that no longer works in Python 3.13.'}
    near: 'in get_version'
    example: |
      File "<string>", line 79, in get_version
      KeyError: '__version__'
  # A release from before this Python comes as its source, whatever error its build then ends in.
  - pattern: 'subprocess-exited-with-error|metadata-generation-failed|Failed (?:building wheel for|to (?:download and )?build)|Backend-?Unavailable|no attribute .cython_sources|not supporting PEP 517'
    when: {wheelless: true}
    unless: 'can.t find Rust compiler|Cargo, the Rust package manager, is not'  # `missing-build-tools` gives the same fix.
    example: |
      Python version: 3.13.1
      Collecting sentencepiece==0.2.0
      Using cached sentencepiece-0.2.0.tar.gz (2.6 MB)
      Getting requirements to build wheel ... error
      error: subprocess-exited-with-error
  - pattern: 'ForwardRef\._evaluate\(\) missing 1 required keyword-only argument: .recursive_guard'
    with: {until: '3.11', why: 'Python 3.12.4 changed a private method that older releases of pydantic call, so upgrading pydantic also fixes this.'}
    example: "TypeError: ForwardRef._evaluate() missing 1 required keyword-only argument: 'recursive_guard'"
  - pattern: 'Python 3\.11\+ not yet supported for torch\.compile'
    with: {until: '3.10', why: '`torch.compile` works on Python 3.11 from torch 2.1, so upgrading torch also fixes this.'}
    example: 'RuntimeError: Python 3.11+ not yet supported for torch.compile'
  - pattern: 'Dynamo is not supported on Python 3\.12'
    with: {until: '3.11', why: '`torch.compile` works on Python 3.12 from torch 2.4, so upgrading torch also fixes this.'}
    example: 'RuntimeError: Dynamo is not supported on Python 3.12+'
  - pattern: 'Dynamo is not supported on Python 3\.13'
    with: {until: '3.12', why: '`torch.compile` works on Python 3.13 from torch 2.6, so upgrading torch also fixes this.'}
    example: 'RuntimeError: Dynamo is not supported on Python 3.13+'
  - pattern: 'torch\.compile is not supported on Python 3\.14'
    with: {until: '3.13'}
    example: 'RuntimeError: torch.compile is not supported on Python 3.14+'
  - pattern: 'requires python [^\n]{0,30}?< ?(?P<before>3\.\d+) but your Python version is (?P<running>3\.\d+)|Python version (?P<running>3\.\d+)\S* is not supported by the project \([^)\n]{0,30}<(?P<before>3\.\d+)'
    example: 'RuntimeError: TTS requires python >= 3.9 and < 3.12 but your Python version is 3.12.1'
  - pattern: 'is newer than PyO3.s maximum supported version \((?P<until>3\.\d+)'
    example: "error: the configured Python interpreter version (3.13) is newer than PyO3's maximum supported version (3.12)"
  - pattern: '(?:requires a different Python: (?P<running>3\.\d+)\S* not in|Cannot install on Python version (?P<running>3\.\d+)\S* only versions) [^\n]{0,40}?<(?:=(?P<until>3\.\d+)|(?P<before>3\.\d+))'
    example: "ERROR: Package 'painter' requires a different Python: 3.13.1 not in '<3.12,>=3.9'"
never: {python_fits: true}
consequences: ['No module named .(?:py)?audioop', 'Cannot import .setuptools\.build_meta', 'pkg-config could not find|RequiredDependencyException|Unknown compiler\(s\)']
outranks: [missing-build-tools, msvc-not-found]
causes:
  - id: no-wheel
    when: {wheelless: true}
    title: '{wheelless} has no wheel for your Python, and its source does not build'
    fix: {include: wheelless}
    examples: |
      Python version: 3.12.3
      Using cached PyYAML-5.4.1.tar.gz (175 kB)
      Getting requirements to build wheel ... error
      AttributeError: 'build_ext' object has no attribute 'cython_sources'
  - id: old-pin
    any: [{when: {in_build: true}}, {near: 'Cannot import build backend|requirements to build wheel did not'}]
    title: A package is too old for your Python
    fix:
      - It has no wheel for your Python, and its source does not build there. Upgrading pip or setuptools does not help.
      - '{why}'
      - include: new-environment
      - {needs: '\w[=<~]=\d', text: 'If the requirements pin the package that failed, allowing a newer version may also work.'}
    examples: |
      File "/tmp/pip-build-env-ab12/overlay/lib/python3.12/site-packages/pkg_resources/__init__.py", line 2172, in <module>
      AttributeError: module 'pkgutil' has no attribute 'ImpImporter'
  - id: old-tools
    when: {missing_name: pkgutil.impimporter}
    unless: 'Getting requirements to build|build backend|subprocess-exited'
    title: Your pip or setuptools is older than Python 3.12
    fix:
      - text: Upgrade them.
        run: [{python: -m ensurepip --upgrade}, {install: 'setuptools>=68,<82'}]
    canonical: https://github.com/pypa/pip/issues/12358
    examples: "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'"
  - id: backport
    when: {missing_package: [distutils, audioop, aifc, cgi, chunk, imghdr, sndhdr, sunau, pipes, telnetlib, xdrlib, uu]}
    title: Python {name_removed} removed `{missing_package}`
    fix:
      - first:
          - {when: {missing_package: distutils}, text: setuptools still provides it., run: {install: setuptools}}
          - {when: {missing_package: audioop}, text: It is still available as a separate package., run: {install: audioop-lts}}
          - {text: It is still available as a separate package., run: {install: 'standard-{removed_module}'}}
    examples: "ModuleNotFoundError: No module named 'distutils'"
  # No Python is too new for this: the package that asks for the backport has to stop.
  - id: needless-backport
    near: 'Package .dataclasses. requires a different Python'
    mode: label
    labels: 'install: unclear'
    examples: "ERROR: Package 'dataclasses' requires a different Python: 3.7.7 not in '>=3.6, <3.7'"
  - id: version
    title: This code needs Python {last_release} or older
    examples: "ModuleNotFoundError: No module named 'imp'"
fix:
  - first:
      - Python {name_removed} removed `{missing_name}`.
      - '{why}'
  - first:
      - when: {culprit: hydra-core}
        unless_near: fairseq
        text: hydra-core 1.3 has fixed this.
        run: {install: hydra-core>=1.3}
      - when: {asker_upgrade: true}
        never: {environment: uv-project}  # `uv run` would put the locked one back.
        all:
          - {text: 'Your {asker} is probably too old for your Python, so upgrade it.', run: '{asker_upgrade}'}
          - If this project needs the old release, use Python {last_release} or older.
      - all:
          - {never: {asked_by: library}, text: 'If you can edit the code, use `{replacement}`.'}
          - include: new-environment
          - {when: {asker_installed: true}, never: {asker_is_project: true}, text: 'A newer {developed_asker}, if there is one, may work on your Python.'}
labels: 'install: packages'
examples:
  no_match:
    - "ValueError: mutable default <class 'list'> for field sizes is not allowed: use default_factory"
    - |
      File "/usr/lib/python3.10/runpy.py", line 86, in _run_code
      ModuleNotFoundError: No module named 'distutils.util'
