"""Facts about a release that an installer could not find, and the nearest one that it can."""

from packaging.requirements import Requirement
from packaging.version import Version

from bot.compat import commands
from bot.compat.requirements import releases_in_any_variant, releases_meeting
from bot.compat.solver import Choice
from bot.compat.tables import Release
from bot.compat.versions import Number, leading_number
from bot.facts.builds import python_range
from bot.facts.clashes import unavailable
from bot.facts.demands import working_python
from bot.facts.installing import installer_output
from bot.facts.situation import Fact, Situation, once, stated
from bot.facts.wheels import last_wheel_python
from bot.report.installers import Demand

_FIRST_WITH_WHEELS = Version("0.3")
_PYTHONS_BY_SUPPORT = ("3.12", "3.11", "3.10", "3.13", "3.9")  # By how many packages have wheels for them.
_WEB_UI_PYTHON = Number.parse("3.10")  # The only one that their launchers accept without a warning.


def refused(s: Situation) -> str | None:
    return str(demand) if (demand := refused_demand(s)) else None


def refused_pythons(s: Situation) -> str | None:
    return python_range(s, _meeting(s))


def python_too_old_for_it(s: Situation) -> bool:
    """An older torch is then no way out: the project asks for a later one."""
    spans = [span for release in _meeting(s) if (span := release.pythons.get(s.solver.platforms[-1]))]
    return bool(s.machine.python and spans and all(s.machine.python < oldest for oldest, _ in spans))


def list_starts_later(s: Situation) -> bool:
    """Old releases drop off pip's list when Python is too new for them. Some of 2017 have no wheels, and stay."""
    unmet = installer_output(s).unmet
    listed = [version for version in unmet.offered if version >= _FIRST_WITH_WHEELS] if unmet else []
    floor = unmet.demand.floor if unmet else None
    return bool(listed and floor and floor < listed[0])


def new_python(s: Situation) -> Number | str | None:
    """For a refused torch, its newest Python, but none so new that other packages lack wheels for it."""
    newest = [span[1] for release in _meeting(s) if (span := release.pythons.get(s.solver.platforms[-1]))]
    settled = _WEB_UI_PYTHON if s.shell.environment.name == "web-ui" else commands.SETTLED_PYTHON
    last_ones = filter(None, map(leading_number, (s.own("working_python"), last_wheel_python(s))))
    known = min(last_ones, default=None) or working_python(s)
    return known or (min(max(newest), settled) if newest else _named_python(s))


def _named_python(s: Situation) -> Number | str | None:
    """The last that uv lists a wheel for, or else one that pip says the release needs."""
    if not (unmet := installer_output(s).unmet):
        return None
    allowed = (python for python in _PYTHONS_BY_SUPPORT if unmet.pythons and f"{python}.9" in unmet.pythons)
    return unmet.wheels_until or next(allowed, None)


def nearest_command(s: Situation) -> str | None:
    if not (release := _nearest(s)):
        return None
    named = [name for name in commands.COMPANIONS if name in s.source.text]
    # A lock file may pin either, and then refuses a torch that comes alone.
    return commands.install_release(s.machine, release, commands.COMPANIONS if s.shell.environment.add else named)


def repin_command(s: Situation) -> str | None:
    release, file = _nearest(s), s.stated("requirements_file")
    is_pinned = "==" in (refused(s) or "")
    return commands.repin(s.machine, release, file) if release and file and is_pinned else None


def refused_build_command(s: Situation) -> str | None:
    """Only for a build that was published, and that runs on the GPU if the report names one."""
    release, variant = s.machine.release, (s.machine.wanted_torch or "").partition("+")[2]
    published = {build.variant for build in s.solver.builds_for_gpu() if build.release == release} | {"cpu"}
    return commands.install_build(s.machine, Choice(release, variant)) if release and variant in published else None


@once
def _nearest(s: Situation) -> Release | None:
    """pip's list says what this Python can install, even where the report does not say which Python it is."""
    if s.machine.python:
        nearest = s.solver.nearest_release()
        is_refused = nearest and refused(s) == f"torch=={nearest.torch}"
        return None if is_refused else nearest
    if not ((unmet := installer_output(s).unmet) and s.machine.release):
        return None
    name = unmet.demand.name
    listed = [release for version in unmet.offered for release in releases_meeting(Requirement(f"{name}=={version}"))]
    return s.solver.nearest_release(listed) if listed else None


def _meeting(s: Situation) -> list[Release]:
    return releases_in_any_variant(demand) if (demand := refused_demand(s)) else []


def refused_demand(s: Situation) -> Demand | None:
    """With a constraint in force, pip words it as a conflict."""
    output = installer_output(s)
    return output.unmet.demand if output.unmet else output.demands[0] if unavailable(s) else None


FACTS = {
    "refused": Fact("text", "The requirement that an installer could not meet, as `torchvision==0.14.1`", refused),
    "refused_pythons": Fact("text", "The Pythons that have a wheel for it, as a range", refused_pythons),
    "python_too_old_for_it": Fact("flag", "The reporter's Python is below them all", python_too_old_for_it),
    "list_starts_later": Fact("flag", "The installer offers only later releases", list_starts_later),
    "new_python": Fact("version", "`working_python`, or else a Python that has a wheel for it", new_python),
    "nearest_torch": Fact("version", "The nearest torch that installs here", lambda s: (r := _nearest(s)) and r.torch),
    "nearest_command": Fact("text", "The command that installs it, as plain pip gives it", nearest_command),
    "refused_build_command": Fact("text", "The command for a refused `+cu118` build", refused_build_command),
    "requirements_file": Fact("text", "The file that pip was installing from", stated("requirements_file")),
    "requirements_files": Fact(
        "text",
        "It and those that it may include, for a command that edits them",
        lambda s: (file := s.stated("requirements_file")) and s.shell.with_included(file),
    ),
    "repin_command": Fact("text", "The commands that move that file's pins to the nearest torch", repin_command),
}
