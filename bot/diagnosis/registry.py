"""Every name that a rule may compare in `when` and `never`, or insert in a fix as {name}.

A value is None when it is unknown. Each is built from the tables or from a strict pattern, never from
free text, so it is safe to put in a comment.
"""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from bot.compat import commands, toolchain
from bot.compat.gpus import parse_capability, sm
from bot.compat.tables import Number, Release, Toolkit, leading_number, tables
from bot.diagnosis.case import Case


class Value(NamedTuple):
    kind: Literal["version", "text", "flag"] | tuple[str, ...]  # A tuple lists the possible words.
    meaning: str
    compute: Callable[[Case], object]


def value(case: Case, name: str) -> str | None:
    found = REGISTRY[name].compute(case)
    return ("true" if found is True else str(found)) if found else None


def _stated(fact: str) -> Callable[[Case], str | None]:
    return lambda case: case.report.facts.get(fact)


def _companion(name: str) -> Callable[[Case], str | None]:
    return lambda case: commands.companion(case.machine, name)


def _mismatched(name: str) -> Callable[[Case], bool]:
    def compute(case: Case) -> bool:
        right = leading_number(commands.companion(case.machine, name), 2)
        installed = leading_number(case.report.facts.get(name), 2)
        return bool(right and installed and right != installed)

    return compute


def _python_span(case: Case, releases: Iterable[Release]) -> str | None:
    spans = [span for release in releases if (span := release.pythons.get(case.machine.platform or ""))]
    return f"{min(low for low, _ in spans)} to {max(high for _, high in spans)}" if spans else None


def _gpu_releases(case: Case) -> list[Release]:
    return sorted(
        (build.release for build in case.solver.builds_for_gpu()), key=lambda release: release.torch
    )


def _no_fit(case: Case) -> str | None:
    if case.plan or case.solver.missing or not case.solver.applies:
        return None
    obstacles = set(map(case.solver.obstacle, _gpu_releases(case)))
    return next((kind for kind in ("bounds", "glibc", "python") if kind in obstacles), "gpu")


def _nearest(case: Case) -> Release | None:
    return case.solver.nearest(tables().releases.values()) if case.machine.is_ordinary_torch else None


def _rejected(case: Case) -> Number | None:
    text = case.report.facts.get("rejected_arch")
    return parse_capability(text) if text else None


def _accepting(case: Case) -> list[Toolkit]:
    rejected = _rejected(case)
    return toolchain.toolkits_for(rejected) if rejected else []


def _is_dropped(case: Case) -> bool:
    """Whether nvcc is newer than the rejected capability, rather than older."""
    if not (kits := _accepting(case)):
        return False
    toolkit = case.machine.toolkit
    return toolkit.cuda > kits[-1].cuda if toolkit else kits[-1].cuda < max(tables().toolkits)


def _first_torch(case: Case) -> Number | None:
    architecture = tables().architectures.get(_rejected(case) or Number())
    return architecture.first_torch if architecture else None


def _set_arch_list(case: Case) -> str | None:
    entries = toolchain.arch_list(case.machine)
    return entries and commands.set_variable(case.machine, "TORCH_CUDA_ARCH_LIST", entries)


def _max_gcc(case: Case) -> Number | None:
    toolkit = case.machine.toolkit
    return leading_number(case.report.facts.get("max_gcc"), 1) or (toolkit.max_gcc if toolkit else None)


def _torch_driver(case: Case) -> Number | None:
    toolkit = tables().toolkits.get(leading_number(case.report.facts.torch_cuda, 2) or Number())
    return toolkit.min_driver[case.machine.driver_system] if toolkit else None


def _has_numpy_2_support(case: Case) -> str | None:
    torch = leading_number(case.report.facts.torch)
    return ("yes" if commands.supports_numpy_2(case.machine, torch) else "no") if torch else None


