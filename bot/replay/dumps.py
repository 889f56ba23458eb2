"""Reading issues from the files, folders and pipes that people have, one at a time."""

import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bot.errors import TriageError
from bot.replay.csv_dump import read_csv
from bot.replay.json_dump import JsonDump
from bot.replay.records import DumpedIssue, Fault
from bot.terminal import counted

STDIN = Path("-")
_DUMP_NAME = re.compile(r"\.(json|jsonl|ndjson|csv|tsv)(?:\.gz)?$", re.IGNORECASE)
# The first line may be a stray message. In a table, a quote inside a cell would be doubled.
_JSON_START = re.compile(r'\A[\s\ufeff]*(?:[\[{]|\Z)|\n\[?\{"\w')
_MOST_FAULTS_KEPT = 20
_GZIP_MAGIC = b"\x1f\x8b"
_ZIP_MAGIC = b"PK\x03\x04"


class DumpError(TriageError):
    """A dump, or a record in it, cannot be read."""


def _refuse(message: str) -> None:
    raise DumpError(message)


@dataclass
class Reading:
    """What a pass over some dumps met besides issues, and whom it tells."""

    on_fault: Callable[[str], None] = _refuse
    on_bytes: Callable[[int], None] = lambda count: None
    since: str | None = None  # YYYY-MM-DD. Issues that are older, or have no date, are left out.
    before: str | None = None  # Likewise for those of this day or later.
    issues: int = 0
    older: int = 0
    newer: int = 0
    undated: int = 0
    faults: int = 0
    first_faults: list[str] = field(default_factory=list)
    pull_requests: int = 0
    without_body: int = 0  # The field is absent.
    with_text: int = 0
    seen_in_events: set[tuple[str | None, int | None]] = field(default_factory=set)

    def add_fault(self, message: str) -> None:
        self.faults += 1
        if self.faults <= _MOST_FAULTS_KEPT:
            self.first_faults.append(message)
        self.on_fault(message)

    def admits(self, day: str | None) -> bool:
        """Whether an issue of this day is within the dates. Counts it if not."""
        if not day and (self.since or self.before):
            self.undated += 1
        elif day and self.since and day < self.since:
            self.older += 1
        elif day and self.before and day >= self.before:
            self.newer += 1
        else:
            return True
        return False

    def notes(self) -> Iterator[str]:
        if self.pull_requests:
            yield f"Skipped {counted(self.pull_requests, 'pull request')}."
        if self.older:
            yield f"Left out {counted(self.older, 'issue')} from before {self.since}."
        if self.newer:
            yield f"Left out {counted(self.newer, 'issue')} from {self.before} or later."
        if self.undated:
            form = self.since or self.before
            yield f"Left out {counted(self.undated, 'issue')} with no creation date of the form {form}."
        if not (self.issues or self.older or self.newer or self.undated):
            yield "The dump holds no issues."
        if bodiless := self.without_body if self.with_text else self.issues:
            yield (
                f"The dump has no body for {counted(bodiless, 'issue')}, so only titles were read. "
                "Use `triage fetch`, or add `body` to `gh issue list --json`."
            )


def read_issues(paths: Iterable[Path], reading: Reading | None = None) -> Iterator[DumpedIssue]:
    """Each issue of the dumps, in order. A bad record raises DumpError unless `reading` takes it."""
    reading = reading or Reading()
    for path in dump_files(paths):
        for item in _read_file(path, reading):
            if isinstance(item, Fault):
                name = "<stdin>" if path == STDIN else str(path)
                reading.add_fault(f"{name}{item.position and ':'}{item.position}: {item.cause}")
                continue
            if item.from_event and item.issue.number:  # Every event about an issue carries a copy of it.
                if (key := (item.issue.repo, item.issue.number)) in reading.seen_in_events:
                    continue
                reading.seen_in_events.add(key)
            if item.is_pull_request:
                reading.pull_requests += 1
            elif reading.admits(item.created):
                reading.issues += 1
                reading.with_text += bool(item.issue.body)
                reading.without_body += not item.has_body
                yield item


def dump_files(paths: Iterable[Path]) -> Iterator[Path]:
    """The paths, with each folder replaced by the dumps under it: 9.json before 10.json."""
    for path in paths:
        if path == STDIN or not path.is_dir():
            yield path
            continue
        files = [
            file
            for file in path.rglob("*")
            if _DUMP_NAME.search(file.name)
            and file.is_file()
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        ]
        if not files:
            raise DumpError(f"{path}: no .json, .jsonl, .ndjson, .csv or .tsv files in this folder")
        yield from sorted(files, key=lambda file: re.sub(r"\d+", lambda n: n[0].zfill(20), str(file)))


def _read_file(path: Path, reading: Reading) -> Iterator[DumpedIssue | Fault]:
    try:
        with nullcontext(sys.stdin.buffer) if path == STDIN else path.open("rb") as file:
            source = _Source(file.read, reading.on_bytes)
            data = io.BufferedReader(source)
            if data.peek().startswith(_GZIP_MAGIC):
                source = _Source(gzip.GzipFile(fileobj=data).read1)
                data = io.BufferedReader(source)
            yield from _read_text(data, path.name)
            if source.error:
                yield Fault(f"the file is damaged or cut short: {source.error}")
    except OSError as error:
        yield Fault(error.strerror or str(error))


def _read_text(data: "io.BufferedReader[Any]", name: str) -> Iterator[DumpedIssue | Fault]:
    head = data.peek()
    if head.startswith(_ZIP_MAGIC):
        yield Fault("this is a workbook or a zip archive: save it as CSV, or unpack it")
        return
    encoding = json.detect_encoding(head)
    text = io.TextIOWrapper(
        data, encoding, errors="surrogateescape" if encoding.startswith("utf-8") else "replace", newline=""
    )
    suffix = _DUMP_NAME.search(name.lower())
    if "json" in suffix[1] if suffix else _JSON_START.search(head.decode(encoding, "replace")):
        yield from JsonDump(text)
    else:
        yield from read_csv(text)


class _Source(io.RawIOBase):
    """Counts the bytes read, and ends at damage instead of losing the records just before it."""

    def __init__(self, read: Callable[[int], bytes], on_bytes: Callable[[int], None] | None = None) -> None:
        self._read, self._on_bytes = read, on_bytes
        self.error: Exception | None = None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = b"" if self.error else self._read(len(buffer))
        except (OSError, EOFError, zlib.error) as error:
            self.error, data = error, b""
        buffer[: len(data)] = data
        if self._on_bytes:
            self._on_bytes(len(data))
        return len(data)
