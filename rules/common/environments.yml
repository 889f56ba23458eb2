# Which Python runs the reporter's code, and how to install into it. The first row whose `marks` are in the
# report decides, so launchers stand above the venv or conda environment that they hold.
#
#   where           Opens the sentence above a command.
#   python          The interpreter (`python`), and `windows_python` where that differs.
#   typed_python    Where the reporter names one of several interpreters, its group `name` is used instead.
#   windows_folder  Where the report shows the environment's folder, and no `other_folder`, the interpreter is given
#                   by its full path.
#   os              `windows` where it exists nowhere else.
#   ships_python    The version that comes with it, for a report that shows none.
#   pip             The installer (`{python} -m pip`). {name} is the group of that name in `marks`.
#   pip_options     What follows its `install` or `uninstall`.
#   add             Installs and also records a plain requirement, where a lock file would undo `pip`.
#   then            What must happen afterwards.
#   may_lack_pip    Marks of an environment that may have been made without pip, and `has_pip` those that settle it.

# Its name in a sentence, or "portable" in the repository of ComfyUI or of a node, counts only where no path shows another environment.
comfyui-portable:
  marks: 'python_embeded|ComfyUI_windows_portable|--windows-standalone-build|Embedded Python\W+true|\A(?![\s\S]*(?:env[\\/]+lib|conda))[\s\S]*?(?<!not |n''t |non.)(?:comfy-?ui (?:windows )?portable|portable (?:version of )?comfy)|\A(?=[\s\S]*\nrepository_\w*comfyui\w*\Z)(?![\s\S]*(?:env[\\/]+lib|conda|/home/|ubuntu|linux))[\s\S]*?\bportable\b(?<!(?:not|n''t|non)\W[^\n]{8,22})(?! (?:ssd|dis[ck]|drive))'
  where: In the folder that holds `python_embeded`, with the app closed
  python: '.\python_embeded\python.exe'
  os: windows
embedded:
  marks: 'python_embedded[\\/]'
  where: In the folder that holds `python_embedded`, with the app closed
  python: '.\python_embedded\python.exe'
  os: windows
comfyui-desktop:
  marks: 'comfyui-electron|Comfy-Desktop'
  where: In the terminal inside ComfyUI Desktop
  then: restart the app
comfyui-repack:
  marks: 'ComfyUI[\w.-]{0,30}[\\/]+python[\\/]+(?:lib[\\/]|python\.exe)|\\ComfyUI-aki(?![^\n]{0,40}\\\.?venv\\)'
  where: In the folder that holds `python`, with ComfyUI closed
  python: '.\python\python.exe'
  os: windows
one-click:
  marks: '[\\/]system[\\/]+python[\\/]'
  where: In the folder that holds `system`, with the app closed
  python: '.\system\python\python.exe'
  os: windows
runtime-folder:
  marks: '(?:RVC|GPT-SoVITS)[^\n\\]{0,60}\\+runtime\\+(?:lib\\|python\.exe)|RVC\d{4,8}(?:Nvidia|AMD)'
  where: In the folder that holds `runtime`, with the app closed
  python: '.\runtime\python.exe'
  ships_python: '3.9'
  os: windows
installer-files:
  marks: 'installer_files[\\/]+env'
  where: In the terminal that the app's `cmd_windows.bat` or `cmd_linux.sh` opens
pinokio:
  marks: 'pinokio[\\/]+api[\\/][^\n]{0,80}[\\/](?P<name>v?env)[\\/]'
  where: In the app's folder that holds `{name}`
  python: '{name}/bin/python'
  windows_python: '.\{name}\Scripts\python.exe'
  pip: 'uv pip'
  pip_options: '--python {name}'
# The app has printed its interpreter. A path that has a user's name or a space is not repeated.
printed:
  marks: '\*\* Python executable: (?P<name>[A-Z]:(?:\\(?!Users\\)[A-Za-z\d_.-]{1,60}){1,12}\\python\.exe)'
  where: With the app closed
  python: '{name}'
  os: windows
