# How logs and people name the accelerator. The first row that is found in a report decides.
#
# Rows under `certain` outrank what a tool printed about an NVIDIA card or a Mac, and those under `named`
# count only when no tool said anything. Words for processors (AMD64, Ryzen, Intel Core) are not here, nor
# what templates print on every machine ("ROCM used to build PyTorch: N/A", `zluda=False`).

parts:
  # "no NVIDIA card", "formerly a GTX 1080" and "it works on an A100" name a card that is not there.
  not_absent: '(?<!(?:\bno|\bnot|n''?t|\bnon|without|formerly|instead of|used to|\bfrom|\bonly|\bfor|\b(?:works?|worked|fine|ok|runs) (?:fine |well )?(?:on|with)|没有?|不是|非|无)(?:[\s-](?:have|own|got|use|using|an?|any|my|the|nvidia|geforce|[rg]tx))*[\s-]?)'
  # A switch that is on, not a setting that a launcher lists as off.
  is_on: '(?![\w-]*["'']?[ ]?[=:][ ]?(?:false|none|n/a|0\b))'

certain:
  - [amd, '\d\+rocm\d|\[ZLUDA\]|--use-zluda|portable_amd|ROCk module|No HIP GPUs|\bHIP error|\bhipError[A-Z]|rocBLAS error']
  - [intel, '\d\+xpu\b|Is XPU available ?: True|--use-ipex|_XpuDeviceProperties|compiled with XPU']
  - [ascend, 'packages[\\/]torch_npu|^(?:\[pip3?\] )?torch[_-]npu\W+\d|\bvllm_ascend|/usr/local/Ascend']

named:
  - [amd, '\bradeon(?:\(tm\))? (?:rx|pro|vii|r\d|[rg]tx|\d{4}(?!M))']
  - [nvidia, '\b{not_absent}(?:geforce|[rg]tx[ -]?(?:pro )?a?\d{3}|quadro|tesla [a-z]\d|titan (?:x|v|rtx)|jetson|dgx)']
  - [nvidia, '\b(?<![\w.:=/-]|line ){not_absent}(?:[2-5]0[5-9]0|10[5-8]0|16[56]0)(?: ?(?:ti|super|s))?\b(?![\w./:%×*-]|\s?(?:[mgk]i?b|ms|x\d|px))']
  - [nvidia, '\b(?<![\w/.-]){not_absent}(?:[avhb][128]00s?|h20|t4|l4|l40s?|a10g?|a40|p40|p100|g[hb][12]00|gb10)\b|{not_absent}(?:\bN ?卡|英伟达)']
  - [amd, '\b(?:rx[ -]?(?:[4-5]\d0|[5-9]\d{2}0)|[5-9]\d{2}0 ?(?:xtx?|gre)\b|[678][689]0m\b|80[56]0s\b|r9700|mi ?[1-3]\d[05][ax]?\b|gfx\d{3})']
  - [amd, '\b(?:radeon|rdna ?\d|strix halo|amdgpu|rocminfo|vega ?(?:\d|gpu)|amd instinct|amd(?:''s)? ?(?:gpu|card|graphics|video|显卡|的显卡|igpu|apu))|\ba ?卡|显卡\W{0,2}(?:是|为)?\W{0,2}amd']
  - [amd, '/dev/kfd|\b(?:HSA_OVERRIDE_GFX_VERSION|HIP_VISIBLE_DEVICES|zluda){is_on}|\b(?:on|with|using|have|own) (?:an? |my )?(?:amd|rocm)\b(?! (?:cpu|ryzen|epyc|proc|thread|mi300\+))']
  - [intel, '\b(?:intel(?:\(r\))? arc|arc(?:\(tm\))? (?:[ab]\d{3}|gpu|graphics)|a(?:380|580|750|770)\b|b(?:570|580)\b|intel (?:gpu|xpu))|锐炫|\bi ?卡']
  - [intel, 'device[ =:"'']{1,4}xpu\b|\b(?:on|with|using) (?:an? |my |the )?(?:xpu|ipex)\b{is_on}']
  - [ascend, '\b(?:ascend(?!ing|ant)|910[bc]\d?\b|310p\b|cann\b|npus?\b{is_on}|hccl|torch[_-]npu)|昇腾|华为|/home/ma-user/']
  - [apple, '\b(?:mac ?book|imac|mac ?(?:mini|studio|pro\b)|apple[ -](?:s\w{0,2}licon|m\d)|m[1-5][ -]?(?:mac|pro\b|max\b|ultra|chip|air|芯片)|m(?:系列)?芯片)|苹果']
  - [apple, '(?<!(?:\bor|\band|/) ?)\b(?:mac ?os|os ?x|macs?|darwin|ventura|sonoma|sequoia)\b(?! (?:address|or|and linux))|\b(?:on|with|using|have) (?:an? |my )?m[1-5]\b|\bm[1-5]\b[^\n]{0,20}\bapple\b|device[ =:"'']{1,4}mps\b']
  # Integrated graphics and DirectML cannot run CUDA, and PyTorch has no build for them.
  - [none, '\b(?:iris(?:\(r\))? (?:xe|plus)|u?hd graphics|intel(?:\(r\))? (?:u?hd|iris|graphics)|uhd ?\d{3}|(?:integrated|onboard) (?:graphics|gpu)|(?:torch[_-])?directml\b{is_on})|核显|集显|集成显卡']
  - [none, '(?:\bno|without(?: an?y?)?|(?:do not|don''?t|doesn''?t|does not|didn''t) (?:have|own)(?: an?y?)?) (?:nvidia |dedicated |discrete )?(?:gpu|graphics? card|video card|nvidia)s?\b(?! (?:is |was |are )?(?:detected|found|support|usage|available|used|build|version|acceleration|driver|memory|util|visible))']
  - [none, '(?:only ha(?:ve|s)|ha(?:ve|s) only|with only|machine with) (?:an? )?cpu\b(?![ -](?:build|version|wheel|package|only|torch|pytorch|support))|cpu.only (?:laptop|computer|pc|system|server|host)|(?<!running on a )cpu.only machine|--cpu\b(?!-)|--use-cpu|--device[ =]cpu']
  - [none, '没有?(?:独立?|英伟达|nvidia|N)?的?(?:显卡|GPU|卡)(?!加速|版|可用|被)|没有独显|无(?:独立)?(?:显卡|GPU)|只有.{0,4}cpu']
  - [nvidia, '\b{not_absent}nvidia(?:''s)? (?:gpu|card|graphics|显卡)(?! and installed)']
