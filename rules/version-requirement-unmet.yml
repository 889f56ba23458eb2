id: version-requirement-unmet
title: A library needs another version of one of its dependencies
about: python
match:
  - pattern: '(?<![\w-])(?P<demand>[\w-]+)(?P<range>[<>=!~][\w.,<>=!~*]+) is required for a normal functioning of this module'
    example: 'ImportError: huggingface-hub>=0.24.0,<1.0 is required for a normal functioning of this module, but found huggingface-hub==0.23.4.'
  - pattern: '\b(?P<demand>mm\w{2,9})==\S+ is used but incompatible(?:\. Please install \w+(?P<range>>=[\w.]+, ?<=?[\d.]*\d))?'
    example: 'AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0.'
  - pattern: 'Numba needs NumPy \d\.\d+ or (?:less|greater)'
    with: {demand: numba, why: 'A newer numba takes a newer NumPy, and installing it brings one that fits.'}
    example: 'ImportError: Numba needs NumPy 2.1 or less. Got NumPy 2.2.'
  - pattern: 'requires the latest version of bitsandbytes'
    with: {demand: bitsandbytes, why: Your bitsandbytes is too old or missing.}
    example: 'ImportError: Using `bitsandbytes` 4-bit quantization requires the latest version of bitsandbytes'
  - pattern: 'INSTALL NEW VERSION OF PYAV'
    with: {demand: av, why: Your PyAV is too old.}
    example: 'RuntimeError: ERROR INSTALL NEW VERSION OF PYAV TO USE API NODES.'
  - pattern: 'requires `?(?P<demand>accelerate|bitsandbytes|diffusers|peft|timm|torchao|transformers)(?P<range> ?>= ?\d[\d.]*)'
    any: [{when: {exception: true}}, {near: 'Using the .Trainer'}]
    example: 'ImportError: Using the `Trainer` with `PyTorch` requires `accelerate>=0.20.1`'
  - pattern: 'Found an incompatible version of (?P<demand>[\w-]+)|(?<![\w-])(?P<demand>[\w-]{1,40}) is installed with version \S+ which is less than the minimum required'
    example: 'ImportError: Found an incompatible version of auto-gptq. Found version 0.3.0, but only versions above 0.4.99 are supported'
  - pattern: 'ImportError: \w+ requires (?P<demand>[\w-]+)(?P<range>>=[\d.]+); you have \d'
    example: 'ImportError: Matplotlib requires numpy>=1.23; you have 1.21.5'
never: {demanded: [torch, torchvision, torchaudio, triton], failure: [warning, installer]}
causes:
  - id: openmmlab
    when: {demanded: [mmcv, mmdet, mmengine]}
    title: Your {demanded} is outside the range that this library accepts
    fix:
      - first:
          - when: {demanded: mmcv}
            near: 'install mmcv>=\(?1'
            text: It is of the 1.x generation, so uninstall mmcv and take a release in that range with `mim install`, under the name `mmcv-full`.
          - text: '`mim` finds the build for your torch.'
            run: [{install: openmim}, {python: '-m mim install "{demanded_pin}"'}]
          - Install a release in that range with `mim install`.
      - Do not edit the assertion. mmcv, mmdet and mmseg must all be of one generation.
    related: https://github.com/open-mmlab/mmcv/issues/3096
    examples: 'AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0.'
  - id: upgrade
    when: {why: true}
    fix: [{text: '{why}', run: '{demanded_upgrade}'}]
    examples: 'ImportError: Numba needs NumPy 1.24 or less'
  - id: unknown-package
    never: {demanded_pin: true}
    mode: label
    labels: 'install: unclear'
    examples: 'ImportError: quokka>=2 is required for a normal functioning of this module, but found quokka==1.0.'
  - id: known-package
    title: Your {demanded} is outside the range that this library accepts
    examples: 'ImportError: tokenizers>=0.19,<0.20 is required for a normal functioning of this module, but found tokenizers==0.21.0.'
fix:
  - first:
      - {text: Install a release in that range., run: {install: '{demanded_pin}'}}
      - Install a release in the range that the message names, with the range in quotes.
  - If you already have one, restart Python, and check that it is in the Python that runs this.
labels: 'install: packages'
examples:
  no_match:
    - 'datasets 2.19.0 requires fsspec<=2024.3.1, but you have fsspec 2024.6.1 which is incompatible.'
    - 'UserWarning: A NumPy version >=1.17.3 and <1.25.0 is required for this version of SciPy'
