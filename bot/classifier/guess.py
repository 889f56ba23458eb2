"""Ask the classifier about a report that no rule decides, and weigh its answer as a rule's match is weighed."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bot.classifier.features import is_worth_classifying, story
from bot.diagnosis.guards import objection
from bot.diagnosis.judgement import unexplained_failures
from bot.diagnosis.relevance import other_subject
from bot.facts.case import Case
from bot.facts.situation import Situation
from bot.paths import MODELS
from bot.rulebook.schema import Rule

if TYPE_CHECKING:
    from bot.classifier.model import Classifier

SHIPPED_MODEL = MODELS / "classifier.npz"


class Guess(NamedTuple):
    rule: Rule
    confidence: float
    veto: str | None  # Why it does not count, if it does not.


def load_classifier(path: Path) -> "Classifier":
    """One copy serves every repository."""
    return _load(path, path.stat().st_mtime_ns)


def guess(case: Case, rules: Mapping[str, Rule], model: Path) -> Guess | None:
    if not is_worth_classifying(case):
        return None
    classifier = load_classifier(model)
    name, confidence = classifier.predict(story(case.report))
    if name not in rules:
        return None
    threshold = classifier.thresholds[name]
    unsure = confidence < threshold and f"it is only {confidence:.0%} sure, and must be {threshold:.0%}"
    return Guess(rules[name], confidence, unsure or veto(case, rules[name]))


def veto(case: Case, rule: Rule) -> str | None:
    """Facts veto the classifier as they veto rules, and an error that it cannot read outranks it."""
    if reason := other_subject(case, rule) or objection(Situation(case), rule):
        return reason
    other = next(iter(unexplained_failures(case, rule)), None)
    return f"there is a different error: {other.evidence.text}" if other else None


@lru_cache(maxsize=4)
def _load(path: Path, _modified: int) -> "Classifier":
    from bot.classifier.model import Classifier  # NumPy is not needed when a rule decides.

    return Classifier.load(path)
