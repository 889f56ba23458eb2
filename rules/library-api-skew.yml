id: library-api-skew
title: This code was written for another release of a library
about: python
match:
  # The tables know which releases have the name.
  - pattern: 'cannot import name|No module named|has no attribute(?<!NoneType. object has no attribute)|unexpected keyword argument|was removed in the NumPy|get attribute \S+ on <module'
    when: {skew: [too-new, too-old, either], complained_of: true}
    never: {skewed: python, missing: package}
    any: [{never: {skewed: torch}}, {when: {skew: [too-new, either]}}]
    example: "ImportError: cannot import name 'cached_download' from 'huggingface_hub'"
  # The release that the report lists has the name, but Python found another copy.
  - pattern: 'cannot import name'
    when: {skew: none, skewed_version: true, user_copy: true}
    example: &user-copy |
      File "/conda/lib/python3.9/site-packages/trl/core.py", line 4, in <module>
      ImportError: cannot import name 'Cache' from 'transformers' (/root/.local/lib/python3.9/site-packages/transformers/__init__.py)
      transformers==4.44.2
  # The tables do not know the name, but it is an installed library's, and someone else's code wants it.
  - pattern: 'cannot import name|No module named(?!\W{1,4}\w+\._version)'  # A build writes that file.
    when: {missing: [import, module], complained_of: true}
    never: {skew: true, module_owner: python, asked_by: itself, module_place: [local, nowhere], compiled_part: true, own_folder_name: true}
    any:
      - {when: {module_owner: library}, never: {missing_package: torch}}
      - {when: {module_owner: library}, any: [{when: {asked_by: true}}, {when: {missing: import}}]}  # Some builds of torch lack a module by design.
      - {when: {module_place: installed}, never: {module_owner: project}}
      - {when: {asked_by: library, asker_installed: true}}
    unless_near: 'is not a package'
    example: "ModuleNotFoundError: No module named 'mmdet.core'"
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
  - pattern: 'TypeError: got an unexpected keyword argument .squared\b'  # scikit-learn's own check names no function.
    with: {pin: scikit-learn<1.6, change: scikit-learn 1.6 removed `squared`, how: 'If you can edit the code, replace `mean_squared_error(..., squared=False)` with `root_mean_squared_error(...)`.'}
    example: "TypeError: got an unexpected keyword argument 'squared'"
  - pattern: '\bload\(\) missing 1 required positional argument: .Loader'
    with: {change: 'PyYAML 6 made `Loader` a required argument', how: 'In the file where the traceback ends, call `yaml.safe_load` instead. Nothing needs reinstalling.'}
    example: "TypeError: load() missing 1 required positional argument: 'Loader'"
  - pattern: 'huggingface-cli{no_such_command}|command not found: huggingface-cli'
    with: {change: 'huggingface-hub 1 renamed `huggingface-cli` to `hf`', how: 'Replace `huggingface-cli download` with `hf download`, and `huggingface-cli login` with `hf auth login`. If there is no `hf` either, huggingface-hub is not installed in the active environment.'}
    example: 'bash: huggingface-cli: command not found'
  # transformers calls a method that older code overrides.
  - pattern: 'compute_loss\(\) got an unexpected keyword argument .num_items_in_batch'
    with: {change: 'transformers 4.46 passes a new argument to `compute_loss`', how: 'If that method is yours, add `**kwargs` to its parameters.', pin: transformers<4.46}
    example: "TypeError: WeightedTrainer.compute_loss() got an unexpected keyword argument 'num_items_in_batch'"
  - pattern: '\b_pad\(\) got an unexpected keyword argument .padding_side'
    with: {change: "transformers 4.45 passes a new argument to a tokenizer's `_pad`", how: "Add `**kwargs` to the parameters of `_pad` in the model's tokenizer file.", pin: transformers<4.45}
    example: "TypeError: ChatGLMTokenizer._pad() got an unexpected keyword argument 'padding_side'"
  - pattern: '\bforward\(\) got an unexpected keyword argument .cache_position'
    with: {change: "Your transformers passes `cache_position`, which this model's code is too old for", how: "Add `**kwargs` to the parameters of that `forward`.", pin: transformers<4.38}
    never: {transformers: '<4.38'}
    example: "TypeError: PainterForCausalLM.forward() got an unexpected keyword argument 'cache_position'"
  - pattern: 'Tokenizer. object has no attribute .(?:sp_model|sp_tokenizer|tokenizer)\b'
    with: {change: transformers 4.34 reads the vocabulary before this tokenizer has loaded it, how: "In the model's tokenizer file, move the call to `super` to the end of `__init__`.", pin: transformers<4.34, wheels_until: '3.11'}
    any: [{needs: 'in (?:vocab_size|get_vocab)\b'}, {unless: '{traceback}'}]
    never: {transformers: '<4.34'}
    example: "AttributeError: 'PainterTokenizer' object has no attribute 'sp_model'"
  - pattern: 'is already used by a Transformers config'
    when: {first_with_name: '>=4'}
    with: {change: This code registers a model type that transformers now has built in, registered: twice}
    example: "ValueError: 'aimv2' is already used by a Transformers config, pick another name."
  - pattern: 'Upsample. object has no attribute .recompute_scale_factor'
    with: {change: This model was saved as a whole object by a torch older than 1.11, how: 'After loading it, set `m.recompute_scale_factor = False` on each `torch.nn.Upsample` in `model.modules()`. Current YOLOv5 does so itself.'}
    example: "AttributeError: 'Upsample' object has no attribute 'recompute_scale_factor'"
  - pattern: 'object has no attribute .all_tied_weights_keys'
    with: {change: 'transformers 5 needs every model to call `post_init()`', pin: transformers<5}
    example: "AttributeError: 'PainterModel' object has no attribute 'all_tied_weights_keys'"
  - pattern: 'Florence2\w+. object has no attribute ._supports_sdpa'
    with: {change: "Florence-2's own code is older than your transformers", pin: transformers<4.50}
    example: "AttributeError: 'Florence2ForConditionalGeneration' object has no attribute '_supports_sdpa'"
  - pattern: 'unexpected keyword argument .ignoregamma'
    with: {change: 'A newer imageio has no `ignoregamma`', how: 'Replace `ignoregamma=True` with `apply_gamma=False` in the call to `imread`. Nothing needs reinstalling.'}
    example: "TypeError: PillowPlugin.read() got an unexpected keyword argument 'ignoregamma'"
  - pattern: 'unrecognized arguments: --local-rank='
    with: {change: 'torch 2 passes `--local-rank`, where torch 1 passed `--local_rank`', how: "In the script, write `add_argument('--local_rank', '--local-rank', ...)`, which takes both."}
    example: 'train.py: error: unrecognized arguments: --local-rank=0'
  - pattern: 'DataFrame. object has no attribute .append\b'
    with: {change: pandas 2 removed `DataFrame.append`, how: 'If you can edit the code, use `pd.concat` in its place.', pin: pandas<2, wheels_until: '3.11'}
    example: "AttributeError: 'DataFrame' object has no attribute 'append'"
  - pattern: 'has no attribute .model_(?:dump|validate)(?:_json)?\b(?<=(?-i:[A-Z])\w+\W+(?:object )?has no attribute \S+)(?<!NoneType\W+object has no attribute \S+)'
    with: {change: This code was written for pydantic 2, pin: pydantic>=2, wanted: a later}
    never: {pydantic: '>=2', library_tracker: true}
    example: "AttributeError: 'Settings' object has no attribute 'model_dump'"
  - pattern: 'Feature type .List. not found'
    with: {change: This dataset was saved by datasets 4, pin: datasets>=4, wanted: a later}
    example: "ValueError: Feature type 'List' not found. Available feature types: ['Value', 'ClassLabel']"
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
      - '{how}'
      - first:
          - {when: {registered: true}, text: 'transformers added it in {first_with_name}. If this code has no newer release, install an older transformers.', run: {install: 'transformers<{first_with_name}'}}
          - {text: 'Install {wanted} release.', run: {install: '{pin}'}}
          - {when: {python: '>=3.12', wheels_until: '3.11'}, text: 'The earlier releases have no wheels for your Python.'}
          - {text: 'To run the code unchanged, install an earlier release of the library.', run: {install: '{pin}'}}
    examples: 'RuntimeError: Dataset scripts are no longer supported, but found squad.py'
  - id: user-copy
    when: {user_copy: true, skew: none}
    title: Another copy of {skewed}, in your user folder, hides the one in your environment
    fix:
      - text: '{skewed} {skewed_version} has `{missing_name}`, but the path in the error points to another copy, from `pip install --user`. Tell Python to ignore that copy, and start the program from the same terminal:'
        run: {set: PYTHONNOUSERSITE=1}
    examples: *user-copy
  - id: not-restarted
    any:
      - when: {asked_by: itself, asker_installed: true, environment: [colab, notebook]}
      - {when: {skew: too-old, library_tracker: true}, needs: ['install (?:\S+ ){0,2}(?:-U|--upgrade)\b', '^-+> ?\d+ ']}
    title: This session seems to have parts of two releases of {missing_distribution} loaded
    fix: That happens when a package is upgraded after it was imported. Restart the kernel (in Colab, the session), and run the cells again, skipping the install cell.
    examples: |
      Cell In[3], line 1
      File "/env/site-packages/timm/models/beit.py", line 9, in <module>
      ModuleNotFoundError: No module named 'timm.layers'
  - id: mixed-files
    when: {asked_by: itself, asked_on_import: true, asker_installed: true}
    mode: label
    labels: 'install: unclear'
    examples: |
      File "/env/site-packages/timm/models/beit.py", line 9, in <module>
      ModuleNotFoundError: No module named 'timm.layers'
  - id: triton
    any: [{when: {skewed: triton}}, {when: {missing_distribution: triton, wrong_triton: true, accelerator: nvidia}}]
    title: '{the_asker} was written for another Triton'
    fix:
      - include: name-history
      - first:
          - {when: {asker: [vllm, sglang], skew: [too-new, either]}, never: {wrong_triton: true}, include: keep-engine}
          - when: {skew: [too-new, either]}
            never: {asker: torch, wrong_triton: true}
            text: The Triton version must match your torch, so keep it and upgrade {asker} instead.
            run: '{asker_upgrade}'
          - when: {missing_name: triton.ops}
            text: The import usually comes from an old bitsandbytes. Upgrade that to 0.45.2 or later.
            run: {install: bitsandbytes>=0.45.2}
          - {never: {asker: torch, wrong_triton: true}, text: 'The Triton version must match your torch, so install a release of {asker} that was made for your torch.'}
          - {any: [{when: {os: windows}}, {needs: 'triton-windows|-windows\.post'}], text: '{your_torch} goes with Triton {matching_triton}.', run: {install: 'triton-windows=={matching_triton}.*'}}
          - {text: '{your_torch} goes with Triton {matching_triton}.', run: {install: 'triton=={matching_triton}.*'}}
          - {when: {posix: true, torch: false}, never: {other_hardware: true}, text: 'Install Triton and torch in one command, so that the installer picks the Triton that matches your torch.', run: [{uninstall: triton}, {install: torch triton}]}
          - Each torch works with one series of Triton. Install the Triton that was released with your torch.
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
          - {near: 'name .model_urls', text: 'Get the download URL from the weights class instead, as in `ResNet18_Weights.IMAGENET1K_V1.url`.'}
          - {when: {skew: [too-new, either]}, never: {asker: [torchvision, torchaudio]}, text: 'First try upgrading {asker}, as a newer release may not need the missing name.', run: '{asker_upgrade}'}
      - first:
          - when: {python: false, skew_python: '<3.12'}
            text: To run the code unchanged, you need `{skew_pin}`, the torch packages of the same release, and Python {skew_python} or older.
          - {text: 'To run the code unchanged, change the version of torch and of the packages that must match it.', run: '{torch_move_command}'}
          - To run the code unchanged, you need `{skew_pin}`, with the torch packages of the same release. https://pytorch.org/get-started/previous-versions/ has the commands.
          - No {skewed} release for Python {python} has the missing name, so the code has to change.
    examples: "TypeError: ReduceLROnPlateau.__init__() got an unexpected keyword argument 'verbose'"
  - id: mmcv
    when: {skewed: mmcv, skew: [too-new, either], last_with_name: '<2'}
    title: '{the_asker} was written for mmcv 1'
    fix:
      - include: name-history
      - text: mmcv 1.x is installed as `mmcv-full`, and needs an mmdet or mmseg made for 1.x. `mmcv-full` has wheels only for older torch versions, and is otherwise built from source.
        run: [{uninstall: mmcv mmcv-lite}, {install: openmim}, {python: '-m mim install "mmcv-full<2"'}]
    examples: "ModuleNotFoundError: No module named 'mmcv.runner'"
  - id: flash-attn
    when: {skewed: flash-attn}
    title: '{the_asker} was written for another flash-attn'
    fix:
      - include: name-history
      - {near: 'flash_attn_unpadded', text: 'flash-attn 2 renamed `unpadded` to `varlen`. Change that word in the import and the calls to avoid a long build.'}
      - {text: 'To run the code unchanged, install a release that has the missing name. It will be compiled for your torch.', run: {install: '{skew_pin}', options: --no-build-isolation}}
    examples: "ModuleNotFoundError: No module named 'flash_attn.flash_attention'"
  - id: served-model
    when: {asked_by: model, skew: [too-new, either], through: [vllm, sglang]}
    title: The model's own code needs an older {skewed} than the server accepts
    fix:
      - include: name-history
      - Downgrading would break the server. If the server has its own implementation of this model, start the server without `--trust-remote-code`. Otherwise the model's code has to be updated.
    examples: |
      File "/env/site-packages/vllm/config.py", line 9, in get_config
      File "/hf/modules/transformers_modules/ocr/modeling_ocr.py", line 37, in <module>
      ImportError: cannot import name 'LlamaFlashAttention2' from 'transformers.models.llama.modeling_llama'
  # The table of transformers ends before today's release, which may have dropped the name again.
  - id: before-or-past
    when: {skew: too-old, skewed: transformers, skewed_version: false, missing: import}
    near: 'from \W?transformers\.'
    title: '{the_asker} needs another release of transformers'
    fix: [{text: 'transformers {first_with_name} to {history_end} have `{missing_name}`.', run: '{skew_command}'}]
    examples: "ImportError: cannot import name 'isin_mps_friendly' from 'transformers.pytorch_utils'"
  - id: saved-later
    when: {skew: too-old, skewed_asked: true}
    title: The file that you are loading was saved by a newer {skewed} than you have
    fix:
      - include: name-history
      - &step-up
        first:
          - {text: Install a release that has the missing name., run: '{skew_command}'}
          - No {skewed} release for Python {python} has the missing name, so you need a newer Python too.
    examples: |
      File "/env/site-packages/peft/config.py", line 151, in from_pretrained
      TypeError: LoraConfig.__init__() got an unexpected keyword argument 'eva_config'
  - id: too-old
    when: {skew: too-old}
    title: '{the_asker} needs a newer {skewed} than you have'
    fix:
      - include: name-history
      - first:
          - {needs: '\d \((?:required|pinned|needed) by |\b(?:can.?t|cannot) upgrade', text: 'Since you need this {skewed} version, install an older {asker}, from about the same time.'}
          - all: [*step-up, 'If your program needs the {skewed} version that you have, install an older {asker} instead.']
    examples: "ImportError: cannot import name 'EncoderDecoderCache' from 'transformers'"
  - id: too-new
    when: {skew: too-new}
    title: '{the_asker} needs an older {skewed} than you have'
    fix: &step-back
      - include: name-history
      - {never: {asked_by: [library, model, pickle]}, text: 'If you can edit the code, use `{replacement}` in its place.'}
      - first:
          - needs: '{must_keep}'
            text: Since you need this {skewed} version, upgrade {asker} instead.
            run: '{asker_upgrade}'
          - all:
              - first:
                  - {never: {python: true}, text: 'To run the code unchanged, install a release that has the missing name. That needs Python {skew_python} or older.', run: '{skew_command}'}
                  - {text: 'To run the code unchanged, install a release that has the missing name.', run: '{skew_command}'}
              - {when: {skewed: huggingface-hub}, needs: comfyui, unless: transformers, text: 'If pip then says that transformers needs a newer huggingface-hub, run the command again with `transformers` added.'}
              - {never: {asker_is_project: true}, text: 'A newer {developed_asker} may also work, if this project allows it.'}
            when: {skew_pin: true}
          - text: No {skewed} release for Python {python} has the missing name, so upgrade {asker} instead.
            run: '{asker_upgrade}'
          - No {skewed} release for Python {python} has the missing name. To run the code unchanged, use Python {skew_python} or older.
    examples: "ModuleNotFoundError: No module named 'moviepy.editor'"
  - id: either
    when: {skew: either}
    title: '{the_asker} needs another release of {skewed}'
    fix: *step-back
    examples: "ImportError: cannot import name 'shard_checkpoint' from 'transformers.modeling_utils'"
  # It could as well be a typo, or a part that is not built for this machine.
  - id: unsure
    any:
      - {when: {missing: attribute}, never: {asked_by: library}}
      - when: {missing_distribution: [torch, torchvision, torchaudio, triton]}
      - when: {named_after_project: true}  # It is in the project's own copy of the library.
      - {never: {missing_distribution: true, module_place: installed, installable_asker: true}}
      - {when: {library_tracker: true}, never: {asked_by: [library, model, source]}}
      - when: {library_tracker: true, asker_is_project: true, asker_installed: false}  # A developer, between releases.
      - {when: {library_tracker: true}, never: {missing_distribution: true, installable_asker: true, asker_is_project: true}}  # It has no requirements file to offer.
      # Nothing says which release to take, and no command would find out.
      - {when: {asked_by: [library, model]}, never: {installable_asker: true, asker_is_project: true, table_end_pin: true, missing_distribution: typing-extensions}}
      - {when: {asker: [vllm, sglang]}, any: [{when: {other_hardware: true}}, {when: {sglang: '<0.4.3', missing_package: flashinfer}}]}
    mode: label
    labels: 'install: unclear'
    examples: "ImportError: cannot import name 'nms_fast' from 'torchvision.ops'"
  - id: no-history
    title: '{the_asker} was written for another release of {missing_distribution}'
    examples: "ImportError: cannot import name 'build_plan' from 'flashinfer.decode' (/env/site-packages/flashinfer/decode.py)"
