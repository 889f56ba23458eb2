"""Whether a remedy is one that the reporter has already found, tried or installed."""

import re
from collections.abc import Iterable, Mapping, Sequence

from bot.compat.versions import is_within
from bot.facts.case import Case
from bot.patterns.pattern import cue
from bot.patterns.syntax import squash
from bot.report.installers import read_demand

# What makes a command particular. A plain install is not: run with the right Python, it may well work this time.
_UPPER_BOUND = re.compile(r"""\binstall (?:-y )?"?([a-z][\w.-]*)<=?[\d.]+"?$""")
_PLAIN_INSTALL = re.compile(r'pip install((?: "\w\S*[<>]\S+")+)$')
_SETTING = re.compile(r"""^(?:export |set "|\$env:|%env )(\w+) ?= ?"?([^"+]*)""")


def is_repeat(case: Case, commands: Iterable[str]) -> bool:
    steps = [step for command in commands if (step := _as_told(command))]
    if not steps:
        return False
    body = case.report.body
    own = [
        case.report.title.text,
        *(text for _, region, text in body.lines if region == "prose" and cue("attempt").search(text)),
    ]
    told = list(map(squash, own))
    return all(any(step in line for line in told) for step in steps)


def changes_nothing(packages: Mapping[str, str], commands: Sequence[str]) -> bool:
    """Whether it is one plain install of ranges that the report shows to be met. An exact pin restores dependencies."""
    found = _PLAIN_INSTALL.search(commands[-1]) if len(commands) == 1 else None
    demands = [read_demand(word.strip('"')) for word in found[1].split()] if found else []
    return bool(demands) and all(one and is_within(packages.get(one.name), one.range) for one in demands)


def _as_told(command: str) -> bytes | None:
    if bound := _UPPER_BOUND.search(command):
        return squash(f"{bound[1]}<")
    setting = _SETTING.match(command)
    return squash(f"{setting[1]}={setting[2]}") if setting else None
