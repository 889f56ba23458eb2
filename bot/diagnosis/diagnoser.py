"""Name the failure in a report: by the rules, or else by the classifier."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from bot.classifier.features import is_worth_classifying, story
from bot.diagnosis import context
from bot.diagnosis.case import Case
from bot.diagnosis.context import Span
from bot.diagnosis.matching import Hit, Prefilter, best_hit, shipped_prefilter, winner
from bot.paths import MODELS
from bot.rulebook.catalogue import is_shipped, shipped_rules
from bot.rulebook.schema import Cause, Rule, Sign

if TYPE_CHECKING:
    from bot.classifier.model import Classifier


class Diagnosis(NamedTuple):
    rule: Rule
    cause: Cause | None
    source: Literal["rule", "classifier", "maintainer"]
    confidence: float
    span: Span | None


@dataclass(slots=True)
class Finding:
    diagnosis: Diagnosis | None = None
    shadow: str | None = None
    matched: list[str] = field(default_factory=list)  # The winner and those that it beat.
    timeouts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # Why each candidate did or did not fire.


class Diagnoser:
    def __init__(self, rules: Mapping[str, Rule], model: Path | None = None) -> None:
        self.rules = rules
        self._model = model or MODELS / "classifier.npz"
        # Shipped rules that are off still compete, so that a weaker reading of their error does not take over.
        self._prefilter = shipped_prefilter() if rules == shipped_rules() else Prefilter(rules.values())

    @cached_property
    def classifier(self) -> "Classifier":
        from bot.classifier.model import Classifier  # NumPy is not needed when a rule decides.

        return Classifier.load(self._model)

    def examine(self, case: Case, *, explain: bool = False) -> Finding:
        finding = self.by_rules(case)
        if not (finding.diagnosis or finding.timeouts):
            try:
                self.by_classifier(case, finding, explain=explain)
            except TimeoutError:
                finding.timeouts.append("classifier")
        if finding.diagnosis and not (rule := finding.diagnosis.rule).is_live:
            finding.notes.append(f"{rule.id}: its mode is {rule.mode}, so nothing is said")
            finding.diagnosis, finding.shadow = None, rule.id if rule.mode == "shadow" else finding.shadow
        return finding

    def by_rules(self, case: Case) -> Finding:
        finding = Finding()
        tried = (_try(case, rule, signs, finding) for rule, signs in self._prefilter.candidates(case))
        hits = list(filter(None, tried))
        if not (first := winner(hits)):
            return finding
        finding.matched = [hit.rule.id for hit in hits]
        finding.shadow = first.rule.id if first.rule.mode == "shadow" else None
        # A repository's draft must not silence the rule that answers today.
        best = winner([hit for hit in hits if is_shipped(hit.rule) or hit.rule.is_live])
        for hit in hits:
            line = case.report.line_number(hit.span[0])
            finding.notes.append(f"{hit.rule.id}: line {line} matches, and {_outcome(hit, best)}")
        if best:
            finding.diagnosis = diagnosis_as(case, best.rule, "rule", span=best.span)
        return finding

    def by_classifier(self, case: Case, finding: Finding, *, explain: bool = False) -> None:
        if not is_worth_classifying(case):
            finding.notes.append("classifier: not asked, as this does not read as a PyTorch set-up problem")
            return
        text = story(case.report)
        name, confidence = self.classifier.predict(text)
        rule = self.rules.get(name)
        objection: str | None
        if confidence < (threshold := self.classifier.thresholds[name]) or not rule:
            objection = f"it needs {threshold:.2f}" if rule else "that is no failure class"
        else:
            objection = classifier_veto(case, rule)
        finding.notes.append(f"classifier: {name} at {confidence:.2f}" + (f", but {objection}" if objection else ""))
        if explain:
            finding.notes.append(f"classifier: moved by {', '.join(self.classifier.telling_words(text, name))}")
        if rule and not objection:
            finding.diagnosis = diagnosis_as(case, rule, "classifier", confidence=round(confidence, 3))


def classifier_veto(case: Case, rule: Rule) -> str | None:
    """Facts veto the classifier as they veto rules, and an error that it cannot read outranks it."""
    if reason := context.belongs_elsewhere(case, None) or context.objection(case, rule, None):
        return reason
    rival = next(context.rival_errors(case, rule), None)
    return rival and f"there is a different error: {case.report.evidence(*rival).text}"


def diagnosis_as(
    case: Case,
    rule: Rule,
    source: Literal["rule", "classifier", "maintainer"],
    *,
    confidence: float = 1.0,
    span: Span | None = None,
) -> Diagnosis:
    try:
        cause = next((cause for cause in rule.causes if not context.objection(case, cause, span)), None)
    except TimeoutError:  # The rule's general fix still holds.
        cause = None
    return Diagnosis(rule, cause, source, confidence, span)


def _outcome(hit: Hit, best: Hit | None) -> str:
    if hit is best:
        return "it decides"
    return f"{best.rule.id} ranks higher" if best and hit.rule.is_live else f"its mode is {hit.rule.mode}"


def _try(case: Case, rule: Rule, signs: list[Sign], finding: Finding) -> Hit | None:
    try:
        return best_hit(case, rule, signs, lambda note: finding.notes.append(f"{rule.id}: {note}"))
    except TimeoutError:
        finding.timeouts.append(rule.id)
        finding.notes.append(f"{rule.id}: ran out of time")
        return None
