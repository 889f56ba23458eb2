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
from bot.replay.runner import Record, describe
from bot.replay.summary import Summary
from bot.web.markdown import render_html

_HERE = Path(__file__).parent


def _row(entry: DumpedIssue, record: Record) -> str:
    row = {"name": entry.name, "title": entry.issue.title, "url": entry.url, "created": entry.created}
    if verdict := describe(record):
        row |= {
            "verdict": verdict,
            **{key: record[key] for key in ("class", "shadow", "source", "evidence", "facts", "labels")},
            "comment": record["comment"] and render_html(record["comment"]),
        }
    return json.dumps(row).replace("<", r"\u003c")  # So that no `</script>` can end the data.


def _write(rows: Iterable[str], summary: Summary, out: TextIO) -> None:
    templates = Environment(loader=FileSystemLoader(_HERE), autoescape=True, undefined=StrictUndefined)
    script = (_HERE / "static" / "report.js").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = templates.get_template("templates/report.html")
    out.writelines(page.generate(rows=rows, summary=summary, script=script, script_digest=digest))


HTML = Format(_row, _write)
