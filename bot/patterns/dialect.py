"""From a pattern as it is written to the regexes that run: one for each of its alternatives."""

import re
from collections.abc import Iterator

import regex

from bot.patterns.syntax import LOOK_ALIKES, THIN

_SET = r"\[\^?\]?(?:\[:\w+:\]|\\.|[^]\\])*\]"
_TOKEN = re.compile(
    rf"""\\[pPN]\{{[^}}]*\}} | \\[gkL]<[^>]*> | \\(?:x\w\w|u\w{{4}}|U\w{{8}}|\d+) | {_SET}
      | \(\?(?:P?<\w+>|P=\w+\)|<?[=!]|[>|]|[\w-]*[:)]) | \(\*\w+\) | \{{\d*,?\d*\}} | \\\w | [()|?*+^$.]
      | (?P<literal>\\?.)""",
    re.VERBOSE | re.DOTALL,
)
_STRUCTURE = re.compile(rf"\\.|{_SET}|[()|]", re.DOTALL)
# Back-references, conditions, verbs, comments and flags reach from one alternative into the next.
_REACHES_ACROSS = re.compile(r"\\[1-9gG]|\(\*|\(\?(?:P=|[(#]|[\w-]+\))")


def alternatives(source: str) -> Iterator[str]:
    """Patterns of which one matches wherever this does. Each alone is quicker, and most need never run."""
    depth, starts, first_close = 0, [0], None
    for token in () if _REACHES_ACROSS.search(source) else _STRUCTURE.finditer(source):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if depth == 0 and token[0] == "|":
            starts.append(token.end())
        elif depth == 0 and token[0] == ")":
            first_close = first_close or token.end()
    if len(starts) > 1:
        for start, end in zip(starts, [*starts[1:], len(source) + 1], strict=True):
            yield from alternatives(source[start : end - 1])
    elif source.startswith("(?:") and first_close == len(source):
        yield from alternatives(source[3:-1])
    else:
        yield source


def to_regex(source: str, flags: int = 0, *, wrappable: bool = False, blurred: bool = False) -> regex.Pattern[str]:
    flags |= regex.IGNORECASE | regex.MULTILINE
    return regex.compile(rewritten(source, wrappable=wrappable, blurred=blurred), flags, cache_pattern=False)


def rewritten(source: str, *, wrappable: bool = False, blurred: bool = False) -> str:
    """`blurred` is for text read from an image, where look-alike characters are confused and thin ones are lost."""
    pieces, after_literal = [], False
    for token in _TOKEN.finditer(source):
        is_literal = token["literal"] is not None and token[0] != " "
        if token[0] == " ":
            pieces.append(r"(?:\s*)" if blurred else r"(?:\s+)")
        else:
            if is_literal and after_literal and wrappable:
                pieces.append(r"\s?" if blurred else r"\n?")  # A terminal wraps in the middle of a word.
            pieces.append(_blur(token[0]) if blurred and is_literal else token[0])
        after_literal = is_literal
    return "".join(pieces)


def _blur(literal: str) -> str:
    if literal[-1] in THIN:
        return f"(?:[{THIN} ]{{0,2}})"
    return next((f"[{alike}]" for alike in LOOK_ALIKES if literal.lower() in alike), literal)
