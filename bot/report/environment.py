"""Which Python runs the reporter's code, by the table in rules/common/environments.yml."""

from functools import cache
from pathlib import PureWindowsPath
from typing import NamedTuple

from bot.data import common
from bot.patterns.pattern import plain_reader, sought
from bot.patterns.table import PatternTable

_PATTERNS = ("marks", "may_lack_pip", "has_pip", "typed_python", "windows_folder")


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
    _, lacks, has, typed, folder = (row.pop(key, None) for key in _PATTERNS)
    if interpreter := typed and plain_reader(typed).search(text):
        row["python"] = interpreter["name"]
    if shown := folder and plain_reader(folder).search(text):
        row |= {"python": str(PureWindowsPath(shown["name"], "Scripts", "python.exe")), "where": "", "os": "windows"}
    fields = {key: value.replace("{name}", found.groupdict().get("name") or "") for key, value in row.items()}
    may_lack_pip = lacks and plain_reader(lacks).search(text) and not plain_reader(has).search(text)
    return Environment(name, **fields, may_lack_pip=bool(may_lack_pip))


def environment_names() -> tuple[str, ...]:
    return tuple(common("environments"))


@cache
def _rows() -> PatternTable[str]:
    return PatternTable((name, sought(row["marks"], {})) for name, row in common("environments").items())
