"""An issue, cleaned and ready for questions. Anything costly is worked out only when asked for."""

import re
from functools import cached_property
from typing import NamedTuple

from bot.report.facts import Facts
from bot.report.issue import Issue
from bot.report.redact import redact
from bot.report.regions import Outline, Region, shape
from bot.report.text import SOFT_BREAK, clean

MAX_BODY_CHARS = 1 << 20  # Four times what GitHub stores.
MAX_EVIDENCE_CHARS = 200
_LINE_REACH = 600  # A "line" ends this far from a match, so that one endless line costs no more than many.
_PASSAGE_BEFORE, _PASSAGE_AFTER = 900, 500

_LONG_PATH = re.compile(r"""(?<![\w.>])(?:[A-Za-z]:|~)?(?:[\\/]+[^\s\\/"':]+){2,}(?=[\\/]+[^\s\\/"']+)""")


class Evidence(NamedTuple):
    line: int  # Of the body, from 1. The title is line 0.
    text: str
    source: str = "body"  # title, body, comment, log or image
    position: int | None = None  # Its place in the issue's replies or attachments.


class Report:
    def __init__(self, issue: Issue) -> None:
        self.issue = issue
        # A title is not Markdown: it must not open a comment that swallows the body.
        title = " ".join(issue.title.split()).replace("<!--", "<! --")
        self._numbered = clean(f"{title}\n{_bounded(issue.body)}")
        self.text = self._numbered.replace(SOFT_BREAK, "\n")
        self.title = self.text[: self._numbered.index("\n")]
        self.facts = Facts(self.text)

    def line_number(self, offset: int) -> int:
        return self._numbered.count("\n", 0, offset)

    def line_span(self, start: int, end: int) -> tuple[int, int]:
        """The whole lines that a span touches."""
        floor, ceiling = max(0, start - _LINE_REACH), min(len(self.text), end + _LINE_REACH)
        last = self.text.find("\n", end, ceiling)
        return max(floor, self.text.rfind("\n", floor, start) + 1), ceiling if last < 0 else last

    def line(self, start: int, end: int) -> str:
        return self.text[slice(*self.line_span(start, end))]

    def lead_up(self, end: int) -> str:
        """The text that leads up to an offset: about a screenful."""
        return self.text[max(0, end - _PASSAGE_BEFORE) : end]

    def passage(self, start: int, end: int) -> str:
        return self.lead_up(start) + self.text[start : end + _PASSAGE_AFTER]

    def region(self, offset: int) -> Region:
        section, own = self.section(offset), shape(self.line(offset, offset))
        return section if section == "title" or own == "prose" else own

    def section(self, offset: int) -> Region:
        """The region that the Markdown around an offset suggests, whatever the line itself looks like."""
        return "title" if offset < len(self.title) else self._outline.region_at(offset)

    def evidence(self, start: int, end: int) -> Evidence:
        """The line of a match, short and safe to quote."""
        text = _quotable(self.line(start, end))
        if len(text) > MAX_EVIDENCE_CHARS:
            found = text.find(_quotable(self.text[start:end])[:20])
            cut = max(0, min(found - 40, len(text) - MAX_EVIDENCE_CHARS))
            kept = text[cut : cut + MAX_EVIDENCE_CHARS]
            text = ("…" if cut else "") + kept + ("…" if cut + len(kept) < len(text) else "")
        return Evidence(self.line_number(start), text, "title" if start < len(self.title) else "body")

    @cached_property
    def _outline(self) -> Outline:
        return Outline(self.text)


def _quotable(text: str) -> str:
    text = redact(text).replace("**", "")
    if text.count("`") % 2 == 0:  # Markup, unless a linker quotes `like this'.
        text = text.replace("`", "")
    return _LONG_PATH.sub("…", text).strip("`#- ")


def _bounded(body: str) -> str:
    """Keep the start and the end of an oversized body, where the story and the error are."""
    if len(body) <= MAX_BODY_CHARS:
        return body
    half = MAX_BODY_CHARS // 2
    return body[:half] + "\n" * body.count("\n", half, -half) + body[-half:]
