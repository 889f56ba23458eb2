"""Where a failure's message begins: its head, such as an exception's name or a compiler's `error:`."""

from functools import cache, lru_cache

from ahocorasick_rs import BytesAhoCorasick

from bot.data import common
from bot.patterns.pattern import Match
from bot.report.grammar import grammar
from bot.report.text import folded


@lru_cache(maxsize=1024)  # Neighbouring failures read the same lines, and every rank of a job prints them.
def head_in(line: str) -> Match | None:
    """The leftmost."""
    is_marked = _finder("marks", "warning_marks").find_matches_as_indexes(folded(line))
    return grammar("head").search(line) if is_marked else opening_head(line)


@lru_cache(maxsize=1024)
def opening_head(line: str) -> Match | None:
    return grammar("head").match(line)


def error_marks(text: str) -> list[int]:
    """The offsets of the words without which a line is no error."""
    return [start for _, start, _ in _finder("marks").find_matches_as_indexes(folded(text))]


@cache
def _finder(*lists: str) -> BytesAhoCorasick:
    return BytesAhoCorasick([mark.encode() for name in lists for mark in common("grammar")[name]])
