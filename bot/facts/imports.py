"""Facts about a missing name: whose it is, and what installs it."""

import re
import sys
from collections.abc import Callable
from difflib import get_close_matches
from itertools import pairwise
from pathlib import PureWindowsPath

from bot.compat.tables import tables
from bot.data import common
from bot.facts.libraries import companion_command
from bot.facts.missing import KINDS, MissingName, missing_name
from bot.facts.situation import Fact, Situation, once
from bot.history import standard_library
from bot.report.failures.failure import Standing
from bot.report.failures.frames import PYTHON, Frame
from bot.report.libraries import Library, libraries, normalised

_TYPO_LIKENESS = 0.9
_SHORTEST_TELLING_NAME = 5


def library(s: Situation) -> Library | None:
    """The row of libraries.csv that provides the missing name."""
    known, missing = libraries(), missing_name(s)
    if not missing or not missing.package:
        return None
    row = known.by_import.get(".".join(missing.module.split(".")[:2])) or known.by_import.get(missing.package)
    is_distribution = "absent" in s.captured  # A library's own wording may give either name.
    return row or (known.by_name.get(normalised(missing.package)) if is_distribution else None)


@once
def owner(s: Situation) -> str | None:
    if not (package := missing_package(s)):
        return None
    if is_standard(package):
        return "python"
    row = library(s)
    if is_project(s, package) or (row and any(is_project(s, name) for name in (row.distribution, *row.aliases))):
        return "project"
    folders = [part for frame in frames_of(s) if is_local(frame.path) for part in pure_path(frame.path).parts[:-1]]
    # Projects keep their own copy of such code.
    if row and package in (folders if row.repository else _top_folders(s)):
        return "project"
    if row or normalised(package) in s.facts.packages:
        return "library"
    is_alone = sum(frame.package != PYTHON for frame in frames_of(s)) == 1
    is_own_script = is_alone and bool(folders) and folders[-1] in common("missing")["script_folders"]
    return (
        "project" if package in common("missing")["own_folders"] or package in folders or is_own_script else "unknown"
    )


def _top_folders(s: Situation) -> list[str]:
    """Those at the root of the checkout, by the traceback's relative paths and those that pass its folder."""
    paths = [pure_path(frame.path) for frame in frames_of(s) if is_local(frame.path)]
    return [
        folder
        for path in paths
        for parent, folder in pairwise([s.case.report.repository, *path.parts[:-1]])
        if is_project(s, parent.removesuffix("-main").removesuffix("-master"))
    ]


def is_library_tracker(s: Situation) -> bool:
    name = s.case.report.repository
    return bool(s.project.packages) or name in libraries().by_name or name.removeprefix("py") in libraries().by_name


def is_compiled(s: Situation) -> bool:
    missing = missing_name(s)
    return bool(
        missing and missing.package and re.fullmatch(common("missing")["compiled"], str(missing).rpartition(".")[2])
    )


def is_named_after_project(s: Situation) -> bool:
    repository, missing = s.case.report.repository.replace("-", ""), missing_name(s)
    name = ((missing and missing.name) or "").lower().replace("_", "")
    return len(repository) >= _SHORTEST_TELLING_NAME and repository in name and not is_library_tracker(s)


def is_misspelt(s: Situation) -> bool:
    return owner(s) == "unknown" and bool(
        get_close_matches(missing_package(s), libraries().by_import, 1, _TYPO_LIKENESS)
    )


def is_complained_of(s: Situation) -> bool:
    """Programs also log these words, with no exception, about parts that they can do without."""
    if not (failure := s.failure):
        return True
    is_told = failure.standing == Standing.TOLD and s.source.section(s.span[0]) != "environment"
    is_error = failure.kind != "warning" and (failure.exception or failure.span[0] < s.span[0])
    return bool(is_error or is_told)


def missing_distribution(s: Situation) -> str | None:
    return libraries().installable(row.distribution) if (row := library(s)) else None


