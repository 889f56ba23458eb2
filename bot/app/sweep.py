"""Queues recent open issues that have changed unseen, which makes up for missed deliveries and for a lost database."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from bot.app.configs import Configs
from bot.app.jobs import Job, Jobs
from bot.app.revision import revision
from bot.github.app import GitHubApp
from bot.github.errors import GitHubError, Refused
from bot.github.models import Comment, Installation, issue_number
from bot.github.repository import Repository
from bot.rulebook.document import ConfigError

LOOK_BACK = timedelta(days=3)
_BURST = 10
_SECONDS_PER_JOB = 1  # For one installation, after the burst. GitHub allows 15 reads a second.
log = logging.getLogger(__name__)


class Sweep:
    def __init__(self, app: GitHubApp, jobs: Jobs, configs: Configs) -> None:
        self._app = app
        self._jobs = jobs
        self._configs = configs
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
        queued = 0
        for repo in client.repos():
            if repo.archived or not repo.has_issues:
                continue
            with self._apart(repo.full_name):
                for number, seen in self._revisions(Repository(client, repo.id, repo.full_name), since).items():
                    job = Job(installation.id, repo.id, repo.full_name, number)
                    queued += self._jobs.store_if_changed(job, seen, max(queued - _BURST, 0) * _SECONDS_PER_JOB)
        log.info("Swept installation %d: %d issues need a look", installation.id, queued)

    def _revisions(self, repository: Repository, since: datetime) -> dict[int, str]:
        """From the repository's own lists, so that an issue costs no request of its own."""
        issues = list(repository.open_issues(since))
        if not issues:
            return {}
        try:
            config, version = self._configs.load(repository).config, self._configs.version(repository)
        except ConfigError as error:
            log.warning("%s has a broken config: %r", repository.name, str(error))
            return {}
        comments: dict[int, list[Comment]] = {issue.number: [] for issue in issues}
        for comment in repository.comments(min(issue.created_at for issue in issues)):
            comments.get(issue_number(comment.issue_url), []).append(comment)
        return {issue.number: revision(issue, comments[issue.number], config, version) for issue in issues}

    @contextmanager
    def _apart(self, what: str) -> Iterator[None]:
        """Trouble with one part does not stop the rest."""
        try:
            yield
        except GitHubError as error:
            log.warning("Could not sweep %s: %s", what, error)
            self._complete &= isinstance(error, Refused)
