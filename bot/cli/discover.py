"""`triage discover`: draft rules for the failures that keep coming back."""

from functools import partial
from pathlib import Path

import click

from bot.cli.options import config_option, dumps_argument, model_option


@click.command()
@dumps_argument
@click.option("--top", type=click.IntRange(1, 100), default=10, show_default=True, help="Groups to draft.")
@config_option
@model_option
def discover(dumps: tuple[Path, ...], top: int, config: Path | None, model: Path | None) -> None:
    """Group undiagnosed issues by their error, and draft a rule for each large group.

    The drafts go to standard output, as a config file. A DUMP is anything that `replay` reads.
    """
    from bot.replay.console import open_dumps
    from bot.replay.discovery import find_groups, sight
    from bot.replay.drafts import choose_drafts, config_text, ranking
    from bot.replay.parallel import PortableTriager, default_jobs, map_entries
    from bot.replay.terminal import counted
    from bot.rulebook.config import load_config

    triager = PortableTriager(load_config(config), model)
    with open_dumps(dumps) as entries:
        unknown = list(filter(None, map_entries(partial(sight, triager), entries, default_jobs())))
        drafts = choose_drafts(find_groups(unknown), top, triager.rules)
        print(config_text(drafts), end="", flush=True)
        covered = sum(len(group.members) for group in drafts.values())
        found = f"{counted(len(drafts), 'draft')} for {covered:,} of them" if drafts else "no error recurs"
        click.echo(f"{ranking(drafts.values())}{counted(len(unknown), 'issue')} undiagnosed; {found}.", err=True)
