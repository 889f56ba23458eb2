"""The part of an issue that a diagnosis may depend on."""

from typing import Literal, NamedTuple


class Reply(NamedTuple):
    """A comment under the issue."""

    body: str
    by_reporter: bool


class Attachment(NamedTuple):
    """The text of a file or a screenshot that the reporter attached."""

    kind: Literal["log", "image"]
    name: str
    text: str


class Issue(NamedTuple):
    title: str
    body: str
    repo: str | None = None  # OWNER/NAME
    number: int | None = None
    replies: tuple[Reply, ...] = ()  # Everyone's, oldest first. Only the reporter's are diagnosed.
    attachments: tuple[Attachment, ...] = ()
