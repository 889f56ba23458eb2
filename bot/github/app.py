"""Authenticates as the App, and as each of its installations."""

import threading
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache, cached_property

import jwt
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from github import Auth

from bot.github.client import Client
from bot.github.models import Installation, Repo
from bot.github.pace import WRITE_LIMITS, Pace

_RENEW_EARLY = timedelta(minutes=1)


class GitHubApp(Client):
    def __init__(self, api_url: str, app_id: str, key: RSAPrivateKey, *, pace_writes: bool = True) -> None:
        super().__init__(api_url, pace=Pace({}))  # Minting a token creates no content.
        # Given the PEM itself, PyGithub would parse it again for every token.
        self._auth = Auth.AppAuth(app_id, sign_func=lambda claims: jwt.encode(claims, key, "RS256"))
        limits = WRITE_LIMITS if pace_writes else {}
        self.installation = cache(lambda number: InstallationClient(self, number, Pace(limits)))

    @cached_property
    def login(self) -> str:
        """The name under which the App comments and labels."""
        return f"{self.get('/app')['slug']}[bot]"

    def installations(self) -> list[Installation]:
        installations = map(Installation.model_validate, self.items("/app/installations"))
        return [installation for installation in installations if not installation.suspended_at]

    def _current_token(self) -> str:
        return self._auth.token


class InstallationClient(Client):
    def __init__(self, app: GitHubApp, installation_id: int, pace: Pace) -> None:
        super().__init__(app.api_url, pace=pace)
        self._app = app
        self._installation_id = installation_id
        self._renew_at = datetime.now(UTC)
        self._lock = threading.Lock()

    def repos(self) -> Iterator[Repo]:
        return map(Repo.model_validate, self.items("/installation/repositories", key="repositories"))

    def _current_token(self) -> str | None:
        with self._lock:
            if datetime.now(UTC) >= self._renew_at:
                path = f"/app/installations/{self._installation_id}/access_tokens"
                minted = self._app.request("POST", path, {}).data
                self._token = minted["token"]
                self._renew_at = datetime.fromisoformat(minted["expires_at"]) - _RENEW_EARLY
            return self._token

    def _forget_token(self) -> bool:
        self._renew_at = datetime.now(UTC)
        return True
