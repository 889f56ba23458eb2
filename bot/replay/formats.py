"""The outputs of a replay. Rows are made in the workers; the parent only joins them."""

import csv
import io
import json
from collections.abc import Callable, Iterable
from typing import NamedTuple, TextIO

from bot.replay.records import DumpedIssue
from bot.replay.runner import Record, RowMaker, describe
from bot.replay.summary import Summary
from bot.terminal import columns, printable, shorten

_VERDICT_COLUMNS = ("class", "cause", "source", "confidence", "shadow", "timeouts", "labels", "canonical")
_FACT_COLUMNS = ("torch", "torch_cuda", "toolkit", "python", "os", "gpus", "driver")
_CSV_HEADER = ("repo", "number", "title", "url", "created", *_VERDICT_COLUMNS, "evidence", *_FACT_COLUMNS)


class Format(NamedTuple):
    row: RowMaker
    write: Callable[[Iterable[str], Summary, TextIO], None]


def _table_row(entry: DumpedIssue, record: Record) -> str:
    if not (verdict := describe(record)):
        return ""
    return "\t".join((shorten(entry.name, 60), shorten(verdict, 100), shorten(entry.issue.title, 70)))


def _write_table(rows: Iterable[str], summary: Summary, out: TextIO) -> None:
    if cells := [row.split("\t") for row in rows]:
        out.write(columns([["Issue", "Verdict", "Title"], *cells], "<<<") + "\n")
    out.write(summary.text())


def _jsonl_row(entry: DumpedIssue, record: Record) -> str:
    record["title"] = entry.issue.title
    if entry.expected:
        record["expected"] = entry.expected.class_id
    return json.dumps(record) + "\n"


def _write_jsonl(rows: Iterable[str], summary: Summary, out: TextIO) -> None:
    out.writelines(rows)


def _csv_row(entry: DumpedIssue, record: Record) -> str:
    issue = entry.issue
    return _csv_line(
        *(issue.repo, issue.number, issue.title, entry.url, entry.created),
        *(record[key] for key in _VERDICT_COLUMNS),
        [evidence["text"] for evidence in record["evidence"]],
        *(record["facts"][key] for key in _FACT_COLUMNS),
        record["comment"],
        *([describe(record)] if "before" in record else []),
    )


def _write_csv(rows: Iterable[str], summary: Summary, out: TextIO) -> None:
    out.write(_csv_line(*_CSV_HEADER, "comment", *(["change"] if summary.against else [])))
    out.writelines(rows)


def _csv_line(*values: object) -> str:
    line = io.StringIO()
    # Spreadsheets that split on semicolons honour the quotes too, so no formula starts mid-cell.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_cell, values))
    return line.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, list | tuple):
        value = "; ".join(value)
    if not isinstance(value, str):
        return value
    text = "\n".join(printable(line) for line in value.splitlines())
    # A spreadsheet would run these as formulas.
    return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


FORMATS = {
    "table": Format(_table_row, _write_table),
    "jsonl": Format(_jsonl_row, _write_jsonl),
    "csv": Format(_csv_row, _write_csv),
}
