# How a label looks when the bot has to create it. A repository can map each to its own.
'install: wrong build': {color: d93f0b, description: The installed build does not fit this GPU or platform}
'install: packages': {color: fbca04, description: Packages that are missing or do not belong together}
'install: system': {color: 1d76db, description: 'The driver, a system library or a machine setting'}
'install: compiling': {color: 5319e7, description: Building PyTorch or an extension from source}
'install: unclear': {color: bfd4f2, description: A set-up failure for which the report shows no sure fix}
'usage': {color: c5def5, description: 'How PyTorch is called, not how it is installed'}
'out of memory': {color: e99695, description: The GPU ran out of memory}
other: {color: ededed, description: Applied by torch-triage}
