# How logs and people name the accelerator. The first row that is found in a report decides.
#
# Rows under `certain` outrank what a tool printed about an NVIDIA card or a Mac, and those under `named`
# count only when no tool said anything. Words for processors (AMD64, Ryzen, Intel Core) are not here, nor
# what templates print on every machine ("ROCM used to build PyTorch: N/A", `zluda=False`).

parts:
  # A switch that is on, not a setting that a launcher lists as off.
  is_on: '(?![\w-]*["'']?[ ]?[=:][ ]?(?:false|none|n/a|0\b))'
  filler: '(?:[\s-](?:have|own|got|use|using|an?|any|my|the|nvidia|geforce|[rg]tx|m\d))*[\s-]?'

# What leads up to a name, on its line, when the thing is not the reporter's.
elsewhere:
  # "no NVIDIA card", "formerly a GTX 1080"
  - '(?:\bno|\bnot|n''t|\bdont|\bnon|without|formerly|instead of|used to|(?:upgraded|switched|moved|migrated) from|没有?|不是|非|无){filler}\Z'
  # "it works on an A100", "only for NVIDIA GPUs", but not "it doesn't work on my A100"
  - '\b(?:works|worked|fine|ok|only) (?:fine |well |only )*(?:on|with|for|supports?){filler}`?\Z|\b(?:works|fine) \Z'
  # Advice that a program prints, "if you have an AMD GPU", and lists: "Windows or macOS", "NVIDIA/AMD GPUs"
  - '(?:\b(?:if|unless) (?:you|there)\b|如果)[^\n.,，。]{0,25}\Z|\b(?:windows|linux|nvidia|cuda)(?: or | and |/)\Z'
  # A program's list of all that it supports: "CUDA, XPU, HPU, NPU", "NVIDIA, AMD and Intel GPUs"
  - '\b(?:nvidia|cuda)(?:(?:,|,? and|,? or) (?:amd|intel|rocm|[a-z]pu)){1,5}(?:,|,? and|,? or) \Z'

# In the name of a GPU that a tool lists, and that no row below knows.
other_maker: 'intel|apple|microsoft'

certain:
  - [amd, '\d\+rocm\d|\[ZLUDA\]|--use-zluda|portable_amd|ROCk module|No HIP GPUs|\bHIP error|\bhipError[A-Z]|rocBLAS error|^ROCM_HOME: /']
  - [intel, '\d\+xpu\b|Is XPU available ?: True|--use-ipex|_XpuDeviceProperties|compiled with XPU']
  - [ascend, 'packages[\\/]torch_npu|^(?:\[pip3?\] )?torch[_-]npu\W+\d|\bvllm_ascend|/usr/local/Ascend']

