"""The reporter's machine: the facts of a report, joined with the tables."""

import re
from functools import cached_property

from bot.compat.gpus import find_gpu, parse_capability, serves
from bot.compat.tables import Build, Gpu, Release, Toolkit, tables
from bot.compat.versions import Number, leading_number
from bot.report.facts import Facts
from bot.report.hardware import kind_of_gpu

_RELEASE = re.compile(r"[\d.]+(\.post\d+)?(\+(cpu|xpu|cu\d+|rocm[\d.]+))?")
_NIGHTLY = re.compile(r"[\d.]+dev\d{8}(\+(cpu|cu\d+|rocm[\d.]+))?")
_PIN = re.compile(r"(?<![\w-])torch==(\d+\.\d+)")


class Machine:
    def __init__(self, facts: Facts, refused_torch: str | None = None) -> None:
        """`refused_torch` is the version that an installer has just failed to find."""
        self.facts = facts
        self._refused_torch = refused_torch

    @cached_property
    def platform(self) -> str | None:
        system, cpu = self.facts.get("os"), self.facts.get("cpu")
        if system == "linux" and "arm64" in (cpu, *(gpu.cpu for gpu in self.gpus)):
            return "linux-aarch64"
        return "macos-x86_64" if (system, cpu) == ("macos", "x86_64") else system

    @property
    def driver_system(self) -> str:
        """Under WSL the Windows driver is the one that counts."""
        return "windows" if self.platform == "windows" or self.facts.get("wsl") else "linux"

    @cached_property
    def python(self) -> Number | None:
        return leading_number(self.facts.python or self.facts.environment.ships_python, 2)

    @cached_property
    def driver(self) -> Number | None:
        """The driver's version or, when only its CUDA level is known, the least that this can be."""
        if version := leading_number(self.facts.get("driver")):
            return version
        level = self.facts.get("driver_level")  # 11080 is CUDA 11.8.
        cuda = level and f"{int(level) // 1000}.{int(level) % 1000 // 10}"
        if reached := leading_number(cuda or self.facts.get("driver_cuda"), 2):
            floors = (kit.full_driver(self.driver_system) for kit in tables().toolkits.values() if kit.cuda <= reached)
            return max(floors, default=Number.parse("0"))
        return None

    @cached_property
    def gpus(self) -> list[Gpu]:
        """The NVIDIA GPUs, or nothing unless the capability of each is certain."""
        if self.has_other_hardware:
            return []
        named = [find_gpu(name) for name in self.facts.all("gpu") if kind_of_gpu(name) == "nvidia"]
        gpus = [gpu for gpu in named if gpu]
        printed = {parse_capability(text) for text in self.facts.all("capability")}
        if None in named and not printed:
            return []
        return gpus + [Gpu("GPU", number) for number in sorted(printed - {gpu.capability for gpu in gpus})]

    @cached_property
    def capabilities(self) -> list[Number]:
        return sorted({gpu.capability for gpu in self.gpus if gpu.capability})

    @cached_property
    def gpu(self) -> Gpu | None:
        """The GPU to speak of: the one that the installed torch cannot serve, if there is one."""
        code = self.torch_capabilities
        unserved = (gpu for gpu in self.gpus if code and gpu.capability and not serves(code, gpu.capability))
        return next(unserved, self.gpus[0] if self.gpus else None)

    @property
    def has_other_hardware(self) -> bool:
        """Whether NVIDIA advice is sure to be wrong."""
        return self.facts.accelerator not in ("nvidia", None)

    @property
    def is_jetson(self) -> bool:
        architectures = [arch for arch in map(tables().architectures.get, self.capabilities) if arch]
        is_named = bool(self.facts.get("jetpack")) and self.facts.get("cpu") != "x86_64"
        return any(arch.jetson for arch in architectures) if architectures else is_named

    @cached_property
    def build_kind(self) -> str | None:
        """cpu, cuda, rocm or xpu."""
        tag = re.search(r"\+(cpu|cu|rocm|xpu)", self.facts.torch or "")
        return {"cu": "cuda"}.get(tag[1], tag[1]) if tag else self.facts.get("build")

    @cached_property
    def wanted_torch(self) -> str | None:
        """The torch to stay close to: the one being installed, the one that is there, or one asked for before."""
        return self._refused_torch or self.facts.torch or self.facts.get("requested_torch")

    @cached_property
    def release(self) -> Release | None:
        """The release of `wanted_torch`. A typed 2.5 means the last 2.5.x."""
        if not (version := leading_number(self.wanted_torch)) or not self.is_ordinary_torch:
            return None
        matches = [release for torch, release in tables().releases.items() if torch[: len(version)] == version]
        return matches[-1] if matches else None

    @property
    def is_ordinary_torch(self) -> bool:
        """False for a nightly, a source or vendor build, or a release newer than the tables."""
        if not (version := leading_number(self.wanted_torch)):
            return True
        return bool(_RELEASE.fullmatch(self.wanted_torch or "")) and version <= max(tables().releases)

    @property
    def is_past_nightly(self) -> bool:
        """Whether it is PyTorch's own nightly of a release that has since come out."""
        nightly = _NIGHTLY.fullmatch(self.wanted_torch or "")
        return bool(nightly) and leading_number(self.wanted_torch) in tables().releases

    @cached_property
    def pinned_torch(self) -> str | None:
        """For a report with no version: the one series that it pins. Its Python and its code are of that time."""
        pins = set(_PIN.findall(self.facts.openings))
        return pins.pop() if len(pins) == 1 else None

    @cached_property
    def newest_possible_torch(self) -> str | None:
        """For a report with no version: the last release with the CUDA, or the oldest and newest GPU, that it shows."""
        cuda, code = leading_number(self.facts.torch_cuda, 2), self.torch_capabilities
        torches = [
            build.release.torch
            for build in tables().builds
            if (build.toolkit.cuda == cuda if cuda else _ends(build.capabilities) == _ends(code))
        ]
        return str(max(torches)) if torches else None

    @property
    def installed_release(self) -> Release | None:
        """`release`, unless the report only asks for a torch and shows none."""
        return self.release if self.facts.torch else None

    @cached_property
    def build(self) -> Build | None:
        """The CUDA wheel that is installed."""
        if not self.facts.torch or self._refused_torch or self.facts.get("installer") == "conda":
            return None
        installed = self.release, self.platform, leading_number(self.facts.torch_cuda, 2)
        return next((b for b in tables().builds if (b.release, b.platform, b.toolkit.cuda) == installed), None)

    @property
    def variant(self) -> str | None:
        """The installed wheel's index, as cu124."""
        tag = (self.facts.torch or "").partition("+")[2]
        return (tag if self.is_ordinary_torch else None) or (self.build.variant if self.build else None)

    @cached_property
    def torch_capabilities(self) -> tuple[Number, ...]:
        """What the installed torch has machine code for. A list printed in the report outranks the tables."""
        printed = re.findall(r"(?:sm_|^)(\d\d?\.?\d)", "\n".join(self.facts.all("archs")), re.MULTILINE)
        return tuple(sorted(set(map(parse_capability, printed)))) or (self.build.capabilities if self.build else ())

    @property
    def gpu_fit(self) -> str | None:
        """How the GPU stands to the installed torch: supported, too-new or too-old."""
        toolkit = tables().toolkit(self.facts.torch_cuda)
        # Of a nightly or a source build, only what its CUDA cannot have built is certain.
        code = self.torch_capabilities or (toolkit.capabilities if toolkit else ())
        if not (self.gpu and self.gpu.capability and code) or self.is_jetson:
            return None
        if serves(code, self.gpu.capability):
            return "supported" if self.torch_capabilities else None
        return "too-old" if self.gpu.capability < code[0] else "too-new"

    @property
    def toolkit(self) -> Toolkit | None:
        """The local nvcc."""
        return tables().toolkit(self.facts.get("toolkit"))


def _ends(code: tuple[Number, ...]) -> tuple[Number, ...]:
    return code[:1] + code[-1:]
