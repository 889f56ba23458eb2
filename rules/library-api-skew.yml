id: library-api-skew
title: This code was written for another release of a library
about: python
match:
  # The tables know which releases have the name.
  - pattern: 'cannot import name|No module named|has no attribute(?<!NoneType. object has no attribute)|unexpected keyword argument|was removed in the NumPy'
    when: {skew: [too-new, too-old, either]}
    never: {skewed: python, missing: package}
    any: [{never: {skewed: torch}}, {when: {skew: [too-new, either]}}]
    example: "ImportError: cannot import name 'cached_download' from 'huggingface_hub'"
  # They do not, but the name is an installed library's, and someone else's code wants it.
  - pattern: 'cannot import name|No module named(?!\W{1,4}\w+\._version)'  # A build writes that file.
    when: {missing: [import, module], complained_of: true}
    never: {skew: true, module_owner: [python, project], asked_by: itself, module_place: local, compiled_part: true, own_folder_name: true}
    any: [{when: {module_owner: library}}, {when: {module_place: installed}}, {when: {asked_by: library, asker_installed: true}}]
    unless_near: 'is not a package'
    example: "ModuleNotFoundError: No module named 'gsplat._torch_impl'"
  - pattern: 'module \S+ has no attribute\W{1,4}(?!__)'
    when: {missing: attribute, complained_of: true}
    any: [{when: {asked_by: [library, model]}}, {when: {module_owner: library}, never: {history_end: true, asked_by: itself}}]
    never: {skew: true, module_owner: [python, project], missing_package: torch, asker: torch}
    example: |
      File "/env/site-packages/librosa/core/audio.py", line 158, in load
      AttributeError: module 'audioread' has no attribute 'available_backends'
  # Changes that show in other words.
  - pattern: 'concurrency_count has been deprecated'
    with: {pin: gradio<4, change: 'gradio 4 removed `concurrency_count`'}
    example: 'DeprecationWarning: concurrency_count has been deprecated. Set the concurrency_limit directly on event listeners'
  - pattern: 'object has no attribute .style\b'
    with: {pin: gradio<4, change: 'gradio 4 removed `.style()`'}
    near: '\.style\(|gradio'
    needs: 'gradio|\bgr\.'
    never: {skew: true}
    example: |
      gallery = gr.Gallery().style(grid=2)
      AttributeError: 'Gallery' object has no attribute 'style'
  - pattern: 'BaseSettings. has been moved to the .pydantic-settings'
    with: {pin: pydantic<2, change: 'pydantic 2 moved `BaseSettings` to `pydantic-settings`'}
    example: 'PydanticImportError: `BaseSettings` has been moved to the `pydantic-settings` package.'
  - pattern: 'Dataset scripts are no longer supported'
    with: {pin: datasets<4, change: datasets 4 no longer runs loading scripts}
    example: 'RuntimeError: Dataset scripts are no longer supported, but found squad.py'
  - pattern: '\b(?:mel|melspectrogram|pad_center|resample|mfcc|stft)\(\) takes [01] positional arguments? but'
    with: {pin: librosa<0.10, change: librosa 0.10 takes these arguments only by name}
    example: 'TypeError: mel() takes 0 positional arguments but 5 were given'
  - pattern: '\bload\(\) missing 1 required positional argument: .Loader'
    with: {change: 'PyYAML 6 made `Loader` a required argument', how: 'In the file where the traceback ends, call `yaml.safe_load` instead. Nothing needs reinstalling.'}
    example: "TypeError: load() missing 1 required positional argument: 'Loader'"
  - pattern: 'This function was deprecated since version 1\.9 and is now removed'
    with: {change: torch has moved this function to `torch.linalg`, how: 'Change the call where the traceback ends, as the rest of the message shows. No torch from 2.0 on has the old one.'}
    example: 'RuntimeError: This function was deprecated since version 1.9 and is now removed. Please use the `torch.linalg.eigh` function instead.'
  - pattern: 'FigureCanvas\w+. object has no attribute .tostring_rgb'
    with: {pin: matplotlib<3.10, change: 'matplotlib 3.10 removed `tostring_rgb`'}
    example: "AttributeError: 'FigureCanvasAgg' object has no attribute 'tostring_rgb'"
