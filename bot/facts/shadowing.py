"""Facts about where Python found a module, which may be a file of the reporter's with a library's name."""

import re
from itertools import pairwise

from bot.data import common
from bot.facts.askers import asker
from bot.facts.imports import frames_of, is_local, is_project, is_standard, missing_package, owner, pure_path
from bot.facts.missing import missing_name
from bot.facts.situation import Fact, Situation, once
from bot.facts.skew import skew
from bot.report.libraries import libraries


def module_place(s: Situation) -> str | None:
    if not (path := (missing := missing_name(s)) and missing.path):
        return None
    return "nowhere" if path.lower() == "unknown location" else "local" if is_local(path) else "installed"


@once
def shadowing_file(s: Situation) -> str | None:
    """The reporter's file or folder that Python took for an installed or standard module."""
    missing, frames, package = missing_name(s), frames_of(s), missing_package(s)
    is_wanted = _is_importable(package) or is_project(s, package) or package in s.case.report.repository.split("-")
    told = missing.path if missing and missing.path and module_place(s) == "local" else ""
    for caller, frame in pairwise(frames):
        file = pure_path(frame.path)
        if frame.function == "<module>" and is_local(frame.path):
            imports_itself = caller[:2] == frame[:2] and file.stem == package
            is_importing = caller.function in ("<module>", None, "")  # A wrapped line loses the function.
            is_intruder = is_importing and not is_local(caller.path) and _is_importable(file.stem)
            if imports_itself or is_intruder:
                return file.name
    if is_wanted and missing and missing.kind != "package":
        top_level = [told, *(frame.path for frame in frames[:1] if is_local(frame.path))]
        if any(pure_path(path).name == f"{package}.py" for path in top_level):
            return f"{package}.py"
    # A checkout of the library has its name twice in the path, and is imported on purpose.
    is_folder = pure_path(told).parts[-2:] == (package, "__init__.py") and told.lower().count(package.lower()) == 1
    is_another = owner(s) != "project" or ((found := skew(s)) and found.direction == "none")  # It would have the name.
    return f"{package}/" if is_folder and is_wanted and is_another else None


def is_from_checkout(s: Situation) -> bool:
    """Whether the package that Python found is a top-level folder of the project's checkout."""
    path = pure_path(((missing := missing_name(s)) and missing.path) or "")
    return path.name == "__init__.py" and is_project(s, path.parent.parent.name.removesuffix("-main"))


def is_user_copy(s: Situation) -> bool:
    missing, who, user_site = missing_name(s), asker(s), re.compile(common("missing")["user_site"])
    is_there = missing and user_site.search(missing.path or "")
    return bool(is_there and who and who.frame.is_installed and not user_site.search(who.frame.path))


def _is_importable(module: str) -> bool:
    return module in libraries().by_import or is_standard(module)


FACTS = {
    "module_place": Fact(("installed", "local", "nowhere"), "Where the message says that it lies", module_place),
    "user_copy": Fact("flag", "It lies in the user's own site-packages, and the asker in another", is_user_copy),
    "shadows_from_checkout": Fact("flag", "It is a folder of the project's own checkout", is_from_checkout),
    "shadowing_file": Fact("quoted", "The reporter's file or folder that hides a module", shadowing_file),
}
