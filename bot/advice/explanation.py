"""Say why an issue got its verdict: one sentence that a maintainer can act on, then each candidate."""

from bot.classifier.guess import Guess
from bot.diagnosis.diagnoser import Diagnosis, Finding
from bot.report.evidence import quote
from bot.report.failures.failure import Standing
from bot.report.report import Report
from bot.rulebook.catalogue import with_cause

_MAX_NOTES = 40


def explanation(report: Report, finding: Finding, guess: Guess | None) -> tuple[str, ...]:
    decided = finding.diagnosis and finding.diagnosis.rule
    notes = [_summary(report, finding)]
    for hit in finding.hits:
        if hit.rule is not decided:
            outcome = f"{decided.id} ranks higher" if decided and hit.rule.is_live else f"its mode is {hit.rule.mode}"
            notes.append(f"{hit.rule.id}: {hit.evidence.place} matches, but {outcome}")
    for rule, source, span, reason, _ in finding.refusals[:_MAX_NOTES]:
        if rule is not decided:
            notes.append(f"{rule.id}: {quote(source, span).place} matches, but {reason}")
    notes += [f"{name}: ran out of time" for name in finding.timeouts]
    if guess and guess.veto:
        notes.append(f"classifier: it reads a little like {guess.rule.id}, but {guess.veto}")
    return tuple(dict.fromkeys(notes))[:_MAX_NOTES]


def _summary(report: Report, finding: Finding) -> str:
    if finding.diagnosis:
        return _decided(finding.diagnosis)
    if finding.timeouts:
        return f"It is silent because {finding.timeouts[0]} ran out of time. Simplify that rule's patterns."
    if finding.hits:
        rule = finding.hits[0].rule
        return f"It recognises {rule.id}, and is silent because that rule's mode is {rule.mode}."
    if known := [refusal for refusal in finding.refusals if refusal.is_known]:
        rule, source, span, reason, _ = min(known, key=lambda refusal: refusal.rule.fallback)
        return (
            f"It knows the message in {quote(source, span).place} from {rule.id}, and is silent because {reason}. "
            f"If that is the failure after all, `/triage as {rule.id}` posts its fix."
        )
    errors = [failure for failure in report.failures if failure.standing >= Standing.TOLD]
    if not errors:
        return "It is silent because the report shows no error. Ask for the error as text."
    failure = min(errors, key=lambda failure: (failure.is_wrapper, -failure.standing))
    evidence = failure.evidence
    if failure.is_wrapper:
        return f"It is silent because “{evidence.text}” only says that something failed. Ask for the lines above it."
    return f"It is silent because no rule knows “{evidence.text}” ({evidence.place}). A rule of your own can answer it."


def _decided(diagnosis: Diagnosis) -> str:
    rule = with_cause(diagnosis.rule, diagnosis.cause)
    if diagnosis.evidence:
        found = f"It recognises {rule.id} in {diagnosis.evidence.place}"
    elif diagnosis.decider == "classifier":
        found = f"The classifier is {diagnosis.confidence:.0%} sure from the wording that this is {rule.id}"
    else:
        found = f"A maintainer chose {rule.id}"
    if not rule.is_live:
        return f"{found}, and is silent because that rule's mode is {rule.mode}."
    reason = "no fix is sure enough to post" if rule.mode == "label" else diagnosis.withheld
    return f"{found}, and only labels it, as {reason}." if reason and diagnosis.decider != "maintainer" else f"{found}."
