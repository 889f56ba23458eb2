"""`triage action`: what action.yml runs."""

import logging
from pathlib import Path

import click

from bot.cli.options import model_option


@click.command(hidden=True)
@model_option
def action(model: Path | None) -> None:
    """Handle the event of a GitHub Actions run."""
    from bot.app.action import run_action

    logging.basicConfig(format="%(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    run_action(model)
