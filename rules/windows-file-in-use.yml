id: windows-file-in-use
title: A running program holds a file that the install must replace
about: python
match:
  - pattern: 'Could not install packages due to an \w+: \[WinError (?:5|32)\]'
    example: 'ERROR: Could not install packages due to an OSError: [WinError 5] 拒绝访问。'
  - pattern: '\[WinError (?:5|32)\]'
    near: 'WinError (?:5|32)\][^'']{0,200}''[^'']{0,300}site-packages[^'']{1,200}\.(?:pyd|dll|egg|exe)\b'
    example: "error: [WinError 32] The process cannot access the file: 'd:\\env\\lib\\site-packages\\acme-0.4-py3.10.egg'"
  - pattern: 'failed to (?:remove|rename|persist|copy) [^\n]{0,400}(?:site-packages|\.venv)[^\n]{0,400}\(os error (?:5|32)\)'
    example: 'error: failed to remove file `C:\app\.venv\Lib\site-packages\av\_core.pyd`: Access is denied. (os error 5)'
never: {os: [linux, macos]}
consequences: ['No module named|WinError (?:5|32)\]|Failed to install']
causes:
  - id: pip-itself
    near: 'WinError[^\n]{0,400}[\\/]pip[\d.]*\.exe'
    title: pip cannot replace itself while it runs
    fix: {text: 'Windows locks `pip.exe` while it runs, so start pip through Python instead.', run: {python: -m pip install --upgrade pip}}
    examples: "ERROR: Could not install packages due to an OSError: [WinError 5] Access is denied: 'c:\\env\\scripts\\pip.exe'"
  - id: protected-folder
    near: 'WinError 5\][^\n]{0,80}:\\+(?:ProgramData|Program Files|Python3)'
    title: This Python is in a folder that your account may not change
    fix:
      text: 'Make an environment of your own, then repeat the install in the same terminal:'
      run: [python -m venv .venv, '.venv\Scripts\activate']
    examples: "ERROR: Could not install packages due to an OSError: [WinError 5] Access is denied: 'C:\\Program Files\\Python311\\Lib\\site-packages\\numpy'"
  - id: scanned-download
    near: 'WinError[^\n]{0,400}pip-unpack-'
    title: pip could not use the file that it had just downloaded
    fix: Most often the download was cut off, or a virus scanner still held the file. Upgrade pip, and repeat the install with `--no-cache-dir --timeout 120`.
    examples: "ERROR: Could not install packages due to an OSError: [WinError 32] In use: 'C:\\Temp\\pip-unpack-ab12\\torch.whl'"
fix:
  - first:
      - text: Windows locks a library while a program has it loaded. Close the app and any notebook that uses this Python, and keep them closed until the install ends.
        run: {options: '-r {requirements_file}'}
        unless: 'download\.pytorch\.org'
        never: {environment: [comfyui-portable, comfyui-repack, embedded, one-click, web-ui, notebook]}  # There the file is a plug-in's, in a folder of its own.
      - text: Windows locks a library while a program has it loaded. Close the app and any notebook that uses this Python, and keep them closed until the install ends.
        run: {install: '{sole_request}'}
        never: {environment: notebook}
        # The command would lack those options and extras, and torch may have come from an index that is not shown.
        unless: 'index-url|Looking in indexes|find-links|--upgrade|\s-U\b|--force-reinstall|Collecting (?:torch|xformers|[\w.-]{1,80}\[)'
      - Windows locks a library while a program has it loaded. Close the app, and any notebook that runs this Python. Then repeat the install from a terminal, with `{pip_install}`.
  - '`--user` and administrator rights do not help with a locked file.'
  - {needs: 'invalid distribution|site-packages[\\/]+~', text: 'Also delete the folders in `site-packages` whose names start with `~`, which the failed install left.'}
labels: 'install: system'
examples:
  no_match:
    - "PermissionError: [WinError 32] The process cannot access the file: 'C:\\Temp\\out.wav'"
    - "ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/usr/lib/python3'"
