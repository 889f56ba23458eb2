# Wording that many rules share. A pattern inserts a cue as {name}; its lines are alternatives.

# Whose failure is it?

torch:
  - 'torch|caffe2|\bc10\b|\baten\b|火炬'
  - 'vllm|sglang|sgl.kernel|flash.?att|flashinfer|xformers|deepspeed|detectron|\bmmcv|mmdet|comfyui|\bapex\b'
  - 'ultralytics|yolov\d|diffusers|bitsandbytes|stable.diffusion|unsloth|whisperx|fairseq|basicsr|\bpeft\b|\btimm\b'
other_framework:
  - 'tensorflow|tflite|\btf\.[a-z]|\bjax(?:lib)?\b(?!\.py)|paddle|mxnet|llama.cpp|llama-(?:server|cli)|ggml|ollama|\bcutorch\b|luarocks'
# Also what a PyTorch project may well depend on, but which has a GPU stack of its own.
other_library:
  - '{other_framework}|\bkeras\b|\bxla\b|onnx|opencv|\bcv2\b|\bcupy|gguf|openvino|\bnumba\b|xgboost|lightgbm'
other_framework_log:
  - '\b[EFWI] (?:external/local_xla|tensorflow)/|; dlerror: |ggml[_-]cuda|\[[EW]:onnxruntime|ONNXRuntimeError|_pywrap_|lib(?:tensorflow|onnxruntime|paddle|mxnet|ctranslate2)'
speech_to_text:
  - 'whisper|ctranslate2|transcri|转[写录]'
torch_dll:
  - '(?:fbgemm|c10|c10_cuda|asmjit|torch_python|libomp140\.x86_64)\.dll|caffe2_\w+\.dll'
gpu_stack:
  - 'cuda|conda|mamba|nvcc|rocm|triton|\brtx|\bgtx|numpy|\bpip\b|\bdll\b|ninja|dataloader|显卡'

# Is it a report at all? Most of these are searched in the title.

request:
  - '^\W{0,3}(?:feat\b|enhancement|proposal|rfc\b|roadmap|idea\b|suggestion|doc(?:s|umentation)?\W|功能|建议|需求)'
  # These only as a tag: "Feature extraction fails" is a report.
  - '^\W{0,3}(?:feature|tracking|tracker)s?(?: ?(?:[\]:)|】]|- |$)| (?:issue|for|proposal|suggestion|idea)\b|(?<=\[\w+) )'
  - 'feature request|\[(?:rfc|feature|request|tracking|roadmap)\]'
# Of those, the tags that nobody puts on a report of their own trouble.
feature_request:
  - 'feature request|^\W{0,3}(?:feature|rfc|proposal) ?[\]:]'
# A request, by the issue form that the body opens with.
request_form:
  - '\A\s*#{2,3} \W{0,4}(?:feature request|the feature, motivation)|\A\s*\W{0,4}Is your feature request related'
# Enough to keep the classifier out, but not a rule: such a title often stands over a real error.
wish:
  - '\b(?:should|please (?:add|support|provide|release|publish)|add(?:ing)? support|(?:could|can) (?:you|we|release)|would (?:be|like)|any plans?|need (?:a )?new)\b|希望|能否'
not_a_report:
  - '^(?-i:DISABLED|UNSTABLE) |\b(?:failing|flaky|skipped|failed) (?:unit )?tests\b|\btest failures\b|\b\d+ (?:\w+ )?tests fail\b|\bci (?:failures?|report|monitor|runners?)'
  - '\b(?:better|clearer|improved?|improving|friendl\w+|more (?:helpful|informative|useful)|reword)\b.{0,40}\b(?:messages?|errors?|warnings?|diagnostics?)\b'
  - '\b(?:release notes|changelog|faq|troubleshooting (?:guide|page|section|entry))\b|\btypo\b|release tracker|\b(?:test|ci|support) status\b|known issues'
  # Someone passes on what worked for them.
  - '^\W{0,3}(?:guide|tutorial|solution|benchmark|experience(?: sharing)?|sharing|教程|经验分享|分享)[\]:】：]|^(?:my )?notes on\b|\bhow I (?:fixed|solved|got)\b|\bjust sharing\b|\bworking (?:recipe|set-?up|guide)\b'
