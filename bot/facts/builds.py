"""Facts about the torch build that the solver chose, or why it chose none."""

from collections.abc import Iterable

from bot.compat import commands
from bot.compat.solver import Choice
from bot.compat.tables import Release, tables
from bot.compat.versions import Number, leading_number
from bot.data import common
from bot.facts.situation import Fact, Situation
from bot.report.libraries import libraries

_OBSTACLES = ("python", "glibc", "bounds")


def install_command(s: Situation) -> str | None:
    return commands.install_build(s.machine, s.solver.choice) if s.solver.choice else None


def reinstall_command(s: Situation) -> str | None:
    release, variant = s.machine.installed_release, s.machine.variant
    if not (release and variant):
        return None
    return s.shell.install([f"torch=={release.torch}"], commands.replacing_from(variant))


def _for_library(s: Situation) -> Choice | None:
    """The installed torch, as built for the CUDA that a rule calls `library_cuda`."""
    choice = s.solver.choice_for_cuda(leading_number(s.own("library_cuda")))
    return choice if choice and choice.release == s.machine.installed_release else None


def set_nvidia_path(s: Situation) -> str | None:
    folders = "import glob, nvidia; print(':'.join(glob.glob(nvidia.__path__[0] + '/*/lib')))"
    return s.shell.set_from_python("LD_LIBRARY_PATH", folders, "${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}")


def assumptions(s: Situation) -> str | None:
    """What the chosen build needs, of all that the report leaves open."""
    if not (choice := s.solver.choice):
        return None
    machine, build, needs = s.machine, choice.build, []
    if build and not machine.gpus:
        oldest, *_, newest = (tables().architectures[capability].name for capability in build.capabilities)
        needs.append(f"an NVIDIA card from {oldest} to {newest}")
    if build and not machine.driver:
        needs.append(f"driver {s.solver.driver_needed(build)[0]} or later")
    if not machine.platform and s.facts.accelerator == "amd":
        needs.append("Linux")
    if not machine.python:
        needs.append(f"Python {python_range(s, [choice.release])}")
    return " and ".join(filter(None, [", ".join(needs[:-1]), *needs[-1:]]))


def changes_torch(s: Situation) -> bool:
    return s.solver.choice is not None and s.solver.choice.release != s.machine.release


def compiled_packages(s: Situation) -> str:
    tied = {library.distribution for library in libraries().all if library.wheels} - {*commands.COMPANIONS}
    return ", ".join(sorted(s.facts.packages.keys() & {*tied, *common("installers")["built_against_torch"]}))


def already_installed(s: Situation) -> bool:
    choice = s.solver.choice
    return choice is not None and (choice.release, choice.variant) == (s.machine.release, s.machine.variant)


def no_fit(s: Situation) -> str | None:
    if s.solver.choice or not s.machine.gpus or not s.solver.applies:
        return None
    lone = "gpu" if len(s.machine.capabilities) == 1 else "mixed-gpus"
    obstacles = set(map(s.solver.obstacle, _gpu_releases(s)))
    return next((kind for kind in reversed(_OBSTACLES) if kind in obstacles), lone)


def unlisted_build(s: Situation) -> str | None:
    build = s.solver.unlisted_build() if no_fit(s) else None
    return f"{build.release.torch}+{build.variant}" if build else None


def wanted_pythons(s: Situation) -> str | None:
    return python_range(s, [s.machine.release]) if s.machine.release else None


def wanted_python(s: Situation) -> Number | None:
    span = s.machine.release and s.machine.release.pythons.get(s.solver.platforms[-1])
    return span[1] if span else None


def wanted_has_python(s: Situation) -> bool:
    release, python = s.machine.release, leading_number(s.captured.get("running"), 2) or s.machine.python
    return bool(release and python and all(release.has_wheel(platform, python) for platform in s.solver.platforms))


def wanted_obstacle(s: Situation) -> str | None:
    return s.solver.obstacle(s.machine.release) if s.machine.release else None


def last_python(s: Situation) -> Number | None:
    last = max(newest for release in tables().releases.values() for _, newest in release.pythons.values())
    return last if s.machine.python and s.machine.python > last else None


def _gpu_releases(s: Situation) -> list[Release]:
    return [build.release for build in s.solver.builds_for_gpu()] if s.solver.applies and s.machine.gpus else []


def python_range(s: Situation, releases: Iterable[Release]) -> str | None:
    return _range([end for release in releases for end in release.pythons.get(s.solver.platforms[-1], ())])


def _range(numbers: list[Number]) -> str | None:
    return f"{min(numbers)} to {max(numbers)}" if numbers else None


FACTS = {
    "install_command": Fact("text", "The command that installs the build for this machine", install_command),
    "new_torch": Fact("version", "That build's version", lambda s: (c := s.solver.choice) and c.release.torch),
    "new_cuda": Fact("version", "Its CUDA", lambda s: (c := s.solver.choice) and c.build and c.build.toolkit.cuda),
    "min_driver": Fact("version", "The driver update that it needs", lambda s: (c := s.solver.choice) and c.min_driver),
    "assumptions": Fact("text", 'What it needs that the report leaves open: "driver 570 or later"', assumptions),
    "changes_torch": Fact("flag", "It is not the version that the reporter has or asked for", changes_torch),
    "compiled_packages": Fact("text", "The installed packages that another torch would break", compiled_packages),
    "already_installed": Fact("flag", "It is the build that the reporter has", already_installed),
    "reinstall_command": Fact("text", "The command that installs the same build of torch again", reinstall_command),
    "library_torch_command": Fact(
        "text",
        "The command for the installed torch as built for the rule's `library_cuda`",
        lambda s: (c := _for_library(s)) and commands.install_build(s.machine, c),
    ),
    "set_nvidia_path": Fact("text", "A command that puts NVIDIA's wheels on the library path", set_nvidia_path),
    "missing_fact": Fact(
        ("gpu", "capability", "driver", "os", "python"), "The first that the report lacks", lambda s: s.solver.missing
    ),
    "no_fit": Fact(("gpu", "mixed-gpus", *_OBSTACLES), "Why no published build fits", no_fit),
    "unlisted_build": Fact("text", "One that fits all the same, but has no sure command here", unlisted_build),
    "gpu_torches": Fact(
        "text", "The releases that support the GPU, as a range", lambda s: _range([r.torch for r in _gpu_releases(s)])
    ),
    "gpu_pythons": Fact("text", "The Pythons that they need, as a range", lambda s: python_range(s, _gpu_releases(s))),
    "wanted_pythons": Fact("text", "The Pythons that the requested torch has wheels for", wanted_pythons),
    "wanted_python": Fact("version", "The newest of them", wanted_python),
    "wanted_has_python": Fact("flag", "The group `running`, or the report's Python, is among them", wanted_has_python),
    "wanted_obstacle": Fact(_OBSTACLES, "What keeps it off this machine", wanted_obstacle),
    "last_python": Fact("version", "The newest Python with wheels, if the reporter's is newer", last_python),
}