colab:
  marks: '(?:File "|^)/content/|localhost:8080/#|/kaggle/(?:working|input)/|\b(?:on|in|using) (?:google )?(?:colab|kaggle)\b(?<!{elsewhere})|\A(?![\s\S]*(?:env[\\/]+lib|conda|\b[A-Z]:\\|/home/|/Users/|\blocal(?:ly)?\b(?!/)))[\s\S]*?(?<![\w/.-])colab\b(?<!{elsewhere})|\(kaggle\)|, (?:colab|kaggle)$|^/usr/local/lib/python3\.\d+/dist-packages/\S+ in \w+\(|^(?:google )?(?:colab|kaggle)(?:[,.]| notebook| T4| free| pro)'
  where: In a notebook cell
  python: '!python'
  pip: '%pip'
  then: restart the session
web-ui:
  marks: '(?:stable-diffusion-webui|sd-webui-forge|Stability ?Matrix[^\n]{0,40}Packages[\\/])[^\n]{0,40}[\\/]venv\b|modules[\\/]+launch_utils\.py|webui-user\.(?:bat|sh)|Launching Web UI with arguments|add --skip-torch-cuda-test|RuntimeError: Couldn.t install (?:clip|open_clip|torch|requirements|gfpgan|xformers)\.'
  where: In the app's folder, with the app closed
  python: venv/bin/python
  windows_python: '.\venv\Scripts\python.exe'
notebook:
  marks: 'Cell In ?\[\d|Input In \[\d|<ipython-input-|ipykernel_\d|^(?:-{4}> \d|-{3}> \d\d|--> \d{3}) |(?:^|\b(?:did|ran|after) `)[!%](?:pip|python3?) '
  where: In a notebook cell
  python: '!python'
  pip: '%pip'
  then: restart the kernel
pipx:
  marks: 'pipx[\\/]+venvs[\\/]+(?P<name>\w[\w.-]{0,60})'
  pip: 'pipx runpip {name}'
uv-tool:
  marks: '/uv/tools/(?P<name>\w[\w.-]{0,60})'
  python: '"$(uv tool dir)/{name}/bin/python"'
  pip: 'uv pip'
  pip_options: '--python "$(uv tool dir)/{name}"'
uv-tool-on-windows:
  marks: '\\uv\\+(?:data\\+)?tools\\+(?P<name>\w[\w.-]{0,60})'
  where: In PowerShell
  python: '& "$(uv tool dir)\{name}\Scripts\python.exe"'
  os: windows
  pip: 'uv pip'
  pip_options: '--python "$(uv tool dir)\{name}"'
poetry:
  marks: 'pypoetry[\\/]+(?:Cache[\\/]+)?virtualenvs|\bpoetry (?:install|add|run|lock)\b'
  where: In the project's folder
  python: poetry run python
  add: poetry add
uv-project:
  marks: '\buv (?:sync|run|add|lock)\b|Distribution `\S+ @ registry\+'
  where: In the project's folder
  python: uv run --no-sync python
  pip: uv pip
  add: uv add
uv:
  marks: '\buv (?:pip|venv)\b|[\\/]uv[\\/]+(?:python[\\/]+cpython|(?:cache[\\/]+)?builds-v\d)|Using (?:CPython \d|Python [\d.]+ environment at)|No solution found when resolving|\[pip3\] Could not collect\s+\[conda\] Could not collect'  # Or it has neither pip nor conda.
  pip: uv pip
