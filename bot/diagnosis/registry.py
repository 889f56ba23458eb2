"""Every name that a rule may compare in `when` and `never`, or insert in a fix as {name}.

A value is None when it is unknown. Each is built from the tables or from a strict pattern, never from
free text, so it is safe to put in a comment.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from bot.compat import commands, toolchain
from bot.compat.tables import leading_number
from bot.diagnosis import derived
from bot.diagnosis.case import Case

Compute = Callable[[Case], object]


class Value(NamedTuple):
    kind: Literal["version", "text", "flag"] | tuple[str, ...]  # A tuple lists the possible words.
    meaning: str
    compute: Compute


def value(case: Case, name: str) -> str | None:
    found = REGISTRY[name].compute(case)
    return ("true" if found is True else str(found)) if found else None


def _stated(fact: str) -> Compute:
    return lambda case: case.report.facts.get(fact)


def _companion(name: str) -> Compute:
    return lambda case: commands.companion(case.machine, name)


def _companion_command(name: str) -> Compute:
    return lambda case: commands.install_companion(case.machine, name)


_FITS = ("supported", "too-new", "too-old")
_OBSTACLES = ("python", "glibc", "bounds")
_NEEDED = ("gpu", "capability", "driver", "os", "python")

REGISTRY: dict[str, Value] = {
    # What the report states.
    "torch": Value("version", "The installed torch", lambda c: c.report.facts.torch),
    "requested_torch": Value("version", "The torch that an installer was asked for", _stated("requested_torch")),
    "torch_cuda": Value("version", "The CUDA that torch was built with", lambda c: c.report.facts.torch_cuda),
    "toolkit": Value("version", "The local nvcc", lambda c: leading_number(c.report.facts.get("toolkit"), 2)),
    "driver": Value("version", "The NVIDIA driver", _stated("driver")),
    "python": Value("version", "Python, as 3.12", lambda c: c.machine.python),
    "glibc": Value("version", "The system's C library", _stated("glibc")),
    "numpy": Value("version", "The installed NumPy", _stated("numpy")),
    "torchvision": Value("version", "The installed torchvision", _stated("torchvision")),
    "torchcodec": Value("version", "The installed torchcodec", _stated("torchcodec")),
    "os": Value(("linux", "windows", "macos"), "The operating system; WSL is linux", _stated("os")),
    "build": Value(("cpu", "cuda", "rocm"), "What torch was built for", lambda c: c.machine.build_kind),
    "installer": Value(("conda", "pip"), "What installed torch", _stated("installer")),
    "gpu_vendor": Value(("nvidia", "amd"), "Who made the GPU", lambda c: c.machine.gpu_vendor),
    "gpu": Value("text", "The NVIDIA GPU's name", derived.gpu),
    "capability": Value("version", "Its compute capability", derived.capability),
    "gpu_sm": Value("text", "The same, as sm_86", derived.gpu_sm),
    "gfx": Value("text", "The AMD GPU's target, as gfx1031", derived.gfx),
    "about_torch": Value("flag", "The report names torch or a library built on it", lambda c: c.is_about_torch),
    "jetson": Value("flag", "The GPU is a Jetson", lambda c: c.machine.is_jetson),
    "python_32_bit": Value("flag", "Python is a 32-bit build", _stated("python_32_bit")),
    # How the installed torch fits the machine.
    "gpu_fit": Value(_FITS, "How the GPU stands to the installed torch", lambda c: c.machine.gpu_fit),
    "lowest_sm": Value("text", "The oldest GPU that the installed torch has code for", derived.lowest_sm),
    "highest_sm": Value("text", "The newest", derived.highest_sm),
    "torch_driver": Value("version", "The lowest driver on which the installed torch starts", derived.torch_driver),
    "numpy_2_support": Value(("yes", "no"), "Whether the installed torch works with NumPy 2", derived.numpy_2_support),
    # The build that the solver chose.
    "install_command": Value("text", "The command that installs the build for this machine", derived.install_command),
    "new_torch": Value("version", "That build's version", lambda c: c.plan and c.plan.build.release.torch),
    "new_cuda": Value("version", "Its CUDA", lambda c: c.plan and c.plan.build.toolkit.cuda),
    "min_driver": Value("version", "The driver update that it needs, if any", lambda c: c.plan and c.plan.min_driver),
    "changes_torch": Value("flag", "It is not the version that the reporter has or asked for", derived.changes_torch),
    "already_installed": Value("flag", "It is the build that the reporter has", derived.already_installed),
    "missing_fact": Value(_NEEDED, "What the solver lacks", lambda c: c.solver.missing),
    "no_fit": Value(("gpu", "mixed-gpus", *_OBSTACLES), "Why no published build fits", derived.no_fit),
    "gpu_torches": Value("text", "The releases that support the GPU, as a range", derived.gpu_torches),
    "gpu_pythons": Value("text", "The Pythons that they need, as a range", derived.gpu_pythons),
    "torch_bounds": Value("text", "The config's `torch`", lambda c: str(c.project.torch)),
    "install_docs": Value("text", "The config's `install_docs`", lambda c: c.project.install_docs),
    # Versions that belong together.
    "wanted_pythons": Value("text", "The Pythons that the requested torch has wheels for", derived.wanted_pythons),
    "wanted_obstacle": Value(_OBSTACLES, "What keeps it off this machine", derived.wanted_obstacle),
    "last_python": Value("version", "The newest Python with wheels, if the reporter's is newer", derived.last_python),
    "nearest_torch": Value("version", "The nearest release that installs on this Python", derived.nearest_torch),
    "nearest_command": Value("text", "The command that installs it, as plain pip gives it", derived.nearest_command),
    "matching_torchvision": Value("version", "The torchvision made for the installed torch", _companion("torchvision")),
    "matching_torchtext": Value("version", "The torchtext", _companion("torchtext")),
    "matching_torchcodec": Value("version", "The torchcodec series", _companion("torchcodec")),
    "matching_triton": Value("version", "The Triton series", _companion("triton")),
    "wrong_torchvision": Value("flag", "The installed torchvision is another series", derived.wrong_torchvision),
    "torchvision_command": Value("text", "The command for the right torchvision", _companion_command("torchvision")),
    "torchaudio_command": Value("text", "The same for torchaudio", _companion_command("torchaudio")),
    # Building extensions.
    "set_arch_list": Value("text", "A command that sets TORCH_CUDA_ARCH_LIST for this machine", derived.set_arch_list),
    "ptx_below_highest": Value("flag", "A list has +PTX only below its highest entry", derived.ptx_below_highest),
    "corrected_arch_list": Value("text", "That list, corrected", derived.corrected_arch_list),
    "cmake_arch_flags": Value("text", "The GPU's -DCUDA_ARCH_NAME", lambda c: toolchain.cmake_arch_flags(c.machine)),
    "rejected_arch": Value("version", "The capability that a compiler refused", derived.rejected_arch),
    "arch_dropped": Value("flag", "It was refused for being too old", derived.arch_dropped),
    "first_toolkit": Value("version", "The first CUDA that accepts it", derived.first_toolkit),
    "last_toolkit": Value("version", "The last", derived.last_toolkit),
    "first_torch": Value("version", "The first torch whose extension builder accepts it", derived.first_torch),
    "max_gcc": Value("version", "The newest GCC that the local nvcc accepts", derived.max_gcc),
    "min_gcc": Value("version", "The oldest GCC that torch asks for", _stated("min_gcc")),
}
