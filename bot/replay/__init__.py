"""Many issues at once: reading dumps, and summarising their verdicts."""
