"""Find where each rule matches, and pick the one failure that blocks the reporter."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from bot.diagnosis import context
from bot.diagnosis.case import Case
from bot.diagnosis.context import Span
from bot.rulebook.catalogue import is_shipped, shipped_rules
from bot.rulebook.literals import LiteralFinder
from bot.rulebook.schema import Rule, Sign

Note = Callable[[str], None]
_MAX_LINES_PER_SIGN = 100


class Hit(NamedTuple):
    rule: Rule
    span: Span
    is_error: bool
    in_title: bool

    @property
    def rank(self) -> tuple[bool, bool, bool, bool, int]:
        """A repository's own rule, one that comments, an error, what the title names, what comes first."""
        return not is_shipped(self.rule), self.rule.mode != "label", self.is_error, self.in_title, -self.span[0]


class Prefilter:
    """One pass over the text finds the signs that can match. Most issues have none."""

    def __init__(self, rules: Iterable[Rule], *, shared: bool = False) -> None:
        self._signs = [(rule, sign) for rule in rules for sign in rule.match]
        self._signs_with: dict[bytes, list[int]] = {b"": []}
        for index, (_, sign) in enumerate(self._signs):
            for literal in sign.pattern.literals:
                self._signs_with.setdefault(literal, []).append(index)
        self._finder = LiteralFinder(self._signs_with, shared=shared)

    def candidates(self, case: Case) -> list[tuple[Rule, list[Sign]]]:
        found = [b"", *self._finder.found_in(case.squashed)]
        by_rule: dict[str, tuple[Rule, list[Sign]]] = {}
        for index in sorted({index for literal in found for index in self._signs_with[literal]}):
            rule, sign = self._signs[index]
            by_rule.setdefault(rule.id, (rule, []))[1].append(sign)
        return list(by_rule.values())


@cache
def shipped_prefilter() -> Prefilter:
    return Prefilter(shipped_rules().values(), shared=True)


def best_hit(case: Case, rule: Rule, signs: list[Sign], note: Note) -> Hit | None:
    """The rule's strongest match that survives every veto. `note` hears why the others do not."""
    hits = [hit for sign in signs for hit in _hits(case, rule, sign, note)]
    if not hits:
        return None
    # Quote the log if there is one, yet keep the rank that the title earns.
    hit = min(
        hits, key=lambda hit: (not hit.is_error, hit.in_title, case.report.region(hit.span[0]) != "log", hit.span)
    )
    if any(other.in_title for other in hits):
        return hit._replace(in_title=True)
    if (is_shipped(rule) or not hit.is_error) and (reason := context.upstaged(case, rule, hit.span, hit.is_error)):
        note(f"line {case.report.line_number(hit.span[0])} matches, but {reason}")
        return None
    return hit


def winner(hits: list[Hit]) -> Hit | None:
    """A root cause beats the errors that it `outranks`; after that, the higher rank wins."""
    outranked = {name for hit in hits for name in hit.rule.outranks}
    standing = [hit for hit in hits if hit.rule.id not in outranked] or hits
    return max(standing, key=lambda hit: (hit.rank, hit.rule.id), default=None)


def _hits(case: Case, rule: Rule, sign: Sign, note: Note) -> Iterator[Hit]:
    report, seen = case.report, set()
    for match in case.find_all(sign.pattern):
        span, in_title = match.span(), match.start() < len(report.title)
        if (key := (in_title, report.line(*span))) in seen:
            continue
        seen.add(key)
        if reason := _veto(case, rule, sign, span):
            note(f"line {report.line_number(span[0])} matches '{sign.pattern.source}', but {reason}")
        else:
            yield Hit(rule, span, not (sign.weak or _reads_weakly(case, rule, span)), in_title)
        if len(seen) == _MAX_LINES_PER_SIGN:
            return


def _veto(case: Case, rule: Rule, sign: Sign, span: Span) -> str | None:
    if sign.regions and (region := case.report.region(span[0])) not in sign.regions:
        return f"it is in the {region}"
    if reason := context.objection(case, sign, span) or context.objection(case, rule, span):
        return reason
    # A repository may well write a rule for another library, or for a harmless line.
    if is_shipped(rule):
        if context.is_harmless(case, span):
            return "the program carries on after it"
        if reason := context.belongs_elsewhere(case, span):
            return reason
    return context.mere_mention(case, span)


def _reads_weakly(case: Case, rule: Rule, span: Span) -> bool:
    """A repository's own pattern means what it says, so only the shipped ones are second-guessed."""
    return is_shipped(rule) and (context.is_warning(case, span) or context.is_retold(case, span))
