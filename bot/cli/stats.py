"""`triage stats`: how the App's comments were received."""

import json
from datetime import UTC, datetime, timedelta

import click

from bot.cli.options import repo_name


@click.command()
@click.argument("repo", metavar="[OWNER/REPO]", required=False, type=repo_name)
@click.option("--days", type=click.IntRange(1, 3650), default=30, show_default=True, help="How far back to look.")
@click.option("--format", "format_name", type=click.Choice(["table", "json"]), default="table", show_default=True)
def stats(repo: str | None, days: int, format_name: str) -> None:
    """Show comments, votes and corrections by class.

    For one repository, also show its recent verdicts, skip reasons and config error.
    """
    from rich.console import Console
    from rich.table import Table

    from bot.app.configs import Configs
    from bot.app.installed import installed
    from bot.app.journal import Journal
    from bot.app.settings import AppSettings
    from bot.app.stats import by_class, decisions, tables
    from bot.manners.identity import Identity
    from bot.terminal import printable

    settings = AppSettings.read()
    app, journal = settings.app(), Journal(settings.database_url)
    repositories = installed(app, repo)
    since = datetime.now(UTC) - timedelta(days=days)
    figures = by_class(repositories, Identity(app.login), journal, since)
    if repo:
        figures |= decisions(journal.entries(repositories[0], since.timestamp()))
        figures["config_error"] = Configs(model=None).error(repositories[0])
    if format_name == "json":
        click.echo(json.dumps(figures, indent=2))
        return

    console = Console(markup=False, emoji=False, highlight=False)
    for title, columns, rows in tables(figures):
        table = Table(*columns, title=title, title_justify="left", box=None, min_width=len(title))
        for column in table.columns:
            column.overflow = "fold"
        for row in rows:  # A config's mistakes quote the file, which must not drive the terminal.
            table.add_row(*(printable(str(cell)) for cell in row))
        console.print(table, "")
