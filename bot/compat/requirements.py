"""Which versions of two packages belong together, by rules/compat/requirements.csv."""

import re

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from bot.compat.tables import Release, tables
from bot.compat.versions import Number, is_within
from bot.report.installers import Demand, Unmet
from bot.report.libraries import normalised

_CHOSEN_ELSEWHERE = ("torch", "python")
_CEILING = re.compile(
    r"(?P<name>[\w.-]+)(?:>=?[\d.]+,)?(?P<operator><=?|[=~]=)(?P<version>\d+(?:\.\d+)*)(?P<any_patch>\.\*)?"
)
_LAST = 999


def made_for(package: str, other: str, version: object) -> SpecifierSet | None:
    """The newest versions of a package that work with this version of another."""
    rows = [row for row in tables().requirements if (row.package, row.requires) == (package, other)]
    return next((row.versions for row in reversed(rows) if is_within(version, row.range)), None)


def needed_by(package: str, version: object, other: str, platform: str | None) -> SpecifierSet | None:
    """The range of another package that this version needs. With the platform unknown, any platform's counts."""
    for row in tables().requirements:
        is_about = (row.package, row.requires) == (package, other) and row.platform in ("", platform or row.platform)
        if is_about and is_within(version, row.versions):
            return row.range
    return None


def with_their_needs(requirements: list[str]) -> list[str]:
    """With the pins that an old release needs today and does not declare. What is named keeps its own range."""
    highest = {normalised(found["name"]): _highest(found) for found in map(_CEILING.match, requirements) if found}
    settled = {*_CHOSEN_ELSEWHERE, *(normalised(re.split("[<>=~]", one)[0]) for one in requirements)}
    rows = (row for row in tables().requirements if row.requires not in settled and row.package != "torch")
    needs = (f"{row.requires}{row.range}" for row in rows if is_within(highest.get(row.package), row.versions))
    return list(dict.fromkeys([*requirements, *needs]))


def end_of_generation(package: str, version: Version, asker: str | None) -> Version | None:
    """The next release that goes with other neighbours than this one does, unless the asker is one of those."""
    rows = [row for row in tables().requirements if row.package == package and is_within(version, row.versions)]
    ends = (Version(bound.version) for row in rows for bound in row.versions if bound.operator == "<")
    return None if any(row.requires == asker for row in rows) else max(ends, default=None)


def _highest(ceiling: re.Match[str]) -> str:
    """A version that stands for the one an installer takes: 2.2.999 for `<2.3`, `~=2.2.0` or `==2.2.*`."""
    parts = [int(part) for part in ceiling["version"].split(".")]
    if ceiling["operator"] == "<":
        while len(parts) > 1 and not parts[-1]:
            parts.pop()
        parts[-1:] = [max(parts[-1] - 1, 0), _LAST]
    elif ceiling["operator"] == "~=":
        parts[-1] = _LAST
    elif ceiling["any_patch"]:
        parts.append(_LAST)
    return ".".join(map(str, parts))


def past_numpy_1() -> list[str]:
    """The libraries whose newest releases need NumPy 2."""
    on_numpy = (row for row in tables().requirements if row.requires == "numpy")
    return [row.package for row in on_numpy if "2" in row.range and "1.26.4" not in row.range]


def moves_numpy(package: str) -> bool:
    """Whether its releases are tied to NumPy's, so that the newest may bring NumPy 2 along. torch brings none."""
    tied = {row.package for row in tables().requirements if row.requires == "numpy"} - {"torch"}
    return package.removesuffix("-headless") in tied


def releases_meeting(requirement: Requirement) -> list[Release]:
    """The torch releases that meet a requirement on torch, or that go with a companion that meets it."""

    name = requirement.name

    def version(torch: Number) -> str:
        return str(torch if name == "torch" else made_for(name, "torch", torch)).lstrip("=")

    return [release for torch, release in tables().releases.items() if is_within(version(torch), requirement.specifier)]


def releases_in_any_variant(demand: Demand) -> list[Release]:
    """Those that meet it once a tag such as `+cu118` is dropped."""
    return releases_meeting(Requirement(str(demand).partition("+")[0]))


def refused_torch(unmet: Unmet | None) -> str | None:
    """The last torch that a refused pin or upper bound admits, on torch itself or on torchvision or torchaudio."""
    if not (unmet and unmet.demand.name.startswith("torch")):
        return None
    if all(bound.operator.startswith(">") for bound in unmet.demand.range):
        return None
    releases = releases_in_any_variant(unmet.demand)
    return str(releases[-1].torch) if releases else None
