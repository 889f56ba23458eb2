"""Wires the App together: the webhook, the queue's workers and the hourly sweep."""

import fcntl
import logging
import os
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa
from tenacity import Retrying, retry_if_not_result, wait_exponential

from bot.app.configs import Configs
from bot.app.database import describe
from bot.app.jobs import Job, Jobs
from bot.app.journal import Journal
from bot.app.listener import serve_until_signal
from bot.app.migration import adopt_jobs_v1
from bot.app.settings import AppSettings
from bot.app.settler import Settler
from bot.app.sweep import Sweep
from bot.app.webhook import MAX_BODY_BYTES, create_webhook_app
from bot.app.workers import Workers
from bot.errors import TriageError
from bot.github.client import GuardedClient
from bot.github.repository import Repository
from bot.manners.identity import Identity

_SWEEP_EVERY = 3600  # Seconds.
_ANSWER_WITHIN = 5  # Seconds. GitHub gives a delivery up after 10.
log = logging.getLogger(__name__)


class AppServer:
    def __init__(self, settings: AppSettings, model: Path | None) -> None:
        self._secret = settings.webhook_secret
        self._app = settings.app()
        self._configs = Configs(model)
        self._journal = Journal(settings.database_url)
        self._settler = Settler(self._configs, self._journal)
        self._jobs = Jobs(settings.database_url)
        self._workers = Workers(self._jobs, self._settle)
        self._database_calls = ThreadPoolExecutor(4)
        try:
            self._jobs.check()
            if self._jobs.engine.name == "sqlite":
                self._take_over_if_alone(f"{settings.database_url.database}.lock")
        except sa.exc.DBAPIError as error:
            raise TriageError(f"Cannot write to the database {settings.database_url}: {describe(error)}") from None

    def run(self, listener: socket.socket) -> None:
        self._workers.start()
        threading.Thread(target=self._keep_house, daemon=True).start()
        serve_until_signal(create_webhook_app(self._secret, self._store, self._check_health), listener, MAX_BODY_BYTES)
        self._workers.stop()

    def _take_over_if_alone(self, lock_path: str) -> None:
        """Servers on one file are on one machine, so a lock shows at once that the holders are dead."""
        lock = os.open(lock_path, os.O_CREAT | os.O_RDWR, 0o600)  # Held until the process ends.
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self._jobs.release_all()
        fcntl.flock(lock, fcntl.LOCK_SH)

    def _store(self, job: Job) -> None:
        self._promptly(lambda: self._jobs.store(job))
        self._workers.wake()

    def _check_health(self) -> None:
        if self._app.is_rejected:
            raise TriageError("GitHub rejects the App's credentials")
        self._promptly(self._jobs.check)

    def _promptly(self, write: Callable[[], None]) -> None:
        """A database that hangs must not hang the answer."""
        call = self._database_calls.submit(write)
        try:
            call.result(_ANSWER_WITHIN)
        except (sa.exc.DBAPIError, TimeoutError) as error:
            call.cancel()
            log.error("The database failed: %s", "no answer" if isinstance(error, TimeoutError) else describe(error))
            raise TriageError("the queue cannot be written") from None

    def _settle(self, job: Job, before_write: Callable[[], None]) -> str | None:
        client = GuardedClient(self._app.installation(job.installation), before_write)
        return self._settler.settle(Repository(client, job.repo_id, job.repo), job.number, Identity(self._app.login))

    def _keep_house(self) -> None:
        until_complete = Retrying(retry=retry_if_not_result(bool), wait=wait_exponential(2, max=_SWEEP_EVERY))
        while True:
            until_complete(self._sweep)
            time.sleep(_SWEEP_EVERY)

    def _sweep(self) -> bool:
        try:
            adopt_jobs_v1(self._jobs)  # Each time: a server of the old release may have overlapped with this one.
            complete = Sweep(self._app, self._jobs, self._configs).run()
            self._jobs.prune()
            self._journal.prune()
        except sa.exc.DBAPIError as error:
            log.error("The sweep failed: %s", describe(error))
            return False
        except Exception:
            log.exception("The sweep failed")
            return False
        return complete
