"""All that discovery takes from one issue, in one examination."""

import re
from typing import NamedTuple

from bot.advice.triager import Triager
from bot.advice.verdict import Verdict
from bot.discovery.answers import Answer, best_answer
from bot.discovery.signatures import Signature, signatures
from bot.replay.records import DumpedIssue
from bot.report.issue import Reply

_REFERENCE = re.compile(r"(?:#|/issues/)(\d{1,9})\b")
_QUOTED_NAME = re.compile(r"""['"`]([\w.-]+)['"`]""")


class Sighting(NamedTuple):
    entry: DumpedIssue  # With its text only while a draft may be tried on it.
    known_as: str | None  # The rule that matches it already, even in shadow.
    signatures: list[Signature]  # Empty if it is known.
    answer: Answer | None = None
    references: frozenset[int] = frozenset()  # The issues that its thread mentions.
    versions: tuple[tuple[str, str], ...] = ()
    subject: str | None = None  # The first name that a known failure quotes, such as the missing module.
    cause: str | None = None  # Of a known failure.


def sight(triager: Triager, entry: DumpedIssue) -> Sighting:
    issue, verdict = entry.issue, triager.triage(entry.issue)
    known_as = verdict.class_id or verdict.shadow
    found = [] if known_as else signatures(verdict.report)
    # Other people's words do not decide a verdict, and would fill the memory.
    replies = tuple(reply if reply.by_reporter else Reply("", False) for reply in issue.replies)
    kept = entry._replace(issue=issue._replace(replies=replies) if found else issue._replace(body="", replies=()))
    if not (found or known_as):
        return Sighting(kept, None, [])
    thread = "\n".join([issue.body, *(reply.body for reply in issue.replies)])
    cited = frozenset(map(int, _REFERENCE.findall(thread))) - {issue.number}
    subject = next((name for line in verdict.evidence for name in _QUOTED_NAME.findall(line.text)), None)
    versions = _versions(triager, verdict)
    return Sighting(kept, known_as, found, best_answer(entry), cited, versions, subject, verdict.cause)


def _versions(triager: Triager, verdict: Verdict) -> tuple[tuple[str, str], ...]:
    """Of the project's own packages, and of torch."""
    own = triager.config.packages or [verdict.report.repository]
    installed = verdict.facts.packages
    return tuple((name, installed[name]) for name in dict.fromkeys([*own, "torch"]) if name in installed)
