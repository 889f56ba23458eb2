"""Wires the App together and runs it, or the preview page, under gunicorn."""

import fcntl
import hashlib
import logging
import os
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication
from tenacity import Retrying, retry_if_not_result, wait_exponential

from bot.app.configs import Configs
from bot.app.jobs import Job, Jobs
from bot.app.journal import Journal
from bot.app.settings import AppSettings
from bot.app.settler import Settler
from bot.app.sweep import Sweep
from bot.app.webhook import create_webhook_app
from bot.github.repository import Repository
from bot.manners.identity import Identity

_SWEEP_EVERY = 3600  # Seconds.
log = logging.getLogger(__name__)


class AppServer:
    """Made in gunicorn's master, where a bad setting is a plain message, and started in its worker."""

    def __init__(self, settings: AppSettings, model: Path | None) -> None:
        self._settings = settings
        self._app = settings.app()
        self._journal = Journal(settings.database_url)
        self._journal.close()  # A connection must not cross the fork.
        self._settler = Settler(Configs(model), self._journal)
        self._stopping = threading.Event()
        self._jobs: Jobs | None = None

    def start(self) -> Flask:
        self._wait_for_namesake()
        self._jobs = jobs = Jobs(self._settings.database_url, self._settings.server_name, self._settle)
        log.info("Taking jobs as the server %s", self._settings.server_name)
        threading.Thread(target=self._keep_house, args=[jobs], daemon=True).start()
        return create_webhook_app(self._settings.webhook_secret, jobs.store)

    def stop(self) -> None:
        self._stopping.set()
        if self._jobs:
            self._jobs.stop()

    def _settle(self, job: Job) -> None:
        repository = Repository(self._app.installation(job.installation), job.repo_id, job.repo)
        self._settler.settle(repository, job.number, Identity(self._app.login))

    def _keep_house(self, jobs: Jobs) -> None:
        until_complete = Retrying(
            retry=retry_if_not_result(bool), wait=wait_exponential(2, max=_SWEEP_EVERY), sleep=self._rest
        )
        while not self._stopping.is_set():
            until_complete(lambda: self._stopping.is_set() or self._sweep(jobs))
            self._stopping.wait(_SWEEP_EVERY)

    def _rest(self, seconds: float) -> None:
        self._stopping.wait(seconds)

    def _sweep(self, jobs: Jobs) -> bool:
        try:
            complete = Sweep(self._app, jobs).run()
            jobs.prune()
            self._journal.prune()
        except Exception:
            log.exception("The sweep failed")
            return False
        return complete

    def _wait_for_namesake(self) -> None:
        """Two live processes of one name would both run its jobs, as when a restart overlaps the old one."""
        database, name = self._settings.database_url, self._settings.server_name
        digest = hashlib.sha256(f"{os.getuid()} {database} {name}".encode()).hexdigest()[:16]
        elsewhere = Path(tempfile.gettempdir(), f"torch-triage-{digest}")
        path = f"{database.database if database.drivername == 'sqlite' else elsewhere}.lock"
        lock = os.open(path, os.O_CREAT | os.O_RDWR, 0o600)  # Held until the process ends.
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            log.warning("Waiting for the other server named %s on %s to stop", name, database)
            fcntl.flock(lock, fcntl.LOCK_EX)


class Gunicorn(BaseApplication):  # type: ignore[misc]
    """One worker process, since a server's name belongs to one process."""

    def __init__(self, bind: str, start: Callable[[], Flask], stop: Callable[[], None] = lambda: None) -> None:
        self._start = start
        self._options: dict[str, Any] = {
            "bind": bind,
            "workers": 1,
            "threads": 16,
            "loglevel": "warning",
            "control_socket_disable": True,
            "worker_exit": lambda arbiter, worker: stop(),
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return self._start()
