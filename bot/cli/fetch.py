"""`triage fetch`: download a repository's issues."""

from pathlib import Path

import click

from bot.cli.options import repo_argument
from bot.errors import TriageError


@click.command()
@repo_argument
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="[default: OWNER-REPO.jsonl]")
@click.option("--comments/--no-comments", default=True, help="Comments take a request for every hundred.")
def fetch(repo: str, output: Path | None, comments: bool) -> None:
    """Download a repository's issues, with their comments, as a dump for `triage replay`.

    Set GITHUB_TOKEN for a private repository, or for 5,000 pages an hour instead of 60.
    If it is interrupted, run it again to resume.
    """
    from rich.console import Console
    from rich.text import Text

    from bot.app.settings import ApiSettings
    from bot.github.client import Client
    from bot.github.dump import Download
    from bot.github.errors import Refused

    output = output or Path(f"{repo.replace('/', '-')}.jsonl")
    settings = ApiSettings.read()
    token = settings.token
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    if not token:
        console.print("Without GITHUB_TOKEN, GitHub allows 60 pages of 100 an hour.")

    with console.status(f"Fetching {repo}") as status:
        show = status.update if console.is_terminal else console.print
        try:
            download = Download(Client(settings.api_url, token), repo, output, lambda line: show(Text(line)))
            done = download.run(with_comments=comments)
        except Refused as refusal:
            raise TriageError(f"{refusal}. Check the name, and that GITHUB_TOKEN can read it.") from None
    console.print(f"Wrote {done.issues:,} issues to {output}, leaving out {done.pull_requests:,} pull requests.")
    if done.comments:
        console.print(f"They have {done.comments:,} comments.")
