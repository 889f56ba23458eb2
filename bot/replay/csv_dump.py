"""Streaming the rows of a table, as spreadsheets save it."""

import csv
from collections.abc import Iterator
from itertools import chain, islice
from typing import TextIO

from bot.replay.json_dump import MAX_RECORD_CHARS
from bot.replay.records import DumpedIssue, Fault, field_keys, read_entry

MAX_LINES_ABOVE_HEADER = 20


def read_csv(stream: TextIO) -> Iterator[DumpedIssue | Fault]:
    """The entries and faults of one table, in order."""
    csv.field_size_limit(MAX_RECORD_CHARS)
    lines = iter(lambda: stream.readline(MAX_RECORD_CHARS + 1), "")
    head = list(islice(lines, MAX_LINES_ABOVE_HEADER + 1))
    if not (found := _find_header(head)):
        yield Fault("neither JSON nor a table with a Title or a Body column")
        return
    skipped, delimiter, header = found
    rows = csv.reader(chain(head[skipped:], lines), delimiter=delimiter, strict=True)
    while True:
        position = str(skipped + rows.line_num + 1)
        try:
            row = next(rows)
        except StopIteration:
            return
        except csv.Error as error:
            yield Fault(f"not valid CSV: {error}", position)
            continue
        if any(map(str.strip, row)) and row != header:  # Joined files repeat their header.
            item = _read_row(header, row)
            if isinstance(item, Fault):
                yield item._replace(position=position)
            elif item.issue.title or item.issue.body:  # A row of totals has neither.
                yield item


def _find_header(lines: list[str]) -> tuple[int, str, list[str]] | None:
    """The line and the delimiter that name the most fields: titles and `sep=;` may stand above it."""
    best, most = None, 0
    for number, line in enumerate(lines, 1):
        for delimiter in ",;\t|":
            header = next(csv.reader([line[:10_000]], delimiter=delimiter))
            fields = field_keys(tuple(header))
            if len(fields) > most and ("title" in fields or "body" in fields):
                best, most = (number, delimiter, header), len(fields)
    return best


def _read_row(header: list[str], row: list[str]) -> DumpedIssue | Fault:
    last_needed = max(map(header.index, field_keys(tuple(header)).values()))
    if any(map(str.strip, row[len(header) :])) or len(row) < min(last_needed + 1, 2):
        return Fault(f"the header has {len(header)} cells and this row has {len(row)}")
    cells = chain(row, [""] * len(header))  # Spreadsheets drop empty cells at the end of a row.
    return read_entry(dict(zip(header, cells, strict=False)))
