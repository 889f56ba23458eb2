"""Tell prose from logs and from environment reports.

People paste logs unfenced as often as fenced, so a line's own shape counts as much as its Markdown.
"""

import re
from bisect import bisect_right
from typing import Literal

Region = Literal["title", "prose", "log", "environment"]

_ENVIRONMENT_LINE = re.compile(
    r"""\[(?:pip3?|conda)\]
      | (?:Is\ \w+\ (?:available|build)|\w+\ used\ to\ build\ PyTorch|GPU\ [\d,]+[\w ]{0,20}|OS|Python\ platform
          |GPU\ models\ and\ configuration|(?:\w+\ ){1,2}[vV]ersion|CUDA_\w+(?:\ set\ to)?|Vulnerability\ [\w ]+)\ ?:
      | [\w.-]+(?:==|:?\ )\d+\.\d[\w.+]*(?:\ \w[\w.]*_\w+(?:\ \S+)?)?\ ?$""",
    re.VERBOSE,
)
_LOG_LINE = re.compile(
    r"""File\ ["~/\w]\S*[/\\.] | Traceback\ \( | (?:-*>\ )?\d+\ [a-z#] | [\^~=+-]{4} | raise\ | return\ | self\.
      | [\w.]*(?:Error|Exception|Warning)\b[:(] | \[?(?:ERROR|WARNING|INFO|DEBUG|FAILED|error|fatal)\b
      | \[?\d{4}-\d\d-\d\d | --\ | (?:[A-Z]:\\|\.{0,2}/)\S+[:>] | (?:Collecting|Downloading|Requirement\ already)\ """,
    re.VERBOSE,
)
_FENCE_OR_HEADING = re.compile(r"\n(?:(```|~~~)(?![^\n]*[^`\n]```)|#{2,4} ([^\n]*))")
_ENVIRONMENT_HEADING = re.compile(r"(?i)environment|versions?\W*$|system info|环境")


def shape(line: str) -> Region:
    """What a line of the body looks like on its own."""
    if _LOG_LINE.match(line):
        return "log"
    return "environment" if _ENVIRONMENT_LINE.match(line) else "prose"


class Outline:
    """Where the fences and the environment sections of a text lie."""

    def __init__(self, text: str) -> None:
        self._starts = [0]
        self._regions: list[Region] = ["prose"]
        fenced = in_environment = False
        for mark in _FENCE_OR_HEADING.finditer(text):
            if mark[1]:
                fenced = not fenced
            elif not fenced:
                in_environment = bool(_ENVIRONMENT_HEADING.search(mark[2][:100]))
            self._starts.append(mark.start())
            self._regions.append("environment" if in_environment else "log" if fenced else "prose")

    def region_at(self, offset: int) -> Region:
        return self._regions[bisect_right(self._starts, offset) - 1]
