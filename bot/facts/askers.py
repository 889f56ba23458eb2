"""Facts about the code that asked for a missing name."""

import re
from collections.abc import Callable
from typing import NamedTuple

import regex

from bot.data import common
from bot.facts.engines import engine_named, pin_of
from bot.facts.imports import frames_of, is_project, library, missing_package
from bot.facts.situation import Fact, Situation, once
from bot.patterns.pattern import plain_reader
from bot.report.failures.frames import PYTHON, Frame
from bot.report.libraries import libraries, normalised


class Asker(NamedTuple):
    kind: str
    frame: Frame


@once
def asker(s: Situation) -> Asker | None:
    """The innermost frame that wanted the name, past those that only pass a request on."""
    row = library(s)
    home = row.distribution if row else normalised(missing_package(s))
    for frame in reversed(frames_of(s)):
        if frame.package == PYTHON or re.fullmatch(common("missing")["go_betweens"], frame.function or ""):
            continue
        if frame.function == "find_class":
            return Asker("pickle", frame)
        if _path("model_code").search(frame.path):
            return Asker("model", frame)
        if frame.package == home:
            return Asker("itself", frame)
        if frame.package and not _path("hub_checkout").search(frame.path):
            return Asker("library", frame)
        return Asker("source" if frame.path.endswith(".py") else "prompt", frame)
    return None


def asking_package(s: Situation) -> str | None:
    return found.frame.package if (found := asker(s)) and found.kind == "library" else None


def the_asker(s: Situation) -> str:
    if name := asking_package(s):
        return s.named(name)
    kind = found.kind if (found := asker(s)) else ""
    return {"model": "The model's own code", "pickle": "The file being loaded"}.get(kind, "This code")


def installable_asker(s: Situation) -> str | None:
    """Not a checkout, which the index's release would replace."""
    found = asker(s)
    return libraries().installable(asking_package(s)) if found and found.frame.is_installed else None


def asker_version(s: Situation) -> str | None:
    version = s.facts.packages.get(asking_package(s) or "", "")
    return version if not s.source.is_blurred and re.fullmatch(r"[\d.]+(post\d+)?", version) else None


def developed_asker(s: Situation) -> str | None:
    return name if (name := asking_package(s)) not in common("missing")["dormant"] else None


def asker_upgrade(s: Situation) -> str | None:
    name = developed_asker(s) and installable_asker(s)
    is_custom_engine = (engine := engine_named(name)) and not pin_of(s, engine)
    return s.shell.upgrade(name) if name and not is_custom_engine else None


def plug_in_requirements(s: Situation) -> str | None:
    """From ComfyUI's folder or, in the portable build, from the one above it."""
    paths = [*(frame.path for frame in reversed(frames_of(s))), s.source.line(*s.span)]
    found = next(filter(None, map(_path("plug_in").search, paths)), None)
    if not found or s.source.is_blurred:
        return None
    above = ["ComfyUI"] if s.facts.environment.name == "comfyui-portable" else []
    return ("\\" if s.shell.is_windows else "/").join([*above, "custom_nodes", found[1], "requirements.txt"])


def _path(name: str) -> regex.Pattern[str]:
    return plain_reader(common("missing")["paths"][name])


def _of_asker(read: Callable[[Situation, Frame], object]) -> Callable[[Situation], object]:
    return lambda s: (found := asker(s)) and read(s, found.frame)


FACTS = {
    "asked_by": Fact(
        ("library", "itself", "model", "pickle", "source", "prompt"),
        "Whose code wanted it: another library's, its own, a model's, a saved file's, a checkout's or a prompt's",
        lambda s: (found := asker(s)) and found.kind,
    ),
    "asker": Fact("text", "That other library", asking_package),
    "the_asker": Fact("text", 'To open a sentence: "peft 0.14.0", or else "This code"', the_asker),
    "developed_asker": Fact("text", "It, unless it is known to get no more releases", developed_asker),
    "asker_version": Fact("version", "Its installed release, if that is a published one", asker_version),
    "installable_asker": Fact("text", "It, if it is installed and installs by its name", installable_asker),
    "asker_upgrade": Fact("text", "The command that upgrades that", asker_upgrade),
    "asker_installed": Fact("flag", "The code that asked is in site-packages", _of_asker(lambda _, f: f.is_installed)),
    "asker_is_project": Fact(
        "flag", "It is in the project's own package", _of_asker(lambda s, f: is_project(s, f.package or ""))
    ),
    "plug_in_requirements": Fact("text", "The requirements file of the ComfyUI node that asked", plug_in_requirements),
    "asked_on_import": Fact("flag", "It asked while being imported", _of_asker(lambda _, f: f.function == "<module>")),
}
