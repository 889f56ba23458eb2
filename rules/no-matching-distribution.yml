id: no-matching-distribution
title: No PyTorch wheel matches this request
about: torch
match:
  - '(?:No matching distribution found for|satisfies the requir\w{4,6}|installation candidates for) \W?torch(?:vision|audio)?(?![\w-])'
  - pattern: '\btorch(?:vision|audio)?[=<>]=?[^\n]{0,160}(?:has|have) no wheels with a matching|there is no version of torch(?:vision|audio)?=='
    example: |
      × No solution found when resolving dependencies:
      ╰─▶ Because torch==2.1.2 has no wheels with a matching Python ABI tag (e.g., `cp313`)
  - pattern: 'Distribution .torch(?:vision|audio)?==[^\n]{0,200}can''t be installed because it doesn''t have a source distribution or wheel'
    example: "error: Distribution `torch==2.1.2` can't be installed because it doesn't have a source distribution or wheel for the current platform"
  - pattern: 'versions of torch(?:vision|audio)? have no wheels with a matching|No candidate is found for .torch(?:vision|audio)?\W|depends on torch(?:vision|audio)? \([^)]{1,40}\) which doesn''t match any versions'
    example: "Because app depends on torch (2.1.0+cu118) which doesn't match any versions, version solving failed."
  - pattern: 'package versions have conflicting dependencies'
    when: {unavailable: [torch, torchvision, torchaudio]}
    example: |
      ERROR: Cannot install torch==1.13.1 because these package versions have conflicting dependencies.
      The user requested torch==1.13.1
      The user requested (constraint) torch<3
  # pip fell back to a placeholder from 2017, the only release without wheels.
  - pattern: 'No module named .tools\.nnwrap'
    example: "ModuleNotFoundError: No module named 'tools.nnwrap'"
