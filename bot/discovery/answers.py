"""What the project's members replied to an issue, and how far each reply goes towards an answer."""

from typing import NamedTuple

from bot.discovery.vocabulary import wording
from bot.replay.records import DumpedIssue
from bot.report.sources import without_quotations

_READ_CHARS = 1000
REMEDY, CAUSE, REMARK = 1.0, 0.5, 0.0


class MemberReply(NamedTuple):
    worth: float
    text: str


def best_reply(entry: DumpedIssue) -> MemberReply | None:
    """Of two that go as far, the later, which knows more."""
    replies = (_own_words(entry.issue.replies[place].body) for place in reversed(entry.by_members))
    return max((MemberReply(_worth(text), text) for text in replies if text), key=lambda said: said.worth, default=None)


def _own_words(reply: str) -> str:
    return without_quotations(reply).strip()[:_READ_CHARS]


def _worth(text: str) -> float:
    worth = REMEDY if wording("remedy").search(text) else CAUSE if wording("cause").search(text) else REMARK
    return worth / 2 if wording("request").search(text) else worth  # Who asks for more is still guessing.
