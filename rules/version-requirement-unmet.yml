id: version-requirement-unmet
title: A library needs another version of one of its dependencies
about: python
match:
  - pattern: '(?<![\w-])(?P<demand>[\w-]+)(?P<range>[<>=!~][\w.,<>=!~*]+) is required for a normal functioning of this module'
    example: 'ImportError: huggingface-hub>=0.24.0,<1.0 is required for a normal functioning of this module, but found huggingface-hub==0.23.4.'
  - pattern: '\b(?P<demand>mm\w{2,9})==\S+ is used but incompatible(?:\. Please install \w+(?P<range>>=[\w.]+, ?<=?[\d.]*\d))?'
    example: 'AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0.'
  - pattern: 'Numba needs NumPy \d\.\d+ or (?:less|greater)'
    with: {demand: numba, why: 'A newer numba supports a newer NumPy. Upgrading numba also installs a NumPy that it supports.'}
    example: 'ImportError: Numba needs NumPy 2.1 or less. Got NumPy 2.2.'
  - pattern: 'requires the latest version of bitsandbytes'
    with: {demand: bitsandbytes, why: 'You get the same message if bitsandbytes is not installed, or if Python was not restarted after an upgrade.'}
    example: 'ImportError: Using `bitsandbytes` 4-bit quantization requires the latest version of bitsandbytes'
  - pattern: 'INSTALL NEW VERSION OF PYAV'
    with: {demand: av, why: PyAV installs as `av`.}
    example: 'RuntimeError: ERROR INSTALL NEW VERSION OF PYAV TO USE API NODES.'
  - pattern: 'requires `?(?P<demand>accelerate|bitsandbytes|diffusers|peft|timm|torchao|transformers)(?P<range> ?>= ?\d[\d.]*)'
    any: [{when: {exception: true}}, {near: 'Using the .Trainer'}]
    example: 'ImportError: Using the `Trainer` with `PyTorch` requires `accelerate>=0.20.1`'
  - pattern: 'Found an incompatible version of (?P<demand>[\w-]+)(?:[^\n]{0,80}? (?:above|>=) ?(?P<least>\d[\d.]*\d))?|(?<![\w-])(?P<demand>[\w-]{1,40}) is installed with version \S+ which is less than the minimum required(?: version (?P<least>\d[\w.]*\d))?'
    example: 'ImportError: Found an incompatible version of auto-gptq. Found version 0.3.0, but only versions above 0.4.99 are supported'
  - pattern: 'ImportError: \S+ (?:\S+ ){0,6}requires (?P<demand>[\w-]+)(?P<range>>=\d[\d.]*\d)\W? (?:\S+ ){0,4}(?:you have|your version is|found) \d'
    example: 'ImportError: apply_chat_template requires jinja2>=3.1.0 to be installed. Your version is 3.0.3.'
  - pattern: 'requires version .(?P<least>[\d.]+). or newer of .(?P<demand>[\w-]+)'
    example: "ImportError: Pandas requires version '3.1.0' or newer of 'openpyxl' (version '3.0.9' currently installed)."
  - pattern: 'VersionConflict: \([\s\S]{1,400}?Requirement\.parse\(.(?P<demand>[\w-]+)(?P<range>[<>=!~][\w.,<>=!~*]+)'
    example: "pkg_resources.ContextualVersionConflict: (numpy 1.19.5 (/env/site-packages), Requirement.parse('numpy>=1.20'), {'pandas'})"
  - pattern: 'Requires Flash-Attention version (?P<range>>=[\d.]+,<=[\d.]+) but got'
    with: {demand: flash-attn}
    example: 'ImportError: Requires Flash-Attention version >=2.7.1,<=2.8.2 but got 2.8.3.'
  - pattern: 'installed (?P<demand>pydantic-core) version \S+ is incompatible with the current pydantic version, which requires (?P<exactly>\d[\d.]*\d)'
    example: 'SystemError: The installed pydantic-core version (2.41.5) is incompatible with the current pydantic version, which requires 2.41.4.'
  - pattern: 'Protobuf Gencode/Runtime (?:major )?versions when loading \S+ gencode (?P<least>\d+\.\d+)'
    with: {demand: protobuf}
    example: 'VersionError: Detected incompatible Protobuf Gencode/Runtime versions when loading a.proto: gencode 6.31.1 runtime 5.29.5.'
