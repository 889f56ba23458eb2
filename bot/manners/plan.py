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


class SigningLabel(StrEnum):
    """A label that the Action puts on before it changes labels, and takes off after. Issues' events store these."""

    COMMENTED = "torch-triage: commented"
    LABELLED = "torch-triage: labelled"


@dataclass(frozen=True)
class Plan:
    outcome: Outcome
    reason: str
    class_id: str | None = None
    corrected: str | None = None  # The class that a maintainer said was wrong.
    body: str | None = None  # To post, or to put in `comment_id`.
    comment_id: int | None = None
    delete_comments: tuple[int, ...] = ()
    create_labels: tuple[str, ...] = ()  # Those to add that the repository lacks.
    add_labels: tuple[str, ...] = ()
    remove_labels: tuple[str, ...] = ()
    signature: SigningLabel | None = None
    leave_trace: bool = False  # 👀 on the issue.
    reactions: tuple[tuple[int, str], ...] = ()  # To commands, by comment id.
    is_final: bool = True  # Otherwise the same issue may get another answer at a better moment.

    @property
    def writes(self) -> int:
        """How many requests it takes."""
        single = (self.body, self.add_labels, self.leave_trace, self.signature, self.signature)
        several = (self.delete_comments, self.create_labels, self.remove_labels, self.reactions)
        return sum(map(bool, single)) + sum(map(len, several))


def skip(reason: str, class_id: str | None = None, *, is_final: bool = True) -> Plan:
    return Plan(Outcome.SKIPPED, reason, class_id, is_final=is_final)
