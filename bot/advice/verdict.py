"""What the bot would do about one issue."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.diagnosis.diagnoser import Decider
from bot.report.evidence import Evidence
from bot.report.facts import Facts
from bot.report.issue import Issue
from bot.report.report import Report


class Install(NamedTuple):
    """The torch build that a comment recommends."""

    torch: str
    variant: str
    min_driver: str | None  # Set only when the driver must be updated first.


@dataclass(frozen=True, slots=True)
class Verdict:
    report: Report
    class_id: str | None = None
    cause: str | None = None
    source: Decider | None = None
    confidence: float | None = None
    evidence: tuple[Evidence, ...] = ()
    install: Install | None = None
    commands: tuple[str, ...] = ()  # Of the comment's first remedy.
    labels: tuple[str, ...] = ()
    canonical: str | None = None
    comment: str | None = None  # Also set, without a class, when it asks for details.
    shadow: str | None = None  # The rule in shadow that would have decided, were it on.
    timeouts: tuple[str, ...] = ()  # Rules that ran out of time: unknown, which is not "no match".
    notes: tuple[str, ...] = ()  # Why: one sentence, then each other candidate. Only when asked for.

    @property
    def issue(self) -> Issue:
        return self.report.issue

    @property
    def facts(self) -> Facts:
        return self.report.facts

    def record(self) -> dict[str, Any]:
        """The JSON record that `diagnose` and `replay` print."""
        return {
            "repo": self.issue.repo,
            "number": self.issue.number,
            "class": self.class_id,
            "cause": self.cause,
            "source": self.source,
            "confidence": self.confidence,
            "evidence": [evidence._asdict() for evidence in self.evidence],
            "facts": self.facts.record(),
            "install": self.install and self.install._asdict(),
            "commands": self.commands,
            "labels": self.labels,
            "canonical": self.canonical,
            "comment": self.comment,
            "shadow": self.shadow,
            "timeouts": self.timeouts,
        }
