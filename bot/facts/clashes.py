"""Facts about the requirements that pip, uv or Poetry could not meet together."""

from itertools import combinations

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from bot.compat.requirements import made_for, needed_by
from bot.facts.imports import is_project
from bot.facts.installing import installer_output, is_installable, repinning
from bot.facts.situation import Fact, Situation, once
from bot.report.installers import Demand, read_demand
from bot.report.libraries import normalised


def _overlap(one: SpecifierSet, other: SpecifierSet) -> bool:
    """Two ranges that overlap do so at one of their bounds, or just above it, or at the very start."""
    both = one & other
    bounds = [bound.version.removesuffix(".*") for bound in both]
    above = [f"{bound}.0.0.1" for bound in bounds if bound.replace(".", "").isdigit()]
    return any(both.contains(version, prereleases=True) for version in ["0", *bounds, *above])


@once
def _clash(s: Situation) -> tuple[Demand, Demand] | None:
    """Two demands that no release meets, the reporter's own first. Two releases of one asker are only alternatives."""
    clashes = [
        (other, one) if one.asker and not other.asker else (one, other)
        for one, other in combinations(installer_output(s).demands, 2)
        if one.name == other.name
        and (not one.asker or one.asking_package != other.asking_package)
        and not _overlap(one.range, other.range)
    ]
    return min(clashes, key=lambda pair: bool(pair[0].asker), default=None)


def unavailable(s: Situation) -> str | None:
    """pip also calls it a conflict when all agree on a package that it cannot find."""
    demands = installer_output(s).demands
    is_agreed = len(demands) > 1 and len({demand.name for demand in demands}) == 1 and not _clash(s)
    return demands[0].name if is_agreed else None


def _better_pin(s: Situation) -> Demand | None:
    """A companion moves to the torch that was asked for. Any other pin moves to what its dependant needs."""
    clash = _clash(s)
    if not clash or clash[0].asker or not clash[1].asker or not is_installable(s, clash[0].name):
        return None
    own, other = clash
    if own.name != "torch":
        undeclared = needed_by(other.asking_package, str(other.asker).partition(" ")[2], own.name, s.machine.platform)
        return own._replace(range=other.range & undeclared if undeclared else other.range)
    exact = next((bound.version for bound in own.range if bound.operator == "=="), None)
    versions = made_for(other.asking_package, "torch", exact) if exact else None
    return Demand(other.asking_package, versions) if versions else None


def better_pins(s: Situation) -> str | None:
    """A build with a tag such as +cu118 needs an index, which the error does not show."""
    clash, pin = _clash(s), _better_pin(s)
    if not clash or not pin:
        return None
    own, other = clash
    asker = str(other.asker).replace(" ", "==") if is_installable(s, other.asking_package) else ""
    pins = f"{own if pin.name != own.name else asker} {pin}".lstrip()
    return None if "+" in pins else pins


def better_pin_command(s: Situation) -> str | None:
    pin = _better_pin(s)
    return repinning(s, pin, str(pin)) if pin and better_pins(s) else None


def _held_back(s: Situation) -> Demand | None:
    """Of two packages that disagree, the one that wants the earlier releases, as a requirement for a later one."""
    clash = _clash(s)
    if not clash or not all(demand.asker for demand in clash):
        return None
    name, _, release = str(min(clash, key=lambda demand: demand.floor or Version("0")).asker).partition(" ")
    is_indirect = any(demand.asker and demand.name == normalised(name) for demand in installer_output(s).collected)
    return read_demand(f"{name}>{release}") if release[:1].isdigit() and not ("+" in release or is_indirect) else None


def moving_on_command(s: Situation) -> str | None:
    """Any name will do in a requirements file, as only a line that is there changes."""
    later = None if s.source.is_blurred else _held_back(s)
    if later and s.shell.environment.add:  # This rewrites the project's own line, but would also add any name.
        return s.shell.install([str(later)]) if is_installable(s, later.name) else None
    return repinning(s, later, str(later)) if later else None


FACTS = {
    "clashing": Fact("quoted", "The package that is wanted at two versions", lambda s: (c := _clash(s)) and c[0].name),
    "first_demand": Fact("quoted", "One requirement on it", lambda s: (c := _clash(s)) and str(c[0])),
    "first_asker": Fact("quoted", "Who has that, unless the reporter does", lambda s: (c := _clash(s)) and c[0].asker),
    "second_demand": Fact("quoted", "The other requirement", lambda s: (c := _clash(s)) and str(c[1])),
    "second_asker": Fact("quoted", "Who has that", lambda s: (c := _clash(s)) and c[1].asker),
    "unavailable": Fact("quoted", "The package of a conflict in which no two requirements disagree", unavailable),
    "own_clash": Fact(
        "flag",
        "One of the two is the project's own",
        lambda s: (c := _clash(s)) and any(is_project(s, demand.asking_package) for demand in c),
    ),
    "held_back": Fact(
        "quoted", "The one of those two that wants earlier releases", lambda s: (d := _held_back(s)) and d.name
    ),
    "moving_on_command": Fact(
        "text", "The commands that ask for a later one in the requirements file", moving_on_command
    ),
    "repinned": Fact("text", "The known library whose pin should change", lambda s: (p := _better_pin(s)) and p.name),
    "better_pin": Fact("text", "What it should be", _better_pin),
    "better_pins": Fact("text", "The same, with the package that it goes with", better_pins),
    "better_pin_command": Fact("text", "The commands that put it in the requirements file", better_pin_command),
}