unless: '{network_error}'
causes:
  - id: python-32-bit
    when: {python_32_bit: true}
    title: PyTorch has no wheels for 32-bit Python
    fix:
      - first:
          - {needs: 'armv[67]l', text: 'This ARM system is a 32-bit one. Install its 64-bit edition, such as Raspberry Pi OS (64-bit), and then torch.'}
          - Install a 64-bit Python, make a new environment with it, and install torch there.
    canonical: https://github.com/pytorch/pytorch/issues/41005
    examples: |
      ERROR: No matching distribution found for torch
      Python version: 3.8.1 (32-bit runtime)
  - id: intel-mac
    any:
      - near: 'from versions: [^)]*2\.2\.2\)|platform(?: tag)? \((?:e\.g\., )?.macosx_\w+_x86_64|on macOS \(.macosx_\w+_x86_64'
      - {needs: '{intel_mac}', when: {requested_torch: '>=2.3'}}
    never: {os: [linux, windows]}
    title: PyTorch for Intel Macs ends at 2.2.2
    fix:
      - This is an x86-64 Python on macOS. On Apple silicon, install an arm64 Python and make a new environment with it.
      - never: {torch_bounds: true, install_docs: true}
        text: On an Intel Mac, install torch 2.2.2, and change the project's torch version to match.
        run: {install: torch==2.2.2 numpy<2}
      - include: project-limits
    canonical: https://github.com/pytorch/pytorch/issues/131766
    examples:
      - 'ERROR: Could not find a version that satisfies the requirement torch>=2.4 (from versions: 2.2.0, 2.2.1, 2.2.2)'
      - 'Because torch==2.6.0 has no wheels with a matching platform tag (e.g., `macosx_14_0_x86_64`), we can conclude that your requirements are unsatisfiable.'
  - id: cuda-on-mac
    when: {accelerator: apple}
    near: '\+cu\d|/whl/cu\d'
    title: There are no CUDA builds of PyTorch for macOS
    fix: Remove the `+cu…` suffix and the index URL, and install plain `torch`. It uses Apple's GPU through the `mps` device.
    examples: |
      On my MacBook:
      ERROR: No matching distribution found for torch==2.1.0+cu118
  - id: nightly
    near: 'torch\w*==[\d.]+dev\d'
    title: That PyTorch nightly is not on the index
    fix:
      - Nightlies are published only on `https://download.pytorch.org/whl/nightly/…`, and old ones are removed.
      - first:
          - That nightly was a preview of torch {nightly_release}, so pin `torch=={nightly_release}` instead. Take its index from https://pytorch.org/get-started/previous-versions/, as a release is often built for another CUDA or ROCm than its nightlies.
          - Install a stable release, or a current nightly with `pip install --pre`.
    related: https://github.com/pytorch/pytorch/issues/170511
    examples: 'ERROR: No matching distribution found for torch==2.6.0.dev20241113'
  - id: source-build
    near: '(?:requirement|found for|version of) torch\w*==[\d.]+a0(?!\+rocm)'
    title: That torch version was built from source, and is not published
    fix:
      - A version with `a0` is on no index. It comes from a machine with its own torch build, such as one of NVIDIA's containers.
      - first:
          - {text: 'The commands below change the versions in `{requirements_file}` to match torch {nearest_torch}.', run: '{repin_command}'}
          - Delete `a0` and everything after it from the version, or use that container.
    canonical: null
    examples: 'ERROR: No matching distribution found for torch==2.1.0a0+32f93b1'
  # uv fell back on wheels for other platforms only after a dependency had ruled out the rest.
  - id: dependency
    near: 'no wheels with a matching platform tag'
    needs: 'we can conclude that (?!torch|your|all )[\w-]+==\S+ cannot be used'
    mode: label
    labels: 'install: unclear'
    examples: |
      × No solution found when resolving dependencies:
      ╰─▶ Because jinja2==3.1.6 depends on markupsafe>=2.0, we can conclude that jinja2==3.1.6 cannot be used.
          And because torch>=2.9.1 has no wheels with a matching platform tag, your requirements are unsatisfiable.
  - id: platform
    near: 'no wheels with a matching platform tag'
    needs: 'index-url|\+(?:cu|rocm)\d'
    never: {accelerator: apple, glibc: '<2.28'}
    title: That index has no PyTorch wheel for your platform
    fix: It has that version only for other systems or processors, which uv's hint lists. Ask for a version that the index has for your platform, or use another index.
    canonical: null
    examples: 'Because torch==2.9.1+cu129 has no wheels with a matching platform tag (e.g., `win_amd64`), we can conclude that your requirements are unsatisfiable.'
  - id: old-python
    when: {python_too_old_for_it: true}
    title: Your Python is too old for that PyTorch
    fix:
      - '`{refused}` has wheels for Python {refused_pythons}, and you have {python}.'
      - include: new-environment
    canonical: https://github.com/pytorch/pytorch/issues/66399
    examples: |
      Python 3.7.16
      ERROR: No matching distribution found for torch>=2.4
  - id: python-version
    when: {wanted_obstacle: python, python: true}
    any: [{when: {requested_torch: true}}, {when: {refused: true}}]
    title: That PyTorch release has no wheel for your Python
    fix:
      - first:
          - {when: {environment: web-ui}, text: '`{refused}` has wheels for Python {refused_pythons}, and you have {python}.'}
          - '`{refused}` has wheels for Python {refused_pythons}, and you have {python}. To keep that release, make an environment with Python {wanted_python}.'
          - torch {requested_torch} has wheels for Python {wanted_pythons}, and you have {python}. To keep that release, make an environment with Python {wanted_python}.
          - torch {requested_torch} has no wheels for this platform.
          - That release has no wheels for this platform.
      # A launcher installs its own pin again at each start.
      - first: [{when: {environment: web-ui}, include: new-environment}, {include: install-nearest}]
    canonical: https://github.com/pytorch/pytorch/issues/66399
    examples: |
      ERROR: No matching distribution found for torch==2.1.2
      Python version: 3.12.3
  - id: later-python
    when: {list_starts_later: true, python: false, refused_pythons: true}
    any: [{when: {environment: web-ui}}, {near: 'torch\w*==[\d.]+\+(?:cu\d|rocm)', needs: 'download\.pytorch\.org/whl'}]
    title: Your Python is too new for that PyTorch release
    fix:
      - '`{refused}` has wheels for Python {refused_pythons}, and pip finds only later releases for your Python.'
      - include: new-environment
    canonical: https://github.com/pytorch/pytorch/issues/66399
    examples: |
      Looking in indexes: https://download.pytorch.org/whl/cu118
      ERROR: Could not find a version that satisfies the requirement torch==2.0.1+cu118 (from versions: 2.2.0+cu118, 2.2.1+cu118)
  - id: old-glibc
    any: [{when: {os: linux, glibc: '<2.28'}}, {near: 'on Linux \(.manylinux_2_(?:1\d|2[0-7])_'}]
    never: {requested_torch: '<2.7'}
    title: PyTorch 2.7 and later need a newer Linux
    fix:
      - first:
          - all: ['They need glibc 2.28, and this system has {glibc}. Use a container or a newer system, or stay on an older torch.', {include: install-nearest}]
            when: {glibc: true}
          - {text: 'They need glibc 2.28. Use a container or a newer system, or install torch 2.6.0.', run: {install: torch==2.6.0 torchvision==0.21.0 torchaudio==2.6.0}}
    examples: |
      ERROR: No matching distribution found for torch==2.8.0
      OS: CentOS 7
      Libc version: glibc-2.17
  - id: missing-index
    near: 'torch\w*(?:==| \()[\d.]+\+(?:cu\d|cpu|rocm)'
    title: That build is only on PyTorch's own index
    fix:
      - first:
          - text: A version with a `+…` suffix is only on the PyTorch index with that name. Install it from there, then repeat your command.
            unless: 'download\.pytorch\.org/whl'
            run: '{refused_build_command}'
          - A version with a suffix such as `+cu118` needs the index of that name, as in `--extra-index-url https://download.pytorch.org/whl/cu118`. https://pytorch.org/get-started/previous-versions/ lists the combinations that exist.
      - when: {python: false}
        text: torch {requested_torch} also needs Python {wanted_pythons}.
      - {when: {gpu: true, refused_build_command: false}, include: install}
    related: https://github.com/pytorch/pytorch/issues/170511
    examples: 'ERROR: No matching distribution found for torch==2.1.0+cu118'
