"""`triage stats`: how the App's comments were received."""

from datetime import UTC, datetime, timedelta

import click

from bot.errors import TriageError


@click.command()
@click.argument("repo", metavar="[OWNER/REPO]", required=False)
@click.option("--days", type=click.IntRange(1, 3650), default=30, show_default=True, help="How far back to look.")
def stats(repo: str | None, days: int) -> None:
    """Show comments, votes and corrections by class.

    For one repository, also show its recent verdicts, skip reasons and config error.
    """
    from rich.console import Console
    from rich.table import Table

    from bot.app.configs import Configs
    from bot.app.journal import Journal
    from bot.app.settings import AppSettings
    from bot.app.stats import by_class, decisions
    from bot.github.repository import Repository
    from bot.manners.identity import Identity
    from bot.replay.terminal import printable

    settings = AppSettings.read()
    app, journal = settings.app(), Journal(settings.database_url)
    clients = [app.installation(installation.id) for installation in app.installations()]
    repositories = [
        Repository(client, found.id, found.full_name)
        for client in clients
        for found in client.repos()
        if found.has_issues and (repo is None or found.full_name.lower() == repo.lower())
    ]
    if not repositories:
        raise TriageError(f"The App is not installed on {repo or 'any repository'}.")

    since = datetime.now(UTC) - timedelta(days=days)
    tables = [by_class(repositories, Identity(app.login), journal, since)]
    if repo:
        entries = journal.entries(repositories[0], since.timestamp())
        tables += decisions(entries, Configs(model=None).error(repositories[0]))

    console = Console(markup=False, emoji=False, highlight=False)
    for title, columns, rows in tables:
        table = Table(*columns, title=title, title_justify="left", box=None, min_width=len(title))
        for column in table.columns:
            column.overflow = "fold"
        for row in rows:  # A config's mistakes quote the file, which must not drive the terminal.
            table.add_row(*(printable(str(cell)) for cell in row))
        console.print(table, "")
