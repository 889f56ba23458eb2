"""`triage backfill`: answer the issues that were open before the bot came."""

import json
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.options import config_option, model_option, repo_argument
from bot.errors import TriageError

if TYPE_CHECKING:
    from bot.app.backfill import Visit
    from bot.app.settings import AppSettings
    from bot.github.repository import Repository
    from bot.manners.identity import Identity

_SECONDS_A_WRITE = 1.0  # What GitHub asks of writes in bulk.
_UNDONE = {
    "commented": "would comment",
    "edited": "would edit",
    "labelled": "would label",
    "withdrawn": "would withdraw",
}


@click.command()
@repo_argument
@click.option("--write", is_flag=True, help="Comment and label. Without this, nothing is written.")
@click.option("--since", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Only issues opened since.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Only the newest N open issues.")
@click.option("--format", "format_name", type=click.Choice(["table", "jsonl"]), default="table", show_default=True)
@config_option
@model_option
def backfill(
    repo: str,
    write: bool,
    since: datetime | None,
    limit: int | None,
    format_name: str,
    config: Path | None,
    model: Path | None,
) -> None:
    """Show what the bot would do on the open issues, however old, and with --write do it.

    Run it with the App's settings. To look without writing, a maintainer's GITHUB_TOKEN is enough.
    It is safe to stop and to run again.
    """
    from bot.advice.triager import Triager
    from bot.app.backfill import Backfill
    from bot.app.configs import Configs
    from bot.app.settings import AppSettings
    from bot.github.errors import Refused
    from bot.manners.plan import Outcome
    from bot.rulebook.config import load_config

    if write and config:
        raise click.UsageError("--config is for a trial. --write follows the repository's own config, as the App does.")
    trial = Triager(load_config(config), model) if config else None
    settings = AppSettings.read()
    repository, me = _connect(settings, repo, write=write)
    pace = _SECONDS_A_WRITE if settings.triage_write_pacing == "on" else 0
    run = Backfill(repository, me, Configs(model), lambda line: click.echo(line, err=True))
    totals: Counter[str] = Counter()
    refused = 0
    opened_since = (since or datetime(2000, 1, 1)).replace(tzinfo=UTC)
    try:
        for visit in run.run(trial, opened_since, limit, pace if write else None):
            plan = visit.plan
            is_quiet = plan.outcome in (Outcome.SKIPPED, Outcome.UNCHANGED) and not visit.was_refused
            outcome = plan.outcome if write else _UNDONE.get(plan.outcome, plan.outcome)
            totals[f"{outcome}: {plan.reason}" if is_quiet else outcome] += 1
            refused += visit.was_refused
            if format_name == "jsonl":
                click.echo(_record(repository.name, visit, written=write and plan.writes > 0))
            elif not is_quiet:
                click.echo(_row(visit, outcome))
    except Refused as refusal:
        raise TriageError(f"{refusal}. Check the name, and the permissions of the App or the token.") from None

    lines = [f"Open issues in {repository.name}: {totals.total():,}"]
    lines += [f"{count:>7,}  {what}" for what, count in totals.most_common()]
    if totals[Outcome.SHADOW]:
        lines.append("What is in shadow is never written.")
    if not write:
        lines.append("Nothing was written. --format jsonl shows each comment, and --write goes ahead.")
    click.echo("\n".join(lines), err=True)
    if refused:
        raise SystemExit(1)


def _connect(settings: "AppSettings", repo: str, *, write: bool) -> tuple["Repository", "Identity"]:
    from bot.app.backfill import HOURLY_WRITES
    from bot.app.installed import installed
    from bot.github.app import InstallationClient
    from bot.github.client import Client
    from bot.github.pace import Pace
    from bot.github.repository import Repository
    from bot.manners.identity import ACTION, Identity

    pace = Pace(HOURLY_WRITES if settings.triage_write_pacing == "on" else {})
    if settings.names_an_app:
        app = settings.app()
        (repository,) = installed(app, repo, lambda installation: InstallationClient(app, installation, pace))
        return repository, Identity(app.login)
    if not settings.token:
        raise TriageError("Run this with the App's settings, or set GITHUB_TOKEN to a maintainer's token.")
    if write and not settings.token.startswith("ghs_"):
        raise TriageError(
            "--write needs the App's settings, or a workflow's GITHUB_TOKEN. "
            "With your own token the comments would be yours, and the bot could not keep them up to date."
        )
    return Repository(Client(settings.api_url, settings.token, pace), 0, repo), ACTION


def _row(visit: "Visit", outcome: str) -> str:
    from bot.terminal import shorten

    issue, plan, was_refused = visit
    what = plan.reason if was_refused else issue.title
    return f"#{issue.number:<6} {outcome:14}  {plan.class_id or '-':28}  {shorten(what, 300 if was_refused else 70)}"


def _record(repo: str, visit: "Visit", *, written: bool) -> str:
    issue, plan, _ = visit
    return json.dumps(
        {
            "repo": repo,
            "number": issue.number,
            "title": issue.title,
            "outcome": plan.outcome,
            "written": written,
            "reason": plan.reason,
            "class": plan.class_id,
            "comment": plan.body and plan.body.partition("\n")[2],  # Without the marker.
            "add_labels": plan.add_labels,
            "remove_labels": plan.remove_labels,
        }
    )
