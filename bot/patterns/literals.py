"""Find which of many literals a text contains, in one pass."""

from collections.abc import Iterable

from ahocorasick_rs import BytesAhoCorasick, Implementation

MAX_LITERAL_BYTES = 24
_CHUNK = 1 << 14  # Every overlapping match is listed, and a text can be made to hold millions.


class LiteralFinder:
    def __init__(self, literals: Iterable[bytes], *, shared: bool) -> None:
        """`shared` buys twice the speed with a hundred times the memory: not for one repository's patterns."""
        self._literals = [literal for literal in literals if literal]
        kind = Implementation.DFA if shared else Implementation.ContiguousNFA
        self._find = BytesAhoCorasick(self._literals, implementation=kind).find_matches_as_indexes

    def found_in(self, text: bytes) -> set[bytes]:
        if len(text) <= _CHUNK:  # The usual case, and quicker.
            return {self._literals[match[0]] for match in self._find(text, overlapping=True)}
        return {
            self._literals[match[0]]
            for start in range(0, len(text), _CHUNK)
            for match in self._find(text[start : start + _CHUNK + MAX_LITERAL_BYTES], overlapping=True)
        }
