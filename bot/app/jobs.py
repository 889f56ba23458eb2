"""The durable queue: one row for each issue, which says when it is due for a look and who holds it.

Events about an issue merge in its row. A hold lapses unless it is renewed, so the jobs of a server that died, or
lost the database, fall to whoever asks next. Times are the database's, since servers' clocks differ.
"""

import uuid
from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from bot.app.database import open_database

HOLD_SECONDS = 10  # As long as GitHub may work on a write that the holder sent before it died.
_LOOKS_IN_A_BURST = 4
_SECONDS_PER_LOOK = 3  # At one issue, after the burst.
_KEPT_FOR = timedelta(days=4)  # Longer than the sweep looks back.

# Databases outlive releases: a new column needs a default, and any other change a new table and a migration.
_jobs = sa.Table(
    "triage_jobs_v2",
    sa.MetaData(),
    sa.Column("repo_id", sa.BigInteger, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("installation", sa.BigInteger, nullable=False),
    sa.Column("repo", sa.Text, nullable=False),
    sa.Column("due_at", sa.Double, index=True),  # Null when there is nothing to do.
    sa.Column("tries", sa.Integer, nullable=False, server_default="0"),  # Begun since the last event.
    sa.Column("hold", sa.Text),
    sa.Column("held_until", sa.Double, nullable=False, server_default="0"),
    sa.Column("rested_at", sa.Double, nullable=False, server_default="0"),  # When a whole burst is allowed again.
    sa.Column("revision", sa.Text),  # Of the issue, as the last finished look saw it.
)
_row = _jobs.c


class Job(NamedTuple):
    """Names an issue and holds none of its text."""

    installation: int
    repo_id: int
    repo: str
    number: int

    def __str__(self) -> str:
        return f"{self.repo}#{self.number}"


class Hold(NamedTuple):
    id: str
    job: Job
    failures: int  # Earlier tries, those that ended in a crash included.


class Jobs:
    def __init__(self, database: sa.URL) -> None:
        self.engine = open_database(database, _jobs)
        is_sqlite = self.engine.name == "sqlite"
        self._insert = (sqlite if is_sqlite else postgresql).insert(_jobs)
        clock = "(julianday('now') - 2440587.5) * 86400" if is_sqlite else "date_part('epoch', now())"
        self._now = now = sa.literal_column(f"({clock})", sa.Double)
        rested = _row.rested_at <= now + (_LOOKS_IN_A_BURST - 1) * _SECONDS_PER_LOOK
        self._is_ready = (_row.due_at <= now) & (_row.held_until <= now) & rested

    def store(self, job: Job) -> None:
        self._upsert(job, due_at=self._now, tries=0)

    def store_if_changed(self, job: Job, revision: str, delay: float) -> bool:
        """Queue an issue unless it is queued, or was settled as it is now. Says whether it did."""
        changed = _row.due_at.is_(None) & _row.revision.is_distinct_from(revision)
        return self._upsert(job, changed, due_at=self._now + delay, tries=0)

    def waiting_installations(self) -> Sequence[int]:
        with self.engine.connect() as connection:
            return connection.scalars(sa.select(_row.installation).where(self._is_ready).distinct()).all()

    def take(self, installation: int) -> Hold | None:
        """The installation's oldest ready job, unless another server was quicker."""
        ready = sa.select(_row.repo_id, _row.number).where(self._is_ready, _row.installation == installation)
        with self.engine.connect() as connection:  # Not as a subquery, which PostgreSQL may run for every row.
            oldest = connection.execute(ready.order_by(_row.due_at).limit(1)).mappings().first()
        if oldest is None:
            return None
        hold = uuid.uuid4().hex
        taking = _jobs.update().filter_by(**oldest).where(self._is_ready)
        taking = taking.values(
            hold=hold,
            held_until=self._now + HOLD_SECONDS,
            rested_at=sa.case((_row.rested_at > self._now, _row.rested_at), else_=self._now) + _SECONDS_PER_LOOK,
            due_at=self._now + _row.tries * _row.tries,  # A job that kills its server comes back ever later.
            tries=_row.tries + 1,
        )
        for *fields, tries in self._write(taking.returning(*_row[Job._fields], _row.tries)):
            return Hold(hold, Job(*fields), tries - 1)
        return None

    def renew(self, holds: Collection[Hold]) -> bool:
        """Says whether all of them are still ours."""
        renewal = _update(holds).values(held_until=self._now + HOLD_SECONDS)
        return len(self._write(renewal.returning(_row.hold))) == len(holds)

    def finish(self, hold: Hold, revision: str | None) -> None:
        self._release(hold, None, 0, revision)

    def postpone(self, hold: Hold, seconds: float, failures: int) -> None:
        self._release(hold, self._now + seconds, failures, None)

    def release_all(self) -> None:
        """For a server that knows itself alone, and so need not wait for holds to lapse."""
        self._write(_jobs.update().where(_row.hold.is_not(None)).values(hold=None, held_until=0))

    def check(self) -> None:
        """Raises unless the queue can be read and written. The row is of no issue, and is never due."""
        self._upsert(Job(0, 0, "", 0), rested_at=self._now)
        self.waiting_installations()

    def prune(self) -> None:
        self._write(_jobs.delete().where(_row.due_at.is_(None), _row.rested_at < self._now - _KEPT_FOR.total_seconds()))

    def _release(self, hold: Hold, due_at: sa.ColumnElement[float] | None, tries: int, revision: str | None) -> None:
        asked_again = _row.tries == 0  # An event came during the look, which may have missed its change.
        self._write(
            _update([hold]).values(
                hold=None,
                held_until=0,
                due_at=sa.case((asked_again, _row.due_at), else_=due_at),
                tries=sa.case((asked_again, 0), else_=tries),
                revision=revision,
            )
        )

    def _upsert(self, job: Job, where: sa.ColumnElement[bool] | None = None, **more: Any) -> bool:
        values = job._asdict() | more
        upsert = self._insert.values(values).on_conflict_do_update(
            index_elements=_jobs.primary_key, set_=values, where=where
        )
        return bool(self._write(upsert.returning(_row.number)))

    def _write(self, statement: sa.Executable) -> Sequence[Any]:
        with self.engine.begin() as connection:
            result = connection.execute(statement)
            return result.all() if result.returns_rows else []


def _update(holds: Collection[Hold]) -> sa.Update:
    return _jobs.update().where(_row.due_at.is_not(None), _row.hold.in_([hold.id for hold in holds]))
