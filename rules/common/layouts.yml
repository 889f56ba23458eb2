# How environment reports state their facts.
#
# Layouts stand in order of trust: a fact comes from the first layout that gives it, so a tool's output
# outranks a typed value. Each pattern starts with plain text in lower case, or with a choice of such texts,
# and is tried only there. Its named groups are the facts.
# A group that matches nothing says "there is none", which stops the search.
#
# Three numbers are called "CUDA version": torch_cuda (torch's own runtime), toolkit (the local nvcc) and
# driver_cuda (the newest that the driver runs). A typed "CUDA version" could be any, so it is not read.

parts:
  version: '\d{1,4}\.\d{1,4}(?:\.\d{1,6}){0,2}'
  torch_version: '[012]\.\d\d?(?:\.\d{1,2})?(?:(?:a|b|rc|\.post|\.dev)\d{1,10}){0,2}(?:\+[a-z\d]{1,20}(?:\.[a-z\d]{1,16}){0,4})?(?!\d)'
  python_version: '[23]\.\d\d?(?:\.\d\d?(?:(?:a|b|rc)\d)?)?(?!\d)'
  driver_version: '[2-9]\d\d\.\d{2,3}(?:\.\d\d)?'
  package: '[a-z][\w.-]{0,60}+'
  release: '\d{1,8}(?:\.\d{1,8}){1,3}(?:(?:[a-z.]{1,5}|-post)\d{1,12}){0,3}(?:\+[a-z\d][\w.]{0,60}(?<!\.))?'
  # What stands between a typed label and its value; a bracketed example is skipped.
  label_end: '[*`_]{0,3}(?:[ ]?\([^)\n]{0,60}\))?[*`_]{0,3}(?:[ ]?[:=|]{1,2}|[ ]is|[ ]-)?[*`_ "'']{0,5}v?'
  gpu_name: '(?<!\n)(?!could not|no cuda|none|n/a)[a-z][\w ()+./-]{1,60}?(?= ?(?:\n|$|\((?:uuid|arch|gfx|\d+ ?gb)|nogcn|gpu [\d,]+[: ]|nvidia driver|cuda_home|[,''"`|<]))'
  model_suffix: '(?:[ ]?(?:ti|super|d|ada|blackwell|laptop)\b){0,2}'
  # What leads up to a bare number that is a card, and to one that is not the reporter's.
  card_before: '(?:\A\n?|\b(?:my|an?|this|nvidia|geforce|single|dual|(?:gpu|card)s?(?: is)?|\d ?[x*×])|显卡是?|用的是?|我的)[ :：*`]{0,4}'
  other_card: '(?:\b(?:no|not|formerly|from|old|swapped|replaced|rx|radeon|(?:works?|worked|fine|ok|runs)(?: \w+)? (?:on|with))(?: (?:an?|my|the|nvidia))* )'

# Facts whose value is one of a few words: the first whose pattern finds something in the matched text.
words:
  os:
    linux: 'linux|ubuntu|debian|cent ?os|red ?hat|rhel|fedora|suse|rocky|alma|^\W*arch\b|manjaro|gentoo|\bmint\b|pop!?_? ?os|nixos|(?<!no )(?<!not )(?<!without )wsl|euler|tencentos|kylin|anolis|/home/|/usr/local/cuda|dist-packages|\.so:|shared object'
    macos: 'mac ?os|\bos ?x\b|darwin|\bmac(book)?\b|dylib|^/Users/|homebrew|apple silicon|mach-o'
    windows: 'windows|\bwin ?(32|64|7|10|11|[_-]amd64|-64)|winerror|msc v|\\|python_embeded|\.exe|\.bat$|^[c-f](?::$|盘)|^\.?cmd'
  cpu:
    arm64: 'aarch64|arm64'
    x86_64: 'x86.64|amd64'
  build:
    cpu: '^(none|could not collect|false)$|cpu'
    rocm: 'rocm|hip'
    cuda: 'cu|^\d'
  installer:
    pip: 'pypi|pip'
    conda: '.'

