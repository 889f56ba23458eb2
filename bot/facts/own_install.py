"""Facts that repeat the install which the reporter ran, for a fix that ends in "and install again"."""

from functools import partial

from bot.compat.commands import COMPANIONS
from bot.compat.shell import Shell, as_argument
from bot.facts.installing import installer_output, repeatable
from bot.facts.refusal import refused_demand
from bot.facts.situation import Fact, Situation, once
from bot.facts.unfound import sole_request, unfound
from bot.patterns.shapes import shape
from bot.report.installers import REACH, read_demand

_shape = partial(shape, "installers")
_NOTHING = " "  # An empty fact counts as unknown, which would drop the whole command.


def _typed(s: Situation) -> list[str]:
    """The words after the `pip install` that failed, if the reporter shows it."""
    before = f"{s.case.report.title.text}\n{s.source.text[max(0, s.span[0] - REACH) : s.span[0]]}"
    last = next(reversed([*_shape("typed_install").finditer(before)]), None)
    if not last or _shape("later_step").search(before[last.end() :]):
        return []
    return [typed.strip("\"'") for typed in last["arguments"].split()]


def _known_package(s: Situation, typed: str) -> str | None:
    """The name in a requirement, if a command may ask for it again."""
    demand = read_demand(typed) if _shape("typed_requirement").fullmatch(typed) else None
    is_own = demand and demand.name in s.project.packages and not s.source.is_blurred
    return demand.name if demand and (is_own or repeatable(s, demand)) else None


def _is_repeatable(s: Situation, typed: str) -> bool:
    """A torch may have come from an index that the paste leaves out."""
    return bool(_shape("own_argument").fullmatch(typed)) or _known_package(s, typed) not in (None, "torch", *COMPANIONS)


@once
def own_install(s: Situation) -> str | None:
    """None unless every word of it is known."""
    if file := s.stated("requirements_file"):
        return f"-r {file}"
    typed = _typed(s)
    is_whole = any(not one.startswith("-") for one in typed) and typed[-1] != "-e"
    if is_whole and all(_is_repeatable(s, one) for one in typed):
        return " ".join(map(as_argument, typed))
    return s.stated("built_folder")


def other_requests(s: Situation) -> str:
    """When one request fails, pip installs none of the others. An option may change what they mean."""
    typed, build = _typed(s), installer_output(s).source_build
    failed = unfound(s), build and build.demand.name
    plain = [] if any(one.startswith("-") for one in typed) else typed
    others = [one for one in plain if (name := _known_package(s, one)) and name not in failed]
    return " ".join(others) or _NOTHING


def requirements_command(s: Situation) -> str | None:
    """For a new environment that has just been activated, so never with the old interpreter's name."""
    shell = Shell(s.facts, s.shell.environment._replace(python="python"))
    request = None if s.stated("requirements_file") else sole_request(s) or repeatable(s, refused_demand(s))
    if request:
        return shell.install([str(request)])
    if arguments := own_install(s):
        return shell.install([], [arguments])
    is_by_name = bool(installer_output(s).collected)  # pip names the file of each request that came from one.
    return None if is_by_name else shell.install_any_requirements()


def record_command(s: Situation) -> str | None:
    """Only a program that ran has an environment worth carrying over. A tagged torch would come back as another."""
    has_run = s.frames and not (s.failure and s.failure.in_build)
    is_plain = not s.machine.release or s.machine.variant in (None, s.machine.release.default_variant)
    return s.shell.record_requirements() if has_run and is_plain and not own_install(s) else None


FACTS = {
    "own_install": Fact("text", "What the reporter gave to `pip install`, for a step's `options`", own_install),
    "other_requests": Fact("text", "The known packages in it besides the one that failed, or a blank", other_requests),
    "sync_command": Fact(
        "text", "`uv sync`, with the extras that they asked for", lambda s: f"uv {s.stated('sync') or 'sync'}"
    ),
    "requirements_command": Fact("text", "The command that fills a new environment", requirements_command),
    "record_command": Fact(
        "text", "The command that lists the installed packages as requirements, if there are none", record_command
    ),
    "any_requirements_command": Fact(
        "text",
        "The command that installs `requirements.txt` if it exists",
        lambda s: s.shell.install_any_requirements(),
    ),
}
