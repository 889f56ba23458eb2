"""Which releases of a library have which names. The format is in rules/history/README.md."""

from bot.history.lifetime import Lifetime, Span
from bot.history.table import History, libraries_naming, library_of, standard_library

__all__ = ["History", "Lifetime", "Span", "libraries_naming", "library_of", "standard_library"]