# fmt: off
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
    "gpu": Value("text", "The NVIDIA GPU's name", lambda c: c.machine.gpu and c.machine.gpu.name.removeprefix("GeForce ")),
    "capability": Value("version", "Its compute capability", lambda c: c.machine.gpu and c.machine.gpu.capability),
    "gpu_sm": Value("text", "The same, as sm_86", lambda c: c.machine.gpu and c.machine.gpu.capability and sm(c.machine.gpu.capability)),
    "gfx": Value("text", "The AMD GPU's target, as gfx1031", lambda c: len(gfx := c.report.facts.all("gfx")) == 1 and gfx[0].lower()),
    "about_torch": Value("flag", "The report or its repository names torch or a library built on it", lambda c: c.is_about_torch),
    "cuda_unavailable": Value("flag", "collect_env says that CUDA is not available", lambda c: c.report.facts.get("cuda_available") in ("False", "No")),
    "jetson": Value("flag", "The GPU is a Jetson", lambda c: c.machine.is_jetson),
    "python_32_bit": Value("flag", "Python is a 32-bit build", _stated("python_32_bit")),

    # How the installed torch fits the machine.
    "gpu_fit": Value(("supported", "too-new", "too-old"), "How the GPU stands to the installed torch", lambda c: c.machine.gpu_fit),
    "lowest_sm": Value("text", "The oldest GPU that the installed torch has code for", lambda c: c.machine.torch_capabilities and sm(c.machine.torch_capabilities[0])),
    "highest_sm": Value("text", "The newest", lambda c: c.machine.torch_capabilities and sm(c.machine.torch_capabilities[-1])),
    "torch_driver": Value("version", "The lowest driver on which the installed torch starts", _torch_driver),
    "numpy_2_support": Value(("yes", "no"), "Whether the installed torch works with NumPy 2", _has_numpy_2_support),

    # The build that the solver chose.
    "install_command": Value("text", "The command that installs it", lambda c: c.plan and commands.install_build(c.machine, c.plan.build)),
    "new_torch": Value("version", "Its version", lambda c: c.plan and c.plan.build.release.torch),
    "new_cuda": Value("version", "Its CUDA", lambda c: c.plan and c.plan.build.toolkit.cuda),
    "min_driver": Value("version", "The driver update that it needs, if any", lambda c: c.plan and c.plan.min_driver),
    "changes_torch": Value("flag", "It is not the version that the reporter has or asked for", lambda c: c.plan and c.plan.build.release != c.machine.release),
    "already_installed": Value("flag", "It is the build that the reporter has", lambda c: c.plan and c.plan.build == c.machine.build),
    "missing_fact": Value(("gpu", "capability", "driver", "os", "python"), "What the solver lacks", lambda c: c.solver.missing),
    "no_fit": Value(("gpu", "python", "glibc", "bounds"), "Why no published build fits", _no_fit),
    "gpu_torches": Value("text", "The releases that support the GPU, as a range", lambda c: _no_fit(c) and (r := _gpu_releases(c)) and f"{r[0].torch} to {r[-1].torch}"),
    "gpu_pythons": Value("text", "The Pythons that they need, as a range", lambda c: _no_fit(c) and _python_span(c, _gpu_releases(c))),
    "torch_bounds": Value("text", "The config's `torch`", lambda c: str(c.project.torch)),
    "install_docs": Value("text", "The config's `install_docs`", lambda c: c.project.install_docs),

    # Versions that belong together.
    "wanted_pythons": Value("text", "The Pythons that the requested torch has wheels for", lambda c: c.machine.release and _python_span(c, [c.machine.release])),
    "wanted_obstacle": Value(("python", "glibc", "bounds"), "What keeps it off this machine", lambda c: c.machine.release and c.machine.python and c.machine.platform and c.solver.obstacle(c.machine.release)),
    "nearest_torch": Value("version", "The nearest release that installs on this Python", lambda c: (r := _nearest(c)) and r.torch),
    "nearest_command": Value("text", "The command that installs it, as plain pip gives it", lambda c: (r := _nearest(c)) and commands.install_release(c.machine, r)),
    "matching_torchvision": Value("version", "The torchvision made for the installed torch", _companion("torchvision")),
    "matching_torchtext": Value("version", "The torchtext", _companion("torchtext")),
    "matching_torchcodec": Value("version", "The torchcodec series", _companion("torchcodec")),
    "matching_triton": Value("version", "The Triton series", _companion("triton")),
    "wrong_torchvision": Value("flag", "The installed torchvision is another series", _mismatched("torchvision")),
    "torchvision_command": Value("text", "The command that installs the matching torchvision", lambda c: commands.install_companion(c.machine, "torchvision")),
    "torchaudio_command": Value("text", "The same for torchaudio", lambda c: commands.install_companion(c.machine, "torchaudio")),

    # Building extensions.
    "set_arch_list": Value("text", "A command that sets TORCH_CUDA_ARCH_LIST for these GPUs and this nvcc", _set_arch_list),
    "ptx_below_highest": Value("flag", "A list in the report has +PTX only below its highest entry", lambda c: bool(toolchain.corrected_arch_list(c.machine))),
    "corrected_arch_list": Value("text", "That list, corrected", lambda c: toolchain.corrected_arch_list(c.machine)),
    "cmake_arch_flags": Value("text", "The -DCUDA_ARCH_NAME that fits the GPU", lambda c: toolchain.cmake_arch_flags(c.machine)),
    "rejected_arch": Value("version", "The capability that a compiler refused", _rejected),
    "arch_dropped": Value("flag", "It was refused for being too old", _is_dropped),
    "first_toolkit": Value("version", "The first CUDA that accepts it", lambda c: (kits := _accepting(c)) and kits[0].cuda),
    "last_toolkit": Value("version", "The last", lambda c: (kits := _accepting(c)) and kits[-1].cuda),
    "first_torch": Value("version", "The first torch whose extension builder accepts it", _first_torch),
    "max_gcc": Value("version", "The newest GCC that the local nvcc accepts", _max_gcc),
    "min_gcc": Value("version", "The oldest GCC that torch asks for", _stated("min_gcc")),
}
# fmt: on
