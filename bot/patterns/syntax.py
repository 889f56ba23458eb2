"""Look inside a regex: what any match must contain, and what compiling it will cost.

This reads the tree of `regex`'s own parser, which is private, because no other parser agrees with it
on every construct. The differential tests fail if a release changes the tree.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import regex
from regex import _regex_core

core: Any = _regex_core  # The stubs leave it out.

MAX_LITERAL_BYTES = 24
_MAX_ALTERNATIVES = 48
_SHORTEST_USEFUL = 4
_ANYTHING = frozenset([b""])

# What text recognition confuses, and what it loses.
LOOK_ALIKES = ("o0", "li1")
THIN = "_'\"`"
_FOLD = bytes(range(256)).lower().translate(bytes.maketrans(b"0i1", b"oll"))
_DROPPED = f"{THIN} \n\t\r\v\f".encode()

Literals = frozenset[bytes]  # A text contains one of them. The empty literal promises nothing.
Prerequisite = list[Literals]  # All hold. The first is the most telling.


def parse(source: str) -> Any:
    reader = core.Source(source)
    info = core.Info(regex.V0, str, {})
    info.guess_encoding = regex.UNICODE
    tree = core._parse_pattern(reader, info)
    if not reader.at_end():
        raise regex.error("unbalanced parenthesis", source, reader.pos)
    return tree


def squash(text: str) -> bytes:
    """Drop case, white space and what OCR gets wrong, so that a literal is found however its line was read."""
    return text.encode(errors="replace").translate(_FOLD, _DROPPED)


def prerequisite(source: str) -> Prerequisite:
    """Every match, once squashed, meets it."""
    node = parse(source)
    runs = _runs(node.items if isinstance(node, core.Sequence) else [node])
    best, *others = sorted(runs, key=_shortest, reverse=True)
    useful = [best, *(run for run in others if _shortest(run) >= _SHORTEST_USEFUL)]
    return [frozenset(literal[:MAX_LITERAL_BYTES] for literal in run) for run in useful]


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


def _literals(node: Any) -> tuple[Literals, bool]:
    """Strings of which a match contains one, and whether it is exactly one of them."""
    if isinstance(node, core.Character) and node.positive:
        return _spellings(chr(node.value)), True
    if isinstance(node, core.Sequence):
        runs = _runs(node.items)
        return max(runs, key=_shortest), len(runs) == 1
    if isinstance(node, core.Group | core.Atomic):
        return _literals(node.subpattern)
    if isinstance(node, core.Branch):
        parts = [_literals(branch) for branch in node.branches]
        return frozenset().union(*(found for found, _ in parts)), all(exact for _, exact in parts)
    if isinstance(node, core.GreedyRepeat):  # Lazy and possessive repeats are subclasses.
        found, exact = _literals(node.subpattern)
        if exact and node.max_count == 1:
            return (found if node.min_count else found | _ANYTHING), True
        return (found if node.min_count else _ANYTHING), False
    return _ANYTHING, isinstance(node, core.ZeroWidthBase | core.LookAround)


def _runs(items: list[Any]) -> list[Literals]:
    """Join neighbouring literals, until something that is not one comes between."""
    runs = [_ANYTHING]
    for item in items:
        found, exact = _literals(item)
        if exact and len(runs[-1]) * len(found) <= _MAX_ALTERNATIVES:
            runs[-1] = frozenset([start + end for start in runs[-1] for end in found])
        else:
            runs += [found] if exact else [found, _ANYTHING]
    return runs


@lru_cache(1024)
def _spellings(char: str) -> Literals:
    return frozenset(map(squash, [char, char.lower(), char.upper()]))  # `squash` lowers only ASCII.


def _shortest(literals: Literals) -> int:
    return min(map(len, literals))
