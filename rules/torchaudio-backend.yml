id: torchaudio-backend
title: torchaudio has no back end to read or write audio
about: torch
match:
  - 'find appropriate backend to handle uri|The list of available backends is empty|No audio I/O backend is available'
  - pattern: 'TorchCodec is required for (?:load|save)_with'
    with: {lacks: torchcodec, missing: ffmpeg}
  - pattern: '(?:module .?torchaudio.? has no attribute|cannot import name(?= \S+ from .torchaudio\W ?)) .?(?P<name>(?:list|[gs]et)_audio_backends?|AudioMetaData|info|sox_effects|backend|io)\b|No module named .?(?P<name>torchaudio\.(?:backend|sox_effects|io))\b'
    never: {torchaudio: '<2.9'}
    unless_near: 'partially initialized'
    with: {lacks: api}
  - pattern: 'Backend .sox_io. is not one of available backends'
    with: {lacks: sox}
outranks: [missing-python-dependency]
causes:
  - id: needs-torchcodec
    when: {lacks: torchcodec}
    title: torchaudio 2.9 and later read and write audio through torchcodec
    fix:
      - first:
          - when: {os: linux}
            text: '{your_torch} goes with torchcodec {matching_torchcodec}, which needs FFmpeg''s libraries. {system_where}, install both:'
            run: ['{torchcodec_command}', '{system_command}']
          - when: {os: linux}
            text: 'torchcodec does not come with torchaudio, and needs FFmpeg''s libraries. {system_where}, install both:'
            run: [{install: torchcodec}, '{system_command}']
          - all:
              - first:
                  - {text: '{your_torch} goes with torchcodec {matching_torchcodec}.', run: '{torchcodec_command}'}
                  - {text: 'torchcodec does not come with torchaudio, so install it separately.', run: {install: torchcodec}}
              - first:
                  - {when: {os: windows}, text: 'It also needs FFmpeg''s DLLs: a "full-shared" build, with its `bin` folder on `PATH`.'}
                  - It also needs FFmpeg's shared libraries, from your system's package manager.
      - when: {matching_torchcodec: false}
        text: The newest torchcodec needs a current torch. With an older one, take the release that [its table](https://github.com/meta-pytorch/torchcodec#installing-torchcodec) gives.
    canonical: https://github.com/pytorch/audio/pull/4039
    examples: 'ImportError: TorchCodec is required for load_with_torchcodec. Please install torchcodec to use this function.'
  - id: api-removed
    when: {lacks: api}
    title: torchaudio 2.9 removed `{name}`
    fix:
      - {when: {name: set_audio_backend, culprit: false}, text: 'Delete that call, which has done nothing since torchaudio 2.1. If you cannot change the code, use an older torchaudio instead.'}
      - first:
          - when: {culprit: speechbrain}
            text: Newer releases of speechbrain no longer use it.
            run: {install: speechbrain>=1.1 soundfile}
          - when: {python: '>=3.14'}
            text: The last release that has it, 2.8, has no wheels for Python {python}. Make an environment with Python 3.13, or upgrade {the_culprit}.
          - all:
              - first:
                  - {when: {build: [rocm, xpu]}, text: 'Install torch 2.8.0 and torchaudio 2.8.0 together, from the index for your GPU on https://pytorch.org/get-started/previous-versions/.'}
                  - when: {os: windows}
                    never: {build: cpu, other_hardware: true}
                    text: The last release that has it is 2.8, which needs torch 2.8 too. This is the build for NVIDIA cards.
                    run: {install: torch==2.8.0 torchaudio==2.8.0 torchvision==0.23.0 soundfile, options: '--extra-index-url https://download.pytorch.org/whl/cu128'}
                  - text: The last release that has it is 2.8, which needs torch 2.8 too.
                    run: {install: torch==2.8.0 torchaudio==2.8.0 torchvision==0.23.0 soundfile}
              - first:
                  - The call is in `{script}`.
                  - {when: {culprit: true}, text: 'The call is in {the_culprit}, and a newer release of that may no longer use it.'}
    canonical: https://github.com/pytorch/audio/issues/3902
    examples:
      - "AttributeError: module 'torchaudio' has no attribute 'list_audio_backends'"
      - "ModuleNotFoundError: No module named 'torchaudio.backend'"
  - id: sox
    when: {lacks: sox}
    title: torchaudio has no sox back end here
    fix: Delete the `set_audio_backend("sox_io")` call, and torchaudio will use the back end that it has.
    examples: 'RuntimeError: Backend "sox_io" is not one of available backends: [''soundfile''].'
fix:
  - first:
      - near: 'handle uri [^\n]{1,300}\.(?:mp4|m4a|aac|webm|mkv)\b'
        text: This format needs FFmpeg's shared libraries, in a version that this torchaudio knows (`conda install -c conda-forge "ffmpeg<7"`). Or convert the file to WAV, and install `soundfile`.
      - when: {soundfile: true}
        text: soundfile {soundfile} is installed, so check that the file exists and has an extension such as `.wav`, and that `import soundfile` works in this environment.
      - {needs: 'install \W?soundfile', text: 'The `soundfile` package provides a back end, so add it to the requirements. If it is installed and you still get the error, check that the file exists and has an extension such as `.wav`.'}
      - {text: 'The `soundfile` package provides a back end for WAV, FLAC, OGG and MP3.', run: {install: soundfile}}
labels: 'install: packages'
examples:
  match: "RuntimeError: Couldn't find appropriate backend to handle uri out.wav and format None."
  no_match:
    - 'UserWarning: torchaudio._backend.list_audio_backends has been deprecated.'
    - "AttributeError: partially initialized module 'torchaudio' has no attribute 'info'"
