# What pip, uv and Poetry print when they give up. bot/report/installers.py reads it by these shapes, once, for all
# rules. The lines of a shape are alternatives, and {name} inserts another shape.

# The parts of a requirement.

package: '[a-z][\w.-]{0,80}(?<!\.)'
version: '\d{1,9}(?:\.(?:\d{1,9}|\*)){0,5}(?:(?:a|b|rc)\d{1,9})?(?:\.(?:post|dev)\d{1,14}){0,2}(?:\+[a-z\d]{1,20}(?:\.[a-z\d]{1,20}){0,3})?'
bound: '(?:[<>=!~]=|[<>])[ ]?{version}'
# Extras, and the markers that uv puts in braces.
qualifiers: '(?:\[[\w,-]{1,60}\])?(?:\{[^{}]{1,200}\})?'
# Poetry puts the range in brackets, and writes an exact version bare.
requirement: '(?P<name>{package}){qualifiers}(?: \((?=[\d<>=!~^]))?(?P<range>(?:{bound}|(?<=\(){version})(?:(?:,\s?| and ){bound}){0,8})?'
asker: '(?<![\w.-])(?P<asker>{package}){qualifiers}(?:(?: \(?|==)(?P<release>{version})\)?|{bound}(?:,{bound})?)?'

# A requirement that nothing on the index meets.

unmet:
  - '(?:satisfies the requirement|No matching distribution found for|find installation candidates for|there (?:is no version|are no versions) of) [`''"]?{requirement}{tail}'
  - 'suitable distribution for Requirement\.parse\(.{requirement}'
  - '(?:Because|and) {requirement} (?:was not found in the|ha(?:s|ve) no (?:usable )?wheels|was yanked)'
  - 'Because only (?P<only>{package})[<=]=?(?P<offered>{version}) is available and [^\n]{0,80}?(?:you require|depends on) (?=(?P=only)[>=<]){requirement}'
  - 'Distribution `{requirement}[^\n]{0,200} can.t be installed because'
  - 'depends on {requirement}[^\n()]{0,40}\) which doesn.t match any versions'
# A paste may cut the list short, and then it does not say which release is the newest.
tail: '(?:;[^()\n]{1,200})?(?:\s?\(from (?:-r |(?!versions:)(?P<asker>{package}))[^()]{0,300}(?:\(line \d+\))?\))?(?:\s?\(from versions: (?P<offered>[^()]{0,20000})\))?'
# pip lists the releases that it passed over for their Python, those of other packages too.
passed_over: '[:;] (?P<release>{version}) Requires-Python (?P<pythons>{bound}(?:,[ ]?{bound}){0,12})'

# Signs that it has looked at some other package.
looked_at: '^(?:Collecting|Requirement already satisfied:|Processing|Obtaining) |\binstall (?:-[re] |\S+[ ][a-z])'
# uv's hint ends with the newest Python that the release has a wheel for.
wheels_until: 'with the following Python (?:ABI|version|implementation) tags?:(?: `\w{1,9}`,){0,20} `cp3(?P<minor>\d\d?)m?t?`'
# Earlier releases let NumPy 2 be installed beside them, and then fail to import.
first_for_numpy_two:
  onnxruntime: 1.19.0
  onnxruntime-gpu: 1.19.0
  opencv-python: &opencv 4.10.0.84
  opencv-python-headless: *opencv
  opencv-contrib-python: *opencv
  opencv-contrib-python-headless: *opencv
# What does the same work where a package for NVIDIA's GPUs has no release.
stand_ins: {faiss-gpu: faiss-cpu, onnxruntime-gpu: onnxruntime}

# One side of a conflict. uv's "we can conclude that you require" only repeats what a package needs. Each line
# opens with a letter, or its lookbehind would run back over white space from every place in it.

demand:
  - '(?=[a-z])(?<!conclude that )(?:\brequest(?:ed)?|you require|your project depends on) (?P<constraint>\(constraint\) )?{requirement}'
  - '(?=[a-z])(?<=Because you require \S{1,100} and ){requirement}(?=,)'
  - '(?=[a-z])(?<!conclude that ){asker} (?:which )?depends? on (?={requirement})'
# Poetry calls the reporter's own project by its name.
project: 'So, because (?P<name>{package}) depends on'

# A wheel's file name, and what its platform tag means.

wheel: '(?P<stem>(?<![\w.])\w[\w.]{0,80}-\d[\w.+%]{0,80}(?:-\d\w{0,20})?)?-(?P<python>(?:cp|py)\d{1,3})[\w.]{0,20}-(?P<abi>\w{1,20})-(?P<platform>[\w.]{1,200})\.whl'
systems: {linux: Linux, win: Windows, macosx: macOS}
processors: {x86_64: x86_64, amd64: x86_64, aarch64: arm64, arm64: arm64}

# A release that came as its source, and a package whose build failed. pip names no package if it stops early.

source_archive:
  - '(?:Downloading|Using cached) (?:\S{0,300}/)?(?P<name>{package})-(?P<release>{version})\.(?:tar\.gz|zip)'
  - '(?:Failed to (?:download and )?build [`''"]|Building )(?P<name>{package})==(?P<release>{version})'
  - 'but with (?P<name>{package}) \((?P<release>{version})\) not supporting PEP 517'
failed_build:
  - '(?:Failed (?:building wheel for|to (?:download and )?build(?! installable))|Could not build wheels for|but with) [`''"]?(?P<name>{package})'
  - '(?:Building wheel|Running setup\.py install) for (?P<name>{package}) [^\n]{0,40}(?:error|did not run)'
stopped_early: '(?:requirements to build wheel|Preparing (?:wheel )?metadata|build dependencies|egg_info)[^\n]{0,50}(?:error|did not run)|BackendUnavailable|^ERROR: Exception:|metadata-generation-failed'
# The line that asked for a package, which says whether a dependency did.
collected:
  - 'Collecting {requirement}{tail}'
  - 'hint: `{requirement}` \(v{version}\) was included because `(?P<asker>{package})'

# An install that the reporter typed: at a prompt, alone on a line, in backticks or after "I ran". A program's hint
# is none. Besides packages, only these arguments are repeated.
typed_install: '(?:^|[$#%>!`][ ]?|\bI (?:ran|did|used|tried) )(?<!(?:run|running|with|try|via|using):? `)(?:sudo )?(?:python[\d.]* -m |uv )?pip3? install (?:--user |-q )?(?P<arguments>[^\n`]{1,400})'
typed_requirement: '{package}(?:\[[\w,-]{1,60}\])?(?:{bound}(?:,{bound}){0,3})?'
# After this, that install is not the command that failed.
later_step: '^[^\n$]{0,100}\$ \w|^Successfully installed'
own_argument: '-e|-U|--upgrade|(?:\.|\w[\w-]{0,40})(?:/\w[\w-]{0,40}){1,4}/?|\.(?:\[[a-z][a-z\d,_-]{0,60}\])?'

# Packages that pin no torch, and compile for the one that they find.
built_against_torch: [flash-attn, sageattention, deepspeed, mamba-ssm, causal-conv1d, mmcv, torch-scatter, torch-sparse, torch-cluster, gsplat]
