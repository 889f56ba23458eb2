"""Facts about building an extension."""

from bot.compat import commands, toolchain
from bot.compat.gpus import parse_capability
from bot.compat.solver import Choice
from bot.compat.tables import tables
from bot.compat.versions import Number, leading_number
from bot.facts.invocation import setting
from bot.facts.situation import Fact, Situation, stated


def set_arch_list(s: Situation) -> str | None:
    return _setting(s, toolchain.arch_list(s.machine, s.machine.capabilities))


def set_common_arch_list(s: Situation) -> str | None:
    return _setting(s, toolchain.common_arch_list(s.machine, max(_accepting_toolkits(s), default=None)))


def set_respelt_arch_list(s: Situation) -> str | None:
    named = toolchain.capabilities_in(s.failure.headline) if s.failure else []
    return _setting(s, toolchain.arch_list(s.machine, named))


def _toolkit_choice(s: Situation) -> Choice | None:
    """Never the build that the reporter has, which is the nearest where only the minor versions differ."""
    choice = s.solver.choice_for_cuda(s.machine.toolkit and s.machine.toolkit.cuda)
    return None if choice and (choice.release, choice.variant) == (s.machine.release, s.machine.variant) else choice


def toolkit_command(s: Situation) -> str | None:
    choice = _toolkit_choice(s)
    return choice and commands.install_build(s.machine, choice)


def wanted_cuda(s: Situation) -> str | None:
    """Where the report does not give it, a POSIX shell asks torch."""
    if cuda := leading_number(s.facts.torch_cuda, 2):
        return str(cuda)
    return s.shell.printed_by("import torch; print(torch.version.cuda)") if s.shell.is_posix else None


def set_wheel_cuda_home(s: Situation) -> str | None:
    """From CUDA 13 on, NVIDIA's wheels share one folder that is laid out as a toolkit is."""
    return s.shell.set_from_python("CUDA_HOME", "import nvidia; print(nvidia.__path__[0] + '/cu13')")


def _setting(s: Situation, entries: str | None) -> str | None:
    return entries and s.shell.set_variable("TORCH_CUDA_ARCH_LIST", entries)


def corrected_arch_list(s: Situation) -> str | None:
    return toolchain.corrected_arch_list(s.machine)


def rejected_arch(s: Situation) -> Number | None:
    return parse_capability(text) if (text := s.own("refused_sm") or s.stated("rejected_arch")) else None


def arch_dropped(s: Situation) -> bool:
    """Without the local nvcc's version, any capability that a later toolkit has dropped is taken as dropped."""
    local = s.machine.toolkit.cuda if s.machine.toolkit else max(tables().toolkits)
    return max(_accepting_toolkits(s), default=local) < local


def torch_cuda_has_arch(s: Situation) -> bool:
    return leading_number(s.facts.torch_cuda, 2) in _accepting_toolkits(s)


def first_torch(s: Situation) -> Number | None:
    architecture = tables().architectures.get(rejected_arch(s) or Number())
    return architecture.first_torch if architecture else None


def max_gcc(s: Situation) -> Number | None:
    toolkit = s.machine.toolkit
    return leading_number(s.stated("max_gcc"), 1) or (toolkit.max_gcc if toolkit else None)


def unused_toolkit(s: Situation) -> Number | None:
    """A toolkit of the reporter's that would not have refused, which shows that the build ran another."""
    cuda = leading_number(s.facts.get("toolkit") or setting(s, "named_cuda"), 2)
    if not (toolkit := tables().toolkits.get(cuda or Number())):
        return None
    gcc_limit = leading_number(s.stated("max_gcc"), 1)
    would_accept = toolkit.max_gcc > gcc_limit if gcc_limit else rejected_arch(s) in toolkit.capabilities
    return cuda if would_accept else None


def refusing_toolkit(s: Situation) -> Number | None:
    """The CUDA that the reporter names, if it is too old for the architecture, or else the last that is."""
    first = min(_accepting_toolkits(s), default=None)
    older = [cuda for cuda in tables().toolkits if first and cuda < first]
    named = leading_number(setting(s, "named_cuda") or s.facts.torch_cuda, 2)
    return named if named in older else max(older, default=None)


def set_older_arch_list(s: Situation) -> str | None:
    cuda, rejected = refusing_toolkit(s), rejected_arch(s)
    return _setting(s, toolchain.arch_list(s.machine, [rejected], cuda)) if cuda and rejected else None


def _accepting_toolkits(s: Situation) -> list[Number]:
    rejected = rejected_arch(s)
    return [kit.cuda for kit in tables().toolkits.values() if rejected in kit.capabilities]


FACTS = {
    "set_arch_list": Fact("text", "A command that sets TORCH_CUDA_ARCH_LIST for this machine", set_arch_list),
    "set_common_arch_list": Fact("text", "The same, for a report that names no GPU", set_common_arch_list),
    "set_respelt_arch_list": Fact(
        "text", "The same, with the capabilities that the failure names", set_respelt_arch_list
    ),
    "toolkit_torch": Fact(
        "version", "The nearest torch for the local nvcc", lambda s: (c := _toolkit_choice(s)) and c.release.torch
    ),
    "toolkit_command": Fact("text", "The command that installs it", toolkit_command),
    "toolkit_keeps_torch": Fact(
        "flag",
        "It keeps the installed release",
        lambda s: (c := _toolkit_choice(s)) and c.release == s.machine.installed_release,
    ),
    "wanted_cuda": Fact("text", "`torch_cuda` for a command, or else the shell code that prints it", wanted_cuda),
    "set_wheel_cuda_home": Fact("text", "A command that points CUDA_HOME at NVIDIA's wheels", set_wheel_cuda_home),
    "ptx_below_highest": Fact("flag", "A list has +PTX only below its top", lambda s: bool(corrected_arch_list(s))),
    "corrected_arch_list": Fact("text", "That list, corrected", corrected_arch_list),
    "cmake_arch_flags": Fact("text", "The GPU's -DCUDA_ARCH_NAME", lambda s: toolchain.cmake_arch_flags(s.machine)),
    "rejected_arch": Fact("version", "The capability that a compiler refused", rejected_arch),
    "arch_dropped": Fact("flag", "It was refused for being too old", arch_dropped),
    "torch_cuda_has_arch": Fact("flag", "The toolkit of torch's own CUDA accepts it", torch_cuda_has_arch),
    "first_toolkit": Fact("version", "The first CUDA with it", lambda s: min(_accepting_toolkits(s), default=None)),
    "last_toolkit": Fact("version", "The last", lambda s: max(_accepting_toolkits(s), default=None)),
    "unused_toolkit": Fact("version", "A CUDA of the reporter's whose nvcc would not have refused", unused_toolkit),
    "refusing_toolkit": Fact("version", "The likeliest CUDA of the nvcc that was too old", refusing_toolkit),
    "set_older_arch_list": Fact("text", "A command that sets the highest that it knows", set_older_arch_list),
    "first_torch": Fact("version", "The first torch whose extension builder accepts it", first_torch),
    "max_gcc": Fact("version", "The newest GCC that the local nvcc accepts", max_gcc),
    "min_gcc": Fact("version", "The oldest GCC that torch asks for", stated("min_gcc")),
}
