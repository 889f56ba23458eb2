"""Facts from rules/history/: which releases have the missing name, and the smallest move to one of them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from bot.compat.requirements import end_of_generation
from bot.compat.versions import leading_number
from bot.data import common
from bot.facts.askers import asker, asking_package
from bot.facts.imports import frames_of, owner
from bot.facts.missing import MissingName, missing_name
from bot.facts.situation import Fact, Situation, once
from bot.history import History, Lifetime, Span, libraries_naming, library_of, standard_library
from bot.report.packages import mentioned_version

DIRECTIONS = ("too-new", "too-old", "either", "none")
_OUT_OF_USE = 1 / 8  # The share of a library's releases, from its first, that nobody is taken to have.
_CLASS_NAME = re.compile(r"\b[A-Z]\w+")
_COMPOUND = re.compile(r"[a-z\d]_[a-z\d]|\w[A-Z]|\.(?!__init__)")


@dataclass(frozen=True)
class Skew:
    history: History
    lifetime: Lifetime
    installed: Version | None
    imported: Lifetime | None = None  # Of what the code takes from a missing module, which may have gone before it.
    asker: str | None = None

    @cached_property
    def span(self) -> Span:
        """A name that was replaced and then came back is another thing, and the code means the first."""
        spans = self.lifetime.spans
        if self.lifetime.instead and not spans[-1].end:
            return spans[0]
        return self.lifetime.nearest(self.installed) if self.installed else spans[-1]

    @property
    def direction(self) -> str | None:
        """None where the installed release is past the table's end, or among early ones of which it cannot say."""
        span, installed = self.span, self.installed
        if not span.end and None in self._before and False not in self._before:
            return "none" if installed and self.lifetime.has(installed) else None
        if not installed:
            if span.end:
                return "either" if False in self._lately else "too-new"
            return "none" if all(self._lately) else "too-old"
        if self.lifetime.has(installed):
            return "none"
        return "too-old" if installed < span.first else "too-new" if span.end else None

    @property
    def added(self) -> Version | None:
        return self.span.first if self._before[-1:] == (False,) else None

    @property
    def removed(self) -> Version | None:
        """For a module, the release that took out what the code imports from it."""
        lifetime = self.imported if self.imported and self.span.end else self.lifetime
        span = lifetime.nearest(self.span.last)
        return span.end if lifetime.first_without(span.last) == span.end else None

    @property
    def bounds(self) -> str:
        """An upgrade stops short of the next major release, which would break something else."""
        span = self.span
        if span.end and self.imported:
            span = self.imported.nearest(span.last)
        if self.direction == "too-new" and span.end:
            return f"<{short(span.end)}"
        next_major = Version(str(span.first.major + 1))
        if not self.history.last.major:  # A 0.x library marks no such step by its number.
            next_major = end_of_generation(self.history.distribution, span.first, self.asker) or next_major
        end = span.end or (next_major if self.history.last >= next_major else None)
        return f">={short(span.first)}" + (f",<{short(end)}" if end else "")

    @property
    def _before(self) -> tuple[bool | None, ...]:
        return self.lifetime.presence[: self.lifetime.releases.index(self.span.first)]

    @property
    def _lately(self) -> tuple[bool | None, ...]:
        """The releases before the name that people still install. Some always stop short of a 1.0."""
        lately = self._before[int(len(self.lifetime.releases) * _OUT_OF_USE) :]
        return lately or (self._before[-1:] if self.span.first == Version("1") else ())


@once
def skew(s: Situation) -> Skew | None:
    missing = missing_name(s)
    found = missing and (_of_module(s, missing) if missing.package else _of_class_or_function(s, missing))
    if not found:
        return None
    history, lifetime = found
    is_python = history is standard_library()
    stated = leading_number(s.facts.python if is_python else s.facts.packages.get(history.distribution))
    installed = Version(str(stated)) if stated else _said_to_have(s, history, lifetime)
    return Skew(history, lifetime, installed, _imported(s, history), asking_package(s))


def _said_to_have(s: Situation, history: History, lifetime: Lifetime) -> Version | None:
    """A release that the reporter only mentions is enough to keep from telling them to upgrade to it."""
    said = leading_number(mentioned_version(history.distribution, [s.facts.openings]))
    version = Version(str(said)) if said and not lifetime.removed and history is not standard_library() else None
    return version if version and lifetime.has(version) and version > lifetime.spans[-1].first else None


def _imported(s: Situation, history: History) -> Lifetime | None:
    if not (missing := missing_name(s)) or missing.kind != "module":
        return None
    statement = re.search(rf"from {re.escape(missing.module)} import \(?(\w+)", s.source.passage(*s.span))
    name = statement[1] if statement else common("missing")["usual_imports"].get(missing.module)
    return history.find(missing.module, name) if name else None


