"""What to build an extension with: the architecture list and the CMake flags."""

import re
from collections.abc import Iterable

from bot.compat.gpus import parse_capability
from bot.compat.machine import Machine
from bot.compat.tables import tables
from bot.compat.versions import Number, leading_number

_COMMON = tuple(map(Number.parse, ("7.5", "8.0", "8.6", "9.0")))  # Turing to Hopper. PTX reaches later cards.


def arch_list(machine: Machine, capabilities: Iterable[Number], assumed_cuda: Number | None = None) -> str | None:
    """A TORCH_CUDA_ARCH_LIST that covers some GPUs and holds only what this nvcc and torch accept."""
    torch = leading_number(machine.facts.torch)
    toolkit = tables().toolkits[assumed_cuda] if assumed_cuda else machine.toolkit
    accepted = [
        arch.capability
        for arch in tables().architectures.values()
        if (not toolkit or arch.capability in toolkit.capabilities)
        and not (torch and arch.first_torch and torch < arch.first_torch)
        and (not arch.jetson or arch.capability in machine.capabilities)
    ]
    # A GPU newer than the tools is reached through the PTX of the highest entry.
    entries = {max((a for a in accepted if a <= gpu), default=None) for gpu in capabilities}
    return _with_ptx([entry for entry in entries if entry]) if entries and None not in entries else None


def common_arch_list(machine: Machine, dropped_after: Number | None) -> str | None:
    """Without a GPU's name: the reporter's list, less what the next toolkit has dropped, or else the usual cards."""
    later = (kit.capabilities for cuda, kit in tables().toolkits.items() if dropped_after and cuda > dropped_after)
    oldest = min(next(later, ()), default=None)
    own = capabilities_in(" ".join(machine.facts.all("arch_setting")))
    usual = _COMMON if machine.toolkit or machine.release else _COMMON[:-1]  # Hopper needs CUDA 11.8.
    return arch_list(machine, [entry for entry in own if oldest and entry >= oldest] or usual)


def capabilities_in(text: str) -> list[Number]:
    """Those that a list names, however it spells them."""
    named = map(parse_capability, re.findall(r"\d\d?\.\d|\d{2,3}", text))
    return [capability for capability in named if capability in tables().architectures]


def corrected_arch_list(machine: Machine) -> str | None:
    """The report's own list with +PTX moved to its highest entry, when it is only on a lower one."""
    flawed = []
    for setting in machine.facts.all("arch_setting"):
        entries = {Number.parse(n): ptx for n, ptx in re.findall(r"(?i)(\d+\.\d)[af]?(\+PTX)?", setting)}
        if any(entries.values()) and not entries[max(entries)]:
            flawed.append(sorted(entries, reverse=True))
    return _with_ptx(max(flawed)) if flawed else None


def cmake_arch_flags(machine: Machine) -> str | None:
    """The CUDA_ARCH_NAME that fits the GPU, or Manual when the script does not know that name."""
    if not machine.capabilities:
        return None
    names = {arch.name for arch in map(tables().architectures.get, machine.capabilities) if arch}
    offered = machine.facts.get("cmake_arch_names")
    if len(names) == 1 and (name := names.pop()) in (offered or name):
        return f"-DCUDA_ARCH_NAME={name}"
    numbers = " ".join(f"{major}{minor}" for major, minor in machine.capabilities)
    return f'-DCUDA_ARCH_NAME=Manual -DCUDA_ARCH_BIN="{numbers}"'


def _with_ptx(entries: list[Number]) -> str:
    return ";".join(map(str, sorted(entries))) + "+PTX"
