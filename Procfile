web: triage serve
