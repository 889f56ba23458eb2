"""The releases that have one name."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from packaging.version import Version

# For each release in order: it has the name, it lacks it, or its source does not show.
Presence = tuple[bool | None, ...]


@dataclass(frozen=True)
class Span:
    """Consecutive releases that surely have a name."""

    releases: tuple[Version, ...]
    end: Version | None
    """The release after them, or None if the table ends first."""

    @property
    def first(self) -> Version:
        return self.releases[0]

    @property
    def last(self) -> Version:
        return self.releases[-1]


@dataclass(frozen=True)
class Lifetime:
    releases: tuple[Version, ...]
    presence: Presence
    instead: str | None = None
    """The dotted path or keyword that took the name's place."""

    def has(self, version: Version) -> bool | None:
        """None outside the table, and where the source does not show."""
        version = Version(version.public)
        if not self.releases[0] <= version <= self.releases[-1]:
            return None
        index = bisect_right(self.releases, version) - 1
        before = self.releases[index]
        is_patch = version.release[:2] == before.release[:2] and not version.is_prerelease
        if version == before or is_patch:
            return self.presence[index]
        # A nightly, or a release with no tag, may lie on either side of a change.
        return self.presence[index] if self.presence[index] == self.presence[index + 1] else None

    @property
    def spans(self) -> list[Span]:
        return [
            Span(self.releases[start:stop], self.releases[stop] if stop < len(self.releases) else None)
            for present, start, stop in _runs(self.presence)
            if present
        ]

    @property
    def removed(self) -> Version | None:
        """The first release that surely lacks the name, after the last that has it."""
        return self.first_without(self.spans[-1].last)

    def first_without(self, after: Version) -> Version | None:
        later = range(bisect_right(self.releases, after), len(self.releases))
        return next((self.releases[index] for index in later if self.presence[index] is False), None)

    def nearest(self, version: Version) -> Span:
        """The span that holds a version or is fewest releases from it, the newer of two as near."""
        here = bisect_right(self.releases, Version(version.public)) - 1

        def distance(span: Span) -> int:
            return max(self.releases.index(span.first) - here, here - self.releases.index(span.last), 0)

        return min(reversed(self.spans), key=distance)


def write_spans(presence: Presence, releases: Sequence[Version]) -> str:
    """As in `..1.2 ?1.2..1.3 2.0..`. The table's own ends are left out, so a new release changes few rows."""
    bounds = ["", *map(str, releases[1:]), ""]
    return " ".join(
        f"{'' if present else '?'}{bounds[start]}..{bounds[stop]}"
        for present, start, stop in _runs(presence)
        if present is not False
    )


def read_spans(text: str, releases: Sequence[Version]) -> Presence:
    presence: list[bool | None] = [False] * len(releases)
    for span in text.split():
        first, end = span.removeprefix("?").split("..")
        start = releases.index(Version(first)) if first else 0
        stop = releases.index(Version(end)) if end else len(releases)
        presence[start:stop] = [None if span.startswith("?") else True] * (stop - start)
    return tuple(presence)


def _runs(presence: Presence) -> list[tuple[bool | None, int, int]]:
    runs, start = [], 0
    for present, run in groupby(presence):
        stop = start + len(list(run))
        runs.append((present, start, stop))
        start = stop
    return runs
