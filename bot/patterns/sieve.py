"""Which of many regexes can match in a text, found by the literals that each of them needs."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from ahocorasick_rs import BytesAhoCorasick, Implementation

from bot.patterns.syntax import MAX_LITERAL_BYTES, Prerequisite

T = TypeVar("T")

_CHUNK = 1 << 14  # Every overlapping match is listed, and a text can be made to hold millions.


class Sieve(Generic[T]):
    def __init__(self, prerequisites: Mapping[T, Prerequisite], *, shared: bool) -> None:
        """`shared` buys twice the speed with a hundred times the memory: not for one repository's patterns."""
        self._shared = shared
        self._items = list(prerequisites)
        self._others = [others for _, *others in prerequisites.values()]
        self._led_by: dict[bytes, list[int]] = {}
        for index, (rarest, *_) in enumerate(prerequisites.values()):
            for literal in rarest:
                self._led_by.setdefault(literal, []).append(index)
        self._always = self._led_by.pop(b"", [])
        self._rarest = _LiteralFinder(self._led_by, shared)

    def passed(self, squashed: bytes) -> list[T]:
        """In their given order. The rarest literals are looked for first, as the others are in most texts."""
        rarest = self._rarest.found_in(squashed)
        if not (rarest or self._always):
            return []
        led = sorted(set(self._always).union(*map(self._led_by.__getitem__, rarest)))
        if any(map(self._others.__getitem__, led)):
            is_absent = self._the_rest.found_in(squashed).isdisjoint
            led = [index for index in led if not any(map(is_absent, self._others[index]))]
        return [self._items[index] for index in led]

    @cached_property
    def _the_rest(self) -> "_LiteralFinder":
        return _LiteralFinder({one for others in self._others for choice in others for one in choice}, self._shared)


class _LiteralFinder:
    def __init__(self, literals: Iterable[bytes], is_shared: bool) -> None:
        self._literals = list(literals)
        kind = Implementation.DFA if is_shared else Implementation.ContiguousNFA
        self._find = BytesAhoCorasick(self._literals, implementation=kind).find_matches_as_indexes

    def found_in(self, text: bytes) -> set[bytes]:
        if len(text) <= _CHUNK:  # The usual case, and quicker.
            return {self._literals[match[0]] for match in self._find(text, True)}
        return {
            self._literals[match[0]]
            for start in range(0, len(text), _CHUNK)
            for match in self._find(text[start : start + _CHUNK + MAX_LITERAL_BYTES], True)
        }
