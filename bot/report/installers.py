"""Read what pip, uv or Poetry printed when it gave up, by the shapes of rules/common/installers.yml."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from typing import NamedTuple

import regex
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from bot.data import common
from bot.patterns.shapes import shape
from bot.report.libraries import normalised

REACH = 20_000  # How far from a failure its installer's other lines may be.
_CONFLICT_REACH = 3000
_LINE_REACH = 600
_MAX_DEMANDS = 40
_shape = partial(shape, "installers", wrappable=True)


class Demand(NamedTuple):
    """A requirement, and who has it."""

    spelling: str  # The package's name as it was printed.
    range: SpecifierSet
    asker: str | None = None  # With its release, if that is stated. None for the reporter's own request.

    @property
    def name(self) -> str:
        return normalised(self.spelling)

    @property
    def asking_package(self) -> str:
        return normalised((self.asker or "").partition(" ")[0])

    @property
    def floor(self) -> Version | None:
        """The lowest version that would do, if there is one."""
        floors = [bound.version for bound in self.range if bound.operator in ("==", ">=", "~=", ">")]
        return max((Version(floor.removesuffix(".*")) for floor in floors), default=None)

    def __str__(self) -> str:
        return self.name + ",".join(sorted(set(map(str, self.range)), reverse=True))


class Unmet(NamedTuple):
    """A requirement that nothing on the index meets."""

    demand: Demand
    offered: tuple[Version, ...] = ()  # The releases that are listed instead, oldest first, without pre-releases.
    pythons: SpecifierSet | None = None  # What a release that meets it needs, if pip passed one over for that.
    wheels_until: str | None = None  # The newest Python that its wheels are for, if uv says.


class Wheel(NamedTuple):
    """The parts of a wheel's file name."""

    stem: str | None  # Its package and version.
    python: str
    abi: str
    platform: str

    @property
    def system(self) -> str | None:
        return self._meaning("systems")

    @property
    def processor(self) -> str | None:
        return self._meaning("processors")

    def _meaning(self, table: str) -> str | None:
        return next((name for tag, name in common("installers")[table].items() if tag in self.platform), None)


class SourceBuild(NamedTuple):
    """A release that came as its source, and did not build."""

    demand: Demand
    release: Version


class InstallerOutput:
    """Some text, seen from an offset in it: of several like messages, the one nearest to that counts."""

    def __init__(self, text: str, at: int = 0) -> None:
        start = max(0, at - REACH)
        self._text, self._at = text[start : at + REACH], at - start

    @cached_property
    def unmet(self) -> Unmet | None:
        matches = sorted(self._find("unmet"), key=self._distance)
        if not matches:
            return None
        # pip says it twice, and only the first time in full.
        found = next((one for one in matches if one["offered"] and one["name"] == matches[0]["name"]), matches[0])
        if not (demand := _demand(found)):
            return None
        versions = filter(None, map(_version, (found["offered"] or "").split(",")))
        offered = tuple(sorted(version for version in versions if not version.is_prerelease))
        hint = next(self._find("wheels_until", _CONFLICT_REACH), None)
        return Unmet(demand, offered, self._pythons_for(demand, found.start()), f"3.{hint['minor']}" if hint else None)

    @cached_property
    def demands(self) -> list[Demand]:
        """The sides of a conflict, in the order of the message."""
        project = next((found["name"] for found in self._find("project", _CONFLICT_REACH)), None)
        read = filter(None, map(_demand, self._find("demand", _CONFLICT_REACH)))
        demands = (demand._replace(asker=None) if demand.asker == project else demand for demand in read)
        return list(dict.fromkeys(demands))[:_MAX_DEMANDS]

    @cached_property
    def wheel(self) -> Wheel | None:
        found = min(self._find("wheel", _LINE_REACH), key=self._distance, default=None)
        return Wheel(**found.groupdict()) if found else None

    @cached_property
    def collected(self) -> list[Demand]:
        """What pip set out to install, dependencies included."""
        return list(filter(None, map(_demand, self._find("collected"))))

    @cached_property
    def unbuilt(self) -> list[str]:
        """The packages whose builds failed."""
        return [normalised(found["name"]) for found in self._find("failed_build")]

    @cached_property
    def source_build(self) -> SourceBuild | None:
        archives = list(self._find("source_archive"))
        if named := self.unbuilt:
            archives = [found for name in reversed(named) for found in archives if normalised(found["name"]) == name]
        else:
            stop = next(self._find("stopped_early"), None)
            archives = [found for found in archives if stop and found.start() < stop.start()]
        if not archives or not (release := _version(archives[-1]["release"])):
            return None
        name = archives[-1]["name"]
        demand = next((one for one in self.collected if one.name == normalised(name)), None)
        return SourceBuild(demand or Demand(name, SpecifierSet(f"=={release}")), release)

    def _pythons_for(self, demand: Demand, before: int) -> SpecifierSet | None:
        """The list has other packages' releases too, so only the very version that was asked for counts, unless pip
        has looked at no other package."""
        listed = list(_shape("passed_over").finditer(self._text, 0, before))
        if demand.floor:
            listed = [found for found in listed if _version(found["release"]) == demand.floor]
        elif demand.asker or _shape("looked_at").search(self._text, before):
            return None
        return _range(listed[-1]["pythons"]) if listed else None

    def _find(self, name: str, reach: int = REACH) -> Iterator[regex.Match[str]]:
        return _shape(name).finditer(self._text, max(0, self._at - reach), self._at + reach)

    def _distance(self, found: regex.Match[str]) -> int:
        return max(found.start() - self._at, self._at - found.end(), 0)


def read_demand(text: str) -> Demand | None:
    """A requirement that stands alone."""
    found = _shape("requirement").match(text)
    return _demand(found) if found else None


def _demand(found: regex.Match[str]) -> Demand | None:
    groups = found.groupdict()
    asker = " ".join(filter(None, (groups.get("asker"), groups.get("release"))))
    bounds = _range(found["range"] or "")
    if bounds is None:
        return None
    return Demand(found["name"], bounds, "a constraint" if groups.get("constraint") else asker or None)


def _range(text: str) -> SpecifierSet | None:
    bounds = ",".join("".join(bound.split()) for bound in text.split("and"))
    with suppress(InvalidSpecifier):
        return SpecifierSet(f"=={bounds}" if bounds[:1].isdigit() else bounds)
    return None


def _version(text: str) -> Version | None:
    with suppress(InvalidVersion):
        return Version(text) if len(text) < 100 else None
    return None
