"""Look inside a regex: what any match must contain, and what compiling it will cost.

This reads the tree of `regex`'s own parser, which is private, because no other parser agrees with it
on every construct. The differential tests fail if a release changes the tree.
"""

from collections.abc import Iterator
from typing import Any

import regex
from regex import _regex_core as core  # type: ignore[attr-defined]

from bot.report.text import fold

_MAX_ALTERNATIVES = 24
_ANYTHING = frozenset([""])


def parse(source: str) -> Any:
    reader = core.Source(source)
    info = core.Info(regex.V0, str, {})
    info.guess_encoding = regex.UNICODE
    tree = core._parse_pattern(reader, info)
    if not reader.at_end():
        raise regex.error("unbalanced parenthesis", source, reader.pos)
    return tree


def squash(folded: bytes) -> bytes:
    """Drop white space, so that a literal is found however its line was wrapped or padded."""
    return folded.translate(None, b" \n\t\r\v\f")


def required_literals(source: str) -> frozenset[bytes]:
    """Every match, folded and squashed, contains one of these. The empty literal promises nothing."""
    return frozenset(squash(fold(literal)) for literal in _literals(parse(source))[0])


def compile_cost(node: Any) -> int:
    """About how many nodes the compiled pattern has: a counted repeat is unrolled."""
    if isinstance(node, core.CallGroup | core.Fuzzy):
        raise regex.error("recursion and fuzzy matching are not allowed")
    return 1 + max(1, getattr(node, "min_count", 1)) * sum(map(compile_cost, _children(node)))


def _children(node: Any) -> Iterator[Any]:
    for value in vars(node).values():
        for child in value if isinstance(value, list | tuple) else [value]:
            if isinstance(child, core.RegexBase):
                yield child


def _literals(node: Any) -> tuple[frozenset[str], bool]:
    """Strings of which a match contains one, and whether it is exactly one of them."""
    match node:
        case core.Character(positive=True):
            return frozenset([chr(node.value).strip(" ")]), True
        case core.Sequence():
            return _sequence(node.items)
        case core.Group() | core.Atomic():
            return _literals(node.subpattern)
        case core.Branch():
            parts = [_literals(branch) for branch in node.branches]
            return frozenset().union(*(found for found, _ in parts)), all(exact for _, exact in parts)
        case core.GreedyRepeat():  # Lazy and possessive repeats are subclasses.
            found, exact = _literals(node.subpattern)
            if exact and node.max_count == 1:
                return (found if node.min_count else found | _ANYTHING), True
            return (found if node.min_count else _ANYTHING), False
        case core.ZeroWidthBase() | core.LookAround():
            return _ANYTHING, True
    return _ANYTHING, False


def _sequence(items: list[Any]) -> tuple[frozenset[str], bool]:
    done, run = [], _ANYTHING
    for item in items:
        found, exact = _literals(item)
        if exact and len(run) * len(found) <= _MAX_ALTERNATIVES:
            run = frozenset([start + end for start in run for end in found])
        else:
            done += [run, found]
            run = found if exact else _ANYTHING
    return max([*done, run], key=lambda literals: min(map(len, literals))), not done
