"""A regex that ignores case, in which a space matches any white space and {name} inserts a cue."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from heapq import merge
from weakref import WeakValueDictionary

import regex

from bot.errors import TriageError
from bot.patterns import syntax
from bot.patterns.cues import REFERENCE, Fragments, cues, expand
from bot.patterns.dialect import alternatives, to_regex
from bot.patterns.sieve import Sieve

MAX_PATTERN_CHARS = 1000
MAX_PATTERN_COST = 5000

Match = regex.Match[str]

_GROUP = re.compile(r"(?<!\\)\(\?P?<([A-Za-z_]\w*)>")


class Expression:
    """Compiled on first use: a cold start pays only for the few that an issue brings into play."""

    def __init__(self, source: str, wrappable: bool, flags: int) -> None:
        self.source = source
        self._wrappable = wrappable
        self._flags = flags

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        return to_regex(self._expanded, self._flags, wrappable=self._wrappable)

    @cached_property
    def _expanded(self) -> str:
        return expand(self.source, cues())


class Alternative(Expression):
    """One choice of a pattern. Patterns that have the same choice share the object, and so its searches."""

    @cached_property
    def prerequisite(self) -> syntax.Prerequisite:
        return syntax.prerequisite(self.source)

    def to_run(self, blurred: bool) -> regex.Pattern[str]:
        return self._blurred if blurred else self.compiled

    @cached_property
    def _blurred(self) -> regex.Pattern[str]:
        return to_regex(self._expanded, self._flags, wrappable=self._wrappable, blurred=True)


_alternatives: WeakValueDictionary[tuple[str, bool, int], Alternative] = WeakValueDictionary()


class Pattern(Expression):
    def __init__(self, source: str, *, wrappable: bool = False, is_shared: bool = False, flags: int = 0) -> None:
        super().__init__(source, wrappable, flags)
        self._is_shared = is_shared

    @cached_property
    def groups(self) -> list[str]:
        return _GROUP.findall(self.source)

    @cached_property
    def alternatives(self) -> list[Alternative]:
        keys = ((source, self._wrappable, self._flags) for source in alternatives(self._expanded))
        return [_alternatives.setdefault(key, Alternative(*key)) for key in keys]

    def possible_in(self, squashed: bytes) -> list[Alternative]:
        """Those whose literals a text has. Many times quicker than the regex, and spares most from being compiled."""
        return self._sieve.passed(squashed)

    def may_match(self, squashed: bytes) -> bool:
        return bool(self._sieve.passed(squashed))

    def search(self, text: str, *, blurred: bool = False, timeout: float | None = None) -> Match | None:
        """A match of the first alternative that has one."""
        for choice in self._sieve.passed(syntax.squash(text)):
            if match := choice.to_run(blurred).search(text, timeout=timeout):
                return match
        return None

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
    def _sieve(self) -> Sieve[Alternative]:
        return sieve_of(self.alternatives, shared=self._is_shared)


def sieve_of(choices: Iterable[Alternative], *, shared: bool) -> Sieve[Alternative]:
    return Sieve({choice: choice.prerequisite for choice in choices}, shared=shared)


def as_one_search(found: Sequence[Iterable[Match]]) -> Iterator[Match]:
    """The matches of several alternatives as their pattern would give them: from the left, and none overlapping."""
    end = 0
    for match in found[0] if len(found) == 1 else merge(*found, key=lambda match: match.start()):
        if match.start() >= end:
            end = match.end()
            yield match


@cache
def cue(name: str) -> Pattern:
    return Pattern(f"{{{name}}}", is_shared=True)


def shared(source: str) -> Pattern:
    """A pattern that is only a cue is the same object everywhere, so it is compiled and searched once."""
    alone = REFERENCE.fullmatch(source)
    return cue(alone[1]) if alone and alone[1] in cues() else Pattern(source)


def sought(source: str, fragments: Fragments) -> Pattern:
    """A pattern of rules/common/ to search a whole report for. Its words are ASCII, as `用mac M2运行` has no spaces."""
    return Pattern(expand(source, {**cues(), **fragments}), is_shared=True, flags=regex.ASCII)


def reader(source: str, fragments: Fragments) -> regex.Pattern[str]:
    """The same, for one that is tried on a line or at a place."""
    return sought(source, fragments).compiled


@cache
def plain_reader(source: str) -> regex.Pattern[str]:
    """One that inserts no fragments but cues, compiled once."""
    return reader(source, {})
