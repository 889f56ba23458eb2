"""Which Python runs the reporter's code, by the table in rules/common/environments.yml."""

from functools import cache
from typing import NamedTuple

from bot.data import common
from bot.patterns.pattern import sought
from bot.patterns.table import PatternTable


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


def environment_in(text: str) -> Environment:
    row, found = next((row, found) for row, marks in _rows().matches(text) for found in marks)
    name = found.groupdict().get("name") or ""
    return Environment(*(field.replace("{name}", name) for field in row))


def environment_names() -> tuple[str, ...]:
    return tuple(common("environments"))


@cache
def _rows() -> PatternTable[Environment]:
    return PatternTable(
        (Environment(name, **{key: text for key, text in row.items() if key != "marks"}), sought(row["marks"], {}))
        for name, row in common("environments").items()
    )
