"""Settles one issue inside a GitHub Actions run, with no server and no lasting database."""

import json
import logging
import os
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from tenacity import stop_before_delay

from bot.advice.markdown import code_span
from bot.app.attachment_fetcher import Fetcher
from bot.app.configs import Configs
from bot.app.events import ACTIONS, IssueEvent
from bot.app.journal import Journal
from bot.app.ocr_install import install_ocr
from bot.app.settler import Settler
from bot.app.stats import by_class, decisions, tables
from bot.errors import TriageError
from bot.github.client import Client
from bot.github.errors import Refused
from bot.github.patience import patiently
from bot.github.repository import Repository
from bot.manners.identity import ACTION

_PATIENCE = 300  # Seconds of waiting for GitHub, which a runner bills for.
_GONE = (301, 404, 410)
log = logging.getLogger(__name__)


def run_action(model: Path | None) -> None:
    """An event about an issue settles it. Any other, such as a schedule, reports on the last 30 days."""
    client = Client(_variable("GITHUB_API_URL"), _variable("GITHUB_TOKEN"))
    repository = Repository(client, 0, _variable("GITHUB_REPOSITORY"))
    configs, journal = Configs(model), Journal()
    summary = Path(_variable("GITHUB_STEP_SUMMARY"))
    try:
        if _variable("GITHUB_EVENT_NAME") in ACTIONS:
            # No event is too small: in a concurrency group, it may have displaced one that mattered.
            event = IssueEvent.model_validate(json.loads(Path(_variable("GITHUB_EVENT_PATH")).read_bytes()))
            _settle(
                Settler(configs, journal, Fetcher(tries=4, install_ocr=install_ocr)), repository, event.issue.number
            )
        else:
            _report(summary, by_class([repository], ACTION, journal, datetime.now(UTC) - timedelta(days=30)))
    finally:
        _report(summary, decisions(journal.entries(repository, since=0)))
    if error := configs.error(repository):
        _report(summary, {"config_error": error})
        raise TriageError(error)


def _settle(settler: Settler, repository: Repository, number: int) -> None:
    try:
        patiently(stop_before_delay(_PATIENCE), log.warning)(settler.settle, repository, number, ACTION)
    except Refused as refusal:
        if refusal.status not in _GONE:
            raise


def _report(summary: Path, figures: dict[str, Any]) -> None:
    with summary.open("a", encoding="utf-8") as file:
        for title, columns, rows in tables(figures):
            cells = ([code_span(str(cell)).replace("|", r"\|") for cell in row] for row in rows)
            lines = (f"| {' | '.join(line)} |\n" for line in (columns, ["---"] * len(columns), *cells))
            file.write(f"### {title}\n\n{''.join(lines)}\n")


def _variable(name: str) -> str:
    if not os.environ.get(name):
        raise TriageError(f"{name} is not set. This command is for action.yml, inside GitHub Actions.")
    return os.environ[name]
