"""Puts the pieces of text on a screen back into the lines that the program printed."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from statistics import median
from typing import NamedTuple, TypeVar

# How a line begins, and the rest of a wrapped one hardly does: an exception or a level, a frame, a prompt, a tag.
_NEW_LINE = re.compile(
    r"""[\w.]*[a-zA-Z](?:Error|Exception|Warning)(?::|$)
    | (?i:error|warning|fatal|note|hint|info)\s?: | (?:ERROR|WARNING|INFO)\b
    | Traceback\b | File\s?["'] | During\ handling | The\ above\ exception
    | >>> | \$\s | PS\s | [A-Z]:\\\S*> | \([\w.-]+\)\s\S*[@:] | \[?[\w.-]+@[\w.-]+[:\ ]
    | \[[\w\s:.,/-]{2,30}\] | \d{4}-\d\d-\d\d""",
    re.VERBOSE,
)
_SENTENCE_CUT_SHORT = re.compile(r"(?:\S+ ){3}\S*[\w,]$")
_COLUMN_GAP = " " * 4  # The rows of a table or a title bar are full without being wrapped.
_MIN_COLUMNS = 38  # A narrower pane is a list or a label.
_SCROLL_BAR = 5  # Characters, with the padding beside it.
_T = TypeVar("_T")


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


class Phrase(NamedTuple):
    box: Box
    text: str


def join_neighbours(boxes: list[Box]) -> list[Box]:
    """Join the boxes that follow each other closely on a row, top row first."""
    phrases: list[Box] = []
    for row in _into_rows(boxes, lambda box: box):
        runs = [[row[0]]]
        for box in row[1:]:
            if box.left - max(earlier.right for earlier in runs[-1]) > 3.5 * box.height:
                runs.append([])
            runs[-1].append(box)
        phrases += map(_around, runs)
    return phrases


def as_text(phrases: list[Phrase], right_edge: int) -> str:
    """The lines of one pane, with their indentation, and with wrapped rows joined."""
    if not phrases:
        return ""
    char = median(phrase.box.width / len(phrase.text) for phrase in _longer(phrases))
    rows = [_joined(row, char) for row in _into_rows(phrases, lambda phrase: phrase.box)]
    page = _Page(rows, char, right_edge)
    text = page.indent(rows[0]) + rows[0].text
    for above, row in pairwise(rows):
        text += page.between(above, row) + row.text
    return text


class _Page:
    """The margins of a pane. Distances are in characters."""

    def __init__(self, rows: list[Phrase], char: float, right_edge: int) -> None:
        self._char = char
        self._left = min(row.box.left for row in _longer(rows))
        self._right = max(row.box.right for row in rows)
        self._pitch = median([b.box.middle - a.box.middle for a, b in pairwise(rows)] or [0])
        # The longest row need not be a full one. It is, if others end where it does or the pane ends there.
        full_rows = sum(self._room_after(row) < 0.7 for row in rows)
        self._is_wide = (self._right - self._left) / char > _MIN_COLUMNS
        self._spare = 0 if full_rows > 1 else max(0, (right_edge - self._right) / char - _SCROLL_BAR)

    def indent(self, row: Phrase) -> str:
        return " " * round((row.box.left - self._left) / self._char - 0.1)

    def between(self, above: Phrase, row: Phrase) -> str:
        """What stood between two rows when they were printed."""
        indent = self.indent(row)
        if row.box.middle - above.box.middle > 1.6 * min(self._pitch, 1.25 * max(above.box.height, row.box.height)):
            return "\n\n" + indent
        if _NEW_LINE.match(row.text) or _COLUMN_GAP in above.text + row.text:
            return "\n" + indent
        room = self._room_after(above)
        if (
            self._is_wide and not self._spare and room < 1.6 and len(indent) < 2
        ):  # A terminal cuts anywhere, also beside a space.
            return " " if indent or room > 0.7 else ""
        return " " if self._is_wrapped_between_words(above, row) else "\n" + indent

    def _is_wrapped_between_words(self, above: Phrase, row: Phrase) -> bool:
        """As a browser, a notebook or a dialog wraps."""
        is_aligned = abs(row.box.left - above.box.left) < self._char
        if len(self.indent(above)) > 12:  # A dialog, whose own margin we cannot see.
            return is_aligned and row.text[0].islower() and bool(_SENTENCE_CUT_SHORT.search(above.text))
        would_not_fit = self._room_after(above) + self._spare < min(len(row.text.split()[0]) + 1, len(above.text) / 2)
        return self._is_wide and would_not_fit and not self.indent(row)

    def _room_after(self, row: Phrase) -> float:
        return (self._right - row.box.right) / self._char


def _into_rows(items: Iterable[_T], box_of: Callable[[_T], Box]) -> list[list[_T]]:
    rows: list[list[_T]] = []
    for item in sorted(items, key=lambda item: box_of(item).middle):
        box = box_of(item)
        widest = max(map(box_of, rows[-1]), key=lambda other: other.width) if rows else None
        if widest is None or box.middle - widest.middle > 0.45 * min(box.height, widest.height):
            rows.append([])
        rows[-1].append(item)
    return [sorted(row, key=lambda item: box_of(item).left) for row in rows]


def _around(boxes: list[Box]) -> Box:
    """The widest is the surest guide to a row's height: a quote or a dot alone has a box of its own size."""
    widest = max(boxes, key=lambda box: box.width)
    return widest._replace(left=boxes[0].left, right=max(box.right for box in boxes))


def _joined(row: list[Phrase], char: float) -> Phrase:
    gaps = (" " * max(1, round((b.box.left - a.box.right) / char)) + b.text for a, b in pairwise(row))
    return Phrase(_around([phrase.box for phrase in row]), row[0].text + "".join(gaps))


def _longer(phrases: list[Phrase]) -> list[Phrase]:
    """Those that measure a pane best, which leaves out icons and buttons."""
    return [phrase for phrase in phrases if len(phrase.text) >= 12] or phrases
