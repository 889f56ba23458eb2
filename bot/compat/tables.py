"""Load and validate the tables in rules/compat/."""

import csv
import io
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

from bot.errors import TriageError
from bot.paths import RULES

PLATFORMS = ("linux", "linux-aarch64", "windows", "macos", "macos-x86_64")
Row = dict[str, str]
T = TypeVar("T")


class Number(tuple[int, ...]):
    """A dotted number, compared part by part: 12.0 is above 9.0, and 2.10 above 2.9."""

    @classmethod
    def parse(cls, text: str) -> Self:
        if not re.fullmatch(r"\d+(\.\d+)*", text):
            raise ValueError(f"{text!r} is not a version number")
        number = cls(map(int, text.split(".")))
        number._text = text
        return number

    _text: str  # Drivers have leading zeros, as in 450.80.02.

    def __str__(self) -> str:
        return self._text


def leading_number(text: str | None, parts: int = 3) -> Number | None:
    """The first parts of a version such as 2.5.1+cu124."""
    match = re.match(rf"\d+(\.\d+){{0,{parts - 1}}}", text or "")
    return Number.parse(match[0]) if match else None


class Release(NamedTuple):
    torch: Number
    companions: dict[str, str]
    default_variant: str
    glibc: Number
    pythons: dict[str, tuple[Number, Number]]  # Lowest and highest, by platform.

    def has_wheel(self, platform: str, python: Number) -> bool:
        span = self.pythons.get(platform)
        return span is not None and span[0] <= python <= span[1]


class Toolkit(NamedTuple):
    cuda: Number
    driver_branch: Number | None
    min_driver: dict[str, Number]  # By the operating system that runs the driver.
    max_gcc: Number
    capabilities: tuple[Number, ...]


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


class Tables:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.releases = {r.torch: r for r in sorted(self._read("releases", _release), key=lambda r: r.torch)}
        self.toolkits = {kit.cuda: kit for kit in sorted(self._read("toolkits", _toolkit), key=lambda k: k.cuda)}
        self.architectures = {arch.capability: arch for arch in self._read("architectures", _architecture)}
        self.gpus = self._read("gpus", self._gpu)
        self.builds = [build for builds in self._read("builds", self._builds) for build in builds]

    def toolkit(self, version: str | None) -> Toolkit | None:
        return self.toolkits.get(leading_number(version, 2) or Number())

    def _read(self, name: str, parse: Callable[[Row], T]) -> list[T]:
        path = self._folder / f"{name}.csv"
        reader = csv.DictReader(io.StringIO(path.read_text("utf-8-sig", "replace")), restkey="", restval="")
        rows = []
        for row in reader:
            try:
                if "" in row:
                    raise ValueError("more cells than columns")
                if any(row.values()):
                    rows.append(parse({column: cell.strip() for column, cell in row.items()}))
            except KeyError as error:
                raise TriageError(f"{path}:{reader.line_num}: no column {error} (use commas)") from None
            except ValueError as error:
                raise TriageError(f"{path}:{reader.line_num}: {error}") from None
        return rows

    def _gpu(self, row: Row) -> Gpu:
        capability = row["capability"] and _listed(row["capability"], self.architectures, "architectures")
        return Gpu(row["name"], capability.capability if capability else None, _optional(row["first_driver"]))

    def _builds(self, row: Row) -> list[Build]:
        if row["platform"] not in PLATFORMS:
            raise ValueError(f"the platform must be one of {', '.join(PLATFORMS)}")
        digits = row["variant"].removeprefix("cu")
        toolkit = _listed(f"{digits[:-1]}.{digits[-1:]}", self.toolkits, "toolkits")
        shared = (
            row["platform"],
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
    names = ("torchvision", "torchaudio", "torchtext", "torchcodec", "triton")
    return Release(
        Number.parse(row["torch"]),
        {name: str(Number.parse(row[name])) for name in names if row[name]},
        row["default_variant"],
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
