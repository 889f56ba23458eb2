"""The commands that install a torch build, and the packages that are tied to it."""

from bot.compat.machine import Machine
from bot.compat.requirements import made_for, needed_by
from bot.compat.shell import Shell
from bot.compat.solver import Choice
from bot.compat.tables import Release
from bot.compat.versions import is_within
from bot.report.environment import Environment
from bot.report.libraries import Library

_INDEX = "https://download.pytorch.org/whl/"
_FIRST_TAGGED = (1, 8, 0)  # Before this, the default variant's wheels had no +cuXXX in their version.
_COMPANIONS = ("torchvision", "torchaudio")
_FULL_LIST = 6  # With fewer packages stated, a companion that is not among them may still be installed.
_NEW_ENVIRONMENT_PYTHON = (3, 12)


def install_build(machine: Machine, choice: Choice) -> str:
    """Install a build with its companions, replacing what is there."""
    # pip takes torch==2.5.1 as met by 2.5.1+cpu. Only the tag, or force, makes it replace the wheel.
    tagged = choice.release.torch >= _FIRST_TAGGED and machine.platform != "linux-aarch64"
    options = [*([] if tagged else ["--force-reinstall"]), "--index-url", _INDEX + choice.variant]
    return _install(machine, choice.release, f"+{choice.variant}" if tagged else "", options)


def install_release(machine: Machine, release: Release) -> str:
    """Install a release as plain pip gives it."""
    return _install(machine, release, "", [])


def install_companion(machine: Machine, library: Library) -> str | None:
    """Install the build of a library that was made for the installed torch, and leave torch as it is."""
    release, variant, shell = machine.release, machine.variant, Shell(machine.facts)
    if not release or not machine.facts.torch or machine.facts.get("installer") == "conda":
        return None
    options = ["--force-reinstall", "--no-deps"]
    if library.wheels not in (None, "pytorch"):
        series = ".".join(map(str, release.torch[:2]))
        page = variant and str(library.wheels).format(torch=release.torch, series=series, variant=variant)
        return page and shell.install([library.distribution], [*options, "--no-index", "--find-links", page])
    if not (versions := made_for(library.distribution, "torch", release.torch)):
        return None
    is_plain = not variant or (variant == release.default_variant and machine.platform == "linux")
    index = ["--index-url", f"{_INDEX}{variant}"] if library.wheels and not is_plain else []
    return shell.install([f"{library.distribution}{versions}"], [*options, *index])


def _install(machine: Machine, release: Release, tag: str, options: list[str]) -> str:
    pins = _pins(machine, release, tag)
    if machine.facts.get("installer") != "conda":
        return Shell(machine.facts).install(pins, options)
    # Never on top of conda's own copy of torch.
    newest = release.pythons[machine.platform or "linux"][1]
    python = machine.python or ".".join(map(str, min(newest, _NEW_ENVIRONMENT_PYTHON)))
    command = Shell(machine.facts, Environment("conda")).install(pins, options)
    return f"conda create -y -n torch-new python={python} pip\nconda activate torch-new\n{command}"


def _pins(machine: Machine, release: Release, tag: str) -> list[str]:
    packages = machine.facts.packages
    is_listed = len(packages) >= _FULL_LIST or any(name in packages for name in _COMPANIONS)
    pins = [f"torch=={release.torch}{tag}"]
    for name in _COMPANIONS:
        if (name in packages or not is_listed) and (versions := made_for(name, "torch", release.torch)):
            pins.append(f"{name}{versions}{tag}")
    numpy = needed_by("torch", release.torch, "numpy", machine.platform)
    is_kept = "numpy" in packages and machine.facts.get("installer") != "conda"  # A new environment gets the newest.
    if numpy and not (is_kept and is_within(packages["numpy"], numpy)):
        pins.append(f"numpy{numpy}")
    return pins
