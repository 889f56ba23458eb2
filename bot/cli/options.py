"""Options that several commands share."""

from pathlib import Path

import click

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
DUMP = click.Path(exists=True, allow_dash=True, path_type=Path)

dumps_argument = click.argument("dumps", metavar="DUMP...", nargs=-1, required=True, type=DUMP)
config_option = click.option("--config", type=EXISTING_FILE, help="A repository's .github/triage.yml.")
model_option = click.option(
    "--model", type=EXISTING_FILE, envvar="TRIAGE_MODEL", help="A classifier made by `triage train`."
)