# The program runs, and the complaint is about what it does.
misbehaviour:
  - 'throughput|latency|\bperf(?:ormance)? (?:drop|regress|degrad)|memory leak|deadlock|race condition|\bhang(?:s|ing)?\b'
  - '\bnans?\b|accuracy|(?:not|n''t|unable to) reproduce\b|(?:wrong|incorrect|different|garbage|inconsistent) (?:results?|outputs?|values?|answers?)|精度'
traceback:
  - 'Traceback \(most recent|File "[^"\n]+", line \d'

# Does the reporter want an answer? One who has it already gets a label alone.

# In a line of their own words, unless `not_cured` is in its clause or a later one.
cured:
  - '\b(?:fixe[sd]|solve[sd]|resolve[sd]|sorted|cure[sd]|(?:gets|works|worked) around|(?:appears|seems) to (?:fix|solve)) (?:it|this|that|the (?:issue|problem|error))\b'
  - '\b(?:problem|issue) (?:is |was )?solved|\bworks (?:\w+ )?(?:once|after)\b|\bit was enough to|\b(?:can be|was) (?:fixed|solved|resolved) by\b|\bstarted (?:working|to work)\b|\b(?:does|did) the (?:job|trick)|\ball is well'
  - '\b(?:downgrad|pinn|revert|rolling back)\w*\b[^\n]{1,80}?\b(?:works|worked|fixe[sd]|solve[sd]|resolve[sd]|helps)\b|\bonly (?:works|builds|runs|installs) (?:if|when|after)\b(?: (?:I|we)\b|[^\n]{0,60}\b(?:pinn|downgrad))|\bunless\b[^\n]{0,90}\bcomment(?:ed)? out'
  - '\b(?:as an?|my|our|the|current)(?: (?:quick|temporary|current|only))? work-?around\b|^\W{0,4}(?:workaround|fix|solution)\W{0,3}:'
  - '\b(?:makes|made) (?:it|this|the error) (?:go away|disappear|work)\b|\b(?:gets|got) it (?:going|working|running)\b|\bleaving (?:this |it )?open\b'
  - '^\W{0,4}(?:edit|update)\W{1,5}(?:solved|fixed|resolved)\b(?! (?:the|a|some)\b)|就能跑|就(?:可以|正常|好)了|解决了|已解决|可以解决'
not_cured:
  - '\b(?:not|no|never|nothing|neither|none|but|however|still|now|(?<!until )then|another|next|hope|if you)\b|n''t|[?？]|但|没有?解决|还是|[吗么呢]'
# Between two errors: the reporter got past the first.
moved_on:
  - '^\W{0,4}(?:\d\W{1,3})?(?:after (?:that,|(?:fixing|solving|resolving|working around|(?:the |a )?work-?around|getting past)\b)|once (?:I|that was|this was) (?:fixed|solved|got past)\b)'
# A cure, in a title.
marked_solved:
  - '\A\W{0,3}(?:solved|fixed|resolved|已解决)[\]):】]|\b(?:fix|solution|workaround) (?:included|inside)\b'
# The cause or the change to make, in a section that an issue form has not left empty.
analysis:
  - '^(?:#{1,4}[ ]|\*\*)(?:[^\w\s]{1,2}[ ])?(?:(?:root|probable|likely) cause|diagnosis|workaround(?!s? tried)|(?:proposed|suggested) (?:fix|solution|change))[^\n]{0,20}\n\s*[^\n#]{30}'
  - '^root cause:[ ]\S|\bthe root cause is (?:that|the)\b'
  - '^```diff\n[^`]{0,2000}?^\+[^+]'
