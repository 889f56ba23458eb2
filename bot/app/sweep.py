"""Queues recent open issues again, which makes up for missed deliveries and for a lost database."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from bot.app.jobs import Job, Jobs
from bot.github.app import GitHubApp
from bot.github.errors import GitHubError, Refused
from bot.github.models import Installation
from bot.github.repository import Repository

LOOK_BACK = timedelta(days=3)
log = logging.getLogger(__name__)


class Sweep:
    def __init__(self, app: GitHubApp, jobs: Jobs) -> None:
        self._app = app
        self._jobs = jobs
        self._now = datetime.now(UTC)
        self._complete = True

    def run(self) -> bool:
        """Whether it reached everything that it may read."""
        with self._apart("the App"):
            log.info("Sweeping as %s", self._app.login)
            for installation in self._app.installations():
                with self._apart(f"installation {installation.id}"):
                    self._sweep(installation)
        return self._complete

    def _sweep(self, installation: Installation) -> None:
        client = self._app.installation(installation.id)
        since = max(self._now - LOOK_BACK, installation.covers_since)
        for repo in client.repos():
            if repo.archived or not repo.has_issues:
                continue
            with self._apart(repo.full_name):
                for issue in Repository(client, repo.id, repo.full_name).open_issues(since):
                    # Restarts and other servers within the hour do not queue the same work again.
                    name = f"sweep {self._now:%F %H} {repo.id}#{issue.number} {issue.updated_at:%F %T}"
                    self._jobs.store(Job(installation.id, repo.id, repo.full_name, issue.number), once_as=name)

    @contextmanager
    def _apart(self, what: str) -> Iterator[None]:
        """Trouble with one part does not stop the rest."""
        try:
            yield
        except GitHubError as error:
            log.warning("Could not sweep %s: %s", what, error)
            self._complete &= isinstance(error, Refused)
