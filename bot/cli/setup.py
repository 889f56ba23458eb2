"""`triage setup`: register the GitHub App."""

import threading
import webbrowser

import click


@click.command()
@click.option("--url", required=True, metavar="PUBLIC_URL", help="Where GitHub can reach `triage serve`.")
@click.option("--org", metavar="NAME", help="The organisation that will own the App, instead of you.")
def setup(url: str, org: str | None) -> None:
    """Register the GitHub App and save its credentials to .env."""
    from pydantic import HttpUrl, ValidationError

    from bot.app.settings import ENV_FILE, AppSettings
    from bot.app.setup import register

    try:
        host = HttpUrl(url).host
    except ValidationError:
        host = None
    if host in (None, "localhost", "127.0.0.1", "[::1]"):
        raise click.BadParameter("give an address that GitHub can reach, like https://HOST", param_hint="--url")

    def show(address: str) -> None:
        click.echo(f"Continue in a browser on this machine: {address}", err=True)
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()  # It may block.

    app = register(AppSettings.read(), url, org, show)
    click.echo(f"Saved the App's credentials to {ENV_FILE}.")
    if not app.webhook_secret:
        click.echo("GitHub made no webhook secret. Set one in the App's settings, and as WEBHOOK_SECRET.")
    click.echo(f"Start `triage serve`, then install the App: {app.html_url}/installations/new")
