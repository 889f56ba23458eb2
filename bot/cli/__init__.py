"""The `triage` command. Commands import their work when they run, so that `--help` stays instant."""

from typing import Any

import click

from bot.cli.action import action
from bot.cli.backfill import backfill
from bot.cli.diagnose import diagnose
from bot.cli.discover import discover
from bot.cli.fetch import fetch
from bot.cli.history import history
from bot.cli.replay import replay
from bot.cli.rules import rules
from bot.cli.serve import serve
from bot.cli.setup import setup
from bot.cli.stats import stats
from bot.cli.train import train
from bot.errors import TriageError


class _Triage(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly when the reader has gone, as after `| head`.
        except (TriageError, OSError) as error:
            raise click.ClickException(str(error)) from error
        except MemoryError:
            raise click.ClickException("There is not enough memory for this. Try a smaller input.") from None


@click.group(cls=_Triage, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="torch-triage")
def main() -> None:
    """Recognise PyTorch install failures in issues, and give the fix for the reporter's machine."""


main.add_command(diagnose)
main.add_command(replay)
main.add_command(rules)
main.add_command(history)
main.add_command(train)
main.add_command(discover)
main.add_command(fetch)
main.add_command(serve)
main.add_command(setup)
main.add_command(backfill)
main.add_command(stats)
main.add_command(action)
