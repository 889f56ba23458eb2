# `missing` is looked up in system-packages.csv, so a new shared library costs a row there.
id: missing-system-library
title: A system package that pip cannot supply is missing
about: python
match:
  - pattern: '\b(?P<missing>lib[\w.+-]{1,30}?)\.so[.\d]{0,12}\W{1,3}cannot open shared object'
    when: {system_package: true}
    example: 'python: error while loading shared libraries: libgomp.so.1: cannot open shared object file'
  # The loader says it in the system's language. Its other complaints give a path, not a bare name.
  - pattern: '(?:ImportError|OSError): (?P<missing>lib[\w.+-]{1,30}?)\.so[.\d]{0,12}: (?!version|undefined|wrong)'
    when: {system_package: true}
    example: 'ImportError: libgomp.so.1: Kann die Shared-Object-Datei nicht öffnen'
  - pattern: 'ImportError: libpython(?P<version>3\.\d\d?)m?\.so\.1\.0: cannot open shared object'
    with: {missing: libpython}
    example: &libpython 'ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory'
  - pattern: 'Library not loaded: \S{0,80}/(?P<missing>libomp)\.dylib'
    example: 'OSError: dlopen(/Users/me/env/lib_op.dylib): Library not loaded: @rpath/libomp.dylib'
  - pattern: '\b(?P<missing>libGL|libgthread-2\.0|libglib-2\.0|libSM|libnuma)\.so[.\d]{0,6}\W{0,2} (?:is |was )?(?:missing|not found|error)|(?:missing|ImportError:?) \W?(?P<missing>libGL|libgthread-2\.0|libglib-2\.0|libSM|libnuma)\.so'
    example: 'Title: libGL.so.1 is missing'
  - pattern: 'sndfile library not found|cannot load library .[^\n'']{0,200}libsndfile'
    with: {missing: libsndfile}
    example: 'OSError: sndfile library not found'
  - pattern: '(?:No such file or directory:|Executable) .(?P<missing>ffmpeg|ffprobe|numactl|sox|espeak(?:-ng)?)[''"]|command not found: (?P<missing>ffmpeg|ffprobe|sox)\b'
    example: "FileNotFoundError: [Errno 2] No such file or directory: 'numactl'"
  - pattern: '\b(?P<missing>ffmpeg|ffprobe|espeak(?:-ng)?)(?:\.exe)?{no_such_command}'
    example: '"ffmpeg" no se reconoce como un comando interno o externo,'
  # A launcher may well carry on without it.
  - pattern: '\b(?P<missing>numactl|sox){no_such_command}'
    weak: true
    example: 'run.sh: line 4: numactl: command not found'
  - pattern: 'failed to find (?P<missing>libmagic)|Is (?P<missing>poppler) installed and in PATH|(?P<missing>tesseract) is not installed or it.s not in'
    example: 'pdf2image.exceptions.PDFInfoNotInstalledError: Unable to get page count. Is poppler installed and in PATH?'
  - pattern: 'Cannot (?:compile|link) MPI programs'
    with: {missing: mpi.h}
    example: 'error: Cannot compile MPI programs. Check your configuration!!!'
  - pattern: 'ffmpeg was not found but is required|Failed to load audio: \[WinError 2\]|No ffmpeg exe could be found|MovieWriter \(ffmpeg\) not available'
    with: {missing: ffmpeg}
    example: 'ffmpeg was not found but is required to load audio files from filename'
  # It is also what a damaged file gives.
  - pattern: 'audioread\.(?:exceptions\.)?NoBackendError'
    unless: 'ffmpeg(?! (?:is )?not)'
    with: {missing: ffmpeg}
    example: 'audioread.exceptions.NoBackendError'
  - pattern: '(?:ffmpeg|ffprobe).?(?: is| was)? not (?:installed|found)|ffmpeg (?:must be|needs to be) installed'
    any: [{when: {exception: true}}, {needs: '\A.*ffmpeg'}]
    with: {missing: ffmpeg}
    example: 'RuntimeError: ffmpeg is not installed.'
  # Windows does not name the program that it could not start.
  - pattern: 'FileNotFoundError: \[WinError 2\]'
    when: {starts_ffmpeg: true}
    with: {missing: ffmpeg}
    example: |
      File "C:\site-packages\whisper\audio.py", line 58, in load_audio
      File "C:\Py\Lib\subprocess.py", line 1538, in _execute_child
      FileNotFoundError: [WinError 2] 系统找不到指定的文件。
  - pattern: 'Couldn.t find (?:ffmpeg or avconv|ffprobe or avprobe)'
    needs: '\A.*(?:ffmpeg|ffprobe)|WinError 2\]'
    with: {missing: ffmpeg}
    weak: true
    example: "Title: Couldn't find ffmpeg or avconv"
  - pattern: 'espeak not installed on your system|No espeak backend found|failed to find espeak library'
    unless: 'GLIBCXX_[\d.]+. not found'
    with: {missing: espeak}
    example: 'RuntimeError: espeak not installed on your system'
  - pattern: 'PortAudio library not found'
    with: {missing: libportaudio}
    example: 'OSError: PortAudio library not found'
  - pattern: 'fatal error: ''?(?P<missing>[a-z][\w/.]{1,40})(?:: No such file|: 没有那个文件|. file not found)'
    when: {system_package: true}
    never: {missing: python.h}
    example: 'src/pyaudio/device_api.c:9:10: fatal error: portaudio.h: No such file or directory'
  - pattern: 'Unable to (?:pre-compile|JIT load the) async_io'
    never: {os: windows}
    with: {missing: libaio.h}
    example: 'AssertionError: Unable to pre-compile async_io'
  - pattern: 'No module named .?(?P<missing>_?tkinter|_lzma|_bz2|_sqlite3|_ctypes|_ssl)(?![\w.])'
    example: "ModuleNotFoundError: No module named 'tkinter'"
  - pattern: 'ssl module in Python is not available|because the SSL module is not available'
    with: {missing: _ssl}
    example: "SSLError: Can't connect to HTTPS URL because the SSL module is not available."
  # pip only warns of it, and then finds nothing.
  - pattern: 'No matching distribution found for'
    needs: 'ssl module (?:in Python )?is not available'
    with: {missing: _ssl}
    example: |
      WARNING: pip is configured with locations that require TLS/SSL, however the ssl module in Python is not available.
      ERROR: No matching distribution found for numpy
