"""The part of an issue that a diagnosis may depend on."""

from typing import NamedTuple


class Issue(NamedTuple):
    title: str
    body: str
    repo: str | None = None  # OWNER/NAME
    number: int | None = None