def short(version: Version | None) -> str | None:
    """0.26 for 0.26.0."""
    return str(version).removesuffix(".0" if len(version.release) > 2 else "") if version else None


def requirement(s: Situation, found: Skew) -> str | None:
    """None if no release that has the name installs on the reporter's Python."""
    if s.machine.python:
        # An early release may state no limit, but has no wheel for a Python that a later one rules out.
        python, newest = Version(str(s.machine.python)), last_python(found)
        if (newest and python > Version(newest)) or not found.history.installable(found.span, python):
            return None
    return found.history.distribution + found.bounds


def move_command(s: Situation, found: Skew) -> str | None:
    if not (pin := requirement(s, found)):
        return None
    # pip steps back only the packages that a command names.
    followers = common("missing")["followers"].get(found.history.distribution, []) if found.span.end else []
    installed = {*s.facts.packages, *(frame.package for frame in frames_of(s))}
    return s.shell.install([pin, *(name for name in followers if name in installed)])


def table_end_pin(s: Situation, found: Skew) -> str | None:
    """The installed release is past the table. A package's own top level may lack a name for other reasons."""
    missing, last = missing_name(s), found.history.last
    is_inner = missing and "." in missing.module
    is_past = found.installed and found.installed > last and not found.direction
    return f"{found.history.distribution}<{last.major}.{last.minor + 1}" if is_inner and is_past else None


def last_python(found: Skew) -> str | None:
    """The newest Python for the releases that have the name, where they have been left behind."""
    allowed = SpecifierSet(found.history.requires_python(found.span.last) or "")
    ends = [Version(clause.version) for clause in allowed if clause.operator == "<" and found.span.end]
    return next((f"3.{end.minor - 1}" for end in ends if end.major == 3), None)


def replacement(s: Situation, found: Skew) -> str | None:
    missing, installed = missing_name(s), found.installed
    if missing and installed and (module := found.history.moved_to(missing.module, missing.name, installed)):
        return ".".join(filter(None, [module, missing.name]))
    return found.lifetime.instead or (found.imported.instead if found.imported else None)


def _of_module(s: Situation, missing: MissingName) -> tuple[History, Lifetime] | None:
    history = standard_library() if owner(s) == "python" else library_of(missing.module)
    lifetime = history and _look_up(history, MissingName(*missing[:3]))
    return (history, lifetime) if history and lifetime else None


def _of_class_or_function(s: Situation, missing: MissingName) -> tuple[History, Lifetime] | None:
    """The message does not say whose it is, and anyone may write a `load`, an `__init__` or a `Trainer`."""
    if not (naming := libraries_naming(missing.name or "")):
        return None
    text = f"python {s.case.report.issue.repo} {s.source.text}".lower().replace("-", "_")
    is_telling = bool(_COMPOUND.search(missing.module))
    is_bare = missing.kind == "keyword" and "." not in missing.module
    classes = None
    if is_bare and not (is_telling or _COMPOUND.search(missing.name or "")):
        classes = frozenset(_CLASS_NAME.findall(s.source.passage(*s.span)))
    caller = found.frame.package if (found := asker(s)) else None
    for package, history in sorted(naming.items(), key=lambda item: item[0].lower() not in text):
        if not (lifetime := _look_up(history, MissingName(*missing[:3]), classes)):
            continue
        is_named, is_dropped = package.lower() in text, bool(lifetime.removed)
        # A library knows its own names, unless it builds an object from what a later release saved.
        if caller == history.distribution and (is_dropped or not missing.module.endswith("__init__")):
            continue
        is_likely = is_named or (is_dropped and not is_bare) if missing.kind == "keyword" else is_named and is_dropped
        if is_telling or is_likely or history is standard_library():
            return history, lifetime
    return None


@lru_cache(maxsize=256)  # A look-up scans a table, and several rules ask about each name.
def _look_up(history: History, missing: MissingName, classes: frozenset[str] | None = None) -> Lifetime | None:
    name = missing.name or ""
    match missing.kind:
        case "keyword":
            return history.keyword(missing.module, name, classes)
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
    "skewed_asked": Fact(
        "flag",
        "It asked for the name itself",
        lambda s: (found := skew(s)) and (who := asker(s)) and who.frame.package == found.history.distribution,
    ),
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
    "table_end_pin": Fact(
        "text",
        "A requirement for the table's last release, if that has it and the installed one is later",
        lambda s: (found := skew(s)) and table_end_pin(s, found),
    ),
    "skew_python": Fact("version", "The newest Python that those install on", _of_skew(last_python)),
    "history_end": Fact("version", "The last release in the library's table", _table_end),
}
