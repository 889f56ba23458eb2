"""The values of the registry that take more than a look-up. Each is None or False when it is unknown."""

from collections.abc import Iterable

from bot.compat import commands, toolchain
from bot.compat.gpus import parse_capability, sm
from bot.compat.tables import Number, Release, leading_number, tables
from bot.diagnosis.case import Case

# The machine.


def gpu(case: Case) -> str | None:
    return case.machine.gpu.name.removeprefix("GeForce ") if case.machine.gpu else None


def capability(case: Case) -> Number | None:
    return case.machine.gpu.capability if case.machine.gpu else None


def gpu_sm(case: Case) -> str | None:
    return sm(number) if (number := capability(case)) else None


def gfx(case: Case) -> str | None:
    targets = {target.lower() for target in case.report.facts.all("gfx")}
    return targets.pop() if len(targets) == 1 else None


def lowest_sm(case: Case) -> str | None:
    return sm(min(code)) if (code := case.machine.torch_capabilities) else None


def highest_sm(case: Case) -> str | None:
    return sm(max(code)) if (code := case.machine.torch_capabilities) else None


def torch_driver(case: Case) -> Number | None:
    toolkit = tables().toolkit(case.report.facts.torch_cuda)
    return toolkit.min_driver[case.machine.driver_system] if toolkit else None


def numpy_2_support(case: Case) -> str | None:
    if torch := leading_number(case.report.facts.torch):
        return "yes" if commands.supports_numpy_2(case.machine, torch) else "no"
    return None


# The solver's answer.


def install_command(case: Case) -> str | None:
    return commands.install_build(case.machine, case.plan.build) if case.plan else None


def changes_torch(case: Case) -> bool:
    return case.plan is not None and case.plan.build.release != case.machine.release


def already_installed(case: Case) -> bool:
    return case.plan is not None and case.plan.build == case.machine.build


def no_fit(case: Case) -> str | None:
    if case.plan or case.solver.missing or not case.solver.applies:
        return None
    lone = "gpu" if len(case.machine.capabilities) == 1 else "mixed-gpus"
    obstacles = set(map(case.solver.obstacle, _gpu_releases(case)))
    return next((kind for kind in ("bounds", "glibc", "python") if kind in obstacles), lone)


def gpu_torches(case: Case) -> str | None:
    return _range([release.torch for release in _gpu_releases(case)])


def gpu_pythons(case: Case) -> str | None:
    return _pythons(case, _gpu_releases(case))


# Versions that belong together.


def wanted_pythons(case: Case) -> str | None:
    return _pythons(case, [case.machine.release]) if case.machine.release else None


def wanted_obstacle(case: Case) -> str | None:
    machine = case.machine
    return case.solver.obstacle(machine.release) if machine.release and machine.python and machine.platform else None


def last_python(case: Case) -> Number | None:
    last = max(newest for release in tables().releases.values() for _, newest in release.pythons.values())
    return last if case.machine.python and case.machine.python > last else None


def nearest_torch(case: Case) -> Number | None:
    return release.torch if (release := case.solver.nearest_release()) else None


def nearest_command(case: Case) -> str | None:
    return commands.install_release(case.machine, release) if (release := case.solver.nearest_release()) else None


def wrong_torchvision(case: Case) -> bool:
    right = leading_number(commands.companion(case.machine, "torchvision"), 2)
    installed = leading_number(case.report.facts.get("torchvision"), 2)
    return bool(right and installed and right != installed)


# Building extensions.


def set_arch_list(case: Case) -> str | None:
    entries = toolchain.arch_list(case.machine)
    return entries and commands.set_variable(case.machine, "TORCH_CUDA_ARCH_LIST", entries)


def corrected_arch_list(case: Case) -> str | None:
    return toolchain.corrected_arch_list(case.machine)


def ptx_below_highest(case: Case) -> bool:
    return corrected_arch_list(case) is not None


def rejected_arch(case: Case) -> Number | None:
    return parse_capability(text) if (text := case.report.facts.get("rejected_arch")) else None


def first_toolkit(case: Case) -> Number | None:
    return min(_accepting_toolkits(case), default=None)


def last_toolkit(case: Case) -> Number | None:
    return max(_accepting_toolkits(case), default=None)


def arch_dropped(case: Case) -> bool:
    """Without the local nvcc's version, any capability that a later toolkit has dropped is taken as dropped."""
    local = case.machine.toolkit.cuda if case.machine.toolkit else max(tables().toolkits)
    return (last := last_toolkit(case)) is not None and last < local


def first_torch(case: Case) -> Number | None:
    architecture = tables().architectures.get(rejected_arch(case) or Number())
    return architecture.first_torch if architecture else None


def max_gcc(case: Case) -> Number | None:
    toolkit = case.machine.toolkit
    return leading_number(case.report.facts.get("max_gcc"), 1) or (toolkit.max_gcc if toolkit else None)


def _gpu_releases(case: Case) -> list[Release]:
    solver = case.solver
    return [build.release for build in solver.builds_for_gpu()] if solver.applies and not solver.missing else []


def _accepting_toolkits(case: Case) -> list[Number]:
    rejected = rejected_arch(case)
    return [kit.cuda for kit in tables().toolkits.values() if rejected in kit.capabilities]


def _pythons(case: Case, releases: Iterable[Release]) -> str | None:
    return _range([end for release in releases for end in release.pythons.get(case.machine.platform or "", ())])


def _range(numbers: list[Number]) -> str | None:
    return f"{min(numbers)} to {max(numbers)}" if numbers else None
