id: wrong-package-same-name
title: An unrelated package with the same name is installed
about: python
match:
  - pattern: 'module .whisper. has no attribute .(?:load_(?:model|audio)|available_models|transcribe|log_mel_spectrogram|pad_or_trim|decode)\b|.whisper. is not a package|-packages[\\/]+whisper\.py'
    with: {wrong: whisper, right: openai-whisper}
    example: "AttributeError: module 'whisper' has no attribute 'load_model'"
  - pattern: 'module .clip. has no attribute .(?:load|tokenize|available_models)\b'
    with: {wrong: clip, right: 'git+https://github.com/openai/CLIP.git'}
    example: "AttributeError: module 'clip' has no attribute 'load'"
  - pattern: 'No module named .frontend\b|Directory .static/. does not exist|module .fitz. has no attribute .open'
    with: {wrong: fitz, right: pymupdf, also: pymupdf}
    any: [{needs: 'fitz|mupdf|from frontend import \*'}, {unless: '{traceback}'}]
    example: |
      File "/env/site-packages/fitz/__init__.py", line 1, in <module>
      ModuleNotFoundError: No module named 'frontend'
  - pattern: 'Package .fitz. has been deactivated'
    with: {wrong: fitz, right: pymupdf}
    example: "ERROR: Package 'fitz' has been deactivated and cannot be installed."
  - pattern: 'module .ffmpeg. has no attribute .(?:input|Error|probe)\b'
    with: {wrong: ffmpeg, right: ffmpeg-python, also: python-ffmpeg ffmpeg-python}
    example: "AttributeError: module 'ffmpeg' has no attribute 'input'"
  - pattern: 'No module named .exceptions\b'
    with: {wrong: docx, right: python-docx, also: python-docx}
    near: 'docx\.py'
    example: |
      File "/env/site-packages/docx.py", line 30, in <module>
      ModuleNotFoundError: No module named 'exceptions'
  - pattern: 'module .jwt. has no attribute .(?:en|de)code'
    with: {wrong: jwt, right: pyjwt, also: pyjwt}
    example: "AttributeError: module 'jwt' has no attribute 'encode'"
  - pattern: 'module .serial. has no attribute .Serial\b'
    with: {wrong: serial, right: pyserial, also: pyserial}
    example: "AttributeError: module 'serial' has no attribute 'Serial'"
  - pattern: 'module .dotenv. has no attribute .load_dotenv|cannot import name .load_dotenv. from .dotenv. \([^\n]{0,300}-packages'
    with: {wrong: dotenv, right: python-dotenv, also: python-dotenv}
    example: "AttributeError: module 'dotenv' has no attribute 'load_dotenv'"
  - pattern: 'name .unicode. is not defined'
    with: {wrong: slugify, right: python-slugify, also: python-slugify}
    near: '-packages[\\/]+slugify\.py'
    example: |
      File "/env/site-packages/slugify.py", line 24, in slugify
      NameError: name 'unicode' is not defined
  - pattern: 'The .sklearn. PyPI package is deprecated'
    with: {wrong: sklearn}
    example: "The 'sklearn' PyPI package is deprecated, use 'scikit-learn'"
  # A real Pyramid application meets this too, when Pyramid is too new for it.
  - pattern: 'cannot import name .UnencryptedCookieSessionFactoryConfig'
    with: {wrong: apex}
    any: [{needs: apex}, {unless: '\A.*pyramid \d'}]
    example: "ImportError: cannot import name 'UnencryptedCookieSessionFactoryConfig' from 'pyramid.session' (unknown location)"
  - pattern: '.ldm. is not a package|Error when calling Cognitive Face API'
    with: {wrong: ldm}
    example: "ModuleNotFoundError: No module named 'ldm.util'; 'ldm' is not a package"
never: {shadowing_file: true}
outranks: [library-api-skew, local-name-shadowing]
causes:
  - id: sklearn
    when: {wrong: sklearn}
    title: The package is called scikit-learn, not sklearn
    fix:
      - first:
          - text: A requirement still asks for `sklearn`, which is an empty package. The commands below install scikit-learn, and allow the empty package to install too.
            run: [{install: scikit-learn}, {set: SKLEARN_ALLOW_DEPRECATED_SKLEARN_PACKAGE_INSTALL=True}, {options: '-r {requirements_file}'}]
          - {text: 'If a requirements file says `sklearn`, change it there too.', run: {install: scikit-learn}}
    examples: "The 'sklearn' PyPI package is deprecated, use 'scikit-learn'"
  - id: apex
    when: {wrong: apex}
    title: The `apex` that you installed is not NVIDIA's
    fix:
      - {text: 'The `apex` on PyPI is an unrelated web toolkit, so uninstall it.', run: {uninstall: apex}}
      - Most programs run without apex. If this program needs it, build NVIDIA's apex from https://github.com/NVIDIA/apex.
    related: https://github.com/NVIDIA/apex/issues/1063
    examples: "ImportError: cannot import name 'UnencryptedCookieSessionFactoryConfig' from 'pyramid.session'"
  - id: ldm
    when: {wrong: ldm}
    title: The `ldm` that you installed is not Latent Diffusion
    fix: [{text: 'The right one is the project''s own `ldm` folder. Go to the folder that contains `ldm`.', run: [{uninstall: ldm}, {options: -e .}]}]
    examples: "ModuleNotFoundError: No module named 'ldm.util'; 'ldm' is not a package"
fix:
  - first:
      - text: '`{wrong}` on PyPI is an unrelated project, and it overwrites the files of `{right}`, which this code needs.'
        run: [{uninstall: '{wrong} {also}'}, {install: '{right}'}]
      - text: '`{wrong}` on PyPI is an unrelated project. This code needs `{right}`.'
        run: [{uninstall: '{wrong}'}, {install: '{right}'}]
      - A module's import name is not always the name of its package. Uninstall the package that you have, and install the one in this project's requirements.
labels: 'install: packages'
examples:
  no_match:
    - |
      File "/proj/whisper.py", line 1, in <module>
      File "/proj/whisper.py", line 2, in <module>
      AttributeError: module 'whisper' has no attribute 'load_model'
    - |
      Title: Our views break on Pyramid 2
      ImportError: cannot import name 'UnencryptedCookieSessionFactoryConfig' from 'pyramid.session'
