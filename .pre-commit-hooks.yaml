- id: triage-rules
  name: Check torch-triage rules
  entry: triage rules check
  language: python
  files: ^\.github/triage\.ya?ml$