printed:
  collect_env, and vLLM's padded form of it:
    - 'pytorch version ?: (?P<torch>{torch_version})\S*\s+is debug build'
    - 'cuda used to build pytorch ?: (?P<torch_cuda>{version})'
    - 'cuda used to build pytorch ?: (?P<build>\d|none|could not collect)'
    - 'used to build pytorch ?: n/a\s+(?P<build>rocm)(?: sdk)? used to build pytorch ?: \d'
    - 'python version ?: (?P<python>{python_version})[^\n]{0,200}?(?:-bit runtime\)|\s+is cuda available)'
    - 'python platform ?: (?P<os>\w+)'
    - 'python platform ?: \S{0,120}?(?P<cpu>x86_64|aarch64|arm64)'
    - 'python platform ?: \S{0,60}?(?P<wsl>microsoft)'
    - '(?:os: |os : )(?P<os>[^\n]{1,80}?)\s+gcc version'
    - 'libc version ?: glibc-(?P<glibc>2\.\d\d)'
    - 'cuda runtime version ?: (?P<toolkit>{version})'
    - 'nvidia driver version ?: (?P<driver>{driver_version})'
    - 'gpu models and configuration ?: (?P<gpu>(?:amd|radeon)[\w ()+./-]{0,60}?)(?= ?(?:\n|\(gfx|nogcn|nvidia driver))'
    # Also nvidia-smi -L, SGLang, OpenMMLab and detectron2.
    - 'gpu [\d,]{1,60}(?:: | (?=[^\n]{1,60}\(arch=))(?P<gpu>{gpu_name})'
    - '\[conda\] (?:py)?torch \S+ (?P<installer>\S+)'

  torch's own messages:
    - 'supports cuda capabilities (?P<archs>(?:(?:sm|compute)_\d+[af]?\s*)+)'
    - 'with cuda capability sm_(?P<capability>\d{2,3})'
    - 'which is of (?:cuda|compute) capability (?:\(cc\) )?(?P<capability>\d\d?\.\d)'
    - ' which supports hardware cc >=(?P<archs>\d\d?\.\d)'
    - 'found gpu ?\d (?P<gpu>[\w ().-]{2,60}?) which is of'
    - 'if you want to use the (?P<gpu>[\w ().-]{2,60}?) gpu with pytorch'
    - '(?P<gpu>(?:nvidia )[\w ().-]{2,60}?) with cuda capability sm_'
    - 'too old \(found version (?P<driver_level>\d{4,5})\)'
    - 'the detected cuda version \((?P<toolkit>{version})\)'
    - 'used to compile\s*pytorch \((?P<torch_cuda>{version})\)'
    - 'same cuda versions\.\W{1,8}(?P<toolkit>{version})\W{1,8}(?P<torch_cuda>{version})'
    - 'installed cuda version (?P<toolkit>{version}) does not match the version torch was compiled with (?P<torch_cuda>{version})'
    - 'pytorch binaries were compiled with cuda (?P<torch_cuda>{version})'
    - 'pytorch has cuda version[= ](?P<torch_cuda>{version})'
    - 'trained with torch \S+ yours is (?P<torch>{torch_version})'
    - 'the pytorch version \((?P<torch>{torch_version})\)'
    - 'python (?:3\.[\d.]+) \(you have (?P<python>{python_version})'
    - 'python, but you have (?P<python>{python_version})'
    - 'with cuda \w+ \(you have (?P<torch>{torch_version})\)'

  torch.__config__.show():
    - 'nvcc architecture flags: (?P<archs>\S+)'
    - '- cuda runtime (?P<torch_cuda>{version})'

  SGLang and OpenMMLab:
    - 'pytorch: (?P<torch>{torch_version})\S*\s+(?:sglang|pytorch compiling)'
    - 'python: (?P<python>{python_version})\S* [(|]'
    - 'cuda driver version: (?P<driver>{driver_version})'
    - 'compute capability: (?P<capability>\d\d?\.\d)\s+cuda_home'
    - 'sys\.platform\W{1,4}(?P<os>\w+)'

  detectron2:
    - 'pytorch (?P<torch>{torch_version}) @'
    - 'python (?P<python>{python_version})\S* [(|]'
    - '\(arch=(?P<capability>\d\d?\.\d)\)'

  transformers and diffusers:
    - 'pytorch version \((?:gpu|accelerator)\?\): (?P<torch>{torch_version})'
    - '- platform: (?P<os>\w+)\S{0,120}?(?:(?P<cpu>x86_64|aarch64|arm64)\S*)?\s'
    - '- gpu type: (?P<gpu>{gpu_name})'
    - '- accelerator: (?P<gpu>[\w ().-]{2,60}), \d+ mib'

  Lightning:
    - '- gpu:\s+- (?P<gpu>{gpu_name})'
    - '- available: \w+\s+- version: (?P<torch_cuda>{version})'
    - 'pytorch_version: (?P<torch>{torch_version})'

  Ultralytics:
    - 'python-(?P<python>{python_version})\S* torch-(?P<torch>{torch_version})(?: cuda:\d \((?P<gpu>[\w .-]{2,60}),)?'
    - '(?P<os>os linux-|os windows-|os macos-)'

  DeepSpeed:
    - 'torch version \.{3,} (?P<torch>{torch_version})'
    - 'torch cuda version \.{3,} (?P<torch_cuda>{version})'
    - 'nvcc version \.{3,} (?P<toolkit>{version})'

  bitsandbytes:
    - 'pytorch: (?P<torch>{torch_version})\s+cuda: (?P<torch_cuda>{version})?\S*\s+hip:'
    - 'highest compute capability: \(?(?P<capability>\d\d?(?:\.|, )\d)'

  ComfyUI:
    - 'cuda:0 (?P<gpu>[\w ().-]{2,60}) : (?:cudamalloc|native)'

  rocminfo:
    - 'marketing name: (?P<gpu>(?:amd )?(?:radeon|instinct)[\w ./-]{0,50}?)(?= ?\n| ?$| (?:vendor )?name:)'

  nvidia-smi:
    - 'nvidia-smi [\d.]+ (?:driver|kmd) version: (?P<driver>{driver_version})(?: cuda (?:umd )?version: (?P<driver_cuda>{version}))?'
    - 'driver version : (?P<driver>{driver_version})(?:\s+cuda version : (?P<driver_cuda>{version}))?'
    - 'product name : (?P<gpu>{gpu_name})'
    - 'driver_version[^\n]{0,60}\n(?P<gpu>[a-z][\w ().-]{2,60}),[^\n]{0,40}? (?P<driver>{driver_version})'
    - 'compute_cap[^\n]{0,60}\n(?:[^\n]{0,80}?, )?(?P<capability>\d\d?\.\d)(?=,|\s|$)'
    - '0 nvidia (?P<gpu>[\w .-]{2,40}?) (?:on|off|wddm|tcc) \|'

  nvcc and CMake:
    - 'cuda compilation tools, release (?P<toolkit>{version})'
    - 'cuda compiler identification is nvidia (?P<toolkit>{version})'
    - 'cuda detected: (?P<toolkit>{version})'
    - 'automatic gpu detection returned (?P<capability>\d\d?\.\d)'

  Python's prompt:
    - 'torch\.__version__\)?(?: ?[=:] ?|`? (?:is|gives|prints|shows) `?|`?\s+)[''"]?(?P<torch>{torch_version})'
    - 'torch\.version\.cuda\)?`?(?: ?[=:]+ ?| is |\s+)[`''"]?(?:(?P<torch_cuda>{version})|(?P<build>none))'
    - 'get_device_capability\(0?\)\)?\s+\((?P<capability>\d\d?, \d)\)'
    - 'built with cuda: (?P<build>false)'
    - '--version(?<=python3? --version)`? (?:is|gives|prints|says|shows) `?(?:python )?(?P<python>{python_version})'

  conda's list:
    - 'pytorch {torch_version} (?:py|\w{1,20}_py)(?P<python>3\.?\d\d?)[_h]'
    - 'pytorch {torch_version} (?P<installer>(?P<build>(?:py[\d.]+_)?(?:cpu|cuda))\S*_\d+)'

  Build settings and their refusals:
    - 'torch_cuda_arch_list\W{1,4}(?P<arch_setting>\d\d?\.\d[af]?(?:\+ptx)?(?:[; ]\d\d?\.\d[af]?(?:\+ptx)?){0,30})'
    - 'cuda_arch_name, supported values:(?P<cmake_arch_names>[\w,\s]{1,200})'
    - '(?:unsupported gpu architecture|unknown cuda arch) \W{0,2}(?:compute_|sm_)?(?P<rejected_arch>\d\d?\.?\d)'
    - 'versions later than (?P<max_gcc>\d\d?(?:\.\d)?) are'
    - 'we need gcc (?P<min_gcc>\d\d?(?:\.\d)?)'
    - 'tensilelibrary_lazy_(?P<gfx>gfx\d\d[\da-f]{1,2})\.dat'
    - 'code objects found for:? (?P<gfx>gfx\d\d[\da-f]{1,2})'
    - 'gcnarchname\W{1,4}(?P<gfx>gfx\d\d[\da-f]{1,2})'
    - 'gpu arch ?: (?P<gfx>gfx\d\d[\da-f]{1,2})'

  The reporter's tools:
    - '(?P<powershell>ps c:\\|ps d:\\|ps e:\\|ps f:\\)'
    - '(?P<bash>git bash|mingw64 )'
    - '(?P<posix>lib/python3|file "/|\$ pip |\$ python |\$ uv |vllm|sglang)'
    - '(?P<conda>micromamba|mamba) (?:install|create|env)\b'
    - '(?P<python_32_bit>32-bit runtime|32 bit \(intel|armv7l|armv6l|-32\\lib|-32\\python|-32\\scripts)'

  What the installer was asked for:
    - 'pytorch-(?P<requested_torch>{torch_version})(?:-| ?\|)(?P<installer>py|cpu|cuda)'
    - '(?:conda install |mamba install )(?:\S+ ){0,12}?(?P<installer>pytorch)(?:==?(?P<requested_torch>{torch_version}))?(?![\w-])(?<!-c pytorch)'
    - '- pytorch==?(?P<requested_torch>{torch_version})'
    - 'the requirement torch===?(?P<requested_torch>{torch_version})'
    - 'found for torch===?(?P<requested_torch>{torch_version})'
    - 'candidates for torch \((?P<requested_torch>{torch_version})'
    - 'install torch===?(?P<requested_torch>{torch_version})'
    - '(?:because |distribution `|no version of )torch==(?P<requested_torch>{torch_version})'
    - 'pytorch (?:(?<=─ pytorch )=*|(?<=package pytorch ))(?P<requested_torch>{torch_version})'
    - 'matching python abi tag \(e\.g\., `cp(?P<python>3\d\d?)'
    - '(?P<os>on linux|on macos|on windows) \(`(?:manylinux|macosx|win)_\w*?(?P<cpu>x86_64|aarch64|arm64)?`'
    - '(?:you require cpython |using cpython )(?P<python>{python_version})'
    - '(?:install -r |from -r |->-r )(?P<requirements_file>(?:\w[\w-]{0,30}/){0,2}\w[\w-]{0,40}\.txt)\b'
    - 'uv (?P<sync>sync(?: --(?:extra|group)[ =]\w[\w-]{0,40}| --all-extras| --no-dev| --frozen| --locked){1,8})'
    - '(?P<requirements_folder>requirements/)(?<=-r (?:\S{0,200}/)?requirements/)[\w-]{1,40}\.txt'
    - '(?:processing |pip install )(?P<built_folder>(?:\./)?\w[\w-]{0,40}(?:/\w[\w-]{0,40}){1,4}|\./\w[\w-]{0,40})/?(?= ?\n| ?$|`)'
    - 'installing (?P<built>{package}) \([\d.]+(?:post\d+)?\): failed'
    - 'failed to build [`''](?P<built>{package}(?:==[\d.]+(?:post\d+)?)?)[`'']'
    - 'collecting (?P<built>{package}(?:==[\d.]+(?:post\d+)?)?)(?![\w+.-]| @)[^\n]*(?:\n(?! ?collecting)[^\n]*){1,12}?\n ?error: (?:subprocess-exited|command errored)'

  collect_env's word that there is none:
    - 'gpu models and configuration ?: (?P<gpu>)no cuda'
    - 'nvidia driver version ?: (?P<driver>)no cuda'

