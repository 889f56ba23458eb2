"""Streaming the records of any JSON: one array, joined pages, JSON Lines, or a huge envelope.

The standard decoder reads each record. This module only steps over the punctuation between records, and finds the next
one after a broken one. ijson stops at the first mistake without saying where it is, and refuses pandas' NaN and half
an emoji; working round that takes as much code as this.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from bot.replay.records import DumpedIssue, Fault, find_issues, nested_issues

MAX_RECORD_CHARS = 8 << 20
MAX_NESTING = 100
MAX_FAILURES_IN_A_ROW = 1000
_CHUNK_CHARS = 1 << 18
_LONGEST_TOKEN = len(r"\ud83d\ude00")

_DECODER = json.JSONDecoder(parse_constant=lambda _: None)  # pandas writes NaN for a missing body.
_TOKEN = re.compile(r"[^\s,:\ufeff\x1e\x1a]")  # Joined files keep their byte order marks.
# Quotes inside a string are escaped, so `{"` starts an object wherever it stands.
_RESTART = re.compile(r'\{\s{0,200}"|(?<=\n)[^\s\]},"]')


class _TooLargeError(Exception):
    """The value does not end within MAX_RECORD_CHARS."""


class _Window:
    """A cursor in a text stream, which forgets what it has passed."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._line = self._column = 1  # Of text[0].
        self.text = ""
        self.at = 0

    def position(self, at: int) -> tuple[int, int]:
        line_start = self.text.rfind("\n", 0, at) + 1
        column = at - line_start + (1 if line_start else self._column)
        return self._line + self.text.count("\n", 0, at), column

    def seek(self, pattern: re.Pattern[str]) -> str:
        """Move to the next match and return its first character, or "" at the end."""
        while not (found := pattern.search(self.text, self.at)):
            self.at = max(self.at, len(self.text) - 256)  # A match may straddle two chunks.
            if not self._extend():
                return ""
        self.at = found.start()
        return self.text[self.at]

    def decode(self) -> tuple[Any, int]:
        """The value at the cursor, and where it ends."""
        while True:
            try:
                value, end = _DECODER.raw_decode(self.text, self.at)
            except json.JSONDecodeError as error:
                cut = error.msg.startswith("Unterminated") or error.pos + _LONGEST_TOKEN > len(self.text)
                if cut and len(self.text) - self.at >= MAX_RECORD_CHARS:
                    raise _TooLargeError from error
                if not (cut and self._extend()):
                    raise
            else:
                if end + _LONGEST_TOKEN <= len(self.text) or isinstance(value, dict) or not self._extend():
                    return value, end

    def _extend(self) -> bool:
        more = self._stream.read(max(_CHUNK_CHARS, len(self.text) - self.at))
        if more:
            passed = max(0, self.at - 1)  # One character stays, to tell the start of a line.
            self._line, self._column = self.position(passed)
            self.text, self.at = self.text[passed:] + more, self.at - passed
        return bool(more)


class JsonDump:
    """The entries and faults of one JSON text, in order."""

    def __init__(self, stream: TextIO) -> None:
        self._window = _Window(stream)
        self._open: list[str] = []  # The containers that the cursor is inside.
        self._salvaging = False  # Inside a broken record, whose pieces are not faults of their own.
        self._last_break: tuple[int, int] | None = None
        self._layers_broken = 0  # How many nested values the last break has spoilt.
        self._failures = 0  # Since the last issue.

    def __iter__(self) -> Iterator[DumpedIssue | Fault]:
        window = self._window
        while token := window.seek(_RESTART if self._salvaging else _TOKEN):
            starts_line = window.text[window.at - 1] == "\n"
            if self._salvaging and starts_line:
                self._salvaging = False
            elif token == '"' and self._last_break and not starts_line:  # The rest of a broken envelope.
                self._salvaging = True
            elif token in "]}" and (self._open or self._last_break):
                del self._open[-1:]
                window.at += 1
            elif token == "[":
                self._step_in()
            else:
                yield from self._read_value()
            if reason := self._reason_to_give_up():
                yield self._fault(f"{reason}; the rest of the file was not read")
                return
        if self._open and not self._last_break:
            yield Fault("the file ends before its last bracket: it was cut short")

    def _reason_to_give_up(self) -> str | None:
        if max(len(self._open), self._layers_broken) > MAX_NESTING:
            return "nested too deeply"
        return f"{MAX_FAILURES_IN_A_ROW:,} bad records in a row" if self._failures >= MAX_FAILURES_IN_A_ROW else None

    def _step_in(self) -> None:
        self._open.append(self._window.text[self._window.at])
        self._window.at += 1

    def _read_value(self) -> Iterator[DumpedIssue | Fault]:
        window = self._window
        is_piece = self._salvaging or "{" in self._open
        try:
            value, end = window.decode()
            if value == "body" and self._open[-1:] == ["{"]:
                raise _TooLargeError  # What was stepped into is an issue, not an envelope.
            found = list(nested_issues(value)) if is_piece else find_issues(value)
        except _TooLargeError:
            if window.text[window.at] == "{":
                self._step_in()
            else:
                yield from self._break(f"a record is longer than {MAX_RECORD_CHARS >> 20} MiB", window.at)
        except json.JSONDecodeError as error:
            line, column = window.position(error.pos)
            cause = f"not valid JSON: {error.msg.removesuffix(' at')} at line {line}, column {column}"
            yield from self._break(cause, error.pos)
        except (RecursionError, ValueError):
            yield from self._break("nested too deeply, or holds a number with thousands of digits", window.at)
        else:
            for item in found:
                self._salvaging = False
                self._failures = self._failures + 1 if isinstance(item, Fault) else 0
                yield self._fault(item.cause) if isinstance(item, Fault) else item
            window.at = end

    def _break(self, cause: str, broken_at: int) -> Iterator[Fault]:
        """Report a broken record once, and look for whole ones from just inside it."""
        position = self._window.position(broken_at)
        again = position == self._last_break
        if not again and not self._salvaging:
            yield self._fault(cause)
        self._layers_broken = self._layers_broken + 1 if again else 0
        self._failures += 1
        self._last_break, self._salvaging = position, True
        self._open.clear()
        self._window.at += 1

    def _fault(self, cause: str) -> Fault:
        line, column = self._window.position(self._window.at)
        return Fault(cause, f"{line}:{column}" if column > 1 else str(line))
