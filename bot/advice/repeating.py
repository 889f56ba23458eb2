"""Whether a remedy is one that the reporter has already found or tried."""

import re
from collections.abc import Iterable

from bot.facts.case import Case
from bot.patterns.pattern import cue
from bot.patterns.syntax import squash

# What makes a command particular. A plain install is not: run with the right Python, it may well work this time.
_UPPER_BOUND = re.compile(r"""\binstall (?:-y )?"?([a-z][\w.-]*)<=?[\d.]+"?$""")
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


def _as_told(command: str) -> bytes | None:
    if bound := _UPPER_BOUND.search(command):
        return squash(f"{bound[1]}<")
    setting = _SETTING.match(command)
    return squash(f"{setting[1]}={setting[2]}") if setting else None
