# What a block of commands needs explained. A row's `text` goes below a block that has its `commands` pattern, whose
# groups are \1 and \2. With `needs`, only if the report has that pattern.

- commands: 'ensurepip\n'
  text: The first line adds pip, in case uv made the environment.
- commands: 'grep "\^numpy==1"'
  text: The part in brackets keeps a NumPy 1, which your other packages may need.
- commands: '^%env '
  text: In a notebook, restart the kernel (in Colab, the session) and run that before any import.
# PowerShell takes cmd's `set` without a word, and sets nothing.
- commands: '^set "(\w+)=([^"%]*)"$'
  text: '`set` is for cmd. In PowerShell, the form is `$env:\1 = "\2"`.'
- commands: '^export (\w+)="([^"$]*)"$'
  needs: '\bdocker build\b|failed to solve: |executor failed running|\bRUN (?:step|line)'
  text: In a Dockerfile, write `ENV \1="\2"` above the step that fails.
- commands: '^conda create -y -n torch-new '
  text: That makes a new environment, so install the project in it too.
- commands: '\A(?![\s\S]*freeze)[\s\S]*activate.*\n\[ ! -f requirements'
  text: If the project has no `requirements.txt`, install it as its README says.
- commands: 'PIP_NO_BUILD_ISOLATION'
  text: In spite of its name, pip takes `0` here as "no isolation".
- commands: '^venv/bin/python '
  needs: '\A(?![\s\S]*(?:/home/|/Users/|/lib/python|webui\.sh|linux|ubuntu|\bmac))'
  text: On Windows, write `.\\venv\\Scripts\\python.exe` in place of `venv/bin/python`.
