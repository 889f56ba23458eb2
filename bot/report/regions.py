"""Where a text's fences and environment sections lie."""

import re
from bisect import bisect_right
from typing import Literal

from bot.report.grammar import grammar

Region = Literal["title", "prose", "log", "environment"]

_FENCE_OR_HEADING = re.compile(r"\n(?:(```|~~~)(?![^\n]*[^`\n]```)|#{2,4} ([^\n]*))")


def look_of(line: str) -> Region:
    """What a line looks like on its own. People paste logs unfenced as often as fenced."""
    if grammar("log_line").match(line):
        return "log"
    return "environment" if grammar("environment_line").match(line) else "prose"


class Sections:
    def __init__(self, text: str) -> None:
        self._starts = [0]
        self._regions: list[Region] = ["prose"]
        fenced = in_environment = False
        for mark in _FENCE_OR_HEADING.finditer(text):
            if mark[1]:
                fenced = not fenced
            elif not fenced:
                in_environment = bool(grammar("environment_heading").search(mark[2][:100]))
            self._starts.append(mark.start())
            self._regions.append("environment" if in_environment else "log" if fenced else "prose")

    def region_at(self, offset: int) -> Region:
        return self._regions[bisect_right(self._starts, offset) - 1]
