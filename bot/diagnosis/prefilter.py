"""One pass over each source finds the patterns that can match in it. Most issues have none."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from bot.patterns.pattern import Alternative
from bot.patterns.table import PatternTable
from bot.report.report import Report
from bot.report.sources import Piece, Source
from bot.rulebook.catalogue import shipped_rules
from bot.rulebook.schema import Rule, Sign


class Lead(NamedTuple):
    """A place worth searching for a sign."""

    sign: Sign
    source: Source
    piece: Piece
    alternatives: list[Alternative]  # Those of the sign's that can match there.


class Prefilter:
    def __init__(self, rules: Iterable[Rule], *, shared: bool = False) -> None:
        rows = (((rule.id, sign), sign.pattern) for rule in rules for sign in rule.match)
        self._signs = PatternTable(rows, shared=shared)

    def leads(self, report: Report) -> dict[str, list[Lead]]:
        """By rule, in the order of the report."""
        leads: dict[str, list[Lead]] = {}
        for source in report.sources:
            for piece in source.pieces:
                for (name, sign), alternatives in self._signs.possible_in(piece.squashed):
                    # A weak sign is everyday words, which are slow to search for and mean nothing alone.
                    if not sign.weak or all(pattern.may_match(piece.squashed) for pattern in sign.near):
                        leads.setdefault(name, []).append(Lead(sign, source, piece, alternatives))
        return leads


@cache
def shipped_prefilter() -> Prefilter:
    return Prefilter(shipped_rules().values(), shared=True)
