id: project-not-installed
title: The project itself is not installed
about: python
match:
  - pattern: 'No module named'
    when: {missing: package, module_owner: project}
    never: {missing_package: [torch, torchvision, torchaudio, triton], in_build: true}
    example: |
      Repo: acme/Deep-Paint
      ModuleNotFoundError: No module named 'deeppaint'
  # Its `setup.py` writes this file.
  - pattern: 'No module named\W{1,4}\w+\.version\b'
    near: 'from \.version import'
    example: |
      File "/proj/basicsr/__init__.py", line 12, in <module>
        from .version import __version__
      ModuleNotFoundError: No module named 'basicsr.version'
  - pattern: 'PackageNotFoundError: (?:No package metadata was found for )?(?P<absent>[\w-]+)'
    when: {module_owner: project}
    example: |
      Repo: acme/painter
      importlib.metadata.PackageNotFoundError: painter
  - pattern: '{no_such_command}(?<=(?<![\w-])(?P<absent>[\w-]{3,40})(?<![-_]cli)(?:[-_]cli)?{no_such_command})|command not found: (?P<absent>[\w-]{3,40}?)(?:[-_]cli)?$'
    with: {what: command}
    when: {module_owner: project}
    never: {own_folder_name: true}
    example: |
      Repo: acme/painter
      bash: painter-cli: command not found
# An installed release that lacks one of its own modules was packaged wrongly.
never: {asker_installed: true}
fallback: true
causes:
  # Installing into the container would only hide a fault of the project's image.
  - id: own-image
    when: {library_tracker: true}
    needs: '\A.*(?:docker|镜像)'
    mode: label
    labels: 'install: unclear'
    examples: |
      Repo: huggingface/diffusers
      Title: The Dockerfile gives an image that does not start
      ModuleNotFoundError: No module named 'diffusers'
  - id: off-the-path
    when: {what: command}
    never: {os: [windows, macos]}
    near: 'command not found'
    any: [{needs: '/\.local/bin. which is not on PATH'}, {needs: 'Successfully installed', unless: 'env\b(?<!no venv)|conda|install -e'}]
    title: pip has put the command in `~/.local/bin`, which is probably not on `PATH`
    fix:
      - {text: 'Add that folder, here and in your shell''s start-up file:', run: {set: 'PATH=$HOME/.local/bin:$PATH'}}
    examples: |
      Repo: acme/painter
      WARNING: The script painter is installed in '/home/ada/.local/bin' which is not on PATH.
      painter: command not found
  - id: another-launcher
    when: {environment: [conda, venv], own_folder_name: false}
    needs: '{system_launcher}'
    title: '`torchrun` starts another Python than your environment''s'
    fix: {include: own-launcher}
    examples: |
      Repo: acme/painter
      After conda activate paint:
      ModuleNotFoundError: No module named 'painter'
      File "/usr/local/bin/torchrun", line 8, in <module>
  - id: own-folder
    when: {own_folder_name: true}
    never: {missing_distribution: true}
    title: Python cannot see the project's `{missing_package}` folder
    fix:
      - text: 'Python searches the folder of the script that you start, not the root of the project. Go to the folder that holds `{missing_package}`, run this, and start the script from there:'
        run: {set: PYTHONPATH=.}
      - If there is no such folder, the checkout is incomplete. Do not install a package of that name.
    labels: usage
    examples: |
      File "/home/ada/painter/scripts/train.py", line 4, in <module>
      ModuleNotFoundError: No module named 'utils'
  - id: cloned-in-notebook
    when: {environment: [colab, notebook], missing: package}
    needs: '^!git clone'
    unless: '^%cd |os\.chdir'
    title: The notebook is not in the project's folder
    fix: '`!git clone` and `!cd` leave the notebook where it was. Run `%cd` with the name of the cloned folder in a cell of its own, and then import again.'
    labels: usage
    examples: |
      Repo: acme/Deep-Paint
      !git clone https://github.com/acme/Deep-Paint
      Cell In[2], line 1
      ModuleNotFoundError: No module named 'deep_paint'
  - id: published
    when: {missing_distribution: true, missing: package}
    never: {asked_by: itself}  # That is a checkout.
    any: [{when: {library_tracker: true}}, {never: {asked_by: source}}]  # Else it is the project's own copy of it.
    unless: 'git clone|install -e|setup\.py'
    fix:
      - {text: 'The Python that runs this has no {missing_distribution}.', run: {install: '{missing_distribution}'}}
      - If you installed it before, it probably went into another Python environment. Activate that environment first.
    examples: |
      Repo: huggingface/diffusers
      ModuleNotFoundError: No module named 'diffusers'
  # They installed a release, so there is no checkout to send them to.
  - id: another-python
    when: {missing: package, missing_version: true}
    unless: 'git clone|install (?:-e|\.)|setup\.py|requirements'
    title: '`{missing_package}` is installed in another Python than the one that runs this'
    fix:
      - Activate the environment that you installed it in, and start the program from there. In an IDE or a notebook, select that environment.
      - To see which Python runs, put `import sys; print(sys.executable)` above the import.
    examples: |
      Repo: acme/painter
      [pip3] painter==1.7
      ModuleNotFoundError: No module named 'painter'
fix:
  - first:
      - needs: 'install (?:-e|--editable) ["'']?\.'
        text: The install went into another Python, or it failed. Activate the environment, go to the root of the checkout, and check that the command below ends without an error.
        run: {options: -e .}
      - needs: 'install [^\n]{0,100}git\+https'
        unless: git clone
        text: Installing from a URL seems to have left this module out. Clone the repository, and go to its top folder.
        run: {options: -e .}
      - text: Installing the requirements does not install the project itself. Go to the project's top folder.
        run: {options: -e .}
  - first:
      - when: {what: command}
        text: If the command is still not found, activate the environment again. pip warns when its scripts folder is not on `PATH`.
      - If the project has no `setup.py` or `pyproject.toml`, start your script from its top folder, with `PYTHONPATH` set to `.`.
labels: 'install: packages'
examples:
  match:
    - |
      File "/home/ada/work/tools/train.py", line 1, in <module>
      ModuleNotFoundError: No module named 'segmenter'
    - |
      Repo: acme/DeBlur
      File "/home/ada/DeBlur-main/basicsr/demo.py", line 1, in <module>
      ModuleNotFoundError: No module named 'basicsr'
    - |
      Repo: acme/painter
      'painter-cli' no se reconoce como un comando interno o externo
  no_match:
    - |
      Repo: acme/painter
      bash: nvcc: command not found
    - |
      Repo: acme/painter
      File "/env/site-packages/painter/cli.py", line 2, in <module>
      ModuleNotFoundError: No module named 'utils'
