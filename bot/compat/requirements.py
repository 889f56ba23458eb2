"""Which versions of two packages belong together, by rules/compat/requirements.csv."""

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from bot.compat.tables import Release, tables
from bot.compat.versions import Number, is_within
from bot.report.installers import Demand, Unmet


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
