"""Authenticates as the App, and as each of its installations."""

import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cache, cached_property, partial
from typing import Any

import jwt
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from github import Auth

from bot.github.client import ApiReply, Client
from bot.github.errors import Refused, Unavailable
from bot.github.models import Installation, Repo
from bot.github.pace import WRITE_LIMITS, Pace

_RENEW_EARLY = timedelta(minutes=1)
_REPLICA_LAG = 10  # Seconds in which a part of GitHub may not know a new token.


class GitHubApp(Client):
    def __init__(self, api_url: str, app_id: str, key: RSAPrivateKey, *, pace_writes: bool = True) -> None:
        super().__init__(api_url, pace=Pace({}))  # Minting a token creates no content.
        # Given the PEM itself, PyGithub would parse it again for every token.
        self._auth = Auth.AppAuth(app_id, sign_func=lambda claims: jwt.encode(claims, key, "RS256"))
        limits = WRITE_LIMITS if pace_writes else {}
        self.installation = cache(lambda number: InstallationClient(self, number, Pace(limits)))
        self.is_rejected = False  # By GitHub, at the last call as the App.

    @cached_property
    def login(self) -> str:
        """The name under which the App comments and labels."""
        return f"{self.get('/app')['slug']}[bot]"

    def installations(self) -> list[Installation]:
        installations = map(Installation.model_validate, self.items("/app/installations"))
        return [installation for installation in installations if not installation.suspended_at]

    def request_once(self, verb: str, path: str, body: Any = None, **options: Any) -> ApiReply:
        try:
            reply = super().request_once(verb, path, body, **options)
        except Refused as refusal:
            self.is_rejected = refusal.status == 401 or (refusal.status, path) == (404, "/app")
            if self.is_rejected:  # Jobs must outlast it: the operator can mend each of these.
                raise Unavailable(f"{refusal}. Check APP_ID, the private key and this machine's clock.") from None
            raise
        self.is_rejected = False
        return reply

    def _current_token(self) -> str:
        return self._auth.token


@dataclass
class _Token:
    text: str = field(repr=False)
    renew_at: datetime
    minted_at: float = field(default_factory=time.monotonic)
    has_worked: bool = False

    @property
    def may_be_unknown_yet(self) -> bool:
        return not self.has_worked and time.monotonic() - self.minted_at < _REPLICA_LAG


class InstallationClient(Client):
    def __init__(self, app: GitHubApp, installation_id: int, pace: Pace) -> None:
        super().__init__(app.api_url, pace=pace)
        self._app = app
        self._installation_id = installation_id
        self._minted: _Token | None = None
        self._lock = threading.Lock()

    def repos(self) -> Iterator[Repo]:
        return map(Repo.model_validate, self.items("/installation/repositories", key="repositories"))

    def request_once(self, verb: str, path: str, body: Any = None, **options: Any) -> ApiReply:
        attempt = partial(super().request_once, verb, path, body, **options)
        token = self._valid_token()
        try:
            return self._with(token, attempt)
        except Refused as refusal:
            # A token may be revoked, and it keeps the permissions that it was minted with.
            if refusal.status not in (401, 403):
                raise
        return self._with(self._valid_token(other_than=token), attempt)

    def _with(self, token: _Token, attempt: Callable[[], ApiReply]) -> ApiReply:
        try:
            reply = attempt()
        except Refused as refusal:
            if refusal.status == 401 and token.may_be_unknown_yet:
                raise Unavailable(str(refusal)) from None  # The next try has the same token.
            raise
        token.has_worked = True
        return reply

    def _current_token(self) -> str:
        return self._valid_token().text

    def _valid_token(self, other_than: _Token | None = None) -> _Token:
        with self._lock:
            token = self._minted
            if token is None or token is other_than or datetime.now(UTC) >= token.renew_at:
                minted = self._app.request("POST", f"/app/installations/{self._installation_id}/access_tokens", {}).data
                renew_at = datetime.fromisoformat(minted["expires_at"]) - _RENEW_EARLY
                token = self._minted = _Token(minted["token"], renew_at)
            return token
