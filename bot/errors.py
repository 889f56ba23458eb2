"""The error that people see as a message rather than a traceback."""


class TriageError(Exception):
    """Bad input or settings. The message names the cause and, where it can, the cure."""
