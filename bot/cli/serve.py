"""`triage serve`: run the App, or the page for trying reports."""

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
        raise TriageError("The server needs Linux, macOS or WSL.")
    from bot.app.listener import listen, serve_until_signal
    from bot.app.settings import AppSettings, ServeSettings

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    settings = ServeSettings.read()
    model = model or settings.triage_model

    if preview or not settings.names_an_app:
        from bot.web.page import create_preview_app

        page, listener = create_preview_app(model), listen("127.0.0.1", settings.port)
        click.echo(f"Try a report at http://127.0.0.1:{listener.getsockname()[1]}/ (this takes no webhooks)", err=True)
        serve_until_signal(page, listener)
    else:
        from bot.app.server import AppServer

        server, listener = AppServer(AppSettings.read(), model), listen(settings.triage_host, settings.port)
        click.echo(f"Taking webhooks at /webhook on port {listener.getsockname()[1]}", err=True)
        server.run(listener)
