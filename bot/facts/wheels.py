"""Facts about wheels: one that an installer refused, and one that a pinned release lacks."""

from packaging.version import Version

from bot.compat.tables import tables
from bot.compat.versions import Number
from bot.facts.installing import installer_output, is_installable, repinning
from bot.facts.situation import Fact, Situation
from bot.report.installers import SourceBuild, Wheel
from bot.report.libraries import libraries, normalised

_FIRST_WITHOUT_M = 38  # Up to Python 3.7, the ABI tag ended in m.
_LIKELY_PYTHONS = [Number.parse("3.12"), Number.parse("3.13")]
_NO_WHEEL = Wheel(None, "", "", "")


def _wheel(s: Situation) -> Wheel:
    return installer_output(s).wheel or _NO_WHEEL


def python_tag(s: Situation) -> str | None:
    return f"cp{s.machine.python}".replace(".", "") if s.machine.python else None


def wheel_python(s: Situation) -> str | None:
    wheel = _wheel(s)
    digits = wheel.python.removeprefix("cp")
    return f"{digits[0]}.{digits[1:]}" if digits.isdigit() and digits[1:] and wheel.abi != "abi3" else None


def wheel_misfit(s: Situation) -> str | None:
    wheel = _wheel(s)
    if _has_impossible_tags(wheel):
        return "tags"
    pairs = {
        "system": ((wheel.system or "").lower(), s.facts.get("os")),
        "cpu": (wheel.processor, s.facts.get("cpu")),
        "python": (wheel_python(s), str(s.machine.python or "")),
    }
    return next((part for part, (needed, present) in pairs.items() if needed and present and needed != present), None)


def fitting_wheel(s: Situation) -> str | None:
    wheel, tag = _wheel(s), python_tag(s)
    return f"{wheel.stem}-{tag}-{tag}-{wheel.platform}.whl".replace("%2B", "+") if wheel.stem and tag else None


def wheel_release(s: Situation) -> str | None:
    """A wheel that is built for a GPU stack is not the index's."""
    name, _, release = (_wheel(s).stem or "").partition("-")
    row = libraries().by_name.get(normalised(name))
    is_plain = row and not row.family and is_installable(s, row.distribution) and release.replace(".", "").isdigit()
    return f"{row.distribution}>={release}" if row and is_plain else None


def _has_impossible_tags(wheel: Wheel) -> bool:
    if not wheel.abi.startswith("cp"):
        return False
    is_past_m = wheel.abi.endswith("m") and int(wheel.python[2:]) >= _FIRST_WITHOUT_M
    return is_past_m or not wheel.abi.startswith(wheel.python)


def first_wheel(s: Situation, package: str, wanted: Version) -> Version | None:
    """The first release with wheels for the reporter's Python, by first-wheels.csv, if it is later than the
    wanted one. Where the report names no Python, it is the first likely one that the wanted release has none for.
    The table is of Linux on x86-64, and leaves out a wheel that later releases did not follow."""
    pythons = [s.machine.python] if s.machine.python else _LIKELY_PYTHONS
    firsts = map(tables().first_wheels.get(package, {}).get, pythons)
    return next((first for first in firsts if first and first > wanted), None)


def unbuilt(s: Situation) -> str | None:
    names = set(installer_output(s).unbuilt)
    return names.pop() if len(names) == 1 else None


def _old_build(s: Situation) -> SourceBuild | None:
    """A build that was only tried because the release is older than the reporter's Python."""
    build = installer_output(s).source_build
    return build if build and first_wheel(s, build.demand.name, build.release) else None


def wheel_pin(s: Situation) -> str | None:
    """The last patch of that series, which is the likeliest to have capped its own dependencies."""
    build = _old_build(s)
    if not build or not is_installable(s, build.demand.name):
        return None
    return f"{build.demand.name}~={first_wheel(s, build.demand.name, build.release)}"


def last_wheel_python(s: Situation) -> str | None:
    if not (build := _old_build(s)):
        return None
    firsts = tables().first_wheels[build.demand.name]
    return next((str(python) for python, first in reversed(firsts.items()) if first <= build.release), None)


FACTS = {
    "pip_version": Fact("text", "The command that shows the reporter's pip", lambda s: s.shell.python("-m pip -V")),
    "python_tag": Fact("text", "The reporter's Python, as cp312", python_tag),
    "wheel_python": Fact("version", "The only Python that the refused wheel is for", wheel_python),
    "wheel_system": Fact("text", "Its operating system", lambda s: _wheel(s).system),
    "wheel_cpu": Fact(("x86_64", "arm64"), "Its processor", lambda s: _wheel(s).processor),
    "wheel_misfit": Fact(("tags", "system", "cpu", "python"), "What the report shows not to fit", wheel_misfit),
    "fitting_wheel": Fact("quoted", "Its name with the tags of the reporter's Python", fitting_wheel),
    "wheel_release": Fact(
        "text", "A requirement for that release or a later, if the index has the library", wheel_release
    ),
    "unbuilt": Fact("quoted", "The package whose build failed, if only one did", unbuilt),
    "wheelless": Fact(
        "text",
        "A release that failed to build, and is older than [the first with a wheel](../rules/compat/first-wheels.csv)",
        lambda s: (build := _old_build(s)) and f"{build.demand.name} {build.release}",
    ),
    "wheelless_asker": Fact(
        "quoted", "The package that pins it, if one does", lambda s: (build := _old_build(s)) and build.demand.asker
    ),
    "last_wheel_python": Fact("version", "The newest Python that it has a wheel for", last_wheel_python),
    "wheel_pin": Fact("text", "The first series with one for the reporter's Python, as a requirement", wheel_pin),
    "wheel_pin_command": Fact(
        "text",
        "The commands that put that in the requirements file",
        lambda s: (build := _old_build(s)) and repinning(s, build.demand, wheel_pin(s)),
    ),
}
