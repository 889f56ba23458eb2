# What `triage discover` makes of messages and replies. The lines of a shape are alternatives, in any case.

# Messages. These make no group, as two reports of one are seldom the same failure.

says_nothing:
  # The language's own words for a slip anywhere in any program.
  - 'NoneType|index out of range|values to unpack|division by zero|recursion depth|Expecting value'
  - 'object is not (?:callable|iterable|subscriptable)|indices must be|substring not found|expected string or bytes'
  # What one process sees when another has died.
  - 'terminated|cancell?ed|event loop|broken pipe|taskgroup|disconnected|(?:remote end|peer) closed|max retries'
  - 'connection (?:\w+ )?(?:reset|closed|refused|aborted|broken)|connect(?: call)? failed|cannot connect'
  - 'payload is not completed|segmentation fault|aborted|internal server error'
  # A command, too long for its exit status to be seen.
  - '^Command \W'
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
  - 'segmentation fault|hardware exception|\b(?:False|True) is not|are not (?:close|equal)'
# A mistake in the code. The name in the message tells one from the next, and reports stop once it is mended.
slip:
  - '\b(?:Attribute|Name|UnboundLocal|Type|Key|Index)Error\b|INTERNAL ASSERT'
  - 'has no attribute|(?:keyword|positional) argument|is not defined|local variable'
  - 'cannot import name|No module named|undefined symbol|undeclared identifier|cannot open shared object'

# Replies.

remedy:
  - '\b(?:fixed|solved|resolved|addressed) (?:in|by|with|on|now|already)|\b(?:been|already|be|is) (?:fixed|solved|resolved)'
  - '\b(?:will|should|can) (?:fix|solve)|\bto (?:fix|solve) (?:this|it)\b|\bfix(?:ed|es) (?:this|it)|^fixed|\b(?:up|down)grad(?:e|ing)\b|work ?around'
  - '\b(?:pip|conda|apt|apt-get) install|\b(?:try|use|using) (?:the |with )?(?:latest|newest|newer|version|v?\d+\.\d)'
  - '\b(?:try|add|set|us(?=e|ing)|remov|disabl|enabl|pass|rais|reduc|increas|renam|chang|export)(?:e|t?ing)?\b[^\n.?]{0,60}(?:`|\s--\w|=)'
# A remedy that is a change to the project, and so belongs in a "fixed in" rule.
mended:
  - '\b(?:fixed|solved|resolved|addressed) (?:in|by|with|on)\b|\b(?:will|should) fix\b'
cause:
  - '\bbecause\b|caused by|root cause|due to|\bnot (?:yet )?support|\bunsupported|incompatible|known issue|/pull/\d'
  - '\b(?:should|must|needs? to) be\b|\bis (?:needed|required)\b'
request:
  - '\b(?:provide|share|paste|post|attach|give)\b|reproduc|more (?:details|info)|issue template|check_env|collect_env'
# From someone who is not a member, an answer says that it worked, names what was changed, and takes nothing back.
worked:
  - '\bwork(?:s|ed) for me|\b(?:this|that|it) worked|\b(?:solved|fixed|resolved) (?:\w+ ){0,3}by\b|(?:solved|fixed) (?:it|the \w+)\b'
setting:
  - '`|\s--\w|\w=|(?-i:\b[A-Z]+_[A-Z_]+\b)|\b(?:install|(?:up|down)grad|increas|reduc|remov)'
but:
  - '\b(?:but|however|still|not|none|how)\b|n.t\b|\?'

# Left out of a draft's id.
filler:
  - '\b(?:an|and|for|from|in|is|of|the|to|was|with)\b'
