"""Facts that repeat the install which the reporter ran, for a fix that ends in "and install again"."""

from functools import partial

from bot.compat.commands import COMPANIONS
from bot.compat.shell import Shell, word
from bot.facts.imports import is_project
from bot.facts.installing import installer_output, repeatable
from bot.facts.refusal import refused_demand
from bot.facts.situation import Fact, Situation, once
from bot.facts.unfound import sole_request
from bot.patterns.shapes import shape
from bot.report.installers import REACH, read_demand

_shape = partial(shape, "installers")


def _typed(s: Situation) -> str:
    """What follows the last `pip install` that the reporter typed before the failure."""
    before = f"{s.case.report.title.text}\n{s.source.text[max(0, s.span[0] - REACH) : s.span[0]]}"
    commands = [found["arguments"] for found in _shape("typed_install").finditer(before)]
    return commands[-1] if commands else ""


def _repeatable_word(s: Situation, typed: str) -> str | None:
    bare = typed.strip("\"'")
    if _shape("own_argument").fullmatch(bare):
        return word(bare)
    if not (_shape("requirement").fullmatch(bare) and (demand := read_demand(bare))):
        return None
    if demand.name in ("torch", *COMPANIONS):  # Usually an earlier step, which went well.
        return None
    is_own = is_project(s, demand.name) and not s.source.is_blurred
    return word(bare) if is_own or repeatable(s, demand) else None


@once
def own_install(s: Situation) -> str | None:
    """None unless every word of it is a file or a package that is known."""
    if file := s.stated("requirements_file"):
        return f"-r {file}"
    words = [_repeatable_word(s, one) for one in _typed(s).split()]
    return " ".join(filter(None, words)) if words and all(words) else s.stated("built_folder")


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