named:
  # A Mac's own paths show where the program ran, whatever else is named.
  - [apple, '(?<![\w:/])/(?-i:Users)/[\w.-]+/|/opt/homebrew/|/private/var/folders/|/Library/Frameworks/|\bmach-o file|\.macosx-\d|-darwin\.so']

  # An NVIDIA card wins over the graphics in a processor, and over a Mac that only reaches it.
  - [nvidia, '\b(?<!radeon )(?:geforce|[rg]tx[ -]?(?:pro )?a?\d\d|quadro|tesla [a-z]\d|titan (?:x|v|rtx)|jetson|dgx|mx ?[1-5][1357]0\b)']
  - [nvidia, '\b(?:[2-5]0[5-9]0|10[5-8]0|16[56]0)(?<!(?:[.=/+#\[("''-]|\w:|^|(?:line|port|size|seed|step|epoch|rx)\W{1,3})....)(?: ?(?:ti|super|s|d))?\b(?![\w/:%×*\])-]|[.,]\d|\s?(?:[mgk]i?b|ms|x ?\d|px|steps|tokens|images))']
  - [nvidia, '\b(?:[2-5]0[5-9]0|10[5-8]0|16[56]0) ?(?:ti\b|super\b|gpu|card|laptop|显卡)|\b[345]0(?:xx\b|[ -]series|系)']
  - [nvidia, '(?:\b(?<![\w/.-])|(?<=\b\d\d?x))(?:[avhb][128]00s?|h20|t4|l4|l20|l40s?|a10g?|a40|a[456]000|p40|p100|g[hb][12]00|gb10)\b|(?:\bN ?卡|英伟达)']

  # A Mac with a Radeon is a Mac.
  - [apple, '\b(?:mac ?book|imac|mac ?(?:mini|studio|pro\b)|apple[ -](?:s\w{0,2}licon|m\d)|m[1-5][ -]?(?:mac|pro\b|max\b|ultra|chip|air|芯片)|m(?:系列)?芯片)|苹果的?(?:电脑|笔记本|芯片|系统|m)']

  - [amd, '\b(?:rx[ -]?(?:[4-5]\d0|[5-9]\d{2}0)|[5-9]\d{2}0 ?(?:xtx?|gre)\b|(?<![\w-])[678][689]0m\b(?! ?(?:param|model|token|参数))|80[56]0s\b|r9700|mi ?[1-3]\d[05][ax]?\b|gfx\d\d[\da-f])']
  - [amd, '\b(?:(?<!(?:with|w/) )radeon|radeon (?!(?:\w+ )?graphics)|rdna ?\d|strix halo|steam ?deck|amdgpu|rocminfo|vega ?(?:\d|gpu)|amd instinct|navi ?[1-4]\d)|\bamd(?:''s)? ?(?:gpu|card|graphics|video|的?显卡|igpu|apu)|\ba ?卡|\bamd (?:support|(?:6[6-9][05]|90[67])0\b)|(?:显卡|\bgpu)\W{0,3}(?:是|为|is )?\W{0,2}amd\b']
  - [amd, '/dev/kfd|\b(?:HSA_OVERRIDE_GFX_VERSION|HIP_VISIBLE_DEVICES|zluda){is_on}|\b(?:on|with|using|have|own) (?:an? |my )?(?:amd|rocm)\b(?! (?:cpu|ryzen|epyc|proc|thread|mi300\+|\d{4}x))']

  - [intel, '\b(?:intel(?:\(r\))? arc|arc(?:\(tm\))? ?(?:[ab]\d{3}|1[34]0[vt]|gpu|graphics)|a(?:380|580|750|770)\b|b(?:570|580)\b|intel (?:data center )?(?:gpu|xpu))|锐炫|\bi ?卡']
  - [intel, 'device[ =:"'']{1,4}xpu\b|\b(?:on|with|using) (?:an? |my |the )?(?:xpu|ipex)\b{is_on}']

  - [ascend, '\b(?:ascend(?!ing|ant)|910[bc]\d?\b|310p\b|cann\b|(?<!(?:intel|qualcomm|rockchip|rk\d{4}) )npus?\b{is_on}|hccl|torch[_-]npu)|昇腾|华为的?(?:显?卡|服务器|atlas)|/home/ma-user/']

  - [apple, '\b(?:mac ?os|os ?x|macs?|darwin|ventura|sonoma|sequoia)\b(?! (?:address|or\b|and (?:linux|windows)))|\b(?:on|with|using|have) (?:an? |my )?m[1-5]\b|\bm[1-5] support|\bm[1-5]\b[^\n]{0,20}\bapple\b|device[ =:"'']{1,4}mps\b']

  # Integrated graphics and DirectML cannot run CUDA, and PyTorch has no build for them.
  - [none, '\b(?:iris(?:\(r\))? (?:xe|plus)|u?hd graphics|intel(?:\(r\))? (?:u?hd|iris|graphics)|uhd ?\d{3}|(?:only|just|ha(?:ve|s)|with) (?:an? |intel )*(?:integrated|onboard) (?:graphics|gpu)|(?:torch[_-])?directml\b{is_on})|核显|集显|集成显卡']
  - [none, '\b(?:(?:ha(?:ve|s|ving)|with|got|there(?:''s| is)) no|without(?: an?y?)?|(?:(?:do not|don.?t|doesn.?t|does not|didn.t) (?:have|own)|not equipped with)(?: an?y?)?) (?:nvidia |cuda |dedicated |discrete )?(?:gpu|graphics? card|video card|nvidia)s?\b(?! (?:is |was |are )?(?:detected|found|support|usage|available|used|build|version|acceleration|driver|memory|util|visible|error|issue|problem))']
  - [none, '\bno (?:gpu|cuda) (?:here|(?:in|on) (?:my|this) (?:machine|computer|laptop|pc|system))|\b(?:I|we) (?:do not|don.?t) have cuda\b(?! (?:install|toolkit|\d|enabled|support))|没有cuda(?!版|安装|\d)']
  - [none, '\bI(?:.m| am) (?:running|training) (?:it |this )?on (?:the |a |my )?cpu\b(?! (?:instead|rather|not|despite|although|even|because))|\b(?:can|could|possible|way)\b[^\n.?]{0,30}\b(?:run|use|done|train)\b[^\n.?]{0,25} (?:on|with|using) (?:the |a |my |only |just )?cpu(?: only)? ?\?']
  - [none, '(?:only ha(?:ve|s)|ha(?:ve|s) only|with only|machine with) (?:an? )?cpu\b(?![ -](?:build|version|wheel|package|only|torch|pytorch|support))|cpu.only (?:laptop|computer|pc|system|server|host)|(?<!running on a )cpu.only machine']
  - [none, '(?<!\[)--(?:cpu\b(?!-)|use-cpu all|device[ =]cpu)(?![^\n.]{0,20}\b(?:works|fine)\b)']
  - [none, '(?<!说|提示|显示)没有?(?:独立?|英伟达|nvidia|N)?的?(?:显卡|GPU|卡)(?!加速|版|可用|被|住|顿)|没有独显|无(?:独立)?(?:显卡|GPU)|只有.{0,4}cpu(?!版|在|的)']

  - [nvidia, '\bnvidia(?:''s)? (?:gpu|card|graphics|显卡)(?! (?:and installed|computing))|\bsm_?120\b']

