# Words that never tell two chips apart. A name is looked up in compat/gpus.csv without them.
noise:
  - 'nvidia|geforce|tesla|gpu|generation|blackwell'
  - 'with max-q design|max-q|laptop|mobile|embedded|(?:server|workstation) edition'
  - 'pcie|sxm\d?|nvl\d*|hbm\de?|\b\d+ ?gb?\b'
