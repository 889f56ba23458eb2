"""The commands that install what pip cannot, for the system that a report shows."""

from functools import cache
from typing import Any, NamedTuple

from bot.compat.shell import Shell
from bot.compat.versions import leading_number
from bot.data import Row, common, read_table
from bot.paths import RULES
from bot.patterns.pattern import plain_reader
from bot.report.facts import Facts


class SystemInstall(NamedTuple):
    where: str
    commands: list[str]


def system_package(missing: str) -> Row | None:
    """The row of rules/system-packages.csv that provides a library, header, program or module."""
    return _packages().get(missing.lower())


def installation(package: Row, facts: Facts, text: str) -> SystemInstall | None:
    """`text` is the report, in which the distribution, its Python and the user are looked for."""
    systems, system = common("systems"), _system(facts, text)
    for name, manager in systems["managers"].items():
        names = package[manager.get("column", name)]
        if names and system in manager["os"] and _is_shown(manager, facts, text):
            python = plain_reader(systems["python"]).search(text)
            packages = names.format(python=python[1] if python else leading_number(facts.python, 2) or "3")
            is_root = facts.environment.name in ("docker", "colab") or plain_reader(systems["root"]).search(text)
            lines = [line.format(sudo="" if is_root else "sudo ", packages=packages) for line in manager["run"]]
            if facts.environment.name == "colab":  # Any other notebook cannot ask for a password.
                return SystemInstall(facts.environment.where, [f"!{line}" for line in lines])
            return SystemInstall(manager["where"], lines)
    return None


def _system(facts: Facts, text: str) -> str:
    if Shell(facts).is_windows:
        return "windows"
    return facts.get("os") or (
        "windows" if plain_reader(common("systems")["windows_shell"]).search(text) else "unknown"
    )


def _is_shown(manager: dict[str, Any], facts: Facts, text: str) -> bool:
    if manager.get("environment") not in (None, facts.environment.name):
        return False
    if "unless" in manager and plain_reader(manager["unless"]).search(text):
        return False
    return "marks" not in manager or bool(plain_reader(manager["marks"]).search(text))


@cache
def _packages() -> dict[str, Row]:
    rows = read_table(RULES / "system-packages.csv", dict)
    return {name.lower(): row for row in rows for name in row["provides"].split()}
