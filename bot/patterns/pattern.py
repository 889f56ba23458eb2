"""A regex that ignores case, in which a space matches any white space and {name} inserts a cue."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from itertools import chain

import regex

from bot.errors import TriageError
from bot.patterns import syntax
from bot.patterns.cues import REFERENCE, Fragments, cues, expand
from bot.patterns.literals import LiteralFinder

MAX_PATTERN_CHARS = 1000
MAX_PATTERN_COST = 5000

_GROUP = re.compile(r"(?<!\\)\(\?P?<([A-Za-z_]\w*)>")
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
        return _compile(_rewritten(self._expanded, self._wrappable))

    @cached_property
    def blurred(self) -> regex.Pattern[str]:
        """For text read from an image, where look-alike characters are confused and thin ones are lost."""
        return _compile(_rewritten(self._expanded, self._wrappable, blurred=True))

    @cached_property
    def groups(self) -> list[str]:
        return _GROUP.findall(self.source)

    @cached_property
    def literals(self) -> syntax.Literals:
        """Every match, once squashed, contains one of these."""
        return frozenset(self._led_by)

    @cached_property
    def all_literals(self) -> set[bytes]:
        return set().union(*chain.from_iterable(self._requirements))

    @cached_property
    def parts(self) -> list["Pattern"]:
        """Patterns of which one matches wherever this does. A choice of cues is far quicker line by line."""
        names = [REFERENCE.fullmatch(choice) for choice in self.source.split("|")]
        return [part for name in names if name for part in _lines(name[1])] if all(names) else [self]

    def may_match(self, squashed: bytes) -> bool:
        """Many times quicker than the regex, and spares most patterns from ever being compiled."""
        return self.is_met_by(self._finder.found_in(squashed))

    def is_met_by(self, found: set[bytes]) -> bool:
        """Whether a text with these of `all_literals` may match."""
        requirements = (others for literal in (b"", *found) for others in self._led_by.get(literal, ()))
        return any(not any(map(found.isdisjoint, others)) for others in requirements)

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
    def _requirements(self) -> list[syntax.Prerequisite]:
        return syntax.requirements(self._expanded)

    @cached_property
    def _led_by(self) -> dict[bytes, list[syntax.Prerequisite]]:
        """For each most telling literal, what else a match that has it must contain."""
        index: dict[bytes, list[syntax.Prerequisite]] = {}
        for first, *others in self._requirements:
            for literal in first:
                index.setdefault(literal, []).append(others)
        return index

    @cached_property
    def _finder(self) -> LiteralFinder:
        return LiteralFinder(self.all_literals, shared=self._is_cue)

    @cached_property
    def _expanded(self) -> str:
        return expand(self.source, cues())


@cache
def cue(name: str) -> Pattern:
    return Pattern(f"{{{name}}}", is_cue=True)


def shared(source: str) -> Pattern:
    """A pattern that is only a cue is the same object everywhere, so it is compiled and searched once."""
    alone = REFERENCE.fullmatch(source)
    return cue(alone[1]) if alone and alone[1] in cues() else Pattern(source)


def reader(source: str, fragments: Fragments) -> regex.Pattern[str]:
    """A pattern of rules/common/ that reads a report. Its words are ASCII, as `用mac M2运行` has no spaces."""
    return _compile(_rewritten(expand(source, {**cues(), **fragments}), wrappable=False), regex.ASCII)


@cache
def plain_reader(source: str) -> regex.Pattern[str]:
    """One that inserts no fragments but cues, compiled once."""
    return reader(source, {})


@cache
def _lines(name: str) -> list[Pattern]:
    return [Pattern(line) for line in cues()[name]]


def _compile(source: str, flags: int = 0) -> regex.Pattern[str]:
    return regex.compile(source, regex.IGNORECASE | regex.MULTILINE | flags, cache_pattern=False)


def _rewritten(source: str, wrappable: bool, blurred: bool = False) -> str:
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
    if literal[-1] in syntax.THIN:
        return f"(?:[{syntax.THIN} ]{{0,2}})"
    return next((f"[{alike}]" for alike in syntax.LOOK_ALIKES if literal.lower() in alike), literal)
