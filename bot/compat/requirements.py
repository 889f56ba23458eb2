"""Which versions of two packages belong together, by rules/compat/requirements.csv."""

from packaging.specifiers import SpecifierSet

from bot.compat.tables import tables
from bot.compat.versions import is_within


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
