id: model-type-unknown
title: Your transformers does not know this model
about: python
match:
  - pattern: 'model type \S+ but Transformers does not recognize|(?:\A.*|but )Transformers does not recognize this architecture'
    example: 'ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture.'
  - pattern: 'KeyError: .[\w-]+.$(?<!Config.)'
    any:
      - near: 'configuration_auto\.py[^\n]*\n(?:[^\n]*\n){0,3}KeyError'
      - {unless: '{traceback}', needs: 'transformers|from_pretrained', when: {skew: too-old, first_with_name: '>=4.28'}}
    example: |
      File "/env/site-packages/transformers/models/auto/configuration_auto.py", line 761, in __getitem__
      KeyError: 'qwen2'
  - pattern: 'Tokenizer class (?!(?-i:LLaMA)Tokenizer)\w+ does not exist or is not currently imported'
    example: 'ValueError: Tokenizer class Qwen2Tokenizer does not exist or is not currently imported.'
  - pattern: 'rope_scaling. must be a dictionary with (?:with )?two fields'
    with: {pin: 'transformers>=4.43,<5', news: 'The `rope_scaling` of Llama 3.1 came with transformers 4.43'}
    never: {transformers: '>=4.43'}
    example: 'ValueError: `rope_scaling` must be a dictionary with two fields, `type` and `factor`'
  - pattern: 'did not match any variant of untagged enum ModelWrapper'
    with: {pin: 'transformers>=4.45,<5', news: 'This `tokenizer.json` was saved by tokenizers 0.20 or later, which needs transformers 4.45 or later'}
    never: {transformers: '>=4.45'}
    example: 'Exception: data did not match any variant of untagged enum ModelWrapper at line 1250944 column 3'
never: {skew: none}
# Someone is adding a model, or asks for that.
unless: '\A.*(?:custom model|\[(?:feature|new model)|\badd(?:ing)? support)'
consequences: 'Could not load model \S+ with any of'
causes:
  - id: file-format
    when: {pin: true}
    title: Your transformers is older than this model
    fix: [{text: '{news}. Leave the model''s files as they are.', run: {install: '{pin}'}}]
    examples: 'ValueError: `rope_scaling` must be a dictionary with with two fields, `type` and `factor`'
  # A server pins its transformers, and must know the model too.
  - id: older-server
    when: {skew: too-old}
    any: [{when: {through: [vllm, sglang]}}, {needs: 'vllm serve|vllm/vllm-openai|sglang\.launch_server|lmsysorg/sglang'}]
    title: This model is newer than your server's transformers
    fix:
      - include: name-history
      - first:
          - {needs: 'vllm/vllm-openai|lmsysorg/sglang', text: 'The server must know the model too, so take a newer tag of its image.'}
          - all: [{when: {engine: true, engine_requirement: false}, text: 'The server must know the model too.'}, {include: keep-engine}]
          - {needs: sglang, text: 'SGLang pins its transformers and must know the model too, so upgrade it.', run: {install: 'sglang[srt]', options: --upgrade}}
          - {text: 'vLLM must know the model too, so upgrade both.', run: {install: 'vllm transformers>={first_with_name}', options: --upgrade}}
    examples: |
      File "/env/site-packages/vllm/transformers_utils/config.py", line 9, in get_config
      ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture.
  - id: added-later
    when: {skew: too-old}
    title: Your transformers is older than this model
    fix:
      - include: name-history
      - first:
          - {text: Install a release that knows this model., run: {install: '{skew_pin}'}}
          - Those releases do not install on Python {python}, so you need a newer Python too.
      - {when: {library_tracker: false}, text: 'If this project requires an older transformers, update the project instead.'}
    examples: 'ValueError: The checkpoint you are trying to load has model type `gemma2` but Transformers does not recognize this architecture.'
  # A server also adds models by itself.
  - id: unsure
    any: [{never: {missing: model-type}}, {when: {skew: true}}, {needs: 'vllm|sglang'}]
    mode: label
    labels: 'install: unclear'
    examples: 'ValueError: Tokenizer class PainterTokenizer does not exist or is not currently imported.'
fix:
  - first:
      - all:
          - No transformers up to {history_end}, the last that this bot knows, has `{missing_name}`. If it is a project's own architecture, no upgrade adds it, so load the model with that project's code, as its model card shows.
          - {text: 'If the model is recent and its card uses plain transformers, upgrade transformers.', run: {install: transformers, options: --upgrade}}
      - Install the transformers that the model's card names, or load the model with its own project's code.
labels: 'install: packages'
examples:
  match: 'ValueError: The checkpoint you are trying to load has model type `openvla` but Transformers does not recognize this architecture.'
  no_match:
    - "KeyError: 'qwen2'"
    - 'Exception: data did not match any variant of untagged enum PyPreTokenizerTypeWrapper at line 40 column 3'
