# How a failure names what was downloaded. The lines of a shape are alternatives, and {name} inserts another shape.

hub_name: '(?P<name>\w[\w.-]{0,95}(?:/\w[\w.-]{0,95})?)'
hub_repository:
  - '(?:huggingface\.co|Max retries exceeded with url: )/(?:api/models/|datasets/)?{hub_name}/(?:resolve|revision|tree)/'
  - '(?:Access to|Repo) model {hub_name} is|Could not download .{hub_name}. pipeline'
  - '(?<!\S){hub_name} is not (?:a local folder|the path to a directory)'

# A file of weights, by its name alone, as its folders may hold the reporter's.
weights_file: '(?<![\w.*{}-])(?P<name>\w[\w.+-]{0,120}\.(?:safetensors|ckpt|pth|pt|bin|onnx))(?![\w.\\/])'
# Where the failure itself names it, or the download just before. Any other file in a log may be a healthy one.
damaged_file:
  - '(?:File (?:path|corrupted):|checkpoint file for|weights from|Load model from|Error (?:while )?(?:loading|reading)[\w ]{0,30}:?|(?:torch\.load|load_file)\((?=r?[''"])|Downloading: \S{1,300} to)\s?r?[''"]?(?P<folder>(?:[^\n''"]{0,300}[\\/])?){weights_file}'
# Programs fetch a file again if it is gone from here. The command says `~`, so no other folder will do.
torch_cache: '\A(?:~|/root|/(?:home|Users)/[^/]+)/\.cache/torch/hub/checkpoints/\Z'

# GitHub unpacks a ZIP of a repository into a folder of its name and its branch.
zip_folder: '(?<=[\\/\s])(?P<name>[\w.-]{1,100})-(?:main|master)(?![\w.-])'
