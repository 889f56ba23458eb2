"""Why a file gave no text, told apart by whether trying again can help."""

from bot.errors import TriageError


class Unreadable(TriageError):
    """The file is broken, too large, or neither a log nor an image. It always will be."""


class NotRead(TriageError):
    """Nothing is known to be wrong with the file, and another try may read it."""