fix:
  - first:
      - when: {nearest_command: true, python: false}
        text: '`{refused}` has wheels for 64-bit Python {refused_pythons}, and pip''s list shows that it is not available for your Python, or not on your index.'
      - when: {wanted_obstacle: false}
        text: torch {requested_torch} has wheels for 64-bit Python {wanted_pythons}. Check that the Python that `pip --version` shows is one of those, and that the index, if you gave one, carries that release.
      - when: {python: true, install_command: true}
        needs: 'download\.pytorch\.org/whl'
        text: That index has no such wheel for Python {python}. Each index has only some releases.
      - near: '\(from versions: none\)'
        when: {python: false}
        text: pip finds no torch at all for this Python. Most likely this Python is 32-bit, too new or too old, or the index that you gave is wrong.
      - Each release has wheels for a few 64-bit Python versions only, and each index carries only some releases. Most often the Python is too new or too old for the torch that was asked for; pip's "from versions" list shows what it can install.
  - first:
      - {any: [{when: {python: true}}, {when: {nearest_command: true}}], include: install-nearest}
      - when: {refused_pythons: true, posix: true}
        near: 'torch\w*==\d'
        never: {accelerator: apple}
        unless: 'index-url|Looking in indexes: \S*download\.pytorch'
        include: new-environment
      - For an exact command, please post the output of `python -VV`.
labels: 'install: packages'
canonical: https://github.com/pytorch/pytorch/issues/39939
examples:
  match:
    - 'ERROR: No matching distribution found for torch==1.7.1'
    - 'Unable to find installation candidates for torch (2.7.1)'
  no_match:
    - 'ERROR: No matching distribution found for torch-scatter'
    - |
      Could not fetch URL: connection refused (ProxyError)
      ERROR: No matching distribution found for torch
