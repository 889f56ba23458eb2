"""The repositories that the App is installed on, for commands that are run with the server's settings."""

from collections.abc import Callable, Iterator
from itertools import islice

from bot.errors import TriageError
from bot.github.app import GitHubApp, InstallationClient
from bot.github.repository import Repository


def installed(
    app: GitHubApp, name: str | None, client_for: Callable[[int], InstallationClient] | None = None
) -> list[Repository]:
    """The one of this name, or all of them."""
    repositories = _repositories(app, client_for or app.installation)
    if name:
        repositories = islice((found for found in repositories if found.name.lower() == name.lower()), 1)
    if listed := list(repositories):
        return listed
    raise TriageError(f"The App is not installed on {name or 'any repository'}.")


def _repositories(app: GitHubApp, client_for: Callable[[int], InstallationClient]) -> Iterator[Repository]:
    for installation in app.installations():
        client = client_for(installation.id)
        yield from (Repository(client, repo.id, repo.full_name) for repo in client.repos() if repo.has_issues)
