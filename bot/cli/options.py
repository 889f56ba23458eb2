"""Options that several commands share."""

import re
from datetime import datetime
from pathlib import Path

import click

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
DUMP = click.Path(exists=True, allow_dash=True, path_type=Path)


def repo_name(given: str) -> str:
    """OWNER/REPO, from that or from the repository's address."""
    from bot.github.models import REPO_NAME

    named = re.fullmatch(rf"(?:https?://[^/]+/|github\.com/)?({REPO_NAME}?)(?:\.git|/issues)?/?", given)
    if not named:
        raise ValueError("give it as in pytorch/vision")
    return named[1]


def day(given: str) -> str:
    return datetime.strptime(given, "%Y-%m-%d").date().isoformat()


repo_argument = click.argument("repo", metavar="OWNER/REPO", type=repo_name)
dumps_argument = click.argument("dumps", metavar="DUMP...", nargs=-1, required=True, type=DUMP)
config_option = click.option("--config", type=EXISTING_FILE, help="A repository's .github/triage.yml.")
since_option = click.option("--since", type=day, metavar="YYYY-MM-DD", help="Leave out older issues.")
before_option = click.option("--before", type=day, metavar="YYYY-MM-DD", help="Leave out issues from this day on.")
model_option = click.option(
    "--model", type=EXISTING_FILE, envvar="TRIAGE_MODEL", help="A classifier made by `triage train`."
)