never: {shadowing_file: true}
# An import that was cut short, and the commonest misspelling of `YOLO`.
unless_near: ['partially initialized module', 'cannot import name .(?-i:yolo)\W']
fallback: true
causes:
  - id: announced
    when: {change: true}
    title: '{change}'
    fix:
      - first:
          - '{how}'
          - {text: This code was written for an earlier release., run: {install: '{pin}'}}
    examples: 'RuntimeError: Dataset scripts are no longer supported, but found squad.py'
  - id: mixed-files
    when: {asked_by: itself, asked_on_import: true, asker_installed: true}
    mode: label
    labels: 'install: unclear'
    examples: |
      File "/env/site-packages/timm/models/beit.py", line 9, in <module>
      ModuleNotFoundError: No module named 'timm.layers'
  - id: triton
    when: {skewed: triton}
    title: '{the_asker} was written for another Triton'
    fix:
      - include: name-history
      - first:
          - never: {asker: torch}
            text: Your torch decides the Triton, so move {asker} instead.
            run: '{asker_upgrade}'
          - when: {missing_name: triton.ops}
            text: An old bitsandbytes is what usually imports it. 0.45.2 no longer does.
            run: {install: bitsandbytes>=0.45.2}
          - {any: [{when: {os: windows}}, {needs: 'triton-windows|-windows\.post'}], text: '{your_torch} goes with Triton {matching_triton}.', run: {install: 'triton-windows=={matching_triton}.*'}}
          - {text: '{your_torch} goes with Triton {matching_triton}.', run: {install: 'triton=={matching_triton}.*'}}
          - Each torch works with one series of Triton. Install the one that yours was released with.
    canonical: https://github.com/pytorch/pytorch/issues/127271
    examples: "ModuleNotFoundError: No module named 'triton.ops'"
  - id: torch
    when: {skewed: [torch, torchvision, torchaudio]}
    title: '{the_asker} was written for another {skewed}'
    fix:
      - include: name-history
      - first:
          - {when: {missing: keyword, asked_by: [source, prompt]}, never: {replacement: true}, text: Delete that argument from the call.}
          - {never: {asked_by: library}, text: 'Use `{replacement}` in its place.'}
          - {near: 'name .model_urls', text: 'Take the address from the weights instead, as in `ResNet18_Weights.IMAGENET1K_V1.url`.'}
          - {when: {skew: too-new}, text: 'A newer {asker} may no longer use it, so try that first.'}
      - first:
          - when: {python: false, skew_python: '<3.12'}
            text: To run the code as it is, you need `{skew_pin}`, the torch packages of the same release, and Python {skew_python} or older.
          - {text: 'To run the code as it is, change torch and its companions together.', run: '{torch_move_command}'}
          - To run the code as it is, you need `{skew_pin}`, with the torch packages of the same release. https://pytorch.org/get-started/previous-versions/ has the commands.
          - No {skewed} that has it installs on Python {python}, so the code has to change.
    examples: "TypeError: ReduceLROnPlateau.__init__() got an unexpected keyword argument 'verbose'"
  - id: mmcv
    when: {skewed: mmcv, skew: [too-new, either], last_with_name: '<2'}
    title: '{the_asker} was written for mmcv 1'
    fix:
      - include: name-history
      - Uninstall mmcv, and install the 1.x that this project names with `mim install "mmcv-full<2"`. It has wheels only for older torches, and mmdet or mmseg must be of the same generation.
    examples: "ModuleNotFoundError: No module named 'mmcv.runner'"
  - id: too-old
    when: {skew: too-old}
    title: '{the_asker} needs a newer {skewed} than you have'
    fix: [{include: name-history}, {include: move-library}]
    examples: "ImportError: cannot import name 'EncoderDecoderCache' from 'transformers'"
  - id: too-new
    when: {skew: too-new}
    title: '{the_asker} needs an older {skewed} than you have'
    fix: [{include: name-history}, {include: move-library}]
    examples: "ModuleNotFoundError: No module named 'moviepy.editor'"
  - id: either
    when: {skew: either}
    title: '{the_asker} needs another release of {skewed}'
    fix: [{include: name-history}, {include: move-library}]
    examples: "TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'"
  # It could as well be a typo, or a part that is not built for this machine.
  - id: unsure
    any:
      - when: {missing: attribute}
      - when: {missing_distribution: [torch, torchvision, torchaudio, triton]}
      - never: {missing_distribution: true}
      - never: {asked_by: [library, model, source], module_place: installed}
    mode: label
    labels: 'install: unclear'
    examples: "ModuleNotFoundError: No module named 'gsplat._torch_impl'"
  - id: no-history
    title: '{the_asker} was written for another release of {missing_distribution}'
    examples: "ImportError: cannot import name 'build_regex' from 'outlines.fsm' (/env/site-packages/outlines/fsm/__init__.py)"
fix:
  - first:
      - Your {missing_distribution} {missing_version} has no `{missing_name}`.
      - Your {missing_distribution} has no `{missing_name}`.
  - first:
      - Install the {missing_distribution} that this project's requirements name. If they leave it open, update both to their newest releases, or take a release from the time of this code.
      - Install the versions that this project's requirements name, best in a fresh environment.
labels: 'install: packages'
examples:
  match: |
    File "/env/site-packages/peft/tuners/lora.py", line 4, in <module>
    ModuleNotFoundError: No module named 'vllm.lora.layers'
  no_match:
    - |
      Title: It slows down after an hour
      ```
      Error loading module Painter: cannot import name 'cached_download' from 'huggingface_hub'
      Import times for custom nodes:
      ```
    - |
      Title: NCCL hangs under PyTorch
      WARNING mlflow.tracking: Exception raised while enabling autologging: No module named 'sklearn.utils.testing'
    - |
      ImportError: cannot import name 'cached_download' from 'huggingface_hub'
      huggingface-hub==0.25.2
    - "ImportError: cannot import name 'Brush' from 'canvas' (/proj/canvas.py)"
    - "TypeError: Painter.__init__() got an unexpected keyword argument 'verbose'"
    - "AttributeError: module 'numpy' has no attribute 'arrray'"
