"""`triage diagnose`: the verdict on one report."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from bot.cli.options import EXISTING_FILE, config_option, model_option
from bot.errors import TriageError

if TYPE_CHECKING:
    from bot.advice.verdict import Verdict
    from bot.report.issue import Attachment

MAX_FILE_BYTES = 64 << 20


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--title", default="", help="The issue's title.")
@click.option(
    "--attach",
    "attached",
    type=EXISTING_FILE,
    multiple=True,
    help="A log (also gzipped or zipped) or a screenshot that belongs to the report. Repeatable.",
)
@click.option("--format", "output_format", type=click.Choice(["text", "json"]), default="text")
@click.option("--explain", is_flag=True, help="Say why each candidate rule did or did not fire.")
@config_option
@model_option
def diagnose(
    file: BinaryIO,
    title: str,
    attached: tuple[Path, ...],
    output_format: str,
    explain: bool,
    config: Path | None,
    model: Path | None,
) -> None:
    """Diagnose one report. FILE holds the issue's body; - is standard input."""
    from bot.advice.triager import Triager
    from bot.report.issue import Issue
    from bot.rulebook.config import load_config
    from bot.text import decode

    content = file.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise TriageError(f"{file.name} is larger than {MAX_FILE_BYTES >> 20} MiB; for a dump, use `triage replay`")
    triager = Triager(load_config(config), model)
    if attached and not triager.config.attachments:
        click.echo("Attached files were not read: the config says `attachments: false`", err=True)
        attached = ()
    issue = Issue(title, decode(content), attachments=tuple(_read(attached)) if attached else ())
    verdict = triager.triage(issue, explain=explain)
    notes = list(verdict.notes)
    if output_format == "json":
        click.echo(json.dumps(verdict.record() | ({"explanation": notes} if explain else {}), indent=2))
    else:
        click.echo(_as_text(verdict, notes).encode(errors="replace"))


def _read(paths: tuple[Path, ...]) -> Iterator["Attachment"]:
    from bot.attachments import reader

    for path in paths:
        try:
            with path.open("rb") as file:
                yield from reader.read_attachment(path.name, file.read(reader.MAX_FILE_BYTES + 1))
        except TriageError as reason:
            click.echo(f"{path} was not read: {reason}", err=True)


def _as_text(verdict: "Verdict", notes: list[str]) -> str:
    facts = verdict.facts.record() | {
        "gpus": ", ".join(verdict.facts.all("gpu")),
        "packages": len(verdict.facts.packages),
        "accelerator": verdict.facts.accelerator,
    }
    rows = {
        "Class": verdict.class_id or "none",
        "Cause": verdict.cause,
        "Source": f"classifier ({verdict.confidence:.2f})" if verdict.source == "classifier" else verdict.source,
        "Shadow": verdict.shadow,
        "Timeouts": ", ".join(verdict.timeouts),
        "Evidence": ", ".join(quote.place for quote in verdict.evidence),
        "Facts": "; ".join(f"{name} {value}" for name, value in facts.items() if value),
        "Labels": ", ".join(verdict.labels),
    }
    summary = "\n".join(f"{name + ':':10}{value}" for name, value in rows.items() if value)
    why = "\n".join(["Why:", *(f"  {note}" for note in notes)]) if notes else None
    return "\n\n".join(filter(None, [summary, why, verdict.comment]))
