"""GitHub's manifest flow, which registers an App from a description and hands back its credentials."""

import secrets
from typing import Any
from urllib.parse import quote, urlsplit

from pydantic import BaseModel

from bot.github.client import Client


class Credentials(BaseModel):
    id: int
    html_url: str
    pem: str
    webhook_secret: str | None = None


def manifest(public_url: str, redirect_url: str, events: list[str]) -> dict[str, Any]:
    home = public_url.rstrip("/").removesuffix("/webhook")
    return {
        "name": f"torch-triage-{secrets.token_hex(2)}",  # It must be unique, and can be edited.
        "url": home,
        "description": "Answers PyTorch install failures with the fix for the reporter's machine.",
        "hook_attributes": {"url": f"{home}/webhook"},
        "redirect_url": redirect_url,
        "public": False,
        # A manifest cannot name a single file, so reading the config takes `contents`.
        "default_permissions": {"issues": "write", "contents": "read", "metadata": "read", "checks": "write"},
        "default_events": events,
    }


def registration_url(api_url: str, org: str | None, state: str) -> str:
    """Where the browser posts the manifest. HOST's API is at api.HOST or at HOST/api/v3."""
    api = urlsplit(api_url)
    host = api.netloc if api.path else api.netloc.removeprefix("api.")
    owner = f"/organizations/{quote(org, safe='')}" if org else ""
    return f"{api.scheme}://{host}{owner}/settings/apps/new?state={state}"


def convert(api_url: str, code: str) -> Credentials:
    reply = Client(api_url).request("POST", f"/app-manifests/{quote(code, safe='')}/conversions")
    return Credentials.model_validate(reply.data)
