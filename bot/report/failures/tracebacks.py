"""Find the traceback above a message, and the message below a frame."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from bot.report.failures.frames import Frame
from bot.report.failures.heads import opening_head
from bot.report.grammar import grammar
from bot.report.sources import Source, Span

_MAX_LINES = 300
_MAX_LINKS = 6
_LINK_CHARS = 100
_MESSAGE_CHARS = 1500
_MAX_LINES_PER_FRAME = 25  # Notebooks and pytest list the code around each frame.


class Traceback(NamedTuple):
    start: int
    frames: tuple[Frame, ...]


def traceback_above(source: Source, message: int) -> Traceback:
    """The frames that lead to the message at an offset. Without any, the traceback starts at the message's line."""
    start = source.line_span(message)[0]
    frames = _frames_in(source.text[start:message])  # A report may be flattened onto one line.
    since_frame = 0
    for line_start, line_end in islice(source.lines_above(message), _MAX_LINES):
        line = source.text[line_start:line_end]
        if found := _frames_in(line):
            start, frames, since_frame = line_start, found + frames, 0
        elif (since_frame := since_frame + 1) > _MAX_LINES_PER_FRAME or line.startswith("```") or _is_message(line):
            break
        if grammar("traceback_start").search(line):
            start = line_start
            break
    return Traceback(start, frames)


def traceback_of(source: Source, message: int) -> Traceback:
    """The frames above a message, or else those that a report lists under a heading straight after it."""
    above = traceback_above(source, message)
    heading = None if above.frames else grammar("frames_follow").search(source.text, message, message + _MESSAGE_CHARS)
    if not heading or "\n#" in source.text[message : heading.start() - 1]:
        return above
    lines = (source.text[slice(*line)] for line in _rest_of_traceback(source, heading.end()))
    return Traceback(above.start, tuple(frame for line in lines for frame in _frames_in(line)))


def chain_around(source: Source, start: int, end: int) -> Span:
    """From the start of the first traceback to the last message, of the exceptions that are chained to this one."""
    text = source.text
    for _ in range(_MAX_LINKS):
        link = grammar("chain").search(text, max(0, start - _LINK_CHARS), start)
        above = islice(source.lines_above(link.start()), _MAX_LINES_PER_FRAME) if link else ()
        if not (message := next((line for line in above if _is_message(text[slice(*line)])), None)):
            break
        start = traceback_above(source, message[0]).start
    for _ in range(_MAX_LINKS):
        link = grammar("chain").search(text, end, end + _LINK_CHARS)
        if not (message := message_below(source, link.end()) if link else None):
            break
        end = message[1]
    return start, end


def is_running_code(source: Source, offset: int) -> bool:
    """Whether a line is a frame, or the code that a frame was running."""
    line = source.line(offset)
    if _is_message(line) or opening_head(line):
        return False
    if _frames_in(line) or grammar("running_line").match(line) or grammar("raise_statement").match(line):
        return True
    return bool(_frames_in(source.text[slice(*next(source.lines_above(offset), (0, 0)))]))


def message_below(source: Source, frame: int) -> Span | None:
    """The line that ends the traceback of a frame. None if the traceback was cut short."""
    return next((line for line in _rest_of_traceback(source, frame) if _is_message(source.text[slice(*line)])), None)


def _rest_of_traceback(source: Source, frame: int) -> Iterator[Span]:
    since_frame = 0
    for span in islice(source.lines_below(frame), _MAX_LINES):
        line = source.text[slice(*span)]
        since_frame = 0 if _frames_in(line) else since_frame + 1
        if since_frame > _MAX_LINES_PER_FRAME or line.startswith("```"):
            return
        yield span


@lru_cache(maxsize=4096)
def _frames_in(line: str) -> tuple[Frame, ...]:
    if not (".py" in line or "ile" in line or "In" in line or "<ipython" in line):  # Far quicker than the pattern.
        return ()
    return tuple(Frame(found["path"], found["function"]) for found in grammar("frame").finditer(line))


def _is_message(line: str) -> bool:
    head = opening_head(line) if ":" in line else None
    # `ValueError("…")` at the start of a line is code that was being run.
    return bool(head and not head["warning"] and not line.startswith("(", head.end()))
