"""The commands that install a torch build, and the packages that are tied to it."""

from collections.abc import Container

from bot.compat.machine import Machine
from bot.compat.requirements import made_for, needed_by
from bot.compat.shell import Shell
from bot.compat.solver import Choice
from bot.compat.tables import Release, tables
from bot.compat.versions import Number, is_within
from bot.report.environment import Environment
from bot.report.libraries import Library

_INDEX = "https://download.pytorch.org/whl/"
_FIRST_TAGGED = (1, 8, 0)  # Before this, the default variant's wheels had no +cuXXX in their version.
COMPANIONS = ("torchvision", "torchaudio")
_REPLACE = ("--force-reinstall", "--no-deps")
_FULL_LIST = 6  # With fewer packages stated, a companion that is not among them may still be installed.
SETTLED_PYTHON = Number.parse("3.12")  # For a new environment: nearly every package has wheels for it.


def install_build(machine: Machine, choice: Choice) -> str:
    """Install a build with its companions, replacing what is there."""
    # pip takes torch==2.5.1 as met by 2.5.1+cpu. Only the tag, or force, makes it replace the wheel.
    tagged = choice.release.torch >= _FIRST_TAGGED and machine.platform != "linux-aarch64"
    options = [*([] if tagged else ["--force-reinstall"]), "--index-url", _INDEX + choice.variant]
    return _install(machine, choice.release, f"+{choice.variant}" if tagged else "", options, COMPANIONS)


def replacing_from(variant: str) -> list[str]:
    """The options that take one package afresh from a variant's index."""
    return [*_REPLACE, "--no-cache-dir", "--index-url", _INDEX + variant]


def install_release(machine: Machine, release: Release, companions: Container[str] = COMPANIONS) -> str:
    """Install a release as plain pip gives it."""
    return _install(machine, release, "", [], companions)


def repin(machine: Machine, release: Release, file: str) -> str | None:
    """Move the pins of a requirements file to a release, and install from it."""
    versions = {name: made_for(name, "torch", release.torch) for name in COMPANIONS} | {"torch": f"=={release.torch}"}
    edits = "; ".join(f"s/^{name} *==[^[:space:];]+/{name}{pin}/I" for name, pin in sorted(versions.items()) if pin)
    return Shell(machine.facts).edit_requirements(file, edits, _numpy_pin(machine, release))


def install_companion(machine: Machine, library: Library) -> str | None:
    """Install the build of a library that was made for the installed torch, and leave torch as it is."""
    release, variant, shell = machine.release, machine.variant, Shell(machine.facts)
    if machine.facts.get("installer") == "conda":
        return None
    if not machine.facts.torch or (not variant and "{torch}+{variant}" in (library.wheels or "") and release):
        return _beside_unknown_torch(shell, library) if shell.is_posix else None
    if not release:
        return None
    if library.wheels not in (None, "pytorch"):
        series = ".".join(map(str, release.torch[:2]))
        page = variant and str(library.wheels).format(torch=release.torch, series=series, variant=variant)
        wanted = f"{library.distribution}{made_for(library.distribution, 'torch', release.torch) or ''}"
        return page and shell.install([wanted], [*_REPLACE, "--no-index", "--find-links", page])
    if not (versions := made_for(library.distribution, "torch", release.torch)):
        return None
    pythons = needed_by(library.distribution, str(versions).lstrip("="), "python", machine.platform)
    if pythons and machine.python and not is_within(machine.python, pythons):
        return None
    # Plain pip gives a build for the CUDA of the first torch that the release serves, and only on Linux.
    first = next(r for r in tables().releases.values() if made_for(library.distribution, "torch", r.torch) == versions)
    is_linux = shell.is_posix and machine.platform in ("linux", None)
    is_plain = not variant or (variant == first.default_variant and is_linux)
    index = ["--index-url", f"{_INDEX}{variant}"] if library.wheels and not is_plain else []
    return shell.install([f"{library.distribution}{versions}"], [*_REPLACE, *index])


def _beside_unknown_torch(shell: Shell, library: Library) -> str | None:
    """The shell fills in torch's version, and the installer finds the release that goes with it."""
    name, page = library.distribution, library.wheels or ""
    if "{torch}+{variant}" in page:
        page = page.replace("{torch}+{variant}", shell.printed_by("import torch; print(torch.__version__)"))
        return shell.install([name], [*_REPLACE, "--no-index", "--find-links", page])
    if page != "pytorch":
        return None
    version = shell.printed_by("import torch; print(torch.__version__.split('+')[0])")
    if name == "torchaudio":  # It no longer declares its torch, but has never had a higher number.
        return shell.install([], [f'"{name}<={version}"', *_REPLACE])
    return shell.install([name], [f"torch=={version}"])


def _install(machine: Machine, release: Release, tag: str, options: list[str], companions: Container[str]) -> str:
    pins = _pins(machine, release, tag, companions)
    if machine.facts.get("installer") != "conda":
        return Shell(machine.facts).install(pins, options)
    # Never on top of conda's own copy of torch.
    newest = min(last for _, last in release.pythons.values())  # Where platforms differ, its companions lag.
    python = machine.python or min(newest, SETTLED_PYTHON)
    command = Shell(machine.facts, Environment("conda")).install(pins, options)
    return f"conda create -y -n torch-new python={python} pip\nconda activate torch-new\n{command}"


def _pins(machine: Machine, release: Release, tag: str, companions: Container[str]) -> list[str]:
    """`companions` are those to add when the report does not list what is installed."""
    packages = machine.facts.packages
    is_listed = len(packages) >= _FULL_LIST or any(name in packages for name in COMPANIONS)
    pins = [f"torch=={release.torch}{tag}"]
    for name in COMPANIONS:
        is_wanted = name in packages or (name in companions and not is_listed)
        if is_wanted and (versions := made_for(name, "torch", release.torch)):
            pins.append(f"{name}{versions}{tag}")
    return pins + _numpy_pin(machine, release)


def _numpy_pin(machine: Machine, release: Release) -> list[str]:
    packages = machine.facts.packages
    numpy = needed_by("torch", release.torch, "numpy", machine.platform)
    is_kept = "numpy" in packages and machine.facts.get("installer") != "conda"  # A new environment gets the newest.
    return [f"numpy{numpy}"] if numpy and not (is_kept and is_within(packages["numpy"], numpy)) else []
