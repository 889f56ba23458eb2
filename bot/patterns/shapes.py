"""The named patterns of a file in rules/common/, in which {name} inserts another of them."""

from collections.abc import Iterator
from functools import cache

from bot.data import common
from bot.patterns.cues import expand
from bot.patterns.pattern import Match, Pattern

_TIMEOUT_SECONDS = 1.0


class Shape:
    """Its words are ASCII. A search that takes too long raises TimeoutError."""

    def __init__(self, source: str, wrappable: bool) -> None:
        self._compiled = Pattern(f"(?a){source}", wrappable=wrappable).compiled

    def match(self, text: str) -> Match | None:
        return self._compiled.match(text, timeout=_TIMEOUT_SECONDS)

    def fullmatch(self, text: str) -> Match | None:
        return self._compiled.fullmatch(text, timeout=_TIMEOUT_SECONDS)

    def search(self, text: str, end: int | None = None) -> Match | None:
        return next(self.finditer(text, 0, end), None)

    def finditer(self, text: str, start: int = 0, end: int | None = None) -> Iterator[Match]:
        return self._compiled.finditer(text, start, end, timeout=_TIMEOUT_SECONDS)


@cache
def shape(file: str, name: str, *, wrappable: bool = False) -> Shape:
    """A `wrappable` one survives a terminal's line break inside a word."""
    return Shape(expand(f"{{{name}}}", common(file)), wrappable)
