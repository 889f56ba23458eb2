"""Find the failures in which a rule's patterns match, and in which its conditions hold."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import regex

from bot.diagnosis.guards import objection
from bot.diagnosis.prefilter import Lead
from bot.diagnosis.relevance import mere_mention, other_subject, raised_elsewhere
from bot.facts.case import Case
from bot.facts.situation import Situation
from bot.report.evidence import Evidence, quote
from bot.report.failures.failure import Failure, Standing
from bot.report.sources import Source, Span
from bot.rulebook.schema import Rule, Sign

_MAX_LINES_PER_SIGN = 100


class Refusal(NamedTuple):
    """A match that does not count."""

    rule: Rule
    source: Source
    span: Span
    reason: str
    is_known: bool = True  # False when the pattern's own conditions fail, so that it is another message after all.


class Hit(NamedTuple):
    rule: Rule
    sign: Sign
    failure: Failure
    situation: Situation
    in_title: bool = False  # The title has one of the rule's patterns.

    @property
    def standing(self) -> Standing:
        return min(self.failure.standing, Standing.ASIDE) if self.sign.weak else self.failure.standing

    @property
    def evidence(self) -> Evidence:
        """The matching line or, for a match in a traceback's code, the error that this code raised."""
        span = self.situation.span
        return quote(self.failure.source, span) if span[1] > self.failure.span[0] else self.failure.evidence


def hits_of(case: Case, rule: Rule, leads: list[Lead], refusals: list[Refusal]) -> list[Hit]:
    """Each other match joins `refusals`."""
    hits = []
    for sign, source, match in _distinct_matches(case, leads):
        outcome = _examine(case, rule, sign, source, match)
        if isinstance(outcome, Hit):
            hits.append(outcome)
        else:
            refusals.append(outcome)
    in_title = any(hit.failure.source.kind == "title" for hit in hits)
    return [hit._replace(in_title=in_title) for hit in hits]


def _distinct_matches(case: Case, leads: list[Lead]) -> Iterator[tuple[Sign, Source, regex.Match[str]]]:
    seen: defaultdict[tuple[int, Source], set[str]] = defaultdict(set)
    for sign, source, piece, alternatives in leads:
        passages = seen[id(sign), source]
        for match in case.find_all(alternatives, source, piece):
            # With the line above, as the same words may be a warning's and later an error's.
            passage = source.line(max(0, source.line_span(match.start())[0] - 1), match.end())
            if passage not in passages and len(passages) < _MAX_LINES_PER_SIGN:
                passages.add(passage)
                yield sign, source, match


def _examine(case: Case, rule: Rule, sign: Sign, source: Source, match: regex.Match[str]) -> Hit | Refusal:
    span = match.span()
    if reason := other_subject(case, rule):
        return Refusal(rule, source, span, reason)
    if sign.regions and (region := source.region(span[0])) not in sign.regions:
        return Refusal(rule, source, span, f"it is in the {region}", is_known=False)
    if not (failure := case.report.failure_at(source, span[1] - len(match[0].lstrip()))):
        return Refusal(rule, source, span, "it is source code or a stack frame, not a message")
    captured = {name: text.strip() for name, text in match.groupdict().items() if text}
    situation = Situation(case, failure, span, captured, sign.given)
    if reason := objection(situation, sign):
        return Refusal(rule, source, span, reason, is_known=False)
    if reason := mere_mention(situation) or raised_elsewhere(situation, rule) or objection(situation, rule):
        return Refusal(rule, source, span, reason)
    return Hit(rule, sign, failure, situation)
