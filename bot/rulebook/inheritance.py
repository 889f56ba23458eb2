"""Follows `_extends` from one config file to the next, as Probot does, on GitHub or on disk."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bot.paths import CONFIG_PATHS
from bot.rulebook.document import MAX_CONFIG_BYTES, ConfigError, Document, Problem

EXTENDS = "_extends"
MAX_FILES = 5
_NAME = r"(?!\.\.?(?![\w.-]))[\w.-]+"  # Of a repository or a folder, and so not `.` or `..`.
_BASE = re.compile(rf"(?:(?P<owner>[\w-]+)/)?(?P<repo>{_NAME})(?::/?(?P<path>(?:{_NAME}/)*[\w.-]+\.ya?ml))?", re.ASCII)


class Base(NamedTuple):
    """What `_extends` names."""

    owner: str | None  # None for the owner of the repository that is being configured.
    repo: str
    paths: tuple[str, ...] = CONFIG_PATHS  # It is at one of these.


class BadBase(Exception):
    """Why `_extends` cannot be followed."""


def inherit(document: Document, find: Callable[[Base], Document]) -> Document:
    """Give the document each key that it leaves out, from the nearest file that has it."""
    chain = [document]
    while isinstance((last := chain[-1]).data, dict) and EXTENDS in last.data:
        try:
            base = find(_base(last.data[EXTENDS]))
            if base.source in (earlier.source for earlier in chain):
                raise BadBase(f"this leads back to {base.source}")
            if len(chain) == MAX_FILES:
                raise BadBase(f"more than {MAX_FILES} files extend one another")
        except BadBase as error:
            raise ConfigError(last.problem((EXTENDS,), f"{EXTENDS}: {error}")) from None
        del last.data[EXTENDS]
        chain.append(base)
    for base in chain[1:]:
        document.fill_from(base)
    return document


def only_one(documents: list[Document]) -> Document | None:
    """The file that was found under one spelling of the config's name."""
    if len(documents) > 1:
        twin = documents[1].source.rpartition("/")[2]
        raise ConfigError(Problem(documents[0].source, 1, None, f"there is a {twin} beside it; keep one of the two"))
    return documents[0] if documents else None


def read_document(path: Path) -> Document:
    """A file on disk, with what it inherits from checkouts beside its own."""
    folder = path.resolve().parent
    checkout = folder.parent if folder.name == ".github" else folder

    def find(base: Base) -> Document:
        places = [checkout.parent / base.repo, *([folder / base.repo] if folder == checkout else [])]
        if base.owner:
            places.insert(0, checkout.parent.parent / base.owner / base.repo)
        for place in places:
            files = [place / name for name in base.paths]
            if found := only_one([_read(file) for file in files if file.is_file()]):
                return found
        raise BadBase(f"there is no {checkout.parent / base.repo / base.paths[0]}; clone {base.repo} there")

    twins = {checkout / name for name in CONFIG_PATHS}
    if path.resolve() in twins:
        only_one([_read(file) for file in sorted(twins, reverse=True) if file.is_file()])
    return inherit(_read(path), find)


def _read(path: Path) -> Document:
    with path.open("rb") as file:
        return Document(file.read(MAX_CONFIG_BYTES + 1), str(path))


def _base(named: object) -> Base:
    found = isinstance(named, str) and _BASE.fullmatch(named)
    if not found:
        raise BadBase("give a repository, as in .github, acme/shared or acme/shared:configs/triage.yml")
    return Base(found["owner"], found["repo"], (found["path"],) if found["path"] else CONFIG_PATHS)
