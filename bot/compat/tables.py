"""Load and validate the tables in rules/compat/."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from bot.compat.versions import Number, leading_number, version_range
from bot.data import Row, read_table
from bot.paths import RULES
from bot.report.libraries import Libraries

PLATFORMS = ("linux", "linux-aarch64", "windows", "macos", "macos-x86_64")
T = TypeVar("T")


class Release(NamedTuple):
    torch: Number
    default_variant: str  # What plain pip gives on Linux.
    other_variants: dict[str, str]  # The index for an accelerator that is not NVIDIA's.
    glibc: Number
    pythons: dict[str, tuple[Number, Number]]  # Lowest and highest, by platform.

    def has_wheel(self, platform: str, python: Number | None) -> bool:
        span = self.pythons.get(platform)
        return span is not None and (python is None or span[0] <= python <= span[1])


class Toolkit(NamedTuple):
    cuda: Number
    driver_branch: Number | None
    min_driver: dict[str, Number]  # By the operating system that runs the driver.
    max_gcc: Number
    capabilities: tuple[Number, ...]

    def full_driver(self, system: str) -> Number:
        """The first driver that knows this CUDA in full, and not only by minor-version compatibility."""
        return max(self.min_driver[system], self.driver_branch or Number())


class Build(NamedTuple):
    release: Release
    platform: str
    variant: str
    toolkit: Toolkit
    capabilities: tuple[Number, ...]
    published: bool


class Architecture(NamedTuple):
    capability: Number
    name: str
    first_driver: Number | None
    last_driver: Number | None
    first_torch: Number | None
    jetson: bool


class Gpu(NamedTuple):
    name: str
    capability: Number | None
    first_driver: Number | None = None
    cpu: str = ""  # The only processor that it is sold with, if there is one.


class AmdTarget(NamedTuple):
    gfx: str
    first_torch: Number | None = None
    stand_in: str = ""  # A target whose code it runs.
    integrated: bool = False


class Engine(NamedTuple):
    name: str
    title: str
    extra: str  # The one that holds its pins, in the releases before `extra_before`.
    extra_before: str
    kernels: str  # The distribution that holds its compiled code.
    docs: str


class Dependency(NamedTuple):
    """These versions of a package need that range of another."""

    package: str
    versions: SpecifierSet
    requires: str
    range: SpecifierSet
    platform: str  # Empty for all.


class Tables:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.releases = {r.torch: r for r in sorted(self._read("releases", _release), key=lambda r: r.torch)}
        self.toolkits = {kit.cuda: kit for kit in sorted(self._read("toolkits", _toolkit), key=lambda k: k.cuda)}
        self.architectures = {arch.capability: arch for arch in self._read("architectures", _architecture)}
        self.gpus = self._read("gpus", self._gpu)
        self._amd_targets = {target.gfx: target for target in self._read("rocm", _amd_target)}
        self.engines = self._read("engines", lambda row: Engine(*(row[column] for column in Engine._fields)))
        self.first_bitsandbytes = dict(
            self._read("bitsandbytes", lambda row: (Number.parse(row["cuda"]), Number.parse(row["first_release"])))
        )
        self._libraries = Libraries(folder.parent / "libraries.csv").by_name
        self.first_wheels = dict(read_table(folder / "first-wheels.csv", _first_wheels))
        self.requirements = self._read("requirements", self._requirement)
        self.builds = [build for builds in self._read("builds", self._builds) for build in builds]

    def toolkit(self, version: str | None) -> Toolkit | None:
        return self.toolkits.get(leading_number(version, 2) or Number())

    def amd_target(self, gfx: str) -> AmdTarget:
        return self._amd_targets.get(gfx, AmdTarget(gfx))

    def _read(self, name: str, parse: Callable[[Row], T]) -> list[T]:
        return read_table(self._folder / f"{name}.csv", parse)

    def _requirement(self, row: Row) -> Dependency:
        for name in (row["package"], row["requires"]):
            if name not in self._libraries and name != "python":
                raise ValueError(f"{name} is not in libraries.csv")
        versions, needed = version_range(row["versions"]), version_range(row["range"])
        return Dependency(row["package"], versions, row["requires"], needed, row["platform"] and _platform(row))

    def _gpu(self, row: Row) -> Gpu:
        capability = row["capability"] and _listed(row["capability"], self.architectures, "architectures")
        return Gpu(
            row["name"], capability.capability if capability else None, _optional(row["first_driver"]), row["cpu"]
        )

    def _builds(self, row: Row) -> list[Build]:
        digits = row["variant"].removeprefix("cu")
        toolkit = _listed(f"{digits[:-1]}.{digits[-1:]}", self.toolkits, "toolkits")
        shared = (
            _platform(row),
            row["variant"],
            toolkit,
            _numbers(row["capabilities"]),
            _yes(row["published"]),
        )
        return [Build(_listed(torch, self.releases, "releases"), *shared) for torch in row["torch"].split()]


@cache
def tables() -> Tables:
    return Tables(RULES / "compat")


def _release(row: Row) -> Release:
    others = {"amd": row["rocm"] and f"rocm{Number.parse(row['rocm'])}", "intel": "xpu" if _yes(row["xpu"]) else ""}
    return Release(
        Number.parse(row["torch"]),
        row["default_variant"],
        {accelerator: variant for accelerator, variant in others.items() if variant},
        Number.parse(row["glibc"]),
        {platform: _span(row[platform]) for platform in PLATFORMS if row[platform]},
    )


def _toolkit(row: Row) -> Toolkit:
    return Toolkit(
        Number.parse(row["cuda"]),
        _optional(row["driver_branch"]),
        {system: Number.parse(row[f"min_driver_{system}"]) for system in ("linux", "windows")},
        Number.parse(row["max_gcc"]),
        _numbers(row["capabilities"]),
    )


def _architecture(row: Row) -> Architecture:
    return Architecture(
        Number.parse(row["capability"]),
        row["name"],
        _optional(row["first_driver"]),
        _optional(row["last_driver"]),
        _optional(row["first_torch"]),
        _yes(row["jetson"]),
    )


def _amd_target(row: Row) -> AmdTarget:
    return AmdTarget(row["gfx"], _optional(row["first_torch"]), row["stand_in"], _yes(row["integrated"]))


def _first_wheels(row: Row) -> tuple[str, dict[Number, Version]]:
    package = row.pop("package")
    return package, {Number.parse(python): Version(first) for python, first in row.items() if first}


def _platform(row: Row) -> str:
    if row["platform"] not in PLATFORMS:
        raise ValueError(f"the platform must be one of {', '.join(PLATFORMS)}")
    return row["platform"]


def _listed(text: str, table: dict[Number, T], name: str) -> T:
    if Number.parse(text) not in table:
        raise ValueError(f"{text} is not in {name}.csv")
    return table[Number.parse(text)]


def _optional(text: str) -> Number | None:
    return Number.parse(text) if text else None


def _numbers(text: str) -> tuple[Number, ...]:
    return tuple(sorted(map(Number.parse, text.split(" "))))


def _span(text: str) -> tuple[Number, Number]:
    lowest, _, highest = text.partition("-")
    return Number.parse(lowest), Number.parse(highest or lowest)


def _yes(text: str) -> bool:
    if text.lower() not in ("yes", "no"):
        raise ValueError(f"{text!r} must be yes or no")
    return text.lower() == "yes"
