"""Which Python runs the reporter's code, by the table in rules/common/environments.yml."""

from functools import cache
from pathlib import PureWindowsPath
from typing import NamedTuple

from bot.data import common
from bot.patterns.pattern import plain_reader, sought
from bot.patterns.table import PatternTable
from bot.report.redact import redact

_PATTERNS = ("marks", "may_lack_pip", "has_pip", "typed_python", "windows_folder", "other_folder")


class Environment(NamedTuple):
    name: str
    where: str = ""
    python: str = "python"
    windows_python: str = ""
    pip: str = ""
    pip_options: str = ""
    add: str = ""
    then: str = ""
    os: str = ""
    ships_python: str = ""
    may_lack_pip: bool = False


def environment_in(text: str) -> Environment:
    name, found = next((name, found) for name, marks in _rows().matches(text) for found in marks)
    row = dict(common("environments")[name])
    _, lacks, has, typed, folder, other = (row.pop(key, None) for key in _PATTERNS)
    if interpreter := typed and plain_reader(typed).search(text):
        row["python"] = interpreter["name"]
    if path := folder and _only_folder(text, folder, other):
        row |= {"python": str(path / "Scripts" / "python.exe"), "where": "", "os": "windows"}
    fields = {key: value.replace("{name}", found.groupdict().get("name") or "") for key, value in row.items()}
    may_lack_pip = lacks and plain_reader(lacks).search(text) and not plain_reader(has).search(text)
    return Environment(name, **fields, may_lack_pip=bool(may_lack_pip))


def _only_folder(text: str, folder: str, other: str) -> PureWindowsPath | None:
    paths = {PureWindowsPath(found["name"]) for found in plain_reader(folder).finditer(text)}
    if len(paths) != 1 or plain_reader(other).search(plain_reader(folder).sub("", text)):
        return None
    path = paths.pop()
    return path if redact(str(path)) == str(path) else None


def environment_names() -> tuple[str, ...]:
    return tuple(common("environments"))


@cache
def _rows() -> PatternTable[str]:
    return PatternTable((name, sought(row["marks"], {})) for name, row in common("environments").items())