# Above conda, whose paths stand in the traceback of any venv that was made from its Python.
venv:
  marks: 'env[\w-]{0,20}[\\/]+lib(?:64)?[\\/](?<![\\/]envs[\\/]+[\w.-]{1,80}[\\/]+lib[\\/])|[\\/]\.virtualenvs[\\/]|^\(\.?venv\)|[\\/]\.(?!local|conda)\w[\w-]{0,30}[\\/]+lib[\\/]+site-packages'
  where: With the virtual environment activated
  # Few who run an app on Windows have ever activated it. A path that has a user's name or a space is not repeated.
  windows_folder: '(?<!\w)(?P<name>[A-Z]:(?:\\+(?!Users\\)[A-Za-z\d_.-]{1,60}){0,8}?\\+\.?v?env)\\+(?:lib\\+site-packages|Scripts\\+python)(?<!already satisfied[^\n]{1,300})'
  other_folder: '-packages[\\/]|mingw64|git bash'  # Git Bash cannot run such a path.
  may_lack_pip: '[\\/]\.venv[\\/]'  # uv's name for the ones that it makes.
  # A library's own hint, "install it with: pip install x", says nothing of the environment.
  has_pip: '(?:[$%!]|\w>|\bI (?:ran|did|tried) `?) ?(?:python3? -m )?pip3? (?:install|list|show|freeze)\b|already satisfied|Successfully installed|\[pip3?\] \S+==|packages[\\/]+pip\b'
conda:
  marks: '(?:anaconda|miniconda|miniforge|mambaforge|micromamba)\d?[\\/]|[\\/]\.?conda[\\/]|[\\/]envs(?<!/home/[\w.-]+/envs)[\\/]+[\w.-]{1,80}[\\/]+lib[\\/]|\b(?:conda|mamba) (?:activate|install|create|env)\b|packaged by (?:conda-forge|Anaconda)'
  where: With the conda environment activated
pyenv:
  marks: '/\.pyenv/versions/(?P<name>3\.\d{1,2}\.\d{1,2})/lib/python[\d.]+/site-packages'
  python: '"$(pyenv root)/versions/{name}/bin/python"'
# Where pip says that a package already is, is often the wrong Python: that is why people show it.
windows-launcher:
  marks: '\\Programs\\+Python\\+Python3(?P<name>\d\d?)\\+lib\\+site-packages(?<!already satisfied[^\n]{1,300})'
  python: py -3.{name}
  os: windows
bundled:
  marks: '\\(?P<name>python|runtime)\\+lib\\+site-packages(?<!already satisfied[^\n]{1,300})|\\(?P<name>py3\d\d?)\\+(?:python\.exe|lib\\+(?!site-)\w)'  # A venv has neither.
  where: In the folder that holds `{name}`, with the app closed
  python: '.\{name}\python.exe'
  os: windows
docker:
  marks: 'root@[\da-f]{12}\b|\bdocker (?:run|build|compose|exec)\b|\bDockerfile\b|\b(?<!not |n''t )(?:in|inside|using) (?:the |a |your |official |slim )*(?:docker|container)\b(?<!{elsewhere})|{compose}|failed to solve: |{container_image}'
  where: In the container (or in a `RUN` line of its Dockerfile, so that it lasts)
  python: python3
  typed_python: &versioned '(?:^|[$#`] ?)(?P<name>(?-i:python)3\.\d\d?)[ ](?:-m[ ](?!venv|virtualenv|pip)|\S+\.py\b)'
system:
  marks: '/dist-packages/|/\.local/lib/python3|/Library/(?:Frameworks/Python|Python/3)|/opt/homebrew/lib/python'
  python: python3
  typed_python: *versioned
unknown:
  marks: ''
  where: In the Python environment that runs this program
  typed_python: '(?:^|[$#%] ?|`(?=python3\.))(?P<name>(?-i:python)3(?:\.\d\d?)?)[ ](?:-m[ ](?!venv|virtualenv|pip)|\S+\.py\b)'  # A Mac has no `python`.
  may_lack_pip: 'File "(?:/(?!usr/|app/)[^"\n]{1,400}\.py|<string>)"'  # Only the project's own files show, so it may be any kind.
  has_pip: '\bpip3? \w|-packages[\\/]|File "\w|system python'