fix:
  - first:
      - '{skewed} {history_end}, the last that this bot knows, has `{missing_name}`, and your {skewed_version} does not.'
      - Your {missing_distribution} {missing_version} has no `{missing_name}`.
      - The installed version has no `{missing_name}`.
  - first:
      - {when: {missing_distribution: typing-extensions}, text: 'Newer releases of typing-extensions keep the old names and add new ones, so upgrade it.', run: '{missing_upgrade}'}
      - {never: {asker: [vllm, sglang]}, text: Install an earlier release that has it., run: {install: '{table_end_pin}'}}
      - when: {asked_by: library, asker_installed: true}
        any: [{when: {asker: [vllm, sglang]}}, {when: {asker_is_project: true}}]
        first:
          - {when: {asker: [vllm, sglang]}, include: keep-engine}
          - all:
              - first:
                  # Older releases of SGLang pin their dependencies only in this extra.
                  - {when: {asker: sglang}, text: &repin 'Reinstall the same version of {asker}, which restores the dependency versions that it pins.', run: {install: 'sglang[srt]=={asker_version}'}}
                  - {text: *repin, run: {install: '{pinning_package}'}}
              - If that changes nothing, its requirements allow a version that does not work, and you need a newer {asker}.
            when: {missing: [import, module], pinning_package: true, asker_version: true}
          - {when: {asker: sglang}, text: 'Upgrade sglang, which also installs the dependency versions that it needs.', run: {install: 'sglang[srt]', options: --upgrade}}
          - {text: 'Upgrade {asker}, which also installs the dependency versions that it needs.', run: '{asker_upgrade}'}
      # Upgrading one of these alone would replace torch, or need a build.
      - never: {missing_distribution: [vllm, sglang, xformers, mmcv, torchtext]}
        text: One of the two packages is probably too old for the other. Upgrade both, in the order below, to get the newest versions that work together.
        run: ['{missing_upgrade}', '{asker_upgrade}']
      - {text: 'Upgrade {asker}, which also installs the dependency versions that it needs.', run: '{asker_upgrade}'}
      - when: {asked_by: library}
        text: Install {asker} again together with its dependencies, to get the versions that it asks for.
      - all:
          - first:
              - {text: Install the version that this custom node asks for., run: {options: '-r {plug_in_requirements}'}}
              - {unless: 'install -r \S*requirements', text: "From the project's folder, install the version that the project asks for.", run: {options: -r requirements.txt}}
          - first:
              - when: {posix: true}
                never: {environment: [uv, uv-project, colab, notebook]}
                text: "If the requirements name no version, install the release that was current at the project's last commit (this needs pip 26 or later)."
                run: {install: '{missing_distribution}', options: '--force-reinstall --no-deps --uploaded-prior-to "$(git log -1 --format=%cI)"'}
              - If the requirements name no version, install a release from the time when this code was written.
labels: 'install: packages'
examples:
  match: |
    File "/env/site-packages/trl/extras/serve.py", line 4, in <module>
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
    - "ModuleNotFoundError: No module named 'torch.distributed'"
    - "AttributeError: 'dict' object has no attribute 'model_dump'"
    - "AttributeError: 'NoneType' object has no attribute 'model_dump'"
    - "TypeError: Trainer.__init__() got an unexpected keyword argument 'compute_loss_func'"
    - "AttributeError: 'Image' object has no attribute 'shape'"
