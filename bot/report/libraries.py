"""What each library is called by its installer and by `import`, from rules/libraries.csv."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.data import Row, read_table
from bot.paths import RULES

# torch: it is or needs PyTorch. framework: it has a GPU stack of its own, so its errors are not PyTorch's.
FAMILIES = ("torch", "framework", "")


class Library(NamedTuple):
    distribution: str  # Normalised.
    imports: tuple[str, ...]
    family: str
    aliases: tuple[str, ...]  # What package lists also call it.
    repository: str | None  # Set when it must come from there: its name on the index is absent, or a stranger's.
    wheels: str | None  # Where its builds for each torch are: `pytorch` for PyTorch's index, or a page of links.


class Libraries:
    def __init__(self, path: Path) -> None:
        self.by_name: dict[str, Library] = {}
        self.by_import: dict[str, Library] = {}
        self.all = read_table(path, self._add)

    def installable(self, name: str | None) -> str | None:
        """The distribution of this name, if the index's package by that name is the real one."""
        library = self.by_name.get(name or "")
        return library.distribution if library and not library.repository else None

    def _add(self, row: Row) -> Library:
        name = row["distribution"]
        if name != normalised(name) or not re.fullmatch(r"[a-z\d-]+", name):
            raise ValueError(f"write {name!r} in lower case, with hyphens")
        if name in self.by_name:
            raise ValueError(f"{name} is given twice")
        if row["family"] not in FAMILIES:
            raise ValueError("the family must be torch, framework or empty")
        imports = tuple(row["imports"].split()) or (name.replace("-", "_"),)
        aliases = tuple(row["aliases"].split())
        library = Library(name, imports, row["family"], aliases, row["repository"] or None, row["wheels"] or None)
        self.by_name |= dict.fromkeys([name, *library.aliases], library)
        for module in imports:
            self.by_import.setdefault(module, library)  # Where several share a module, the first is the usual one.
        return library


@cache
def libraries() -> Libraries:
    return Libraries(RULES / "libraries.csv")


def normalised(name: str) -> str:
    return name.lower().replace("_", "-").replace(".", "-")
