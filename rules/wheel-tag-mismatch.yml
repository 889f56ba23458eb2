id: wheel-tag-mismatch
title: This wheel was built for another Python or platform
about: python
match:
  - 'not (?:a )?supported wheel (?:on|for) this platform'
  - pattern: 'dependency is incompatible with the current platform'
    example: |
      error: Failed to determine installation plan
      cause: A path (acme-1.0-py3-none-win_amd64.whl) dependency is incompatible with the current platform
  - pattern: 'has no wheels with a matching Python version tag'
    near: '\.whl\b'
    example: |
      $ uv pip install acme-1.0-cp38-cp38-linux_x86_64.whl
      error: No solution found when resolving dependencies
      cause: Because only acme==1.0 is available and acme==1.0 has no wheels with a matching Python version tag (e.g., `cp311`), we can conclude that it cannot be used.
consequences: ['Failed to determine installation plan|No solution found when resolving']
outranks: [no-matching-distribution]
causes:
  - id: impossible-tags
    when: {wheel_misfit: tags}
    title: No Python accepts the tags in this wheel's name
    fix: Such tags usually come from renaming a wheel or packing one by hand. Take the publisher's file under its own name, or let the build name it (`pip wheel .`).
    examples: 'ERROR: acme-1.0-py311-cp311-win_amd64.whl is not a supported wheel on this platform.'
  - id: on-the-index
    when: {wheel_release: true}
    unless: 'cu(?:da)?[\W_]?1\d|rocm|jetson|jetpack'
    fix:
      - {text: This library is published for many Pythons and systems. Let the installer choose the file., run: {install: '{wheel_release}'}}
      - If a requirements file or an installer names this file, replace it there with the package's name and version, as above.
    examples: 'ERROR: pycocotools-2.0.8-cp310-cp310-win_amd64.whl is not a supported wheel on this platform.'
  - id: other-system
    when: {wheel_system: true}
    any: [{when: {wheel_misfit: system}}, {near: 'compatible with Linux[^\n]{0,80}but you.re on (?:Windows|macOS)|compatible with Windows[^\n]{0,80}but you.re on (?:Linux|macOS)'}]
    title: This wheel is for {wheel_system}, but you are on another system
    fix: Take the publisher's wheel for your system, if there is one. If a requirements file or an installer names this file, change that line, or remove it if the package is optional.
    examples: |
      OS: Windows 11
      ERROR: acme-1.0-cp311-cp311-linux_x86_64.whl is not a supported wheel on this platform.
  - id: other-processor
    when: {wheel_misfit: cpu}
    title: This wheel is for {wheel_cpu} processors, and your Python is for {cpu}
    fix: Take the publisher's wheel for {cpu}, or build the package from its source.
    examples: |
      Python platform: Linux-5.15.0-aarch64-with-glibc2.35
      ERROR: acme-1.0-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform.
  - id: other-python
    when: {wheel_misfit: python}
    title: This wheel is for Python {wheel_python}, and you have {python}
    fix:
      - first:
          - Take `{fitting_wheel}` from the same place, if it is published. Otherwise make an environment with Python {wheel_python}. Renaming the file does not help.
          - Take the publisher's wheel whose name has `{python_tag}`, or make an environment with Python {wheel_python}. Renaming the file does not help.
      - {near: 'torch\d', text: 'The CUDA and torch versions in the wheel''s name must also match yours, which pip does not check.'}
    examples: |
      Python version: 3.12.3
      ERROR: acme-1.0-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform.
fix:
  - first:
      - when: {python: true}
        text: It is for Python {wheel_python} on {wheel_system} ({wheel_cpu}). Your Python version matches, so check that `{pip_version}` names that same Python, and that the tag at the end of the file's name is one that `pip debug --verbose` lists.
      - when: {wheel_python: '<3.9'}
        text: It installs only on Python {wheel_python}, which is long out of date. Take the publisher's wheel for the Python that `{pip_version}` shows (`cp312` means 3.12).
      - It installs only on 64-bit Python {wheel_python} on {wheel_system} ({wheel_cpu}), and `{pip_version}` shows which Python you are installing into. Get the publisher's wheel for that Python (`cp312` means 3.12), or make an environment with Python {wheel_python}.
      - The end of its name says which Python and platform it needs (`cp312` means 3.12), and `pip debug --verbose` lists the tags that your Python accepts. Take the publisher's wheel with one of those.
  - {needs: 'jetson|jetpack', text: 'On a Jetson, use the wheel that NVIDIA makes for your JetPack release.'}
  - Renaming the file does not help.
labels: 'install: wrong build'
examples:
  match: 'ERROR: torch-2.1.0-cp310-cp310-win_amd64.whl is not a supported wheel on this platform.'
  no_match:
    - "ERROR: Wheel 'acme' located at /tmp/acme-1.0-py3-none-any.whl is invalid."
    - 'ERROR: acme.whl is not a valid wheel filename.'
