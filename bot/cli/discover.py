"""`triage discover`: draft rules for the failures that keep coming back."""

from functools import partial
from pathlib import Path

import click

from bot.cli.options import before_option, config_option, dumps_argument, model_option, since_option


@click.command()
@dumps_argument
@click.option("--top", type=click.IntRange(1, 100), default=10, show_default=True, help="Groups to draft.")
@since_option
@before_option
@config_option
@model_option
def discover(
    dumps: tuple[Path, ...], top: int, since: str | None, before: str | None, config: Path | None, model: Path | None
) -> None:
    """Group undiagnosed issues by their error, and draft a rule for each group, with what your members replied.

    The drafts go to standard output, as a config file. A DUMP is anything that `replay` reads.
    """
    from bot.discovery.choosing import choose_drafts, choose_gaps, choose_links
    from bot.discovery.drafts import config_text, ranking
    from bot.discovery.groups import find_groups
    from bot.discovery.sightings import sight
    from bot.replay.console import open_dumps
    from bot.replay.dumps import Reading
    from bot.replay.parallel import PortableTriager, default_jobs, map_entries
    from bot.rulebook.config import load_config
    from bot.terminal import counted

    triager = PortableTriager(load_config(config), model)
    reading = Reading(since=since, before=before)
    with open_dumps(dumps, reading) as entries:
        sightings = list(map_entries(partial(sight, triager), entries, default_jobs()))
        drafts = choose_drafts(find_groups(sightings), top, triager.config)
        gaps, links = choose_gaps(sightings, triager.config), choose_links(sightings, triager.config)
        print(config_text(drafts, gaps, links), end="", flush=True)
        unknown = sum(not sighting.known_as for sighting in sightings)
        covered = sum(len(group.members) for group in drafts.values())
        found = f"{counted(len(drafts), 'draft')} for {covered:,} of them" if drafts else "no error recurs"
        click.echo(f"{ranking(drafts.values())}{counted(unknown, 'issue')} undiagnosed; {found}.", err=True)
        for name, issues in gaps.items():
            click.echo(f"{name} only labels {len(issues):,} issues. Add your own fix, below the drafts.", err=True)
        if links:
            click.echo(
                f"{counted(len(links), 'link')} for shipped classes to approve, at the end of the file.", err=True
            )
        if drafts and not any(sighting.answer for sighting in sightings):
            click.echo("The dump shows no answer to these. `triage fetch` saves them.", err=True)