# In their own words, with no plea for help: they tell the project what to change, or which of its files is at fault.
proposal:
  - '\b(?:requirements?(?:\.txt)?|readme|docs|the file|setup\.py|pyproject(?:\.toml)?|pip|one|installer|dockerfile)\W{0,2} (?:should|ought to|needs? an update)\b(?! (?:work|cover|be (?:fine|ok|enough)|install\b|say so))'
  - '\b(?:please|(?:could|can|would) you(?: please)?) (?:bump|loosen|relax|(?:un)?pin|declare|(?:drop|keep|raise)(?= [^\n.?]{0,30}(?:pin|support|cap|bound|sm_\d|dependenc|requirement))|add (?:it|this|that) to(?= \S*(?:the )?(?:requi|build|setup|pyproj|dependenc))|cut a release|publish|make \w+ (?:an )?optional|fix the (?:file|pins?|requirements)|update the (?:install\w* )?(?:instructions|readme|docs))\b'
  - '\bI(?:''d| would)? (?:suggest|propose)\b|\bwe should\b|\bwould you (?:accept|take|merge|consider) a (?:PR|pull request|patch)\b|\bcould the \w+ (?:check|pin|mention)\b|(?<!sa(?:ys|id) (?:that )?)\byou have to\b'
  - '\b(?:since|because) (?:the |your |our )?\W?(?:pyproject|setup\.py|uv\.lock)|\bPR #\d+ (?:moved|changed|added|removed)|^\W{0,4}(?:probable|likely) cause\W{0,3}$|\bha(?:s|ve) no upper (?:bound|limit)'
plea:
  - '\b(?:how (?:do|can|to|should)|what (?:should|can|do|am|is)|why|any (?:idea|help|suggestion|advice|fix)|help|anyone)\b|怎么|如何|请问|求'
# A link to a line of code. One who links the project's own has found the place to change.
code_link:
  - '/(?P<repository>[\w.-]+/[\w.-]+)/bl(?:ob|ame)/\S{1,300}\.(?:py|c|cc|cpp|cuh?|h|toml)#L\d'
# A line on which the reporter tells what they did.
attempt:
  - '{first_person}|\b(?:tried|already|even with|until then|no effect)\b|试过|已经'
# Shipped rules pass over the project's own work: by its title, or by a link to one of its runs or a path from one.
upkeep:
  - '\[(?:c[id]|infra)\]|\bnightly ci\b|tracking issue'
ci_run:
  - '/(?P<repository>[\w.-]+/[\w.-]+)/actions/runs/\d+\b(?!/artifacts)'
# Where GitHub's runners check a repository out. A wheel's messages cite its C++ sources there on any machine.
ci_checkout:
  - '(?:/runner/work|[\\/]_work|/__w)[\\/](?P<repository>[\w.-]+)[\\/](?P=repository)[\\/](?!\S{0,200}\.(?:cc|cpp|cuh?|h|mm)"?[:(,])'
# The reporter has traced it to the project's code, or is about to change that, so it is no fault of their set-up.
regression:
  - '\bbisect(?:ed|ing)\b[^\n]{0,40}\b(?:to|commit)\b|first bad(?: commit|:)|last good commit|release.blocker|good.first.issue|needs a cherry.pick|\breverting (?:that|this|the) (?:commit|PR)'
  - '\bPR (?:is )?(?:coming|ready|incoming|tomorrow)|(?:\bwill|''ll|\bI can|\bhappy to|\bglad to) (?:(?:send|submit|open|make) (?:a|the) )?(?:PR|pull request)\b'
# A title that tells the project what to do.
demand:
  - '\A(?!.*\b(?:I|we|what|which|how|but)\b).*\w should(?: not|n''t)? \w|\A(?:\[\w+\]:? )?please (?:avoid|remove|replace|stop|pin|relax|drop|bump|release|publish)\b|\A\W?readme[\]):]'

# These are searched in the text that leads up to a match, on its line.

