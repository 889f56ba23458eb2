id: windows-text-encoding
title: Python used Windows' local code page for UTF-8 text
about: python
match:
  - '\b(?:gbk|gb2312|big5|shift_jis|charmap|cp874|cp9(?:32|36|49|50)|cp125\d)\W{0,2} codec can.?t (?:decode byte|encode character)'
never: {os: [linux, macos]}
# A child process's output is in the code page, and a checkpoint is no text at all.
unless_near: '_readerthread|(?:torch[\\/]+serialization|pickle)\.py'
fix:
  - first:
      - when: {environment: comfyui-portable, in_build: false}
        text: Switch on Python's UTF-8 mode. In the `.bat` file that starts ComfyUI, add `-X utf8` straight after `python.exe`.
      - when: {os: windows}
        never: {environment: [notebook, colab]}
        text: 'Switch on Python''s UTF-8 mode, then repeat your command in the same terminal:'
        run: {set: PYTHONUTF8=1}
      - text: 'Switch on Python''s UTF-8 mode, then start the program from the same terminal (in PowerShell, it is `$env:PYTHONUTF8=1`):'
        run: set "PYTHONUTF8=1"
  - {near: 'can.?t decode', text: 'The lasting fix is `encoding="utf-8"` in the code that opens the file.'}
labels: 'install: system'
examples:
  match:
    - "UnicodeDecodeError: 'gbk' codec can't decode byte 0x9a in position 8359: illegal multibyte sequence"
    - "UnicodeEncodeError: 'charmap' codec can't encode character '\\U0001f680' in position 0"
  no_match:
    - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xd3 in position 0: invalid continuation byte"
    - "UnicodeDecodeError: 'ascii' codec can't decode byte 0xe2 in position 12"