# An AMD GPU's target, by its name.
gfx:
  gfx803: 'rx ?5[6-9]0'
  gfx900: 'vega ?(?:56|64)'
  gfx906: 'radeon vii|mi ?[56]0'
  gfx908: 'mi ?100'
  gfx90a: 'mi ?2[15]0x?'
  gfx942: 'mi ?(?:300[ax]?|325x?)'
  gfx950: 'mi ?35[05]x?'
  gfx1010: 'rx ?5700(?: ?xt)?|5700 ?xt'
  gfx1030: 'rx ?6[89]00(?: ?xt)?|6[89][05]0 ?xt|w6800'
  gfx1031: 'rx ?67[05]0(?: ?xt)?|67[05]0 ?xt'
  gfx1032: 'rx ?66[05]0(?: ?xt)?|66[05]0 ?xt|w6600'
  gfx1033: 'steam ?deck|van ?gogh'
  gfx1034: 'rx ?6500(?: ?xt)?|6500 ?xt'
  gfx1035: 'radeon ?680m'
  gfx1100: 'rx ?7900(?: ?(?:xtx?|gre))?|7900 ?(?:xtx?|gre)|w7[89]00'
  gfx1101: 'rx ?7800(?: ?xt)?|7[78]00 ?xt|w7700'
  gfx1102: 'rx ?7600(?: ?xt)?|7600 ?xt|rx ?7700s'
  gfx1103: 'radeon ?780m|7840h?[us]'
  gfx1150: 'radeon ?890m'
  gfx1151: '8060s|strix halo|ryzen ai max'
  gfx1200: 'rx ?9060(?: ?xt)?|9060 ?xt'
  gfx1201: 'rx ?9070(?: ?xt)?|9070 ?xt|r9700'
