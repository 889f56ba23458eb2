"""Settings, from the environment or else from `.env` in the working directory.

There is a class for each need, so that a command is not stopped by a setting that it does not use.
"""

import base64
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import sqlalchemy as sa
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from dotenv import dotenv_values
from pydantic import Field, HttpUrl, PlainValidator, ValidationError, model_validator
from pydantic_settings import BaseSettings, InitSettingsSource

from bot.errors import TriageError
from bot.github.app import GitHubApp
from bot.github.client import PUBLIC_API
from bot.text import decode

ENV_FILE = Path(".env")


def _database_url(text: str | sa.URL) -> sa.URL:
    try:
        url = sa.make_url(text)
    except sa.exc.ArgumentError:
        raise ValueError from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise ValueError
    return url


class _Environment(BaseSettings, extra="ignore", env_ignore_empty=True, enable_decoding=False):
    """A field's description completes "NAME must be". No message quotes a value, which may be a secret."""

    @classmethod
    def read(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            names = (str(mistake["loc"][0]) for mistake in error.errors())
            needs = (f"{name.upper()} must be {cls.model_fields[name].description}" for name in names)
            raise TriageError("\n".join(needs)) from None

    @classmethod
    def settings_customise_sources(cls, settings_cls: Any, *_: Any, **sources: Any) -> Any:
        text = decode(ENV_FILE.read_bytes()) if ENV_FILE.is_file() else ""
        # The library's own reader would expand a `${…}` inside a secret.
        saved = dotenv_values(stream=StringIO(text, newline=None), interpolate=False)
        return sources["env_settings"], InitSettingsSource(cls, {name.lower(): saved[name] for name in saved})

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {name: value.strip() for name, value in given.items() if value and value.strip()}


class ApiSettings(_Environment):
    github_api_url: HttpUrl = Field(HttpUrl(PUBLIC_API), description="an address like https://HOST/api/v3")
    github_token: str = Field("", repr=False)
    gh_token: str = Field("", repr=False)

    @property
    def api_url(self) -> str:
        return str(self.github_api_url).rstrip("/")

    @property
    def token(self) -> str:
        return self.github_token or self.gh_token


class _Credentials(_Environment):
    app_id: str = ""
    private_key: str = Field("", repr=False)
    private_key_path: Path | None = None
    webhook_secret: str = Field("", repr=False)

    @property
    def names_an_app(self) -> bool:
        return any(self._credentials().values())

    def _credentials(self) -> dict[str, object]:
        key = self.private_key or self.private_key_path
        return {"APP_ID": self.app_id, "PRIVATE_KEY or PRIVATE_KEY_PATH": key, "WEBHOOK_SECRET": self.webhook_secret}


class ServeSettings(_Credentials):
    port: int = Field(3000, ge=0, le=65535, description="a number up to 65535")
    triage_host: str | None = None
    triage_model: Path | None = None


class AppSettings(ApiSettings, _Credentials):
    database_url: Annotated[sa.URL, PlainValidator(_database_url)] = Field(
        sa.make_url("sqlite:///triage.sqlite"), description="sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME"
    )
    triage_write_pacing: Literal["on", "off"] = Field("on", description="on or off")

    def app(self) -> GitHubApp:
        if missing := [name for name, value in self._credentials().items() if not value]:
            raise TriageError(f"Missing settings: {', '.join(missing)}. `triage setup` makes them.")
        return GitHubApp(self.api_url, self.app_id, self._key(), pace_writes=self.triage_write_pacing == "on")

    def _key(self) -> RSAPrivateKey:
        name = "PRIVATE_KEY" if self.private_key else "PRIVATE_KEY_PATH"
        try:
            text = self.private_key or decode(Path(self.private_key_path or "").expanduser().read_bytes())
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
