"""What was replied to an issue, and how far each reply goes towards an answer."""

from typing import NamedTuple

from bot.discovery.vocabulary import wording
from bot.replay.records import DumpedIssue
from bot.report.sources import without_quotations

_READ_CHARS = 1000
REMEDY, WORKAROUND, CAUSE, REMARK = 1.0, 0.75, 0.5, 0.0


class Answer(NamedTuple):
    worth: float
    text: str
    by_member: bool


def best_answer(entry: DumpedIssue) -> Answer | None:
    """A member's reply, or anyone's account of what worked. Of two that go as far, the later, which knows more."""
    answers, members = [], set(entry.by_members)
    for place, reply in enumerate(entry.issue.replies):
        text = without_quotations(reply.body).strip()[:_READ_CHARS]
        if text and place in members:
            answers.append(Answer(_worth(text), text, by_member=True))
        elif _tells_what_worked(text):
            answers.append(Answer(WORKAROUND, text, by_member=False))
    return max(reversed(answers), key=lambda answer: answer.worth, default=None)


def _worth(text: str) -> float:
    worth = REMEDY if wording("remedy").search(text) else CAUSE if wording("cause").search(text) else REMARK
    return worth / 2 if wording("request").search(text) else worth  # Who asks for more is still guessing.


def _tells_what_worked(text: str) -> bool:
    return bool(wording("worked").search(text) and wording("setting").search(text) and not wording("but").search(text))
