"""The server's settings, from the environment or else from `.env` in the working directory."""

import base64
import os
import socket
from pathlib import Path
from urllib.parse import urlsplit

import sqlalchemy as sa
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from dotenv import dotenv_values

from bot.errors import TriageError
from bot.github.app import GitHubApp
from bot.github.client import PUBLIC_API

ENV_FILE = Path(".env")
_APP_SETTINGS = (("APP_ID",), ("PRIVATE_KEY", "PRIVATE_KEY_PATH"), ("WEBHOOK_SECRET",))


class Settings:
    """Each is checked when it is first needed, so a command asks only for what it uses."""

    def __init__(self) -> None:
        try:
            saved = dotenv_values(ENV_FILE, interpolate=False, encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise TriageError(f"{ENV_FILE} is not saved as UTF-8") from None
        given = (*saved.items(), *os.environ.items())
        self._values = {name: value.strip() for name, value in given if value and value.strip()}

    def get(self, name: str, default: str = "") -> str:
        return self._values.get(name, default)

    @property
    def names_an_app(self) -> bool:
        return len(self._missing()) < len(_APP_SETTINGS)

    @property
    def api_url(self) -> str:
        url = self.get("GITHUB_API_URL", PUBLIC_API).rstrip("/")
        if not is_web_address(url):
            raise TriageError(f"GITHUB_API_URL must look like https://HOST/api/v3, not {url}")
        return url

    @property
    def port(self) -> int:
        port = self.get("PORT", "3000")
        if not port.isdecimal() or int(port) > 65535:
            raise TriageError(f"PORT must be a number up to 65535, not {port}")
        return int(port)

    @property
    def database(self) -> sa.URL:
        problem = TriageError("DATABASE_URL must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME")
        try:
            url = sa.make_url(self.get("DATABASE_URL", "sqlite:///triage.sqlite"))
        except (sa.exc.ArgumentError, ValueError):
            raise problem from None
        if url.get_backend_name() in ("postgresql", "postgres"):
            return url.set(drivername="postgresql+psycopg")
        if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
            raise problem
        return url

    @property
    def server_name(self) -> str:
        """A server finishes the jobs that were begun under its name."""
        if self.database.drivername == "sqlite":
            return "local"
        return self.get("TRIAGE_SERVER_NAME") or self.get("DYNO") or f"{socket.gethostname()}:{self.port}"

    def app(self) -> GitHubApp:
        if missing := self._missing():
            raise TriageError(f"Missing settings: {', '.join(missing)}. `triage setup` makes them.")
        pacing = self.get("TRIAGE_WRITE_PACING", "on")
        if pacing not in ("on", "off"):
            raise TriageError(f"TRIAGE_WRITE_PACING must be on or off, not {pacing}")
        return GitHubApp(self.api_url, self.get("APP_ID"), self._private_key(), pace_writes=pacing == "on")

    def _missing(self) -> list[str]:
        return [" or ".join(names) for names in _APP_SETTINGS if not any(map(self.get, names))]

    def _private_key(self) -> RSAPrivateKey:
        name = "PRIVATE_KEY" if self.get("PRIVATE_KEY") else "PRIVATE_KEY_PATH"
        try:
            text = self.get("PRIVATE_KEY") or Path(self.get(name)).expanduser().read_text("utf-8-sig")
            # Hosts that take one-line values get the key with \n for its line breaks, or in base64.
            pem = text.replace(r"\n", "\n").encode() if "-----" in text else base64.b64decode(text)
            key = load_pem_private_key(pem, password=None)
        except OSError as error:
            raise TriageError(f"{name} cannot be read: {error.strerror}") from None
        except (ValueError, TypeError):
            key = None
        if not isinstance(key, RSAPrivateKey):
            raise TriageError(f"{name} does not give an RSA private key, as in the App's .pem file")
        return key


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
