"""One pass over each source finds the patterns that can match in it. Most issues have none."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from bot.patterns.literals import LiteralFinder
from bot.report.report import Report
from bot.report.sources import Piece, Source
from bot.rulebook.catalogue import shipped_rules
from bot.rulebook.schema import Rule, Sign


class Lead(NamedTuple):
    """A place worth searching for a sign."""

    sign: Sign
    source: Source
    piece: Piece


class Prefilter:
    def __init__(self, rules: Iterable[Rule], *, shared: bool = False) -> None:
        self._signs = [(rule.id, sign) for rule in rules for sign in rule.match]
        self._signs_with: dict[bytes, list[int]] = {b"": []}
        for index, (_, sign) in enumerate(self._signs):
            for literal in sign.pattern.literals:
                self._signs_with.setdefault(literal, []).append(index)
        self._finder = LiteralFinder(self._signs_with, shared=shared)

    def leads(self, report: Report) -> dict[str, list[Lead]]:
        """By rule, in the order of the report."""
        leads: dict[str, list[Lead]] = {}
        for source in report.sources:
            for piece in source.pieces:
                found = [b"", *self._finder.found_in(piece.squashed)]
                for index in sorted({index for literal in found for index in self._signs_with[literal]}):
                    name, sign = self._signs[index]
                    leads.setdefault(name, []).append(Lead(sign, source, piece))
        return leads


@cache
def shipped_prefilter() -> Prefilter:
    return Prefilter(shipped_rules().values(), shared=True)
