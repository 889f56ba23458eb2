"""Facts about the reporter's machine, and how the installed torch fits it."""

from bot.compat.gpus import sm
from bot.compat.requirements import needed_by
from bot.compat.tables import tables
from bot.compat.versions import Number, leading_number
from bot.facts.situation import Fact, Situation, stated
from bot.report.environment import environment_names
from bot.report.hardware import ACCELERATORS


def gpu(s: Situation) -> str | None:
    return s.machine.gpu.name.removeprefix("GeForce ") if s.machine.gpu else None


def capability(s: Situation) -> Number | None:
    return s.machine.gpu.capability if s.machine.gpu else None


def mixed_gpus(s: Situation) -> bool:
    return bool(s.facts.printed("gpu")) and len(s.machine.capabilities) > 1


def gpu_vendor(s: Situation) -> str | None:
    return s.facts.accelerator if s.facts.accelerator in ("nvidia", "amd") else None


def lowest_sm(s: Situation) -> str | None:
    return sm(min(code)) if (code := s.machine.torch_capabilities) else None


def highest_sm(s: Situation) -> str | None:
    return sm(max(code)) if (code := s.machine.torch_capabilities) else None


def torch_driver(s: Situation) -> Number | None:
    toolkit = tables().toolkit(s.facts.torch_cuda)
    return toolkit.min_driver[s.machine.driver_system] if toolkit else None


def ptx_driver(s: Situation) -> Number | None:
    """Unknown if the reporter has it already: the PTX is then another package's."""
    toolkit, driver = tables().toolkit(s.facts.torch_cuda), s.machine.driver
    needed = toolkit and toolkit.driver_branch
    return needed if needed and not (driver and driver >= needed) else None


def numpy_2_support(s: Situation) -> str | None:
    if not s.facts.torch:
        return None
    return "no" if needed_by("torch", s.facts.torch, "numpy", s.machine.platform or "linux") else "yes"


FACTS = {
    "requested_torch": Fact("version", "The torch that an installer was asked for", stated("requested_torch")),
    "nightly_release": Fact(
        "version",
        "The release that the installed or requested nightly led to",
        lambda s: s.machine.is_past_nightly and leading_number(s.machine.wanted_torch),
    ),
    "torch_cuda": Fact("version", "The CUDA that torch was built with", lambda s: s.facts.torch_cuda),
    "toolkit": Fact("version", "The local nvcc", lambda s: leading_number(s.stated("toolkit"), 2)),
    "driver": Fact("version", "The NVIDIA driver", stated("driver")),
    "python": Fact("version", "Python, as 3.12", lambda s: s.machine.python),
    "python_32_bit": Fact("flag", "Python is a 32-bit build", stated("python_32_bit")),
    "glibc": Fact("version", "The system's C library", stated("glibc")),
    "os": Fact(("linux", "windows", "macos"), "The operating system; WSL is linux", lambda s: s.facts.get("os")),
    "wsl": Fact("flag", "It is Linux under Windows", stated("wsl")),
    "cpu": Fact(("x86_64", "arm64"), "The processor", stated("cpu")),
    "environment": Fact(environment_names(), "Which Python runs the code", lambda s: s.facts.environment.name),
    "build": Fact(("cpu", "cuda", "rocm", "xpu"), "What torch was built for", lambda s: s.machine.build_kind),
    "installer": Fact(("conda", "pip"), "What installed torch", lambda s: s.facts.get("installer")),
    "accelerator": Fact(ACCELERATORS, "The kind of GPU; `none` if there is none", lambda s: s.facts.accelerator),
    "other_hardware": Fact("flag", "It is known not to be NVIDIA's", lambda s: s.machine.has_other_hardware),
    "gpu_vendor": Fact(("nvidia", "amd"), "Who made the GPU, if one of these did", gpu_vendor),
    "gpu": Fact("text", "The NVIDIA GPU's name", gpu),
    "your_gpu": Fact("text", '"your RTX 3090", or else "your GPU"', lambda s: f"your {gpu(s) or 'GPU'}"),
    "capability": Fact("version", "Its compute capability", capability),
    "gpu_sm": Fact("text", "The same, as sm_86", lambda s: (number := capability(s)) and sm(number)),
    "mixed_gpus": Fact("flag", "A tool lists GPUs of several capabilities", mixed_gpus),
    "jetson": Fact("flag", "The GPU is a Jetson", lambda s: s.machine.is_jetson),
    "about_torch": Fact("flag", "The report names torch or a library built on it", lambda s: s.case.is_about_torch),
    "your_torch": Fact(
        "text",
        '"torch 2.5.1+cu124", or else "your torch"',
        lambda s: f"torch {s.facts.torch}" if s.facts.torch else "your torch",
    ),
    "gpu_fit": Fact(
        ("supported", "too-new", "too-old"), "How the GPU stands to the installed torch", lambda s: s.machine.gpu_fit
    ),
    "lowest_sm": Fact("text", "The oldest GPU that the installed torch has code for", lowest_sm),
    "highest_sm": Fact("text", "The newest", highest_sm),
    "torch_driver": Fact("version", "The lowest driver on which the installed torch starts", torch_driver),
    "ptx_driver": Fact("version", "The first driver that compiles the PTX of torch's CUDA", ptx_driver),
    "numpy_2_support": Fact(("yes", "no"), "Whether the installed torch works with NumPy 2", numpy_2_support),
    "numpy_1_command": Fact(
        "text",
        "The command that goes back to NumPy 1, with the packages that must follow",
        lambda s: s.shell.install(["numpy<2"]),
    ),
    "posix": Fact("flag", "The shell is known to be a POSIX one", lambda s: s.shell.is_posix),
    "conda": Fact("text", "conda, mamba or micromamba", lambda s: (s.stated("conda") or "conda").lower()),
}
