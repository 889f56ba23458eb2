"""Facts from rules/history/: which releases have the missing name, and the smallest move to one of them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from bot.compat.commands import install_numpy_1
from bot.compat.versions import leading_number
from bot.facts.imports import owner
from bot.facts.missing import MissingName, missing_name
from bot.facts.situation import Fact, Situation, once
from bot.history import History, Lifetime, Span, libraries_naming, library_of, standard_library

DIRECTIONS = ("too-new", "too-old", "either", "none")
_OUT_OF_USE = 1 / 8  # The share of a library's releases, from its first, that nobody is taken to have.


@dataclass(frozen=True)
class Skew:
    history: History
    lifetime: Lifetime
    installed: Version | None

    @cached_property
    def span(self) -> Span:
        """A name that was replaced and then came back is another thing, and the code means the first."""
        spans = self.lifetime.spans
        if self.lifetime.instead and not spans[-1].end:
            return spans[0]
        return self.lifetime.nearest(self.installed) if self.installed else spans[-1]

    @property
    def direction(self) -> str | None:
        """None where the installed release is past the table, which has the name to its end."""
        span, installed = self.span, self.installed
        if not installed:
            if span.end:
                return "either" if False in self._before else "too-new"
            return "too-old" if self._came_late else "none"
        if self.lifetime.has(installed):
            return "none"
        return "too-old" if installed < span.first else "too-new" if span.end else None

    @property
    def added(self) -> Version | None:
        return self.span.first if self._before[-1:] == (False,) else None

    @property
    def removed(self) -> Version | None:
        return self.span.end if self.lifetime.first_without(self.span.last) == self.span.end else None

    @property
    def bounds(self) -> str:
        """An upgrade stops short of the next major release, which would break something else."""
        span = self.span
        if self.direction == "too-new" and span.end:
            return f"<{short(span.end)}"
        next_major = Version(str(span.first.major + 1))
        end = span.end or (next_major if self.history.last >= next_major else None)
        return f">={short(span.first)}" + (f",<{short(end)}" if end else "")

    @property
    def _before(self) -> tuple[bool | None, ...]:
        return self.lifetime.presence[: self.lifetime.releases.index(self.span.first)]

    @property
    def _came_late(self) -> bool:
        """Whether a release that people still install may be too old for the name."""
        return False in self._before[int(len(self.lifetime.releases) * _OUT_OF_USE) :]


@once
def skew(s: Situation) -> Skew | None:
    missing = missing_name(s)
    for history in _histories(s, missing) if missing else []:
        if missing and (lifetime := _look_up(history, MissingName(*missing[:3]))):
            is_python = history is standard_library()
            stated = leading_number(s.facts.python if is_python else s.facts.packages.get(history.distribution))
            return Skew(history, lifetime, Version(str(stated)) if stated else None)
    return None


def short(version: Version | None) -> str | None:
    """0.26 for 0.26.0."""
    return str(version).removesuffix(".0" if len(version.release) > 2 else "") if version else None


def requirement(s: Situation, found: Skew) -> str | None:
    """None if no release that has the name installs on the reporter's Python."""
    python = s.machine.python
    if python and not found.history.installable(found.span, Version(str(python))):
        return None
    return found.history.distribution + found.bounds


def move_command(s: Situation, found: Skew) -> str | None:
    if not (pin := requirement(s, found)):
        return None
    is_numpy_1 = found.history.distribution == "numpy" and found.span.end and found.span.last.major == 1
    return install_numpy_1(s.machine, pin) if is_numpy_1 else s.shell.install([pin])


def last_python(found: Skew) -> str | None:
    """The newest Python for the releases that have the name, where they have been left behind."""
    allowed = SpecifierSet(found.history.requires_python(found.span.last) or "")
    ends = [Version(clause.version) for clause in allowed if clause.operator == "<" and found.span.end]
    return next((f"3.{end.minor - 1}" for end in ends if end.major == 3), None)


def replacement(s: Situation, found: Skew) -> str | None:
    missing, installed = missing_name(s), found.installed
    if missing and installed and (module := found.history.moved_to(missing.module, missing.name, installed)):
        return ".".join(filter(None, [module, missing.name]))
    return found.lifetime.instead


def _histories(s: Situation, missing: MissingName) -> list[History]:
    if missing.package:
        history = standard_library() if owner(s) == "python" else library_of(missing.package)
        return [history] if history else []
    naming = libraries_naming(missing.name or "")
    if missing.kind == "member" or "." in missing.module or "_" in missing.module.strip("_"):
        return list(naming.values())
    # A bare `load` or `__init__` could be anyone's, so the report must name the library.
    text = f"python {s.case.report.issue.repo} {s.source.text}".lower()
    return [history for package, history in naming.items() if package.lower() in text]


@lru_cache(maxsize=256)  # A look-up scans a table, and several rules ask about each name.
def _look_up(history: History, missing: MissingName) -> Lifetime | None:
    name = missing.name or ""
    match missing.kind:
        case "keyword":
            return history.keyword(missing.module, name)
        case "member":
            return history.attribute(missing.module, name)
        case "model-type":
            return history.model_type(name)
    return history.find(missing.module, missing.name)


def _of_skew(read: Callable[[Skew], object]) -> Callable[[Situation], object]:
    return lambda s: (found := skew(s)) and read(found)


def _table_end(s: Situation) -> str | None:
    history = (missing := missing_name(s)) and missing.package and library_of(missing.package)
    return short(history.last) if history else None


FACTS = {
    "skew": Fact(
        DIRECTIONS,
        "How the installed release stands to those with the name. `none`: it should have it",
        _of_skew(lambda found: found.direction),
    ),
    "skewed": Fact("text", "The library, or `python`", _of_skew(lambda found: found.history.distribution)),
    "skewed_version": Fact("version", "Its installed release", _of_skew(lambda found: found.installed)),
    "first_with_name": Fact("version", "The first that has the name", _of_skew(lambda found: short(found.span.first))),
    "last_with_name": Fact("version", "The last", _of_skew(lambda found: found.span.end and found.span.last)),
    "name_added": Fact("version", "The one that added it, if sure", _of_skew(lambda found: short(found.added))),
    "name_removed": Fact("version", "The one that removed it, if sure", _of_skew(lambda found: short(found.removed))),
    "replacement": Fact("text", "What took its place", lambda s: (found := skew(s)) and replacement(s, found)),
    "skew_pin": Fact(
        "text",
        "A requirement for releases that have it, if one installs on this Python",
        lambda s: (found := skew(s)) and requirement(s, found),
    ),
    "skew_command": Fact("text", "Its command", lambda s: (found := skew(s)) and move_command(s, found)),
    "skew_python": Fact("version", "The newest Python that those install on", _of_skew(last_python)),
    "history_end": Fact("version", "The last release in the library's table", _table_end),
}
