"""Find the failures in which a rule's patterns match, and in which its conditions hold."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from bot.diagnosis.guards import objection
from bot.diagnosis.prefilter import Lead
from bot.diagnosis.relevance import belongs_elsewhere, mere_mention
from bot.facts.case import Case
from bot.facts.situation import Situation
from bot.report.evidence import Evidence, quote
from bot.report.failures.failure import Failure, Standing
from bot.report.regions import shape
from bot.report.sources import Source, Span
from bot.rulebook.schema import Rule, Sign

Refuse = Callable[[Source, Span, str], None]
_MAX_LINES_PER_SIGN = 100
_MAX_MATCHES_PER_PIECE = 2000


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


def hits_of(case: Case, rule: Rule, leads: list[Lead], refuse: Refuse) -> list[Hit]:
    """`refuse` hears why each other match does not count."""
    hits = list(_hits(case, rule, leads, refuse))
    in_title = any(hit.failure.source.kind == "title" for hit in hits)
    return [hit._replace(in_title=in_title) for hit in hits]


def _hits(case: Case, rule: Rule, leads: list[Lead], refuse: Refuse) -> Iterator[Hit]:
    seen: set[tuple[int, Source, str]] = set()
    tried: Counter[tuple[int, Source]] = Counter()
    for sign, source, piece in leads:
        for match in islice(case.find_all(sign.pattern, source, [piece]), _MAX_MATCHES_PER_PIECE):
            span = match.span()
            # With the line above, as the same words may be a warning's and later an error's.
            key = id(sign), source, source.line(max(0, source.line_span(*span)[0] - 1), span[1])
            if key in seen:
                continue
            seen.add(key)
            tried[key[:2]] += 1
            if tried[key[:2]] > _MAX_LINES_PER_SIGN:
                break
            if not (failure := case.report.failure_at(source, span[0] + len(match[0]) - len(match[0].lstrip()))):
                refuse(source, span, "it is source code or a stack frame, not a message")
                continue
            captured = {name: text.strip() for name, text in match.groupdict().items() if text}
            situation = Situation(case, failure, span, captured, sign.given)
            if reason := _veto(situation, rule, sign):
                refuse(source, span, reason)
            else:
                yield Hit(rule, sign, failure, situation)


def _veto(situation: Situation, rule: Rule, sign: Sign) -> str | None:
    if sign.regions:
        source, start = situation.source, situation.span[0]
        section, own = source.section(start), shape(source.line(start))
        region = section if section == "title" or own == "prose" else own
        if region not in sign.regions:
            return f"it is in the {region}"
    return (
        objection(situation, sign)
        or mere_mention(situation)
        or belongs_elsewhere(situation, rule)
        or objection(situation, rule)
    )
