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
        self._thorough_finder = LiteralFinder(
            set().union(*(sign.pattern.all_literals for _, sign in self._signs)), shared=shared
        )

    def leads(self, report: Report) -> dict[str, list[Lead]]:
        """By rule, in the order of the report."""
        leads: dict[str, list[Lead]] = {}
        for source in report.sources:
            for piece in source.pieces:
                for name, sign in self._signs_in(piece.squashed):
                    # A weak sign is everyday words, which are slow to search for and mean nothing alone.
                    if not sign.weak or all(pattern.may_match(piece.squashed) for pattern in sign.near):
                        leads.setdefault(name, []).append(Lead(sign, source, piece))
        return leads

    def _signs_in(self, squashed: bytes) -> list[tuple[str, Sign]]:
        """Each pattern's rarest literal is looked for first, as the others are in most texts."""
        led = {index for literal in (b"", *self._finder.found_in(squashed)) for index in self._signs_with[literal]}
        if not led:
            return []
        found = self._thorough_finder.found_in(squashed)
        return [self._signs[index] for index in sorted(led) if self._signs[index][1].pattern.is_met_by(found)]


@cache
def shipped_prefilter() -> Prefilter:
    return Prefilter(shipped_rules().values(), shared=True)
