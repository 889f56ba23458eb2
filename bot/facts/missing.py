"""The name that a failure says is not there, read once by the shapes of rules/common/missing.yml."""

from functools import cache, lru_cache
from itertools import islice
from typing import Any, NamedTuple

from bot.data import common
from bot.facts.situation import Situation, once
from bot.patterns.cues import expand
from bot.patterns.pattern import Pattern
from bot.patterns.table import PatternTable
from bot.report.failures.failure import Failure, Standing
from bot.report.failures.frames import Frame
from bot.report.libraries import libraries
from bot.report.sources import Span

KINDS = ("package", "module", "import", "attribute", "member", "keyword", "model-type")
_REACH = 300, 700  # How far a message may begin before a rule's match, and end after it.
_MAX_RETELLINGS = 20


class MissingName(NamedTuple):
    kind: str
    module: str  # For a member its class, and for a keyword its function.
    name: str | None = None
    path: str | None = None  # Where Python found the module.
    frames: tuple[Frame, ...] = ()

    @property
    def package(self) -> str | None:
        """The top-level module. A class or a function does not say whose it is."""
        return None if self.kind in ("member", "keyword") else self.module.partition(".")[0]

    def __str__(self) -> str:
        if self.kind == "keyword":
            return f"{self.module.removesuffix('.__init__')}({self.name}=)"
        return self.name if self.name and self.kind == "model-type" else ".".join(filter(None, self[1:3]))


@once
def missing_name(s: Situation) -> MissingName | None:
    """A pattern for a library's own wording names the package itself, as `absent`."""
    if absent := s.own("absent"):
        return MissingName("package", absent, frames=s.frames)
    found = _name_at(s.failure, s.span) if s.failure else None
    if s.failure and (not found or found.frames or s.failure.standing < Standing.TOLD):
        return found
    # A title or a sentence often repeats an error, and only the traceback says whose it is.
    word = (found.name or found.module) if found else ""
    others = (failure for failure in s.case.report.failures if word in failure.headline)
    printed = (_name_at(failure, failure.span) for failure in islice(others, _MAX_RETELLINGS))
    same = [name for name in printed if name and (not found or name[:3] == found[:3])]
    return max(same, key=lambda name: (bool(name.frames), bool(name.path)), default=found)


def _name_at(failure: Failure, span: Span) -> MissingName | None:
    source = failure.source
    line = source.line_span(span[0])
    above = next(source.lines_above(line[0]), line)
    below = next(source.lines_below(line[0]), line)
    start, end = max(above[0], span[0] - _REACH[0]), min(below[1], span[0] + _REACH[1])
    for at, name in _names_in(source.text[start:end], source.is_blurred):
        if start + at[0] < span[1] and span[0] < start + at[1]:
            return name._replace(frames=failure.frames)
    return None


@lru_cache(maxsize=256)  # Several rules ask about each message.
def _names_in(text: str, is_blurred: bool) -> list[tuple[Span, MissingName]]:
    found = _shapes().matches(text, blurred=is_blurred)
    return [(match.span(), _from_match(kind, match.groupdict())) for kind, matches in found for match in matches]


def _from_match(kind: str, groups: dict[str, Any]) -> MissingName:
    module = groups.get("module") or next(name.removeprefix("in_") for name in groups if name.startswith("in_"))
    is_package = kind == "module" and ("." not in module or module in libraries().by_import)
    return MissingName("package" if is_package else kind, module, groups.get("name"), groups.get("path"))


@cache
def _shapes() -> PatternTable[str]:
    return PatternTable(
        (kind, Pattern(expand(shape, common("missing")["fragments"]), wrappable=True))
        for kind, shapes in common("missing")["shapes"].items()
        for shape in shapes
    )
