# The shapes of the lines that programs print. bot/report/failures reads every failure by these, once, for
# all rules. The lines of a shape are alternatives, and {name} inserts another shape.

# Where a failure's message begins. The leftmost on a line says what kind of failure it is.

head:
  - '(?P<warning>{warning})|(?P<cmake>CMake Error)|(?P<compiler>{compiler})|(?P<installer>{installer})'
  - '(?P<exception>{exception_name})(?=[*`]{0,2}[ ]?:(?!:)|\(["''])|(?P<line>{error_line})'
warning:
  - '(?-i:\w*Warning\b[:(\]]|\bWARN(?:ING)?\b|\bINFO\b|\bDEBUG\b|\bW\d{4}[ ]|[:\]][ ]?W[ ]|\bwarning[ ]?(?:C\d+)?:)'
exception_name:
  - '(?<![\w.])(?-i:(?:[a-z_]\w*+\.)*+(?:[A-Z]\w*(?:Error|Exception)|Exception))'
  - '^(?-i:(?:[a-z_]\w*+\.)++[A-Z]\w+)'
compiler:
  - '(?<=[:(]\d{1,6}\)?:[ ]|^(?:c\+\+|g\+\+|gcc|cc1plus|clang|nvrtc|ld|collect2):[ ])(?:fatal )?error\b'
  - '\b(?:fatal )?error (?:C|LNK)\d{4}|\b(?:nvcc|ptxas) (?:fatal|error)|(?<!#)(?-i:#error)\b|undefined reference to'
installer:
  - '^(?-i:ERROR|error):[ ]\S|^×[ ]|^ResolvePackageNotFound|^(?:error|critical) libmamba'
error_line:
  - '\b(?:error|fatal|panic)(?:[ ]?\([^)\n]{1,200}\)|[ ]#?\d+|[ ]during processing)?[ ]?(?::[ ]?[^\s:`*]|!!!)|Exception during processing'
  - 'Segmentation fault|Illegal instruction|^Killed$|\bwhat\(\):|Check failed:|ASSERT FAILED|Assertion \S[^\n]{0,200} failed'
  - 'Cannot import \S[^\n]{0,300} for custom nodes:|Failed to import \S+ because of the following'
# A head that does not open its line holds one of these, so a long log is read only there. Plain text, in any case.
warning_marks: [warn, info, debug, w0, w1, ':w ', ']w ', ' w ']
marks: [traceback, error, exception, fatal, panic, no solution found, segmentation fault, illegal instruction, killed, what(), failed, cannot import, undefined reference, resolvepackagenotfound]

# Tracebacks: plain, notebook, pytest and Rich.

traceback_start:
  - 'Traceback \((?:most recent|innermost)|^_{3,} \S[^\n]* _{3,}$'
frame:
  - 'File[ ]?"(?P<path>[^"\n]{1,400})",[ ]?line[ ]?\d+(?:,[ ]?in[ ]?(?P<function>[\w<>.]*))?'
  - '^(?:File )?\[?(?P<path>[^\s"][^"\n]{0,400}?\.pyx?)(?:\]\(\S*\)|:\d+,?:?)?(?: in (?P<function>[\w<>.]+)[^\n]*|(?<=\d:?))[ │]*$'
  - '^(?P<path>(?:Cell|Input) In[ ]?\[\d+\]|\[?<ipython-input-[\w-]+>)'
# The line that was running, in a listing of the lines around it.
running_line:
  - '(?:-*>|❱)[ ]\d+\b'
# A native stack frame, which repeats words of the message or of other messages.
native_frame:
  - '(?:frame )?#\d+:? (?:0x[\da-f]+|\S+ (?:\+|in|at) |<unknown|[\w:~]+[(<])|Exception raised from |\S+\(\S*\+0x[\da-f]+\)'
# ComfyUI's error report gives the frames after the message, under this.
frames_follow:
  - '^#+ Stack Trace\s+```'
# A chained exception starts with one of these.
chain:
  - 'During handling of the above|was the direct cause of|because of the following error|Caused by'

# Source code. These are searched in the text that leads up to a match, on its line.

listed_code:
  - '\A(?-i:except [\w.(, ]*\Z|[a-z_][\w.]*\(f?["''])'
  - '\A\d{1,5} (?:[│|] )*(?-i:raise |if |elif |assert |return |#(?![ ]?error)|f?["'']|msg\b|\w+ \+?= )'
  - '\A(?:[+-] ?)?(?:if|elif|assert|except|with (?:self\.assert|pytest\.raises))(?-i:(?<=[a-z]))\b[^\n,]*["''(]\Z'
  - '(?:\A|\S )(?:#|//) (?!error)(?=[ -~])[^\n]{0,80}\Z|\b(?:puts|printf?|logg\w+\.\w+|warnings\.warn)\(f?["''][^"'']*\Z|== \Z'
raise_statement:
  - '(?:{running_line}[ │]*)?raise [\w.]+\('
condition:
  - '(?:\d+ )?(?:if|elif|else|except)\b[^\n]*:'
string_literal:
  - '(?:{running_line}[ │]*)?f?["'']'

# What became of a failure.

