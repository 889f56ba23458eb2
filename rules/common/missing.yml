# How Python says that a name is not there. bot/facts/missing.py reads a failure by the first shape that fits.

fragments:
  quote: ['[''"`‘’“”*\\]{0,3}']
  module: ['{quote}(?P<module>[a-z_]\w{0,80}(?:\.\w{1,80}){0,12}){quote}']
  name: ['{quote}(?P<name>\w{1,100}){quote}']
  file: ['(?P<path>unknown location|[^\n]{1,400}?\.(?:py|so|pyd))']

# An empty group `in_X` stands for the module X, where the message does not spell it.
shapes:
  module:
    - 'No module named:?\s*{module}'
  import:
    - 'cannot import name {name} from (?:partially initialized module )?{module}(?: \(most likely[^)]{0,40}\))?(?: \({file}(?:\)|$))?'
    - 'Tokenizer class {name} does not exist(?P<in_transformers>)'
    # Before Python 3.7 only the line of code names the module.
    - 'from {module} import [^\n]{1,200}\s+ImportError: cannot import name {name}'
  member:
    - '{module} object has no attribute {name}'
    - '(?<=Error: )(?=(?-i:[A-Z]\w*[a-z]\w* )){module} has no attribute {name}'  # A class's own `__getattr__`.
    - 'type object {module} has no attribute {name}'
  attribute:
    - '(?:module |(?<![\w.])){module}(?: from ''{file}'')? has no attribute {name}'
    - 'Can.t get attribute {name} on <module {module}'  # A pickle names a class.
    - '`np\.{name} was removed in the NumPy(?P<in_numpy>)'
  keyword:
    - '(?<![\w.]){module}\(\) got an unexpected keyword argument {name}'
  model-type:
    - 'has model type {quote}(?P<name>[\w-]{1,80})(?P<in_transformers>)'
    - '(?<![\w-]){quote}(?P<name>[\w-]{1,80}){quote} is already used by a Transformers config(?P<in_transformers>)'
    - 'KeyError: {quote}(?P<name>[\w-]{1,80})(?P<in_transformers>)'

# What projects call their own folders.
own_folders: [app, common, config, configs, core, data, dataset, datasets, ldm, lib, model, models, modules, networks, scripts, src, tools, util, utils]
# What lies directly in these is the project's own, whatever its name.
own_subfolders: [model, models, modules, networks]
# Python cannot see a project's root from these, so an unknown module that a script there lacks is the project's.
script_folders: [scripts, tests, tools]
# The last part of a compiled module's name.
compiled: '_C|_ext|_cuda|\w+_(?:cuda|C|cpp|ext)|(?:cpu|gpu)_nms|\w+_rasteriz(?:er|ation)\w*'
# Where `pip install --user` puts packages, which outrank a conda environment's own.
user_site: '/\.local/lib/python|AppData[\\/]+Roaming[\\/]+Python'
# Functions that only pass a request on: lazy loaders, and decorators' wrappers.
go_betweens: '__getattr__|_get_module|_?(?:wrap|inner|decorate)\w*|\w*_wrapper|_call_impl'

# Libraries that refuse to import beside an older release of another, and so must step back with it.
followers:
  huggingface-hub: [transformers]

# Libraries that have had no release for years, so that "upgrade it" is no advice.
dormant: [attrdict, basicsr, efficientnet-pytorch, facexlib, fairseq, gfpgan, gputil, gym, imgaug, pretrainedmodels, pytorchvideo, realesrgan, taming-transformers]

# What nearly all code takes from a module that lost it before it went itself.
usual_imports:
  pytorch_lightning.utilities.distributed: rank_zero_only

# Where the code that asked lies.
paths:
  hub_checkout: 'torch[\\/]+hub[\\/]'  # It names torch, but the code is someone else's.
  model_code: 'transformers_modules'
  plug_in: 'custom_nodes[\\/]+(\w[\w.-]{0,80})(?:[\\/]| module for)'
