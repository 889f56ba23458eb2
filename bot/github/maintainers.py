"""Who has triage rights or more in a repository, at a cost that does not grow with a thread's crowd."""

from functools import cache
from typing import Any
from urllib.parse import quote

from bot.github.client import Client
from bot.github.errors import ignoring

_ASKED_ONE_BY_ONE = 8  # Most threads need no more, and an organisation's whole list can be many pages.


class Maintainers:
    def __init__(self, client: Client, repo: str) -> None:
        self._client = client
        self._path = f"/repos/{repo}/collaborators"
        self._asked: dict[str, bool] = {}
        # On Python 3.11, all instances share a `cached_property`'s lock, so one slow call would stop other jobs.
        self._everyone = cache(self._list_everyone)

    def __contains__(self, login: object) -> bool:
        login = str(login)
        if login not in self._asked:
            everyone = self._everyone() if len(self._asked) >= _ASKED_ONE_BY_ONE else None
            self._asked[login] = self._ask(login) if everyone is None else login in everyone
        return self._asked[login]

    def _ask(self, login: str) -> bool:
        with ignoring(404):
            access = self._client.get(f"{self._path}/{quote(login, safe='')}/permission")
            # `permission` calls the triage role "read".
            return access["permission"] in ("admin", "write") or _can_triage(access) or _can_triage(access["user"])
        return False

    def _list_everyone(self) -> set[str] | None:
        """None if the token may not list them."""
        with ignoring(403, 404):
            return {user["login"] for user in self._client.items(self._path) if _can_triage(user)}
        return None


def _can_triage(holder: dict[str, Any] | None) -> bool:
    """A custom role has a name of its own, and the `permissions` of the role that it is built on."""
    if not holder:
        return False
    rights = holder.get("permissions", {})
    return holder.get("role_name") == "triage" or any(map(rights.get, ("triage", "push", "admin")))
