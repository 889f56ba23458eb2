"""Facts about a requirement that the index could not meet."""

import sys

from packaging.version import Version

from bot.data import common
from bot.facts.clashes import unavailable
from bot.facts.installing import installer_output, is_installable, repeatable, repinning
from bot.facts.situation import Fact, Situation, once
from bot.facts.wheels import first_wheel
from bot.report.installers import Demand, Unmet, read_demand
from bot.report.libraries import libraries, normalised


@once
def _unmet(s: Situation) -> Unmet | None:
    """A rule for another tool's words captures the requirement itself."""
    printed = installer_output(s).unmet
    named = read_demand(s.own("requirement").replace("\n", "") or (not printed and unavailable(s)) or "")
    return Unmet(named) if named and not (printed and printed.demand.name == named.name) else printed


def _demand(s: Situation) -> Demand | None:
    return unmet.demand if (unmet := _unmet(s)) else None


def unfound(s: Situation) -> str:
    return demand.name if (demand := _demand(s)) else ""


def pin_stands(s: Situation) -> str | None:
    unmet = _unmet(s)
    if not unmet or not unmet.offered or not (wanted := unmet.demand.floor):
        return None
    if wanted.local or wanted in unmet.offered:
        return None
    stands = "below" if wanted < unmet.offered[0] else "above" if wanted > unmet.offered[-1] else "between"
    return stands if stands == "between" or not wanted.is_prerelease else None  # pip may not list pre-releases.


def nearest_listed(s: Situation) -> Version | None:
    """The first above the wanted one, or else the last. pip also lists releases that it would have to build,
    and ones that do not import beside the NumPy that it would bring."""
    unmet = _unmet(s)
    if not unmet or not unmet.offered or not (wanted := unmet.demand.floor):
        return None
    name = unmet.demand.name
    least = max(
        first_wheel(s, name, wanted) or wanted, Version(common("installers")["first_for_numpy_two"].get(name, "0"))
    )
    return next((version for version in unmet.offered if version >= least and version != wanted), unmet.offered[-1])


def nearest_breaks(s: Situation) -> bool:
    nearest, demand = nearest_listed(s), _demand(s)
    return bool(nearest and demand and demand.floor and nearest.major != demand.floor.major)


def real_name(s: Situation) -> str | None:
    name, known = unfound(s), libraries()
    library = next((library for module, library in known.by_import.items() if normalised(module) == name), None)
    return known.installable(library.distribution) if library and name not in known.by_name else None


def stand_in(s: Situation) -> str | None:
    name, nearest = unfound(s), nearest_listed(s)
    if nearest and is_installable(s, name):
        return f"{name}=={nearest}"
    return real_name(s) or common("installers")["stand_ins"].get(name)


def stand_in_command(s: Situation) -> str | None:
    return repinning(s, demand, stand_in(s)) if (demand := _demand(s)) else None


def sole_request(s: Situation) -> Demand | None:
    own = {demand for demand in installer_output(s).collected if not demand.asker}
    return repeatable(s, own.pop()) if len(own) == 1 else None


def in_standard_library(s: Situation) -> bool:
    return bool((demand := _demand(s)) and demand.spelling in sys.stdlib_module_names)


FACTS = {
    "pip_install": Fact("text", "How an install starts for the reporter's Python", lambda s: s.shell.install([])),
    "sole_request": Fact("text", "The one known library that pip was asked for, with its versions", sole_request),
    "unfound": Fact("quoted", "The package that was not found, or that of the rule's `requirement`", unfound),
    "unfound_pin": Fact("quoted", "The same, with its versions", _demand),
    "unfound_asker": Fact("quoted", "The package that needs it, if one does", lambda s: (d := _demand(s)) and d.asker),
    "real_name": Fact("text", "The distribution, if that is only its import name", real_name),
    "in_standard_library": Fact("flag", "It is a part of Python", in_standard_library),
    "pin_stands": Fact(("below", "between", "above"), "Where its version is, among those that pip lists", pin_stands),
    "nearest_listed": Fact("version", "The next of those that needs no build, or else the last", nearest_listed),
    "nearest_breaks": Fact("flag", "That is of another major version", nearest_breaks),
    "stand_in": Fact("text", "What to ask for instead, if the tables know the package", stand_in),
    "stand_in_command": Fact("text", "The commands that put that in the requirements file", stand_in_command),
    "pin_pythons": Fact(
        "quoted", "The Pythons that pip says its version needs", lambda s: (u := _unmet(s)) and u.pythons
    ),
    "wheels_until": Fact(
        "version", "The newest Python that uv says it has a wheel for", lambda s: (u := _unmet(s)) and u.wheels_until
    ),
}
