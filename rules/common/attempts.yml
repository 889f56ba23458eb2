# What a report shows to have been tried, for bot/facts/attempts.py. A pattern with `package` is about that one.

# The program stopped without it.
needed:
  - '(?:Import|ModuleNotFound)Error: No module named \W{0,2}(?P<package>\w+)(?![\w.])'
  - 'not found in your environment: (?P<package>\w+)'

# The reporter's own word that it is there.
installed:
  - '\bI(?:''ve| have| had)?(?: already| just| also)? (?:(?:re)?installed|(?P<newest>upgraded|updated)) `?(?P<package>[\w-]{1,40})`?(?:(?:==| | to | version )v?(?P<release>\d+(?:\.\d+)+))?'
  - '(?<![\w-])`?(?P<package>[\w-]{1,40})`?(?:(?:==| )v?(?P<release>\d+(?:\.\d+)+))? is (?:already installed|installed already)'
  - '装(?<![没未]有?安?装)(?:了|过) ?(?P<package>[a-z][a-z\d_-]{1,40})(?P<release>)'

# They did as the message says, in vain.
obeyed:
  - '\bI(?:''ve| have)?(?: already)? (?:ran|run|tried|did|followed) (?:both|(?:all |both )?(?:the|these|those|that) (?:suggested |pip )?(?:commands?|suggestions?))\b[^\n]{0,80}(?:nothing chang|no (?:change|effect|luck|difference)|still|\bsame\b|n''t help|not help)'