denial:
  - '(?:\b(?:this|it|that|mine)(?: is|''s) not|\b(?:this|it) isn''t|\bnot (?:the same as|a duplicate of|related to|about)|\bunlike|\bunrelated to|\bdifferent from|\bnothing to do with)(?: (?:the|an?|usual|same|known|common|old|classic|well-known|another|case of|error|problem|issue))*[\s:"''`(]*[^\n,.;]{0,45}\Z'
  - '(?:\b(?:do|does|did|am|is)(?: not|n''t)|\bno longer|\bnever) (?:get|see|hit|have|getting|seeing|print|show)s? (?:the|an?|any)?[^\n,.;]{0,45}\Z'
  - '(?:不是|并非|没有出现|没有报)[^\n，。]{0,40}\Z'
narration:
  - '(?:\b(?-i:[a-z]{2,}),? ){8}'
  - '\A(?:[a-z'']+,? ){4}'
  - '{first_person}|\b(?:we|you|they)\b|{hearsay}'
  - '\A(?:[\w,.:;''()*~-]+ ){3,}[(*~]*[`"][^`"]{0,60}\Z|\A[-*] `[^`]{0,60}\Z'
# Less than narration: enough to keep a line from being quoted, but not to doubt its error.
plain_words:
  - '(?:(?<!\S)(?-i:[A-Z]?[a-z]{2,})[,.:]? (?:\S+ )?){3}|[一-鿿]{2}'
# Straight after an error.
set_aside:
  - '\((?:an? )?(?:separate|unrelated)\b[^)\n]{0,20}\)'
# Programs say "we" and "you", but not these.
first_person:
  - '\b(?:(?-i:I)(?=[ ''])|our|my)\b|(?<![\w-])(?<!for |import |as )i(?:''m|''ve| (?!in\b|is\b|and\b|or\b)[a-z]{2,})\b'
# Anywhere in the sentence that quotes an error.
bygone:
  - '(?<!(?:not|n''t|never) )\bwent away|\bused to (?:get|see|hit)\b|\b(?:that|which)(?:''s| is| was) (?:now )?(?:solved|fixed|resolved|(?:my|our) mistake)'
hearsay:
  - '\b(?:users|the old|previously|earlier|originally|initially|otherwise|would|e\.g|such as|similar|same as|related)\b|之前|以前|类似|~~'
  - ' \((?:I|we|the|my|it) [^()\n]*\Z'  # In brackets.

# What reporters say.

built_torch:
  - '\b(?:built|compiled|building|compiling) (?:py)?torch (?:from|myself)|installed PyTorch[^\n:]{0,40}:\W{1,4}(?:from )?source\b|torch[^\n]{0,20}a0\+git|git clone [^\n]{0,40}pytorch/pytorch\b'
installed_requirements:
  - 'install -r \S*requirements|\ball (?:the )?(?:dependencies|requirements)|installed the requirements|依赖[^\n，。]{0,4}装'
just_updated:
  - '\bgit pull\b|\b(?:after|since) (?:the |an? |today.s )?(?:latest |last |recent )?updat(?:e|ing)\b(?! (?:my |the |to )?(?:nvidia|gpu|graphics|driver|cuda|windows|ubuntu|macos|system|python|pip))|(?:更新|升级)[完之]?后'
must_keep:
  - '\b(?:I|we) (?:need|require|have to keep|must keep) (?:the|this|a) (?:new|newer|newest|latest)\b|\b(?:can.?t|cannot|don.?t want to|rather not) (?:downgrade|go back)|不能降级|不想降级'
# One that was installed outside any environment.
system_launcher:
  - 'File "(?:\S{1,100}/\.local|/usr|/usr/local)/bin/torchrun"'
intel_mac:
  - '\bIntel(?:-based)? (?:Mac|iMac)'
container_image:
  - '\b(?:nvidia/cuda|pytorch/pytorch)(?::\d| [\w -]{0,20}image)(?<!\btried [^\n]{1,40})|\bpython:3[\d.]*-slim|\bslim image'
compose:
  - '^services:$|\bdocker.compose\b(?<!(?:not|n''t|without) [^\n]{14,24})'
scheduler:
  - '\b(?:slurm|sbatch|srun)\b'
