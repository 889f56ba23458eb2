"""A replay as one self-contained page. Issues travel in it as JSON, and its script shows them as text."""

import base64
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bot.replay.formats import Format
from bot.replay.records import DumpedIssue
from bot.replay.runner import Record, classes_in, describe
from bot.replay.summary import Summary
from bot.terminal import counted
from bot.web.markdown import render_html
from bot.web.wording import fact_lines, place_of

_HERE = Path(__file__).parent


def _row(entry: DumpedIssue, record: Record) -> str:
    row: Record = {"name": entry.name, "title": entry.issue.title, "url": entry.url, "created": entry.created}
    if verdict := describe(record):
        row |= {
            "verdict": verdict,
            "classes": sorted(classes_in(record)),
            "source": record["source"],
            "evidence": [(place_of(quote, entry.issue), quote["text"]) for quote in record["evidence"]],
            "facts": fact_lines(record),
            "sides": [_side(entry, side) for side in (record.get("before"), record) if side],
        }
    return json.dumps(row).replace("<", r"\u003c")  # So that no `</script>` can end the data.


def _side(entry: DumpedIssue, record: Record) -> Record:
    """What one config would write."""
    origin = "/".join((entry.url or "https://github.com").split("/")[:3])
    comment = record["comment"] and render_html(record["comment"], entry.issue.repo, origin)
    return {key: record[key] for key in ("class", "cause", "shadow", "labels")} | {"comment": comment}


def _write(rows: Iterable[str], summary: Summary, out: TextIO) -> None:
    templates = Environment(loader=FileSystemLoader(_HERE), autoescape=True, undefined=StrictUndefined)
    templates.globals["counted"] = counted
    script = (_HERE / "static" / "report.js").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = templates.get_template("templates/report.html")
    out.writelines(page.generate(rows=rows, summary=summary, script=script, script_digest=digest))


HTML = Format(_row, _write)
