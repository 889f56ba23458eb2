# How the reporter started the program, so that a fix can name the one thing to change.

# Each of these is a fact: the first match in the report, or its group if it has one.
settings:
  shown_toolkit:
    meaning: 'The folder of an nvcc that the reporter shows to be there'
    pattern: '(?:which nvcc\s+|\bpath\b[^\n]{0,60}\bis \W?)(/usr/local/cuda[-\d.]{0,6})/bin/nvcc'
  named_cuda:
    meaning: 'A CUDA version that the reporter names, which may be only that of the driver or of torch'
    pattern: '(?:/usr/local/cuda-|\bcuda/cudnn version: |(?:\b(?:have|has|use|using|with|and)|,) cuda v?|[，：:] ?cuda ?)(\d\d?\.\d)'
  cuda_option:
    meaning: 'The option that asks for CUDA: `--device cuda`'
    pattern: '--device[ =]cuda(?::\d)?\b'
  gpu_choice:
    meaning: 'Where a GPU other than the first is chosen: `cuda:1`, `device_ids=[0, 1]`'
    pattern: 'device_ids\s?=\s?\[(?:[1-9]|\d(?:,\s?\d){1,7})\]|(?:--(?:gpu(?:[_-]ids?)?|device)[ =]|\bdevice=)(?:\d(?:,\d){1,7}|[1-9])\b|\bcuda:[1-9]\b|set_device\([1-9]\)'
  later_gpus:
    meaning: 'The value of `CUDA_VISIBLE_DEVICES`, if it leaves out GPU 0'
    pattern: 'CUDA_VISIBLE_DEVICES[''"\])]{0,3}\s?[=:]\s?[''"]?(-?[1-9](?:,\s?[1-9]){0,7})(?![\d,])'
  machines_option:
    meaning: 'The option that spreads a job over machines: `--nnodes 2`'
    pattern: '--(?:nnodes|num.machines|num.nodes)[ =](?:[2-9]|[1-9]\d)\b'
  bfloat16_option:
    meaning: 'The option that asks for bfloat16'
    pattern: '--(?:dtype|(?:mixed[_-])?precision)[ =]+["'']?(?:bf16|bfloat16)\b["'']?|--bf16\b|\b(?:torch_)?dtype=torch\.bfloat16\b(?=[,)])(?<!\(.?dtype=\S{14})'
  fp8_option:
    meaning: 'The option that asks for fp8 (e4m3)'
    pattern: '(?:--kv-cache-dtype[ =]|--quantization[ =])fp8(?:_e4m3)?\b|\b(?:kv_cache_dtype|quantization)=["'']fp8(?:_e4m3)?["'']'
  fp8_model:
    meaning: 'A model whose name says that its weights are fp8'
    pattern: '(?<![\w.-])[a-z][\w.-]{0,60}\db(?:-[a-z\d.]{1,20}){0,4}-fp8(?:-[a-z]{1,20}){0,2}\b'
  pyenv_python:
    meaning: 'The pyenv release that runs the code'
    pattern: '/\.pyenv/versions/(3\.\d{1,2}\.\d{1,2})/'

# An option for the number of processes, each of which takes a GPU, and the one that spreads them over machines.
processes: '(?P<option>(?:--(?:nproc.per.node|num.processes|num.gpus|tp(?:.size)?|tensor.parallel.size)|(?<=\s)-tp)(?:[ =]|",[ ]")|\b(?:tensor_parallel_size|tp_size|nprocs|world_size)[ ]?=[ ]?)(?P<count>[1-9]\d{0,2})\b'
machines: '\b(?:nnodes|num.machines|num.nodes)[ =](?P<count>[1-9]\d{0,2})\b'
# Options that multiply the tensor-parallel processes. Replicas of the attention alone share theirs.
copies: '\s--?(?P<kind>pp|pipeline.parallel|(?:dp|data.parallel)(?<!dp.attention[\s\S]{0,999})(?![\s\S]{0,999}dp.attention))(?:.size)?[ =](?P<count>[1-9]\d?)\b'
# Where a shell command ends. A backslash carries it on to the next line.
command_end: '&&|(?<!\\[ ]?)\n'

# How many GPUs the program sees. The first of these that is in the report decides. `count` is the number, `last` the
# number of the last GPU, and `list` a list of them. A pattern with none of them means one.
gpu_count:
  - 'device_count\(\)\W{0,6}(?:(?:is|returns|gives)\W{1,3})?(?P<count>[1-9]\d?)L?\b'
  - '(?:CUDA|HIP|NVIDIA)_VISIBLE_DEVICES[''"\])]{0,3}\s?=\s?[''"]?(?P<list>\d(?:,\s?\d){0,15})\b'
  - '(?s)\A.*\bGPU[ ](?:\d,){0,15}(?P<last>\d): (?:NVIDIA|Tesla|GeForce|Quadro|AMD)'
  - '\b(?:only|just) (?:have |has |got )?(?:one|1|a single) (?:gpu|graphics card|card)|\b(?:have|has) (?:only |just )?(?:one|1|a single) gpu|\bsingle.gpu (?:machine|server|pc|system)|只有[一1][张块个]'
  - '(?<![\w*×])(?P<count>[2-8])\s?[x×*]\s?(?:nvidia |rtx ?|gpus?\b|[ahvlbt]\d{1,3}\b|[2-5]0[6-9]0\b|mi\d)|\b(?:have|has) (?P<count>[1-8]) gpus?\b'
