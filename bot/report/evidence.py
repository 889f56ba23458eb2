"""A line of a source, made short and safe to quote."""

import re
from typing import NamedTuple

from bot.report.redact import redact
from bot.report.sources import Kind, Source, Span

MAX_EVIDENCE_CHARS = 200
_LEAD_IN = 120

_TITLE_TAGS = re.compile(r"\A(?:\[[A-Za-z ]{1,20}\]:? ?)+")
_ERROR_NAME = re.compile(r"\b\w+(?:Error|Exception): ")
_LONG_PATH = re.compile(r"""(?<![\w.>])(?:[A-Za-z]:|~)?(?:[\\/]+[^\s\\/"':]+){2,}(?=[\\/]+[^\s\\/"']+)""")


class Evidence(NamedTuple):
    line: int  # Of its source, from 1. The title is line 0.
    text: str
    source: Kind = "body"
    position: int | None = None  # The source's place in the replies or attachments.

    @property
    def place(self) -> str:
        if self.source == "title":
            return "the title"
        return f"line {self.line}" + ("" if self.position is None else f" of {self.source} {self.position + 1}")


def quote(source: Source, span: Span) -> Evidence:
    text = _quotable(source.line(*span))
    if source.kind == "title":
        text = _TITLE_TAGS.sub("", text)
    if len(text) > MAX_EVIDENCE_CHARS:
        found = text.find(_quotable(source.text[slice(*span)])[:20])
        cut = _start_of_excerpt(text, found)
        kept = text[cut : cut + MAX_EVIDENCE_CHARS]
        text = ("…" if cut else "") + kept + ("…" if cut + len(kept) < len(text) else "")
    return Evidence(source.line_number(span[0]), text, source.kind, source.position)


def _start_of_excerpt(text: str, found: int) -> int:
    """The line's own start if the match is early enough, or else the start of the error or the word before it."""
    if found <= _LEAD_IN:
        return 0
    error = _ERROR_NAME.search(text, found - _LEAD_IN, found + 1)
    return error.start() if error else text.find(" ", found - 40, found) + 1 or found


def _quotable(text: str) -> str:
    text = redact(text).replace("**", "")
    if text.count("`") % 2 == 0:  # Markup, unless a linker quotes `like this'.
        text = text.replace("`", "")
    return _LONG_PATH.sub("…", text).replace("……", "…").strip("`#- ")
