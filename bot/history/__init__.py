"""Which releases of a library have which names. The format is in rules/history/README.md."""

from bot.history.lifetime import Lifetime, Span
from bot.history.table import History, library_of

__all__ = ["History", "Lifetime", "Span", "library_of"]
