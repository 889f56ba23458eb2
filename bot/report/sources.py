"""The texts of an issue, each cleaned and kept apart, with its own line numbers."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from bot.patterns.pattern import cue
from bot.patterns.syntax import squash
from bot.report.issue import Issue
from bot.report.regions import Region, Sections, look_of
from bot.report.text import SOFT_BREAK, clean

Kind = Literal["title", "body", "comment", "log", "image"]
Span = tuple[int, int]

_LINE_REACH = 600  # A "line" ends this far from a match, so that one endless line costs no more than many.
_PASSAGE_BEFORE, _PASSAGE_AFTER = 900, 500
_PIECE, _OVERLAP = 1 << 18, 4000
_OPENING_CHARS = 300


class Piece(NamedTuple):
    """A stretch of a source. A search skips those that lack its literals, which makes a long log cheap."""

    start: int
    end: int
    squashed: bytes


class Line(NamedTuple):
    start: int
    region: Region
    text: str


class Source:
    def __init__(self, kind: Kind, pasted: str, position: int | None = None) -> None:
        self.kind = kind
        self.is_blurred = kind == "image"
        self.position = position  # Its place in the issue's replies or attachments.
        # Only the title starts on line 0, so that `\A.*word` means "in the title".
        self._numbered = clean(pasted) if kind == "title" else "\n" + clean(pasted)
        self.text = text = self._numbered.replace(SOFT_BREAK, "\n")
        self.pieces = [
            Piece(start, start + _PIECE + _OVERLAP, squash(text[start : start + _PIECE + _OVERLAP]))
            for start in range(0, len(text), _PIECE)
        ]

    def line_number(self, offset: int) -> int:
        return self._numbered.count("\n", 0, offset)

    def line_span(self, start: int, end: int | None = None) -> Span:
        """The whole lines that an offset or a span touches."""
        return self._line_start(start), self._line_end(start if end is None else end)

    def line(self, start: int, end: int | None = None) -> str:
        return self.text[slice(*self.line_span(start, end))]

    def lines_above(self, offset: int) -> Iterator[Span]:
        """The lines above an offset's own, nearest first."""
        start = self._line_start(offset)
        while start > 0:
            end, start = start - 1, self._line_start(start - 1)
            yield start, end

    def lines_below(self, offset: int) -> Iterator[Span]:
        end = self._line_end(offset)
        while end < len(self.text):
            start, end = end + 1, self._line_end(end + 1)
            yield start, end

    def passage(self, start: int, end: int) -> str:
        """About a screenful around a span."""
        return self.text[max(0, start - _PASSAGE_BEFORE) : end + _PASSAGE_AFTER]

    def section(self, offset: int) -> Region:
        """The region that the Markdown around an offset suggests, whatever the line itself looks like."""
        if self.kind in ("body", "comment"):
            return self._sections.region_at(offset)
        return "title" if self.kind == "title" else "log"

    @cached_property
    def lines(self) -> list[Line]:
        """Each line that says something: no heading, fence or empty field of a form."""
        lines = ((start, self.text[start:end].strip()) for start, end in self.lines_below(0))
        return [Line(start, self.region(start), line) for start, line in lines if _is_text(line)]

    def region(self, offset: int) -> Region:
        """What a line is, by its own shape or else by the Markdown around it."""
        section, own = self.section(offset), look_of(self.line(offset))
        return section if section == "title" or own == "prose" else own

    def _line_start(self, offset: int) -> int:
        floor = offset - _LINE_REACH if offset > _LINE_REACH else 0
        return self.text.rfind("\n", floor, offset) + 1 or floor

    def _line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset, offset + _LINE_REACH)
        return end if end >= 0 else min(len(self.text), offset + _LINE_REACH)

    @cached_property
    def _sections(self) -> Sections:
        return Sections(self.text)


def sources_of(issue: Issue) -> list[Source]:
    """The title, the body, the reporter's comments and the attachments, in that order."""
    # A title is not Markdown: it must not open a comment that swallows the rest of it.
    title = " ".join(issue.title.split()).replace("<!--", "<! --")
    return [
        Source("title", title),
        Source("body", issue.body),
        *_comments(issue),
        *(Source(file.kind, file.text, position) for position, file in enumerate(issue.attachments)),
    ]


def without_quotations(markdown: str) -> str:
    """Line N stays line N."""
    return "\n".join("" if line.lstrip().startswith(">") else line for line in markdown.split("\n"))


def _is_text(line: str) -> bool:
    return bool(line) and not line.startswith(("#", "```", "_No response"))


def _comments(issue: Issue) -> Iterator[Source]:
    answered = False
    for position, (text, by_reporter) in enumerate(issue.replies):
        if not by_reporter:
            answered = True
            continue
        if answered:  # A quotation is now likely someone else's words, even our own advice.
            text = without_quotations(text)
        if not cue("solved").search(text[:_OPENING_CHARS]):
            yield Source("comment", text, position)
