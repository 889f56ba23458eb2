"""The ways a call to GitHub fails, told apart by whether trying again can help."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.errors import TriageError


class GitHubError(TriageError):
    """A call to GitHub failed."""


class Refused(GitHubError):
    """GitHub said no, and would say so again."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class Unavailable(GitHubError):
    """A 5xx or no answer. A write may have been stored all the same."""

    def wait(self, failures: int) -> float:
        """Seconds until the next try, after this many earlier failures."""
        return min(0.5 * 2.0**failures, 900)


class RateLimited(Unavailable):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"GitHub's rate limit allows no more for {seconds:.0f} s")
        self.seconds = seconds

    def wait(self, failures: int) -> float:
        return self.seconds


@contextmanager
def ignoring(*statuses: int) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if refusal.status not in statuses:
            raise
