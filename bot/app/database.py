"""Opens the server's SQLite or PostgreSQL database."""

import sqlalchemy as sa

from bot.errors import TriageError

# The URL's own parameters win. Without these, a peer that vanishes is waited for for many minutes.
_POSTGRES_DEFAULTS = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}


def open_database(url: sa.URL, table: sa.Table) -> sa.Engine:
    """Creates the table if it is not there."""
    if url.get_backend_name() == "sqlite":
        engine = sa.create_engine(url)
        first = "PRAGMA journal_mode=wal"  # The file keeps this setting: writers do not block readers.
    else:
        patient = url.set(query=_POSTGRES_DEFAULTS | dict(url.query))
        engine = sa.create_engine(patient, pool_size=4, max_overflow=2, pool_pre_ping=True)
        first = "SELECT pg_advisory_xact_lock(hashtext('torch-triage'))"  # Servers may start together.
    sa.event.listen(engine, "handle_error", _reconnect)
    try:
        with engine.begin() as connection:
            connection.exec_driver_sql(first)
            table.create(connection, checkfirst=True)
    except sa.exc.DBAPIError as error:
        raise TriageError(f"Cannot open the database {url}: {describe(error)}") from None
    return engine


def describe(error: sa.exc.DBAPIError) -> str:
    """The database's own words, without the statement."""
    return str(error.orig).partition("\n")[0]


def _reconnect(context: sa.engine.ExceptionContext) -> None:
    """A connection outlives its trouble: one that was opened on a read-only server stays read-only."""
    context.is_disconnect = True
