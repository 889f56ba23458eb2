"""A decision about one issue: its reason, and the writes that it takes."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    """The journal stores these values."""

    COMMENTED = "commented"
    EDITED = "edited"
    LABELLED = "labelled"
    WITHDRAWN = "withdrawn"
    UNCHANGED = "unchanged"
    SHADOW = "shadow"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class Plan:
    outcome: Outcome
    reason: str
    class_id: str | None = None
    corrected: str | None = None  # The class that a maintainer said was wrong.
    body: str | None = None  # To post, or to put in `comment_id`.
    comment_id: int | None = None
    delete_comments: tuple[int, ...] = ()
    add_labels: tuple[str, ...] = ()
    remove_labels: tuple[str, ...] = ()
    watch: bool = False  # Leave 👀 on the issue.
    reaction: tuple[int, str] | None = None  # To a command.


def skip(reason: str, class_id: str | None = None) -> Plan:
    return Plan(Outcome.SKIPPED, reason, class_id)