consequences:
  - 'satisfies the requirement|No matching distribution|Could not fetch URL|WinError 2\]|Could not load any common_ops|Failed to load audio'
outranks: [no-matching-distribution, requirement-not-found]
causes:
  - id: opencv
    when: {system_package: the desktop libraries}
    never: {environment: [uv-project, poetry]}  # A lock file would bring the usual OpenCV back.
    near: '\bcv2\b|opencv'
    title: OpenCV needs desktop libraries that this machine lacks
    fix:
      - text: OpenCV's headless build does not need them. All OpenCV packages share one folder, so uninstall the others first.
        run:
          - {uninstall: opencv-python opencv-contrib-python opencv-python-headless opencv-contrib-python-headless}
          - {install: '{headless_opencv}', options: --no-deps}
      - {text: 'To keep `cv2.imshow`, install {system_package} instead. {system_where}:', run: '{system_command}'}
    examples: |
      import cv2
      ImportError: libGL.so.1: cannot open shared object file: No such file or directory
  - id: incomplete-python-on-windows
    when: {os: windows, missing: [tkinter, _tkinter, _lzma, _bz2, _sqlite3, _ctypes, _ssl]}
    title: This Python cannot load its own `{missing}` module
    fix:
      - first:
          - when: {missing: [tkinter, _tkinter]}
            text: Run Python's installer again, choose "Modify" and tick "tcl/tk and IDLE". An embedded Python has no Tkinter, so use a full one.
          - {when: {environment: conda}, text: 'Start from the Anaconda Prompt and activate the environment, which puts its DLLs on `PATH`.'}
          - If it is conda's Python, start from the Anaconda Prompt and activate the environment, which puts its DLLs on `PATH`. Otherwise run Python's installer again and choose "Repair".
    examples: |
      OS: Windows 11
      ModuleNotFoundError: No module named 'tkinter'
  - id: libpython
    when: {missing: libpython}
    title: A compiled package cannot find Python's shared library
    fix:
      - first:
          - {when: {environment: conda}, text: 'Your conda environment has it. With that activated, put it on the library path, and start the program from the same terminal:', run: {set: 'LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH'}}
          - On Debian or Ubuntu, install `libpython{version}` with apt. In a conda environment, put `$CONDA_PREFIX/lib` on `LD_LIBRARY_PATH` instead.
    examples: *libpython
  - id: homebrew-tkinter
    when: {missing: _tkinter}
    near: '/Cellar/python|/opt/python@'
    title: Homebrew's Python comes without Tkinter
    fix:
      - first:
          - {text: Homebrew has it as a separate package., run: 'brew install python-tk@{python}'}
          - Install the `python-tk` formula of your Python's version.
    examples: |
      File "/opt/homebrew/Cellar/python@3.11/3.11.9/lib/python3.11/tkinter/__init__.py", line 38, in <module>
      ModuleNotFoundError: No module named '_tkinter'
  - id: debian-tkinter
    when: {missing: _tkinter}
    near: 'install the python[\d.]*-tk package'
    title: This distribution keeps Tkinter in a package of its own
    fix: Use `sudo apt-get install` to install the `-tk` package that the message names. pip cannot supply it, and Python needs no rebuild.
    examples: "ImportError: No module named '_tkinter', please install the python3-tk package"
  - id: incomplete-python
    when: {missing: [_tkinter, _lzma, _bz2, _sqlite3, _ctypes, _ssl]}
    title: This Python was built without `{missing}`
    fix:
      - first:
          - text: 'pip cannot add it. Install {system_package}, then build Python again. {system_where}:'
            run: ['{system_command}', 'pyenv install --force {pyenv_python}']
          - all:
              - pip cannot add it. The quickest fix is a new environment with a Python from uv or conda. Those include the module.
              - needs: '/usr/local/lib/python|pyenv|\./configure|(?:built|compiled) (?:\w+ )?python'  # Signs that it is their own build.
                first:
                  - {text: 'To keep this Python, install {system_package} and then build it again. {system_where}:', run: '{system_command}'}
                  - To keep this Python, install {system_package} and then build it again.
    examples: "ModuleNotFoundError: No module named '_lzma'"
  - id: bundled-libsndfile
    when: {missing: libsndfile, os: [windows, macos]}
    title: soundfile cannot find libsndfile
    fix: {text: Its current wheels include the library., run: {install: soundfile, options: --upgrade --force-reinstall --no-deps}}
    canonical: https://github.com/bastibe/python-soundfile/issues/468
    examples: |
      OS: macOS 14
      OSError: cannot load library 'libsndfile.dylib': dlopen failed
  - id: espeak
    when: {system_package: eSpeak NG}
    title: eSpeak NG was not found
    fix:
      - include: system-package
      - first:
          - {when: {os: windows}, text: 'phonemizer also needs `PHONEMIZER_ESPEAK_LIBRARY` set to `C:\Program Files\eSpeak NG\libespeak-ng.dll`.'}
          - {when: {os: macos}, text: 'phonemizer also needs `PHONEMIZER_ESPEAK_LIBRARY` set to `/opt/homebrew/lib/libespeak-ng.dylib` (under `/usr/local` on an Intel Mac).'}
          - If it is installed already, set `PHONEMIZER_ESPEAK_LIBRARY` to the full path of its library, `libespeak-ng.so` (`.dll` on Windows).
    related: https://github.com/bootphon/phonemizer/issues/44
    examples: 'RuntimeError: No espeak backend found.'
  - id: ffmpeg
    when: {system_package: FFmpeg}
    title: The FFmpeg program is not installed, or not on `PATH`
    fix:
      - include: system-package
      - {when: {os: false}, text: 'On Windows, run `winget install -e --id Gyan.FFmpeg`. On macOS, run `brew install ffmpeg`.'}
      - {needs: 'pip3? install [^\n]{0,40}ffmpeg|ffmpeg.python', text: 'The pip packages `ffmpeg` and `ffmpeg-python` do not contain the program.'}
    examples: "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'"
  - id: named
    when: {system_package: true}
    title: This machine lacks {system_package}, which pip cannot supply
    fix: {include: system-package}
    examples: 'ImportError: libnuma.so.1: cannot open shared object file: No such file or directory'
fix: Install the library or program that the error names with your system's package manager.
labels: 'install: system'
examples:
  no_match:
    - 'ImportError: libfoo.so.2: cannot open shared object file: No such file or directory'
    - 'FileNotFoundError: [WinError 2] The system cannot find the file specified'
    - '[WARNING] async_io requires the dev libaio .so object and headers but these were not found.'
    - "RuntimeWarning: Couldn't find ffmpeg or avconv - defaulting to ffmpeg, but may not work"
