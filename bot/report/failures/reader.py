"""Read the failure at a place in a source. A rule's match and a listing of all failures go the same way."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from bot.patterns.pattern import Match, cue
from bot.report.failures.failure import Failure, FailureKind, Standing
from bot.report.failures.heads import error_marks, head_in
from bot.report.failures.tracebacks import Traceback, chain_around, is_running_code, message_below, traceback_of
from bot.report.grammar import grammar
from bot.report.libraries import normalised
from bot.report.regions import look_of
from bot.report.sources import Source, Span

MAX_FAILURES = 200  # In one source. Past that, the first and the last are listed.
_MAX_MARKS = 5000
_MAX_MESSAGE_LINES = 12
_START_UP_CHARS = 30_000
_WRAP_COLUMN = 60  # A shorter line was not wrapped.
_KINDS: tuple[FailureKind, ...] = ("warning", "cmake", "compiler", "installer")


class FailureReader:
    def __init__(self, source: Source, project: str) -> None:
        self._source = source
        self._project = project
        # Several rules ask about one place.
        self._by_offset: dict[int, Failure | None] = {}
        self._by_line: dict[int, Failure] = {}

    @cached_property
    def errors(self) -> list[Failure]:
        """Every distinct failure that is not a warning, in order."""
        heads: dict[str, int] = {}  # Every rank of a job prints the same message.
        for line in self._marked_lines():
            if grammar("traceback_start").match(self._source.text, *line):  # Its exception may have any name.
                line = message_below(self._source, line[0]) or line
            if (head := self._head(line)) and not head["warning"]:
                heads[head.string[head.start() :]] = line[0] + head.start()
        kept = sorted(heads.values())
        if len(kept) > MAX_FAILURES:
            del kept[MAX_FAILURES // 2 : -MAX_FAILURES // 2]
        found = (self.at(head) for head in kept)
        return list(dict.fromkeys(failure for failure in found if failure and failure.kind != "warning"))

    def at(self, offset: int) -> Failure | None:
        """The failure that a place belongs to, or the line itself as one. None in source code or a native frame."""
        if offset not in self._by_offset:
            self._by_offset[offset] = self._locate(offset)
        return self._by_offset[offset]

    def _locate(self, offset: int) -> Failure | None:
        source = self._source
        line = source.line_span(offset)
        if grammar("native_frame").match(source.text[slice(*line)]) or self._is_listed_code(line[0], offset):
            return None
        if is_running_code(source, offset):
            line = message_below(source, offset) or line
        elif not self._head(line):
            line = self._line_continued_at(line) or line
        if line[0] not in self._by_line:
            self._by_line[line[0]] = self._read(line, offset)
        return self._by_line[line[0]]

    def _read(self, line: Span, offset: int) -> Failure:
        source, head = self._source, self._head(line)
        start = min(line[0] + head.start(), max(offset, line[0])) if head else max(min(offset, line[1]), line[0])
        kind: FailureKind = next((kind for kind in _KINDS if head and head[kind]), "line")
        traceback = traceback_of(source, start) if kind == "line" else Traceback(line[0], ())
        span = start, max([line[1], *(end for _, end in self._continuation(line, kind))])
        exception = head["exception"].rpartition(".")[2] if head and head["exception"] else None
        text, lead = source.text[slice(*line)], source.text[line[0] : start]
        in_sentence = (
            not traceback.frames and source.section(line[0]) in ("prose", "environment") and _is_sentence(lead, text)
        )
        standing = _as_told(lead, text) if in_sentence else self._standing(line, span, traceback, kind)
        kind = "traceback" if traceback.frames else kind
        return Failure(source, kind, traceback.start, span, exception, traceback.frames, standing, in_sentence)

    def _standing(self, line: Span, message: Span, traceback: Traceback, kind: FailureKind) -> Standing:
        source = self._source
        text, lead = source.text[slice(*line)], source.text[line[0] : message[0]]
        if source.kind == "title":
            return Standing.TOLD
        # What became of a chain of exceptions is said before its first link, or after its last.
        start, end = chain_around(source, traceback.start, message[1]) if traceback.frames else (line[0], message[1])
        if self._was_caught(text, lead, traceback, kind) or grammar("announced_as_caught").search(self._above(start)):
            return Standing.CAUGHT
        if kind == "warning" or grammar("retried").search(text):
            return Standing.ASIDE
        if self._is_another_plug_ins(text, start, line[0], end):
            is_only_logged = not (traceback.frames or grammar("plug_in").search(text))
            return Standing.CAUGHT if is_only_logged else Standing.ASIDE
        return Standing.TOLD if source.section(line[0]) == "environment" else Standing.STOPPED

    def _was_caught(self, text: str, lead: str, traceback: Traceback, kind: FailureKind) -> bool:
        # A fatal error may suggest a fall-back in its own message.
        is_fatal = traceback.frames or kind in ("cmake", "compiler") or grammar("exception_name").match(text)
        own = lead if is_fatal else text
        scripts = " ".join([lead, *(frame.path for frame in traceback.frames)])
        return bool(grammar("caught").search(own) or grammar("collector").search(scripts))

    def _is_another_plug_ins(self, text: str, start: int, line: int, end: int) -> bool:
        """A host such as ComfyUI reports every plug-in that failed to load, and starts all the same."""
        log = self._source.text
        after = grammar("plug_in_failed").search(log, line, end + 600)
        went_on = after or grammar("plug_in_failing").match(self._above(start))
        if not went_on and grammar("import_failed").search(text):
            went_on = grammar("host_started").search(log, line, end + _START_UP_CHARS)
        if not went_on:
            return False
        plug_in = after or grammar("plug_in").search(log, start, end)
        return not plug_in or self._project not in ("", normalised(plug_in["name"]).removesuffix("-main"))

    def _above(self, offset: int) -> str:
        return self._source.text[slice(*next(self._source.lines_above(offset), (0, 0)))].rstrip()

    def _is_listed_code(self, line_start: int, offset: int) -> bool:
        source = self._source
        if source.kind == "title":
            return False
        line, above = source.line(offset), self._above(offset)
        if grammar("listed_code").search(source.text[line_start:offset]):
            return True
        if grammar("raise_statement").match(line):
            return bool(grammar("condition").fullmatch(above))
        return bool(grammar("string_literal").match(line)) and above.endswith(("(", '"')) and "File " not in above

    def _line_continued_at(self, line: Span) -> Span | None:
        """The first line of the message that a line continues."""
        for above in islice(self._source.lines_above(line[0]), _MAX_MESSAGE_LINES):
            if head := self._head(above):
                return above if line in self._continuation(above, "warning" if head["warning"] else "line") else None
        return None

    def _continuation(self, line: Span, kind: FailureKind) -> Iterator[Span]:
        """The further lines of a message. A warning's are few, as the log goes on straight after it."""
        source = self._source
        previous = source.text[slice(*line)].rstrip()
        for below in islice(source.lines_below(line[0]), _MAX_MESSAGE_LINES):
            text = source.text[slice(*below)].rstrip()
            runs_on = previous.endswith(":") or (len(previous) >= _WRAP_COLUMN and previous[-1] not in ".!)")
            if not text or text.startswith(("```", "#")) or (kind == "warning" and not runs_on):
                return
            if self._head(below) or grammar("traceback_start").search(text) or is_running_code(source, below[0]):
                return
            yield below
            previous = text

    def _head(self, line: Span) -> Match | None:
        return head_in(self._source.text[line[0] : line[1]])

    def _marked_lines(self) -> Iterator[Span]:
        starts, end = error_marks(self._source.text), 0
        for start in starts if len(starts) <= _MAX_MARKS else starts[: _MAX_MARKS // 2] + starts[-_MAX_MARKS // 2 :]:
            if start >= end:
                line = self._source.line_span(start)
                end = line[1]
                yield line


def _as_told(lead: str, line: str) -> Standing:
    return Standing.ASIDE if cue("hearsay").search(lead) or cue("bygone").search(line) else Standing.TOLD


def _is_sentence(lead: str, line: str) -> bool:
    """Whether the text before a message is the reporter's own."""
    if look_of(lead) != "prose" or grammar("caught").match(lead):
        return False
    return bool(cue("narration").compiled.search(lead) or (lead and cue("first_person").search(line)))
