"""`triage replay`: what the bot would do about each issue of a dump."""

import sys
from functools import partial
from pathlib import Path

import click

from bot.cli.options import EXISTING_FILE, before_option, config_option, dumps_argument, model_option, since_option


@click.command()
@dumps_argument
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["table", "jsonl", "csv", "html"]),
    default="table",
    show_default=True,
)
@config_option
@click.option("--against", type=EXISTING_FILE, help="An older config: list only the verdicts that differ.")
@since_option
@before_option
@model_option
@click.option("--jobs", type=click.IntRange(1, 61), help="Processes to use.  [default: one a core]")
def replay(
    dumps: tuple[Path, ...],
    format_name: str,
    config: Path | None,
    against: Path | None,
    since: str | None,
    before: str | None,
    model: Path | None,
    jobs: int | None,
) -> None:
    """Show what the bot would do about many issues. Never writes to GitHub.

    A DUMP is JSON, JSON Lines or CSV, plain or gzipped; a folder of them; or - for standard input.
    """
    from bot.replay.console import open_dumps
    from bot.replay.dumps import Reading
    from bot.replay.formats import FORMATS
    from bot.replay.parallel import PortableTriager, default_jobs, map_entries
    from bot.replay.runner import judge
    from bot.replay.summary import Summary
    from bot.rulebook.config import load_config

    if format_name == "html":
        from bot.web.report import HTML as output  # Jinja is slow to import.
    else:
        output = FORMATS[format_name]
    triager = PortableTriager(load_config(config), model)
    old_triager = PortableTriager(load_config(against), model) if against else None
    work = partial(judge, triager, old_triager, output.row)
    rules = (old_triager.rules if old_triager else {}) | triager.rules
    reading = Reading(since=since, before=before)
    summary = Summary(rules, str(config or "the defaults"), str(against) if against else None, reading)
    with open_dumps(dumps, reading, prints_as_it_goes=format_name != "table") as entries:
        output.write(summary.rows(map_entries(work, entries, jobs or default_jobs())), summary, sys.stdout)
        sys.stdout.flush()
        if format_name != "table":
            click.echo(summary.text(), nl=False, err=True)
        for note in summary.notes():
            click.echo(note, err=True)
