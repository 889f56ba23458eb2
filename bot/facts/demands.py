"""Facts about a version that the failing code demands: of a library, of Python or of torch."""

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet

from bot.compat import commands
from bot.compat.machine import Machine
from bot.compat.requirements import releases_meeting
from bot.compat.solver import Choice, Solver
from bot.compat.tables import Release, tables
from bot.compat.versions import Number, leading_number
from bot.facts.situation import Fact, Situation
from bot.facts.skew import skew
from bot.facts.wheels import last_wheel_python
from bot.report.installers import Demand
from bot.report.libraries import libraries, normalised

_OLDEST_USEFUL_PYTHON = Number.parse("3.10")


def demand(s: Situation) -> Requirement | None:
    """What a pattern's `demand` caught, with its `range`, `least` or `exactly`, as one requirement."""
    spelt = (sign + s.own(group) for group, sign in (("least", ">="), ("exactly", "==")) if s.own(group))
    bounds = next(spelt, "".join(s.own("range").split()))
    try:
        return Requirement(s.own("demand") + bounds.rstrip(".,"))
    except InvalidRequirement:
        return None


def demanded(s: Situation) -> str | None:
    """The name comes from the table, and the range from a parser, so neither is the reporter's text."""
    return libraries().installable(normalised(wanted.name)) if (wanted := demand(s)) else None


def demanded_pin(s: Situation) -> str | None:
    name, wanted = demanded(s), demand(s)
    if not (name and wanted and wanted.specifier) or s.source.is_blurred:
        return None
    extras = f"[{','.join(sorted(wanted.extras))}]" if wanted.extras else ""
    return str(Demand(name + extras, wanted.specifier if s.own("absent") else _within_its_major(wanted.specifier)))


def _within_its_major(bounds: SpecifierSet) -> SpecifierSet:
    """Code that asks for a later release than the installed one was not written for the next major one."""
    floors = [leading_number(bound.version) for bound in bounds if bound.operator.startswith(">")]
    major = floors[0][0] if len(floors) == len(bounds) == 1 and floors[0] else 0
    return bounds & f"<{major + 1}" if major else bounds


def the_demander(s: Situation) -> str:
    """One library may check versions for another, so this is the last that was being imported, if any was."""
    importing = [frame.package for frame in s.frames if frame.function == "<module>"]
    name = importing[-1] if importing else s.failure and s.failure.raised_by
    return s.named(name) if name and name != demanded(s) else "This code"


def first_release(s: Situation) -> Number | None:
    """The first series that will do, of Python or of torch."""
    found = skew(s)
    return leading_number(s.own("since") or (str(found.span.first) if found else None), 2)


def last_release(s: Situation) -> Number | None:
    found = skew(s)
    return _until(s) or leading_number(str(found.span.last) if found and found.span.end else None, 2)


def python_fits(s: Situation) -> bool:
    python = leading_number(s.captured.get("running"), 2) or s.machine.python
    since, until = leading_number(s.own("since"), 2), _until(s)
    return bool(python and (since or until) and (since or python) <= python <= (until or python))


def working_python(s: Situation) -> Number | None:
    """The nearest that will do. Going up, no lower than today's libraries ask."""
    first = first_release(s)
    return last_release(s) or leading_number(last_wheel_python(s)) or (first and max(first, _OLDEST_USEFUL_PYTHON))


def old_torch(s: Situation) -> Number | None:
    """The installed torch or, if the report does not say, the newest that it can be."""
    needed = first_release(s)
    older = [torch for torch in tables().releases if needed and torch < needed]
    return _running_torch(s) or max(older, default=None)


def torch_fits(s: Situation) -> bool:
    have, needed = _running_torch(s), first_release(s)
    return bool(have and needed and have >= needed)


def torch_move_command(s: Situation) -> str | None:
    """Move torch and its companions to the nearest release that has what the code wants."""
    if s.own("since") and (needed := first_release(s)):
        return _install_one_of(s, releases_meeting(Requirement(f"torch>={needed}")), is_upgrade=True)
    if not (found := skew(s)):
        return None
    fitting = releases_meeting(Requirement(found.history.distribution + found.bounds))
    return _install_one_of(s, fitting, is_upgrade=found.direction == "too-old")


def same_torch_command(s: Situation) -> str | None:
    release = s.machine.installed_release
    return _install_one_of(s, [release]) if release else None


def fitting_torch_command(s: Situation) -> str:
    """Named in the command, an installed torchvision holds torch at the release that it was made for."""
    may_ask = s.shell.is_posix and not s.shell.environment.add
    return s.shell.install(["torch"], [s.shell.installed_among(commands.COMPANIONS)] if may_ask else [])


def _install_one_of(s: Situation, releases: list[Release], *, is_upgrade: bool = False) -> str | None:
    """Keep the kind of build. On Windows plain pip gives the CPU's, which may not be what the reporter had."""
    if not releases or not s.machine.is_ordinary_torch:
        return None
    target = releases[0 if is_upgrade else -1].torch
    machine = s.machine if releases == [s.machine.release] else Machine(s.facts, ".".join(map(str, target[:2])))
    solver = Solver(machine, s.project.torch & SpecifierSet(f">={releases[0].torch},<={releases[-1].torch}"))
    kind = s.machine.build_kind
    may_have_gpu = s.facts.accelerator in ("nvidia", "amd", "intel") or (
        machine.platform == "windows" and not s.facts.accelerator
    )
    if kind != "cpu" and (kind or may_have_gpu):
        choice = solver.choice
        return commands.install_build(machine, choice) if choice and not choice.min_driver else None
    if not (release := solver.nearest_release()):
        return None
    if kind == "cpu" and machine.platform == "linux":
        return commands.install_build(machine, Choice(release, "cpu"))
    return commands.install_release(machine, release) if kind or machine.platform != "windows" else None


def _running_torch(s: Situation) -> Number | None:
    return leading_number(s.captured.get("running") or s.facts.torch)


def _until(s: Situation) -> Number | None:
    if (before := leading_number(s.own("before"), 2)) and before[-1]:
        return Number.parse(f"{before[0]}.{before[-1] - 1}")
    return leading_number(s.own("until"), 2)


FACTS = {
    "demanded": Fact("text", "The library that the group `demand` names, if the tables have it", demanded),
    "demanded_pin": Fact("text", "It with the group `range`, `least` or `exactly`, as a requirement", demanded_pin),
    "demanded_range": Fact(
        "text", "That range alone", lambda s: (pin := demanded_pin(s)) and pin.removeprefix(str(demanded(s)))
    ),
    "demanded_upgrade": Fact(
        "text", "The command that upgrades it", lambda s: (n := demanded(s)) and s.shell.upgrade(n)
    ),
    "the_demander": Fact("text", 'To open a sentence: the library that wants it, or else "This code"', the_demander),
    "first_release": Fact("version", "The first Python or torch that will do: `since`, or by the name", first_release),
    "last_release": Fact("version", "The last: `until`, the one below `before`, or by the missing name", last_release),
    "python_fits": Fact("flag", "The group `running`, or the report's Python, is within those two", python_fits),
    "working_python": Fact("version", "The Python to move to", working_python),
    "old_torch": Fact("version", "The reporter's torch, or else the last before that one", old_torch),
    "torch_fits": Fact("flag", "The reporter's torch is new enough", torch_fits),
    "torch_move_command": Fact("text", "The command for the nearest torch that will do", torch_move_command),
    "fitting_torch_command": Fact(
        "text", "The command for the torch of the installed companions", fitting_torch_command
    ),
    "same_torch_command": Fact("text", "The command for the torch that the report states", same_torch_command),
}