def missing_distributions(s: Situation) -> str | None:
    """With the known ones of those that the pattern's `also_absent` lists."""
    rows = map(libraries().by_import.get, re.findall(r"\w+", s.own("also_absent")))
    others = [row.distribution for row in rows if row and not _is_made_for_one_torch(row)]
    return (first := missing_distribution(s)) and " ".join([first, *others])


def _is_made_for_one_torch(row: Library) -> bool:
    engines = (engine.name for engine in tables().engines)
    compiled = (*common("installers")["built_against_torch"], "torch", *engines)
    return bool(row.repository or row.wheels) or row.distribution in compiled


def removed_module(s: Situation) -> str | None:
    lifetime = standard_library().find(package := missing_package(s))
    return package if lifetime and lifetime.removed else None


def missing_package(s: Situation) -> str:
    return ((missing := missing_name(s)) and missing.package) or ""


def frames_of(s: Situation) -> tuple[Frame, ...]:
    return missing.frames if (missing := missing_name(s)) else s.frames


def pure_path(text: str) -> PureWindowsPath:
    return PureWindowsPath(text)  # It splits at both kinds of slash.


def is_local(path: str) -> bool:
    frame = Frame(path, None)
    return not frame.is_installed and frame.package != PYTHON


def is_standard(module: str) -> bool:
    return module in sys.stdlib_module_names or bool(standard_library().find(module))


def is_project(s: Situation, name: str) -> bool:
    """pytorch_geometric holds `torch_geometric`, and LLaMA-Factory `llamafactory`."""
    repository = s.case.report.repository.replace("-", "")
    spellings = repository, repository.removeprefix("py"), repository.removeprefix("pytorch")
    return bool(name) and (normalised(name) in s.project.packages or normalised(name).replace("-", "") in spellings)


def _of_name(read: Callable[[MissingName], object]) -> Callable[[Situation], object]:
    return lambda s: (missing := missing_name(s)) and read(missing)


FACTS = {
    "missing": Fact(KINDS, "What is not there. A `member` is a class's", _of_name(lambda name: name.kind)),
    "missing_name": Fact("quoted", "It, in full: `numpy.float`", _of_name(str)),
    "missing_package": Fact("quoted", "Its top-level module", missing_package),
    "missing_distribution": Fact("text", "What installs that, if the tables say", missing_distribution),
    "other_import_name": Fact(
        "flag",
        "That is not its import name",
        lambda s: missing_distribution(s) not in (None, normalised(missing_package(s))),
    ),
    "missing_distributions": Fact("text", "It, and what installs the group `also_absent`", missing_distributions),
    "missing_upgrade": Fact(
        "text", "The command that upgrades it", lambda s: (name := missing_distribution(s)) and s.shell.upgrade(name)
    ),
    "missing_repository": Fact(
        "text", "The repository that it must come from instead", lambda s: (r := library(s)) and r.repository
    ),
    "missing_command": Fact(
        "text",
        "The command for its build for the installed torch",
        lambda s: (r := library(s)) and r.wheels and companion_command(s, r.distribution),
    ),
    "missing_version": Fact(
        "version",
        "Its version, if the report lists it all the same",
        lambda s: s.facts.packages.get(missing_distribution(s) or normalised(missing_package(s))),
    ),
    "removed_module": Fact("text", "The missing package, if Python once had it", removed_module),
    "module_owner": Fact(("python", "project", "library", "unknown"), "Whose module it is", owner),
    "own_folder_name": Fact(
        "flag",
        "Projects give their folders that name",
        lambda s: missing_package(s) in common("missing")["own_folders"],
    ),
    "named_after_project": Fact("flag", "The repository's name is a part of it", is_named_after_project),
    "compiled_part": Fact("flag", "It is named as compiled modules are", is_compiled),
    "complained_of": Fact("flag", "It is an error's message or the reporter's own words", is_complained_of),
    "misspelt": Fact("flag", "It is nearly the name of a known library", is_misspelt),
    "library_tracker": Fact("flag", "The repository is a known library's, or has `packages`", is_library_tracker),
}
