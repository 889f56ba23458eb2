"""Facts about a requirement that the index could not meet, which a rule captures as `requirement`."""

import re
import sys
from contextlib import suppress

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from bot.facts.clashes import unavailable
from bot.facts.situation import Fact, Situation
from bot.report.libraries import libraries, normalised

_REQUIREMENT = re.compile(r"(?P<name>[\w.-]*)(?:\[[^\]]*\])?(?P<range>.*)", re.DOTALL)
_LIST_CHARS = 20_000


def _parts(s: Situation) -> tuple[str, str]:
    text = s.captured.get("requirement", "").replace("\n", "").rstrip(".,") or unavailable(s) or ""
    found = _REQUIREMENT.match(text)
    return (found["name"], found["range"]) if found else ("", "")


def unfound(s: Situation) -> str:
    return normalised(_parts(s)[0])


def _wanted(s: Situation) -> Version | None:
    """The lowest version that would do, if there is one."""
    with suppress(InvalidSpecifier, InvalidVersion):
        floors = [bound.version for bound in SpecifierSet(_parts(s)[1]) if bound.operator in ("==", ">=", "~=", ">")]
        return max((Version(floor.removesuffix(".*")) for floor in floors), default=None)
    return None


def _versions(text: str) -> list[Version]:
    words = re.findall(r"(?:^|[,;])\s*(\d{1,9}(?:\.\d{1,9}){0,5}(?:\.post\d{1,9})?)(?=\s*(?:[,;]|$|Requires))", text)
    return sorted(map(Version, words))


def _offered(s: Situation) -> list[Version]:
    """The releases, without pre-releases, that pip lists after the match."""
    after = s.source.text[s.span[0] : s.span[1] + _LIST_CHARS]
    found = re.match(r"[^\n]{0,400}?\(from versions: ([^)]*)\)", after)
    return _versions(found[1]) if found else []


def _pythons_needed(s: Situation) -> str | None:
    """pip lists the releases that it passed over for their Python, those of other packages too."""
    before = s.source.text[max(0, s.span[0] - _LIST_CHARS) : s.span[0]]
    wanted = _wanted(s)
    entry = rf"[:;] {re.escape(str(wanted))}(?:\.0)* Requires-Python ([\d<>=!~.,* ]{{3,60}})"
    found = re.search(entry, before) if wanted else None
    return found[1].strip() if found else None


def pin_stands(s: Situation) -> str | None:
    wanted, offered = _wanted(s), _offered(s)
    if not wanted or not offered or wanted.local or wanted.is_prerelease or wanted in offered:
        return None
    return "below" if wanted < offered[0] else "above" if wanted > offered[-1] else "between"


def nearest_listed(s: Situation) -> str | None:
    """The first above the wanted one, or else the last."""
    wanted, offered = _wanted(s), _offered(s)
    return str(next((version for version in offered if version > wanted), offered[-1])) if wanted and offered else None


def real_name(s: Situation) -> str | None:
    name, known = _parts(s)[0].lower(), libraries()
    library = next((library for module, library in known.by_import.items() if module.lower() == name), None)
    return known.installable(library.distribution) if library and unfound(s) not in known.by_name else None


def stand_in(s: Situation) -> str | None:
    """Only a name from the tables: the report's own could be a stranger's."""
    is_known, nearest = libraries().installable(unfound(s)) == unfound(s), nearest_listed(s)
    return f"{unfound(s)}=={nearest}" if is_known and nearest and s.source.kind != "image" else real_name(s)


def stand_in_command(s: Situation) -> str | None:
    """A pin that some dependency holds cannot be changed in the reporter's file."""
    is_a_dependencys = re.search(r"\(from (?!versions:|-r )", s.source.line(*s.span))
    requirement = None if is_a_dependencys else stand_in(s)
    return requirement and s.shell.replace_requirement(s.stated("requirements_file"), _parts(s)[0], requirement)


FACTS = {
    "pip_install": Fact("text", "How an install starts for the reporter's Python", lambda s: s.shell.install([])),
    "unfound": Fact("quoted", "The package of the rule's `requirement`", unfound),
    "real_name": Fact("text", "The distribution, if that is only its import name", real_name),
    "in_standard_library": Fact("flag", "It is a part of Python", lambda s: _parts(s)[0] in sys.stdlib_module_names),
    "pin_stands": Fact(("below", "between", "above"), "Where its version is, among those that pip lists", pin_stands),
    "nearest_listed": Fact("version", "The next of those, or else the last", nearest_listed),
    "stand_in": Fact("text", "What to ask for instead, if the tables know the package", stand_in),
    "stand_in_command": Fact("text", "The commands that put that in the requirements file", stand_in_command),
    "pin_pythons": Fact("quoted", "The Pythons that pip says its version needs", _pythons_needed),
}