typed:
  Issue forms, such as ROCm's:
    - '## operating system\s+(?P<os>[^\n]{1,80})'
    - '## gpu\s+(?P<gpu>(?:\d ?x )?(?:amd|radeon|rx|instinct|mi\d)[\w ./-]{0,50})'
    - '## pytorch version\s+`?(?P<torch>{torch_version})'
    - '## python version\s+(?:python )?(?P<python>{python_version})'

  Typed, with a label:
    - 'torch version{label_end}(?P<torch>{torch_version})'
    - 'torch cuda version{label_end}(?P<torch_cuda>{version})'
    - 'torch:(?<![a-x\d_-]torch:)[*` ]{0,5}(?P<torch>{torch_version})'
    - 'python version(?<!different python version){label_end}(?:python )?(?P<python>{python_version})'
    - 'python:[*` ]{0,5}(?P<python>{python_version})(?!-)'
    - 'os:(?<!\wos:)(?P<os>[^\n]{1,60})'
    - 'os \((?<!\wos \()[^)\n]{0,40}\)\W{0,4}:(?P<os>[^\n]{1,60})'
    - 'os platform and distribution{label_end}(?P<os>[^\n(]{1,60})'
    - 'operating system[*`]{0,3}:(?P<os>[^\n]{1,60})'
    - 'platform:(?P<os>[^\n]{1,60})'
    - 'gpu:[*` ]{0,5}(?:\d ?x )?(?:nvidia )?(?:geforce )?(?P<gpu>[rg]tx[ -]?(?:pro |a)?\d{3,4}m?{model_suffix})(?!\d)(?![^\n]*[rg]tx)'
    - 'driver version{label_end}(?P<driver>{driver_version})'
    - 'driver:[*` ]{0,5}(?P<driver>{driver_version})'
    - 'nvcc version{label_end}(?P<toolkit>{version})'
    - 'cuda toolkit version:? (?P<toolkit>{version})'
    - 'how you installed pytorch{label_end}(?P<installer>conda|pip)'

  Paths and file names in a log:
    - 'lib/python(?P<python>[23]\.\d\d?)/'
    - '\\python(?P<python>3\d\d?)(?:-32)?\\'
    - '\.cpython-(?P<python>3\d\d?)m?-(?:(?P<cpu>x86_64|aarch64)-)?(?P<os>linux|darwin)'
    - '(?P<os>winerror|msc v\.|site-packages\\|\.dylib|mach-o file|/dist-packages|/opt/homebrew)'
    - '(?P<os>file "c:\\|file "d:\\|file "e:\\|file "f:\\|file "g:\\)'
    - '(?P<os>/users/)(?<![\w:]/users/)\w+/'
    - '(?P<os>/home/|/usr/local/cuda|c:\\users\\)(?<!\w/home/)'
    - '(?P<os>:\\)(?<=\b[a-z]:\\)\w'
    - '(?P<os>python_embeded|python\.exe)'
    # Only a wheel that the installer chose. One that it refused may be for another system.
    - '(?P<os>win_amd64)\.whl(?<=(?:downloading|using cached|archive:) \S{1,300})'
    - '(?P<os>win-amd64)(?<=(?:lib|temp|bdist)\.win-amd64)'
    - '(?P<os>\.so: undefined symbol|cannot open shared object)'

  A GPU that is named as the one that works, or as a former one, so that no name in passing is certain:
    - '(?:works|worked|fine on|upgraded from|switched from|my old)[^\n.]{0,30}?(?:rtx|gtx|tesla|quadro|titan|\b[avhb][128]00)(?P<gpu>)'

  Mentioned in passing:
    - 'torch (?<![a-x\d_-]torch )(?:is )?v?(?P<torch>[012]\.\d\d?\.\d\+(?:cpu|cu\d+|rocm[\d.]*\d))'
    - 'pytorch (?:(?<=\npytorch )|(?<=\n- pytorch ))(?P<torch>[12]\.\d\d?\.\d)(?= ?\n| ?$| ?[+(])'
    - '(?P<installer>conda env create|_cpu_0|packagesnotfounderror|unsatisfiableerror|resolvepackagenotfound)\b'
    - 'python (?P<python>3\.\d\d?\.\d\d?)\b'
    - 'python (?<=\d, python )(?P<python>3\.\d\d?)(?![\d+]| or)'
    - 'driver,? (?:is )?[(`]?(?P<driver>{driver_version})'
    - '(?P<os>ubuntu 1|ubuntu 2|ubuntu1|ubuntu2|rhel 7|rhel 8|rhel 9|centos 7|centos 8|windows 10|windows 11|win10|win11|win 10|win 11|macbook|apple silicon)'
    - '(?P<os>\.bat|\.cmd|cmd file)\b'
    - '(?P<os>c:|d:|e:|f:)(?<=\b(?:on|in|to|drive) ..)(?= |$)(?<=(?-i:[C-F]):)'
    - '(?P<os>c盘|d盘|e盘|f盘)'
    - '(?P<gpu>(?:rtx|gtx)[ -]?(?:pro |a)?\d{3,4}m?{model_suffix})(?!\d)'
    - '(?P<gpu>(?:tesla|quadro) (?:rtx )?[a-z]{0,2}\d{1,4}[cm]?)\b'
    - '(?P<gpu>(?:titan x|titan v|titan rtx)p?)\b'
    - '(?P<gpu>(?:a100|a800|h100|h200|h800|v100|p100|b200|b300|gh200|gb200|gb10|l40s))(?:(?<=\W....)|(?<=\Wg....)|(?<=\b\d\d?x....))\b'
    - '(?P<gpu>(?:jetson )(?:agx )?(?:(?:orin|xavier|thor)(?: nx| nano)?|nano|tx2))\b'
    - '(?P<gpu>(?:dgx spark))\b'
    - '(?P<jetpack>jetpack|jetson)(?<!(?:not|unlike|for) (?:on )?(?:an? )?jet\w+)'
    - '(?P<gfx>(?:gfx)\d\d[\da-f]{1,2})\b(?!\.\w|_)'

  A GeForce card by its number alone, where the words around it show that it is one:
    - '(?P<gpu>(?:1050|1060|1070|1080|1650|1660|2060|2070|2080|3050|3060|3070|3080|3090|4050|4060|4070|4080|4090|5050|5060|5070|5080|5090)(?<![a-z\d_]....)(?<!{other_card}....)(?:(?: ?(?:ti|super)\b){1,2}|(?<={card_before}....)\b(?![./:%*-]\w| ?(?:x ?\d|[mgk]i?b\b|ms\b|px\b|[a-z]+s\b(?<!gpus|cards|is|has|was|fails|does|gives|as)))|(?= ?(?:gpus?\b|cards?\b|graphics|laptop|显卡))))(?![^\n.,]{0,20}(?<!not |n''t )\b(?:works|worked|(?:is|was) fine)\b)'

  A series, or the newest capability, in place of a card:
    - '(?P<gpu>(?:rtx 50|rtx50|rtx 40|rtx40|rtx 30|rtx30))(?<!{other_card}rtx ?..)(?:xx|x0|[ -]?series|系|\b(?![.,]\d))'
    - '(?P<gpu>(?:50xx|50 series|50-series|40xx|40 series|40-series|30xx|30 series|30-series))\b(?<=\W\d\d\D+)(?<!{other_card}\d\d\D{2,7})'
    - '(?P<gpu>(?:sm_120|sm120))\b(?<![=_]sm_?120|(?:sm|compute)_?\d\d[^\n]{4,200})(?![^\n]{0,200}\b(?:sm|compute)_?(?!120)\d\d)'

