# What `triage discover` makes of messages and replies. The lines of a shape are alternatives, in any case.

# Messages. These make no group, as two reports of one are seldom the same failure.

says_nothing:
  # The language's own words for a slip anywhere in any program.
  - 'NoneType|index out of range|values to unpack|division by zero|recursion depth|Expecting value'
  - 'object is not (?:callable|iterable|subscriptable)'
  # What one process sees when another has died.
  - 'terminated|cancell?ed|event loop|broken pipe|taskgroup|disconnected|(?:remote end|peer) closed|max retries'
  - 'connection (?:\w+ )?(?:reset|closed|refused|aborted|broken)|connect(?: call)? failed|cannot connect'
  - 'payload is not completed|segmentation fault|aborted|internal server error'
  # A server's log, whose traceback was not pasted.
  - '^exception (?:in|occurred|encountered)\b'
# The operating system's words, which say little without the name of the file.
system_words:
  - 'Errno|No such file or directory|file not found|Permission denied|Invalid argument'
# These rank low: a platform prints them for any bug in the code above it.
generic:
  - '\b(?:CUDA|HIP|NCCL|cuDNN|ACL|Triton) error|CU(?:BLAS|DNN)_STATUS|illegal memory access|device-side assert|watchdog'
  - 'size of (?:the )?tensor|sizes? of tensors|shapes? (?:\S+ ){0,8}(?:is invalid|mismatch|cannot be)|out of bounds'
  - 'validation errors?|timed? ?out|cannot allocate memory|out of memory|already in use'

# Replies.

remedy:
  - '\b(?:fixed|solved|resolved|addressed) (?:in|by|with|on|now|already)|\b(?:been|already|be|is) (?:fixed|solved|resolved)'
  - '\b(?:will|should|can) (?:fix|solve)|\bto (?:fix|solve) (?:this|it)\b|\bfix(?:ed|es) (?:this|it)|^fixed|\b(?:up|down)grad(?:e|ing)\b|work ?around'
  - '\b(?:pip|conda|apt|apt-get) install|\b(?:try|use|using) (?:the |with )?(?:latest|newest|newer|version|v?\d+\.\d)'
  - '\b(?:try|add|set|use|remov|disabl|enabl|pass|rais|reduc|increas|renam|chang|export)\w{0,4}\b[^\n.?]{0,60}(?:`|\s--\w|=)'
cause:
  - '\bbecause\b|caused by|root cause|due to|\bnot (?:yet )?support|\bunsupported|incompatible|known issue|/pull/\d'
  - '\b(?:should|must|needs? to) be\b|\bis (?:needed|required)\b'
request:
  - '\b(?:provide|share|paste|post|attach|give)\b|reproduc|more (?:details|info)|issue template|check_env|collect_env'