# The program said that it carries on.
caught:
  - '\bignor(?:e|ed|ing) (?:import )?(?:error|in\b)|Ignored the following|\bskipp(?:ed|ing)\b|fall(?:ing|s)? ?back to|proceeding without|\bcontinu(?:e parsing|ing (?:without|anyway))|caught (?:was|exception)'
  - 'will not be (?:available|enabled)|(?:is|are) (?:unavailable|disabled)\.|can ignore this|unavailable_reason'
  - '{warning}[^\n]*(?:failed to (?:import|load|read)|could not load|import failed|\binstead\b|not available|unavailable)|NCCL INFO'
  - 'Failed to load image Python extension|Could not load dynamic library'
# The same, on the line above a traceback.
announced_as_caught:
  - '(?={warning})[^\n]*{caught}[^\n]*: ?$|Exception ignored in|optimizations will not be enabled'
# It will try again, and may yet fail.
retried:
  - 'thrown while requesting|\bretrying \d+ of \d'
# A host program went on without one of its plug-ins, and says so below its traceback, or above.
plug_in_failed:
  - 'Cannot import [^\n]{0,300}{plug_in}[^\n]{0,100} for custom nodes'
plug_in_failing:
  - 'Error (?:loading script|running install\.py|executing callback)'
plug_in:
  - '(?:custom_nodes|[\\/]extensions)[\\/]+(?P<name>[\w.-]+)'
import_failed:
  - '^(?:Import|ModuleNotFound)Error|cannot import name|No module named'
host_started:
  - 'Import times for custom nodes|To see the GUI go to|Running on local URL'
# The script that prints the environment failed, which is not what the reporter came about.
collector:
  - '(?:collect|check)[_.]env\b'
# These follow any failure. They say that something failed, never what.
wrapper:
  - 'non-?zero exit|exit(?:ed)?[ -]?(?:with|code|status)|\(exit \d|return(?:ed)? ?code|error code: \d'
  - '(?:see|check) (?:the )?(?:\w+ ){0,2}(?:above|below|console|logs?|output|stack ?trace|root cause)|NCCL_DEBUG=INFO for details|ncclSystemError: System call|above for|look up to see'
  - '(?:build|compilation|command|(?:core|process|server) initiali[sz]ation|process|job|step|tests?|pip) (?:has )?(?:failed|did not)|did not run successfully'
  - 'fail(?:ed|ure) (?:to )?(?:build|start|compil|install)|(?:not build|building|compiling) (?:wheel|extension|objects)|couldn''t (?:install|clone)'
  - 'subprocess-exited|metadata-generation|legacy-install|errored out|while (?:trying to install|generating package)|build stopped|dependency resolver'
  - 'ChildFailedError|ProcessRaisedException|EngineDeadError|(?:is|are) dead|\bdied\b|hit an exception|Traceback \(most'
  - 'Exception in (?:ASGI|thread|callback)|Python error: Aborted|startup failed|failed-wheel-build|exit barrier|Operation cancelled by user'
# The end of a long message that goes on to list the real errors.
points_below:
  - 'see the original errors'

# Regions of a report.

log_line:
  - '(?-i:File ["~/\w]\S*[/\\.]|Traceback \(|(?:-*> )?\d+ [a-z#]|[\^~=+-]{4}|raise |return |self\.)'
  - '(?-i:[\w.]*(?:Error|Exception|Warning)\b[:(]|\[?(?:ERROR|WARNING|INFO|DEBUG|FAILED|error|fatal)\b)'
  - '\[?\d{4}-\d\d-\d\d|-- |(?:[A-Z]:\\|\.{0,2}/)\S+[:>]|(?-i:Collecting|Downloading|Requirement already) '
environment_line:
  - '\[(?:pip3?|conda)\]|[\w.-]+(?:==|:? )\d+\.\d[\w.+]*(?: \w[\w.]*_\w+(?: \S+)?)? ?$'
  - '(?-i:Is \w+ (?:available|build)|\w+ used to build PyTorch|GPU [\d,]+[\w ]{0,20}|OS|Python platform) ?:'
  - '(?-i:GPU models and configuration|(?:\w+ ){1,2}[vV]ersion|CUDA_\w+(?: set to)?|Vulnerability [\w ]+) ?:'
environment_heading:
  - 'environment|versions?\W*$|system info|环境'

# Where a frame's file lies.

installed_path:
  - '(?:site|dist)-packages[\\/]+(?:[\w.-]+\.egg[\\/]+)?(?P<module>\w+)'
  - '(?:pip-install-\w+|sdists-v\d+[\\/]+pypi)[\\/]+(?P<module>[\w-]+?)(?:_[\da-f]{32})?[\\/]'
python_path:
  - '\A<frozen |[\\/]python[23][.\d]*[\\/]|[\\/](?-i:Lib)[\\/]|python\d*[\\/]+lib[\\/]|\A(?:importlib|threading|runpy|asyncio)\b'
build_frame:
  - 'pip-(?:build-env|install|req-build)-|builds-v\d|build_meta\.py|_in_process\.py|pip-setuptools-caller|(?:\A|[\\/])setup\.py'
# An installer opens a build's output with this, and has not closed it yet.
build_output:
  - '(?:(?:requirements to build wheel|Preparing metadata \S+) \.\.\. error|Backend subprocess exited|Failed to build `)(?![\s\S]*(?:\[end of output\]|```))'
