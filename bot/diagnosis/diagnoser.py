"""Name the failure in a report by the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.diagnosis.guards import objection
from bot.diagnosis.judgement import clearest, doubt, winner
from bot.diagnosis.matching import Hit, Refusal, hits_of
from bot.diagnosis.prefilter import Lead, Prefilter, shipped_prefilter
from bot.facts.case import Case
from bot.facts.situation import Situation
from bot.report.evidence import Evidence
from bot.rulebook.catalogue import is_shipped, shipped_rules
from bot.rulebook.schema import Cause, Rule

Decider = Literal["rule", "classifier", "maintainer"]


class Diagnosis(NamedTuple):
    rule: Rule
    cause: Cause | None
    situation: Situation
    decider: Decider
    evidence: Evidence | None = None
    confidence: float = 1.0
    withheld: str | None = None  # Why it gets a label alone, though its rule comments.


@dataclass(slots=True)
class Finding:
    diagnosis: Diagnosis | None = None
    shadow: str | None = None
    hits: list[Hit] = field(default_factory=list)  # All that count: the winner's, and those that it beat.
    doubted: list[Hit] = field(default_factory=list)  # Those whose conditions hold, but which do not count.
    refusals: list[Refusal] = field(default_factory=list)
    timeouts: list[str] = field(default_factory=list)


class Diagnoser:
    def __init__(self, rules: Mapping[str, Rule]) -> None:
        # Shipped rules that are off still compete, so that a weaker reading of their error does not take over.
        self.rules = rules
        shipped = shipped_rules()
        own = [rule for name, rule in rules.items() if name not in shipped or rule.match is not shipped[name].match]
        self._own_names = {rule.id for rule in own}
        self._own_prefilter = Prefilter(own) if own else None  # The shipped one is shared by every repository.

    def examine(self, case: Case) -> Finding:
        finding = Finding()
        best_hits = []
        for name, leads in self._leads(case).items():
            try:
                hits = self._counting_hits(case, self.rules[name], leads, finding)
            except TimeoutError:
                finding.timeouts.append(name)
                continue
            finding.hits += hits
            best_hits += [clearest(hits)] if hits else []
        if first := winner(best_hits):
            finding.shadow = first.rule.id if first.rule.mode == "shadow" else None
            # A repository's draft must not silence the rule that answers today.
            if best := winner([hit for hit in best_hits if is_shipped(hit.rule) or hit.rule.is_live]):
                finding.diagnosis = diagnosis_as(best.rule, best.situation, "rule")._replace(evidence=best.evidence)
        return finding

    def _leads(self, case: Case) -> dict[str, list[Lead]]:
        leads = shipped_prefilter().leads(case.report)
        if not self._own_prefilter:
            return leads
        # Shipped rules go first, so that a slow pattern of the repository's cannot use up their time.
        kept = {name: found for name, found in leads.items() if name not in self._own_names}
        return kept | self._own_prefilter.leads(case.report)

    def _counting_hits(self, case: Case, rule: Rule, leads: list[Lead], finding: Finding) -> list[Hit]:
        counting = []
        for hit in hits_of(case, rule, leads, finding.refusals):
            if reason := doubt(hit):
                finding.refusals.append(Refusal(rule, hit.failure.source, hit.situation.span, reason))
                finding.doubted.append(hit)
            else:
                counting.append(hit)
        return counting


def diagnosis_as(rule: Rule, situation: Situation, decider: Decider) -> Diagnosis:
    situation.case.restart_clock()  # Slow rules may have used up the time that choosing the advice needs.
    try:
        cause = next((cause for cause in rule.causes if not objection(situation, cause)), None)
    except TimeoutError:  # The rule's general fix still holds.
        cause = None
    return Diagnosis(rule, cause, situation, decider)
