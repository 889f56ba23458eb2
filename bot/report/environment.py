"""Which Python runs the reporter's code, by the table in rules/common/environments.yml."""

from functools import cache
from typing import NamedTuple

from bot.data import common
from bot.patterns.pattern import plain_reader, sought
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
    may_lack_pip: str = ""  # In the table a pattern. In a report's environment, empty unless it holds.
    has_pip: str = ""


def environment_in(text: str) -> Environment:
    row, found = next((row, found) for row, marks in _rows().matches(text) for found in marks)
    name = found.groupdict().get("name") or ""
    if row.may_lack_pip and (not plain_reader(row.may_lack_pip).search(text) or plain_reader(row.has_pip).search(text)):
        row = row._replace(may_lack_pip="")
    return Environment(*(field.replace("{name}", name) for field in row))


def environment_names() -> tuple[str, ...]:
    return tuple(common("environments"))


@cache
def _rows() -> PatternTable[Environment]:
    return PatternTable(
        (Environment(name, **{key: text for key, text in row.items() if key != "marks"}), sought(row["marks"], {}))
        for name, row in common("environments").items()
    )
