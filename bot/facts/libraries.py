"""Facts that hold for any library in the tables: NAME, matching_NAME, wrong_NAME and NAME_command."""

import re

from packaging.specifiers import SpecifierSet

from bot.compat import commands
from bot.compat.requirements import made_for
from bot.compat.versions import is_within, leading_number
from bot.facts.situation import Fact, Situation
from bot.report.libraries import libraries

_VENDOR_BUILD = re.compile(r"\d+\.\d+\.\d+\+")
_FIRST_RENAMED = (2,)  # The release from which mmcv-full is called mmcv.


def installed(name: str) -> Fact:
    return Fact("version", f"The installed {name}", lambda s: s.facts.packages.get(name))


def facts_of(name: str) -> dict[str, Fact]:
    word = name.replace("-", "_")
    return {
        word: installed(name),
        f"matching_{word}": Fact("version", f"The {name} made for the installed torch", lambda s: matching(s, name)),
        f"wrong_{word}": Fact("flag", f"The installed {name} is of another series", lambda s: _is_wrong(s, name)),
        f"{word}_command": Fact("text", f"The command for the right {name}", lambda s: companion_command(s, name)),
    }


def matching(s: Situation, name: str | None) -> str | None:
    """A vendor's build of a release, such as AMD's, pairs as the release does."""
    release = s.machine.installed_release
    torch = release.torch if release else _VENDOR_BUILD.match(s.facts.torch or "") and s.facts.torch
    return _plainly(made_for(name or "", "torch", torch)) if torch else None


def companion_command(s: Situation, name: str | None) -> str | None:
    if not (library := libraries().by_name.get(name or "")):
        return None
    # On a page of wheels, another name is another package: mmcv-full is mmcv 1.
    version = leading_number(s.facts.packages.get(library.distribution))
    aliases = (alias for alias in library.aliases if (version < _FIRST_RENAMED if version else alias in s.source.text))
    alias = next(aliases, None) if library.wheels else None
    return commands.install_companion(s.machine, library._replace(distribution=alias) if alias else library)


def _is_wrong(s: Situation, name: str) -> bool:
    right, version = leading_number(matching(s, name), 2), s.facts.packages.get(name)
    return bool(right and version and not is_within(version, SpecifierSet(f"=={right}.*")))


def _plainly(versions: SpecifierSet | None) -> str | None:
    return str(versions).removeprefix("==").removesuffix(".*") if versions else None
