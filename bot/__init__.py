"""torch-triage: answers PyTorch install failures with the fix for the reporter's machine."""