never: {demanded: [torch, torchvision, torchaudio, triton], failure: [warning, installer]}
causes:
  - id: openmmlab
    when: {demanded: [mmcv, mmdet, mmengine]}
    title: Your {demanded} is outside the range that this library accepts
    fix:
      - first:
          - when: {demanded: mmcv}
            near: 'install mmcv>=1'
            text: mmcv 1.x is installed as `mmcv-full`. `mim` finds the build for your torch.
            run: [{uninstall: mmcv mmcv-full}, {install: openmim}, {python: '-m mim install "mmcv-full{demanded_range}"'}]
          - when: {demanded: mmcv}
            near: 'install mmcv>=\(?1'
            text: This library needs mmcv 1.x, which is called `mmcv-full`. Uninstall mmcv, then use `mim install` to get an `mmcv-full` in the range that the error gives.
          - text: '`mim` finds the build for your torch.'
            run: [{install: openmim}, {python: '-m mim install "{demanded_pin}"'}]
          - Install a release in the range that the error gives with `mim install`.
      - Do not edit the version check in the code. The versions of mmcv, mmdet and mmseg must be made for each other.
    related: https://github.com/open-mmlab/mmcv/issues/3096
    examples: 'AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0.'
  - id: two-demands
    needs: '(?<![\w-])([\w-]+)<[^\n]{1,60} is required for a normal[\s\S]{1,3000}?\b\1>=[\d.]+ is required for a normal'
    title: Two of your packages want different releases of {demanded}
    fix: If no release suits both, changing {demanded} cannot help. Upgrade the package that asks for the older release (the error with `<`).
    examples: |
      ImportError: peft<=0.6.2 is required for a normal functioning of this module, but found peft==0.9.0.
      ImportError: peft>=0.9.0 is required for a normal functioning of this module, but found peft==0.6.2.
  - id: already-installed
    when: {demand_is_met: true, demanded_pin: true}
    title: The running Python does not see the {demanded} that you installed
    fix:
      - Restart Python (in a notebook, the kernel or runtime), since it keeps the release that it first found.
      - If you still get the error, the install went into another Python, or an older copy comes first. `import sys; print(sys.executable)` shows the path of the Python that runs. Check with that path followed by `-m pip show {demanded}`, and install `{demanded_pin}` there.
    examples:
      - |
        I have installed tokenizers 0.19.1, and yet:
        ImportError: tokenizers>=0.19,<0.20 is required for a normal functioning of this module, but found tokenizers==0.13.3.
      - |
        ImportError: Using the `Trainer` with `PyTorch` requires `accelerate>=0.26.0`
        I tried the suggested command, with no effect.
  - id: upgrade
    when: {why: true}
    title: Your {demanded} is too old
    fix: [{text: '{why}', run: '{demanded_upgrade}'}]
    examples: 'ImportError: Numba needs NumPy 1.24 or less'
  - id: unknown-package
    # A server's kernels come from an index for each CUDA, and its message says how to get them.
    any: [{never: {demanded_pin: true}}, {when: {demanded: [sgl-kernel, flashinfer-python]}}]
    mode: label
    labels: 'install: unclear'
    examples: 'ImportError: quokka>=2 is required for a normal functioning of this module, but found quokka==1.0.'
  - id: known-package
    title: '{the_demander} needs another release of {demanded}'
    examples:
      - 'ImportError: tokenizers>=0.19,<0.20 is required for a normal functioning of this module, but found tokenizers==0.21.0.'
      - |
        I installed transformers 4.40.0, and I upgraded tokenizers.
        ImportError: tokenizers>=0.19,<0.20 is required for a normal functioning of this module, but found tokenizers==0.21.0.
fix:
  - first:
      - when: {demanded: flash-attn, raised_by: xformers}
        never: {needed: flash_attn}
        all:
          - {text: 'xformers works without flash-attn, so uninstall flash-attn.', run: {uninstall: flash-attn}}
          - If something else needs it, install `{demanded_pin}` with `--no-build-isolation`.
      - {when: {demanded: flash-attn}, text: 'Install a release in the range that the error gives, built against your torch.', run: {install: '{demanded_pin}', options: --no-build-isolation}}
      - {text: Install a release in the range that the error gives., run: {install: '{demanded_pin}'}}
      - Install a release in the range that the message names, with the range in quotes.
  - first:
      - {when: {environment: [colab, notebook]}, text: 'If you already installed such a release, just restart the kernel (in Colab, the session).'}
      - If you already installed such a release, restart Python, and check that it went into the Python that runs this program.
labels: 'install: packages'
examples:
  no_match:
    - 'datasets 2.19.0 requires fsspec<=2024.3.1, but you have fsspec 2024.6.1 which is incompatible.'
    - 'UserWarning: A NumPy version >=1.17.3 and <1.25.0 is required for this version of SciPy'
