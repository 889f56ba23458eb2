"""The frames of a traceback, and the package that each belongs to."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from bot.data import common
from bot.report.grammar import grammar
from bot.report.libraries import libraries, normalised

PYTHON = "python"  # Stands for the standard library where a package is expected.


class Frame(NamedTuple):
    path: str
    function: str | None

    @property
    def package(self) -> str | None:
        return package_at(self.path)

    @property
    def is_installed(self) -> bool:
        return bool(grammar("installed_path").search(self.path))


@lru_cache(maxsize=4096)
def package_at(path: str) -> str | None:
    """The distribution that a file belongs to. None for the reporter's own code."""
    known = libraries().by_import
    if installed := [*grammar("installed_path").finditer(path)]:
        module = installed[-1]["module"]
        return known[module].distribution if module in known else normalised(module)
    if grammar("python_path").search(path):
        return PYTHON
    # A checkout, a shortened path, or a compiled module that stands alone.
    *folders, file = re.split(r"[\\/]+", path)
    names = folders if file.endswith(".py") else [*folders, file.partition(".")[0]]
    # A project's own folder may be called `datasets`, but hardly `torchvision`, except as in `models/transformers`.
    names = [name for parent, name in pairwise(["", *names]) if parent not in common("missing")["own_subfolders"]]
    return next((known[name].distribution for name in names if name in known and known[name].family), None)
