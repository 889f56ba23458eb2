"""A rule's regex. It ignores case, a space matches any white space, and {name} inserts a shared cue."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from itertools import chain

import regex
import yaml

from bot.errors import TriageError
from bot.paths import RULES
from bot.rulebook import syntax
from bot.rulebook.literals import LiteralFinder

MAX_PATTERN_CHARS = 1000
MAX_PATTERN_COST = 5000

_CUE = re.compile(r"(?<!\\)(?<!\\[pPN])\{([a-z_]{3,})\}")
_TOKEN = re.compile(
    r"""\\[pPN]\{[^}]*\} | \\[gkL]<[^>]*> | \\(?:x\w\w|u\w{4}|U\w{8}|\d+) | \[\^?\]?(?:\[:\w+:\]|\\.|[^]\\])*\]
      | \(\?(?:P?<\w+>|P=\w+\)|<?[=!]|[>|]|[\w-]*[:)]) | \(\*\w+\) | \{\d*,?\d*\} | \\\w | [()|?*+^$.]
      | (?P<literal>\\?.)""",
    re.VERBOSE | re.DOTALL,
)


class Pattern:
    """Compiled on first use: a cold start pays only for the few patterns that an issue brings into play."""

    def __init__(self, source: str, *, wrappable: bool = False, is_cue: bool = False) -> None:
        self.source = source
        self._wrappable = wrappable
        self._is_cue = is_cue

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        return regex.compile(self._rewritten(), regex.IGNORECASE | regex.MULTILINE, cache_pattern=False)

    @cached_property
    def literals(self) -> syntax.Literals:
        """Every match, once squashed, contains one of these."""
        return frozenset(self._led_by)

    @cached_property
    def parts(self) -> list["Pattern"]:
        """Patterns of which one matches wherever this does. A choice of cues is far quicker line by line."""
        names = [_CUE.fullmatch(choice) for choice in self.source.split("|")]
        return [part for name in names if name for part in _lines(name[1])] if all(names) else [self]

    def may_match(self, squashed: bytes) -> bool:
        """Many times quicker than the regex, and spares most patterns from ever being compiled."""
        found = self._finder.found_in(squashed)
        found.add(b"")
        return any(
            not any(map(found.isdisjoint, others)) for literal in found for others in self._led_by.get(literal, ())
        )

    def vet(self, spend: Callable[[int], None]) -> None:
        """Raise ValueError unless this is a valid pattern that is cheap to compile."""
        if len(self.source) > MAX_PATTERN_CHARS:
            raise ValueError(f"a pattern may have at most {MAX_PATTERN_CHARS} characters")
        spend(len(self._expanded))  # Before parsing, so that refused patterns are not free.
        try:
            cost = syntax.compile_cost(syntax.parse(self._expanded))
            if cost > MAX_PATTERN_COST:
                raise ValueError("this pattern is too costly to compile: lower its repeat counts")
            spend(cost)
            if self.compiled.flags & (regex.VERBOSE | regex.REVERSE | regex.V1):
                raise regex.error("the x, r and V1 flags are not allowed")
            if self.compiled.match("", timeout=0.1):
                raise ValueError("this pattern matches empty text, so it would match every issue")
        except regex.error as error:
            raise ValueError(f"bad regex: {error}") from None
        except (ValueError, TriageError):
            raise
        except Exception:  # The parser's own faults: deep nesting, global flags, absurd counts.
            raise ValueError("bad regex: it cannot be compiled") from None

    @cached_property
    def _requirements(self) -> list[syntax.Requirement]:
        return syntax.requirements(self._expanded)

    @cached_property
    def _led_by(self) -> dict[bytes, list[syntax.Requirement]]:
        """For each most telling literal, what else a match that has it must contain."""
        index: dict[bytes, list[syntax.Requirement]] = {}
        for first, *others in self._requirements:
            for literal in first:
                index.setdefault(literal, []).append(others)
        return index

    @cached_property
    def _finder(self) -> LiteralFinder:
        return LiteralFinder(set().union(*chain.from_iterable(self._requirements)), shared=self._is_cue)

    @cached_property
    def _expanded(self) -> str:
        return _CUE.sub(_expand, self.source)

    def _rewritten(self) -> str:
        pieces, after_literal = [], False
        for token in _TOKEN.finditer(self._expanded):
            is_literal = token["literal"] is not None and token[0] != " "
            if token[0] == " ":
                pieces.append(r"(?:\s+)")
            elif is_literal and after_literal and self._wrappable:
                pieces.append(rf"\n?{token[0]}")  # A terminal wraps in the middle of a word.
            else:
                pieces.append(token[0])
            after_literal = is_literal
        return "".join(pieces)


@cache
def cues() -> dict[str, list[str]]:
    """The shared pattern fragments of rules/common/cues.yml."""
    return dict(yaml.load((RULES / "common" / "cues.yml").read_bytes(), yaml.CBaseLoader))


@cache
def cue(name: str) -> Pattern:
    return Pattern(f"{{{name}}}", is_cue=True)


@cache
def _lines(name: str) -> list[Pattern]:
    return [Pattern(line) for line in cues()[name]]


def shared(source: str) -> Pattern:
    """A pattern that is only a cue is the same object everywhere, so it is compiled and searched once."""
    alone = _CUE.fullmatch(source)
    return cue(alone[1]) if alone and alone[1] in cues() else Pattern(source)


def _expand(reference: re.Match[str]) -> str:
    if reference[1] not in cues():
        raise ValueError(f"unknown cue {reference[0]}; the cues are {', '.join(cues())}")
    return f"(?:{_CUE.sub(_expand, '|'.join(cues()[reference[1]]))})"