no_root:
  - '(?:\bno|\bwithout|(?:\bnot|n''t) have|\b(?:am|''m) not) (?:sudo|root|admin(?:istrator)? (?:rights|access))\b(?! cause)|没有 ?(?:sudo|root)'
cannot_change_cuda:
  - '{no_root}|\b(?:can.?t|cannot|not allowed to) (?:update|upgrade|change|touch) (?:the )?(?:driver|cuda)|不能(?:动|升级|更新|改) ?(?:cuda|驱动)'
# They have it, in some other Python.
works_elsewhere:
  - '\bworks (?:fine )?(?:in|from) (?:the |a |my )?(?:terminal|shell|command line|anaconda prompt)|\b(?:did|followed|ran) (?:all )?the (?:install\w*|pip) steps\b[^\n.]{0,40}\b(?:conda|anaconda|venv|yesterday)|\binstalled (?:everything|it all)\b[^\n.]{0,40}\bit (?:ran|worked)\b'
# Ends at the name of a place where the program does work, and so is not where it failed.
elsewhere:
  - '\b(?:works|worked|working|fine|well|ok|problems?)(?<!(?:not|n''t|never) \w{1,8}|(?<!no )problems?) (?:\w{1,12} ){1,4}\w{1,12}'
# The opening of a reply whose environment is the one after the fix.
solved:
  - '\A(?![\s\S]*(?:\bbut\b|\bstill\b|\bhowever\b|但))[\s\S]*?(?:\b(?:that|this|it) (?:fixed|solved|worked)\b|\A\W*(?:I )?(?:solved|fixed|resolved)\b|\bworks now\b|\bnow it works\b|已解决|解决了)'
gpu_unusable:
  - 'not compiled with CUDA|(?:not able|unable) to use (?:the )?GPU|No CUDA GPUs are available|Invalid CUDA \W{1,3}device|Failed to infer device type|only works on NVIDIA|ProcessGroupNCCL is only supported'
  - 'is_available(?:\(\))?\W{0,6}(?:(?:is|returns?|returned|gives|still|always|为|返回|是) ?){0,2}\W{0,4}False'
  - '(?:cuda|gpu) (?:is |was )?(?:not |un)(?:available|detected|found|used|being used|recogni[sz]ed|working)'
  - '(?:not|n''t|cannot|never) (?:detect|use|using|find|see|recogni[sz]e|run on|utili[sz]e)\w{0,3} (?:the |my |an? |any )?(?:gpu|cuda)|no (?:compatible |supported )?gpus? (?:is |backend )?(?:detected|found)'
  - '(?:gpu|[rg]tx ?\d+\w{0,2}) (?:is|stays|sits) (?:ignored|idle)|FP16 is not supported on CPU|Neither CUDA nor MPS are available|(?:runs?|running|trains?|training) (?:only )?on (?:the )?cpu (?:only|instead)|only (?:uses|runs on) (?:the )?cpu'
  - 'deserialize object on a CUDA device|(?:(?:无法|不能|没有?|未)(?:使用|调用|识别|检测到|用)|(?:检测|识别|找|用|调用)不[到了]) ?(?:gpu|cuda|显卡)|setup doesn.t support bf16/gpu|(?:cuda|gpu) ?不可用'
  # A title that complains about the GPU, in any words.
  - '\A.*(?:(?:\bno|\bnot|n''?t|without|broke|lost)\b.{0,25}\b(?:gpu|cuda)\b|\b(?:gpu|cuda)\b.{0,25}(?:\bnot|n''t) (?:work|us|detect|avail|found)|\bus(?:es?|ing) (?:my |the |only )*cpu\b|видеокарт)'
# How torch says that it was built without CUDA.
no_cuda_build:
  - 'torch (?:(?:is|was) not|isn''t|wasn''t|not) compiled with CUDA(?! (?:graph|arch|\d))|not comp(?:iled|lied|ile) with CUDA enable'
  - 'no attribute ._cuda_(?:setDevice|getDevice|resetPeak|emptyCache)|not linked with support for cuda|NVTX functions not installed'
  - 'torch\.cuda\.\w{1,10}Tensor not (?:available|enabled)|Cannot (?:get|initialize) CUDA \w* ?without ATen_cuda'