# Which packages are installed.
packages:
  # A line of pip's, uv's or conda's list, of `freeze`, or of an environment report.
  listed: '\n(?:(?P<tool>\[pip3?\]|\[conda\]|\+)[ ]|(?P<bullet>[-*])[ ])?+[`*]{0,2}+(?P<package>{package})(?P<separator>==|[ ](?=[\d(`])|[`*]{0,2}+(?:[ ]version)?+[`*]{0,2}+[ ]?:[`*]{0,2}[ ])[`(]?(?P<release>{release})(?=[`)]?(?:[ ]\S*[_/\\]\S*(?:[ ]\S+)?|[ ]\d{1,3}[ ]\S+|[ ]\(\w+\))?[ |]*$)'
  # Such lines name other things too.
  not_packages: '(?:python|cuda|cudnn|nccl|rocm|hip|nvcc|gcc|clang|cmake|ubuntu|debian|macos|windows|os|driver|version|release|libc|glibc)\Z'
  # What follows the name of one of the config's `packages` in a sentence, a table, a command or an image's tag.
  mentioned: '(?:\[[\w,-]{1,40}\])?"?(?:[ ]version)?(?:{label_end}|-v?)(?P<release>{release})'
  # A typed line such as "torch 2.7.1, peft 0.16.0": the comma that shows it, each pair, and words that mean other releases.
  series: ',(?<=\d,)[ ]{package}[ ]v?\d+\.\d'
  in_series: '(?<![\w./-])(?P<package>{package})[ ]v?(?P<release>{release})(?![\w/-]|\.\w)'
  not_installed: '\b(?:work(?:s|ed)|fine|requir|need|support|readme|recommend|tried|tested|used|paper|before|after|since|until|pin|(?:up|down)grad|from|instead|but|or\b|previous|should|must|built|compiled)|[<>]|->|[(]=='
  # The rest, in order of trust. As in a layout, each starts with plain text.
  stated:
    - 'successfully installed(?: (?P<package>[a-z][\w.-]{0,60}?)-(?P<release>{release})(?!\S))++'
    - 'name: (?P<package>{package}) version: (?P<release>{release})'
    - 'already satisfied: (?P<package>{package})\S* in [^\n]{0,400}\((?P<release>{release})\)'
    - '(?:but you have|but found) (?P<package>{package})(?:==| )(?P<release>{release})'
    - '(?P<package>ultralytics) (?:yolov)?(?P<release>{release}) \S{0,8} ?python-'
    - 'cannot be run in (?P<package>numpy) (?P<release>{release})'
