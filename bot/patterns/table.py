"""Many patterns, each standing for something, sifted together in one pass over a text."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from bot.patterns.pattern import Alternative, Match, Pattern, as_one_search, sieve_of
from bot.patterns.syntax import squash

T = TypeVar("T")


class PatternTable(Generic[T]):
    def __init__(self, rows: Iterable[tuple[T, Pattern]], *, shared: bool = True) -> None:
        self._rows = list(rows)
        self._rows_with: dict[Alternative, list[int]] = {}
        for index, (_, pattern) in enumerate(self._rows):
            for choice in pattern.alternatives:
                self._rows_with.setdefault(choice, []).append(index)
        self._sieve = sieve_of(self._rows_with, shared=shared)

    def possible_in(self, squashed: bytes) -> list[tuple[T, list[Alternative]]]:
        """The rows that can match in a text, in order, each with those of its alternatives that can."""
        if not (possible := set(self._sieve.passed(squashed))):
            return []
        indexes = sorted({index for choice in possible for index in self._rows_with[choice]})
        rows = map(self._rows.__getitem__, indexes)
        return [(thing, [choice for choice in pattern.alternatives if choice in possible]) for thing, pattern in rows]

    def matches(self, text: str, *, blurred: bool = False) -> Iterator[tuple[T, Iterator[Match]]]:
        """Those rows with their matches, which are searched for only as they are taken."""
        for thing, choices in self.possible_in(squash(text)):
            yield thing, as_one_search([choice.to_run(blurred).finditer(text) for choice in choices])