# How torch, and the libraries around it, stop when they want a GPU and see none.
sees_no_gpu:
  - 'No CUDA GPUs? (?:are |is )?av[ai]{2,3}lable|Torch is not able to use GPU|Invalid CUDA .device=(?![\s\S]{0,400}device_count\(\): [1-9])|CUDA unavailable, invalid device|device does not support the current version of Torch/CUDA'
  - 'No supported gpu backend found|your machine only has: \[\]|(?:CUDA|GPU)Accelerator.? can ?not run on your system|GPUs? requested but none are available'
  - 'No GPU found\. A GPU is needed|CUDA is required but not available|cannot find any torch accelerator|Unsloth: No NVIDIA GPU found|Cannot access accelerator device when none'
  - '(?:Runtime|Assertion|Value)Error: (?:CUDA|GPU) (?:is )?(?:not |un)available'
said_unavailable:
  - 'cuda\.is_available(?:\(\))?\W{0,8}(?:(?!if|when|unless|not|never|should|was|or\b)[a-z]{2,9} |为|返回|发现|一直|是|(?:is|returns?)){0,3}\W{0,6}False'
# A CPU kernel has no float16.
half_on_cpu:
  - '(?:_cpu\w{0,20}|Kernel_?Impl|_channels_last|unfolded2d_copy|compute_indices_weights\w{0,20})\W{1,3}not implemented for \W?Half'
# A title which says that the GPU is not found.
gpu_missed:
  - '\A.*(?:is_available|\bNVML\b|(?:cuda|gpu)\b.{0,20}(?:\bnot |n''t |\bun)(?:avail|detect|recogni|found|(?:being )?used)|(?:\bnot?|n''t|cannot) (?:\w+ ){0,3}(?:cuda|gpus?)\b)'
gpu_requested:
  - '--device[ =]+["'']?(?:0|cuda)|\bdevice=0\b'
wants_cpu:
  - '\b(?:(?:I|we)(?:''m|''d| am| would| only| just)* (?:want(?:ed)?|need|like|trying|tried)|how(?: do I| can I)?)(?: to)? (?:run|use|install|train)(?: \w+){0,3} (?:the |my |a |only )?cpu\b'
  - '\b(?:I|we) (?:only )?(?:asked(?: \w+)? for|requested|want(?:ed)?|selected|chose) (?:the |a |only )?cpu\b'
  - '(?:conda|mamba) (?:install|create)[^\n`"]{0,120} (?:cpuonly|pytorch-cpu)|install [^\n]{0,80}/whl/cpu|--use-cpu all|--cpu(?![\w-])|(?:只|想)用 ?cpu|是在 ?cpu ?上'
  - '\A.*(?:\b(?:run|use|work|train|inference)(?: \w+){0,2} (?:on|with|using|in) (?:the |a |only )?cpu\b(?! (?:instead|rather|not|despite|although|even))|\bcpu (?:mode|support|inference)|\b(?:run|use|work|train|possible)\b.{0,30}without (?:an? )?(?:cuda|nvidia))'
got_cpu_build:
  - '(?:install|get|got|give|gave|pick|pull|resolv|fall|fell|choos|chose|replac|bring|download|only|end|forc|coerc)\w*\b[^\n]{0,60}\bcpu\W?(?:only|version|build|variant|wheel|binar|package|(?:py)?torch)'
  - '(?:装|下载|变成|替换)[^\n]{0,20}cpu ?版'
asked_conda_for_cuda:
  - '(?:conda|mamba) (?:install|create)[^\n]{0,200}(?:cudatoolkit|pytorch-cuda|pytorch-gpu|cuda\d{2,3}\b)'
  - '^(?:\[conda\] |[-+] )?(?:pytorch-cuda|cudatoolkit=)'
