"""Options that several commands share."""

import re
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


repo_argument = click.argument("repo", metavar="OWNER/REPO", type=repo_name)
dumps_argument = click.argument("dumps", metavar="DUMP...", nargs=-1, required=True, type=DUMP)
config_option = click.option("--config", type=EXISTING_FILE, help="A repository's .github/triage.yml.")
model_option = click.option(
    "--model", type=EXISTING_FILE, envvar="TRIAGE_MODEL", help="A classifier made by `triage train`."
)
