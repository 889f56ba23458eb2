"""Many issues at once: reading dumps, summarising verdicts, discovering new rules."""