# What follows a program's name when the shell cannot find it. cmd says it in the system's language, and a
# program that relays it often garbles the code page. PowerShell's category is the same everywhere.
no_such_command:
  - ': (?:command )?not found|: ?未找到命令|:String\) ?\[\], CommandNotFound|. ?项识别为'
  - '[''"] ?(?:is not recognized as|ist entweder falsch|n.est pas reconnu|no se reconoce como|n\S{1,2}o \S{1,2} reconhecido|non \S{1,2} riconosciuto|не является внутренней|不是[内內]部或外部|は、内部コマンド|은\(는\) 내부)'
  - '[''"] ?(?:\S{0,4}\ufffd\ufffd|\ufffd\S \ufffd\ufffd|²»ÊÇ|\\xb2\\xbb|\\\\xb2\\\\xbb|Ґ пў«|涓嶆槸鍐呴儴|锟斤拷)'
network_error:
  - 'Could not fetch URL|ProxyError|SSLError|SSL module is not|certificate verify failed|ConnectTimeout|Read timed out|NewConnectionError|HTTP error 40[37]|403 Forbidden|CondaHTTPError'

# Searched in the title: may the classifier look, and may the bot ask for details?

set_up:
  - 'torch(?!\.(?!cuda|load|compile|version)\w)|cuda(?! ?graph)|conda|mamba|install|import|wheel|compil|\bbuild|\bgpu|\bcpu|\brtx|\bgtx|driver|version'
  - '\bdll|\bpip\b|\buvx?\b|poetry|nvcc|gcc|cmake|numpy|triton|rocm|gfx|\bsm_?\d|blackwell|\b50[5-9]0|series|windows|\bmac|symbol|glibc|ninja'
  - 'shm|shared mem|checkpoint|weights_only|\benv|docker|container|set ?up|requirements|dependenc|\blib[a-z]|dataloader|ffmpeg|openmp|\bfork'
  - '装|版本|显卡|环境|编译|导入|驱动'
other_script:
  - '[^\x00-\u036f\u2000-\u2bff\U0001f000-\U0001ffff]'
trouble:
  - 'error|problem|warning|help|exception|crash|broke|\bdie[sd]\b|can.?t|cannot|unable|(?:n.t|not|no longer|stopped) (?:work|run|start|launch|load|open|train)'
  - '\bfail|^\W*(?:[a-z\d]+\W+){0,2}[a-z\d]+\W*$'
  - '错|失败|无法|不能|不了|不起来|问题|求助|请问|怎么|退出|ошибк|エラー|오류|erro|fehler'
question:
  - '[?？]|^\W*(?:how|why|what)\b'
install_failure:
  - '(?:install|setup|set up|import|build|compil|launch|start)\w*\b.{0,60}(?:fail|error|problem|issue|trouble|broke|not work|n''t work|unsuccess|not success|stuck|hang)'
  - '(?:fail|error|problem|issue|trouble|can.?t|cannot|unable|(?:won|doesn|didn).?t|\bnot|no longer|stopped)\w*\b.{0,60}\b(?:instal|set ?up|import|build|compil|launch|start)'
  - '{gpu_unusable}|(?:装|启动|运行|打|起|跑|导入)不[上了开来起动]|(?:安装|装|启动|导入|编译).{0,20}(?:失败|报错|出错|错误|问题)|无法(?:安装|启动|运行|导入|打开)'
# With a screenshot, less is needed to tell that it shows an error.
complaint:
  - 'error|exception|\bfail|crash|instal|\bimport|(?:n.t|not|no longer|stopped|unable to|cannot) (?:work|run|start|launch|load|open|found|find)|missing|stuck|\.bat\b'
  - '错|失败|无法|不能|不了|不起来|不到|装|闪退|退出|ошибк|не запуска|エラー|오류|fehler'
screenshot:
  - '!\[[^\]\n]{0,100}\]\(http|<img '
environment_report:
  - 'Is debug build|CUDA used to build|sys\.platform|CUDA available: |PyTorch built with'
# Python's own messages, which people quote without the exception's name.
quoted_error:
  - 'No module named|cannot import name|has no attribute|No such file or directory|undefined symbol|unexpected keyword argument|No matching distribution'
