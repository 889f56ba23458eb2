"""`triage serve` and `triage retire`: start a server, and take one out of service."""

import logging
import sys
from pathlib import Path

import click

from bot.cli.options import model_option
from bot.errors import TriageError


@click.command()
@click.option("--preview", is_flag=True, help="Serve only the page for trying reports, whatever the settings.")
@model_option
def serve(preview: bool, model: Path | None) -> None:
    """Run the GitHub App on $PORT.

    With no App settings, serve a page on this machine for trying reports instead.
    """
    if sys.platform == "win32":
        raise TriageError("The server runs under gunicorn, which needs Linux, macOS or WSL.")
    from bot.app.server import AppServer, Gunicorn
    from bot.app.settings import AppSettings, ServeSettings

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    settings = ServeSettings.read()
    model = model or settings.triage_model

    if preview or not settings.names_an_app:
        from bot.web.page import create_preview_app

        page = create_preview_app(model)
        click.echo(f"Try a report at http://127.0.0.1:{settings.port}/ (this takes no webhooks)", err=True)
        Gunicorn(f"127.0.0.1:{settings.port}", lambda: page).run()
    else:
        server = AppServer(AppSettings.read(), model)
        bind = f"{settings.triage_host}:{settings.port}"
        click.echo(f"Taking webhooks at http://{bind}/webhook", err=True)
        Gunicorn(bind, server.start, server.stop).run()


@click.command()
@click.argument("name", required=False)
def retire(name: str | None) -> None:
    """Hand the unfinished jobs of the stopped server NAME to the others.

    Without NAME, list the servers that have unfinished jobs.
    """
    from bot.app.jobs import hand_over, running_jobs
    from bot.app.settings import AppSettings

    database = AppSettings.read().database_url
    if database.drivername == "sqlite":
        raise TriageError("Only servers on PostgreSQL share jobs. Set DATABASE_URL to theirs.")
    if name:
        click.echo(f"Jobs handed over from {name}: {hand_over(database, name)}")
    else:
        lines = [f"{server}\t{count} unfinished" for server, count in sorted(running_jobs(database).items())]
        click.echo("\n".join(lines) or "No server has unfinished jobs.")
