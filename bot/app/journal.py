"""Logs every decision, and keeps the latest of each kind for each issue, for `triage stats`."""

import json
import logging
import time
from datetime import timedelta
from typing import NamedTuple

import sqlalchemy as sa

from bot.app.database import open_database
from bot.github.repository import Repository
from bot.manners.plan import Outcome, Plan

KEPT_FOR = timedelta(days=90)
_REPEATED_BY_SWEEPS = (Outcome.SKIPPED, Outcome.SHADOW, Outcome.UNCHANGED)  # These keep their first time.
log = logging.getLogger(__name__)

# Databases outlive releases: a change of layout takes a new table name and copies the rows over.
_decisions = sa.Table(
    "triage_decisions_v1",
    sa.MetaData(),
    sa.Column("repo_id", sa.BigInteger, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("outcome", sa.Text, primary_key=True),
    sa.Column("reason", sa.Text, nullable=False),
    sa.Column("class_id", sa.Text),
    sa.Column("corrected", sa.Text),
    sa.Column("at", sa.Double, nullable=False),
)


class Entry(NamedTuple):
    repo_id: int
    number: int
    outcome: str
    reason: str
    class_id: str | None
    corrected: str | None
    at: float


class Journal:
    def __init__(self, database: sa.URL | None = None) -> None:
        """Without a database, it lasts as long as the process."""
        self._engine = open_database(database or sa.make_url("sqlite://"), _decisions)

    def record(self, repository: Repository, number: int, plan: Plan) -> None:
        reason = json.dumps(plan.reason, ensure_ascii=False)  # One line, whatever it quotes.
        log.info("%s#%d %s class=%s reason=%s", repository.name, number, plan.outcome, plan.class_id, reason)
        if plan.outcome is Outcome.UNCHANGED and not plan.corrected:
            return
        entry = Entry(repository.id, number, plan.outcome, plan.reason, plan.class_id, plan.corrected, time.time())
        earlier = self._find(repository, number, plan.outcome)
        if plan.outcome in _REPEATED_BY_SWEEPS and earlier and entry._replace(at=earlier.at) == earlier:
            return
        with self._engine.begin() as connection:
            connection.execute(_decisions.delete().filter_by(**_key(repository, number, plan.outcome)))
            connection.execute(_decisions.insert().values(entry._asdict()))

    def has_commented(self, repository: Repository, number: int) -> bool:
        return self._find(repository, number, Outcome.COMMENTED) is not None

    def entries(self, repository: Repository, since: float) -> list[Entry]:
        """Newest first."""
        query = _decisions.select().filter_by(repo_id=repository.id).where(_decisions.c.at >= since)
        return self._select(query.order_by(_decisions.c.at.desc()))

    def prune(self) -> None:
        with self._engine.begin() as connection:
            connection.execute(_decisions.delete().where(_decisions.c.at < time.time() - KEPT_FOR.total_seconds()))

    def _find(self, repository: Repository, number: int, outcome: Outcome) -> Entry | None:
        found = self._select(_decisions.select().filter_by(**_key(repository, number, outcome)))
        return found[0] if found else None

    def _select(self, query: sa.Executable) -> list[Entry]:
        with self._engine.connect() as connection:
            return [Entry(*row) for row in connection.execute(query)]


def _key(repository: Repository, number: int, outcome: Outcome) -> dict[str, int | str]:
    return {"repo_id": repository.id, "number": number, "outcome": outcome.value}
