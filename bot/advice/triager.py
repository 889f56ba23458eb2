"""From an issue to a verdict. The server, the Action, the page, `diagnose` and `replay` all come through here."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from bot.advice.asking import request_for_details
from bot.advice.comment import Answer, write_answer
from bot.advice.explanation import explanation
from bot.advice.repeating import changes_nothing, is_repeat
from bot.advice.verdict import Install, Verdict
from bot.classifier.guess import SHIPPED_MODEL, Guess, guess, load_classifier
from bot.compat.solver import Choice
from bot.data import common
from bot.diagnosis.diagnoser import Diagnoser, Diagnosis, Finding, diagnosis_as
from bot.diagnosis.relevance import wants_no_advice
from bot.errors import TriageError
from bot.facts.case import Case
from bot.facts.situation import Situation
from bot.report.issue import Issue
from bot.rulebook.catalogue import is_shipped, merge, with_cause
from bot.rulebook.config import Config
from bot.rulebook.fields import did_you_mean


class LabelStyle(NamedTuple):
    color: str
    description: str


class Triager:
    def __init__(self, config: Config | None = None, model: Path | None = None) -> None:
        self.config = config or Config()
        self.rules = merge(self.config.rules)
        self._project = self.config.project
        self._diagnoser = Diagnoser(self.rules)
        self._model = model or SHIPPED_MODEL
        if model:
            load_classifier(model)  # Refuse a bad file now, not on the first vague issue.

    def triage(self, issue: Issue, *, as_class: str | None = None, explain: bool = False) -> Verdict:
        if as_class and as_class not in self.rules:
            raise TriageError(f"no failure class is called {as_class!r}{did_you_mean(as_class, self.rules)}")
        case = Case(issue, self._project)
        finding, guessed = self._diagnoser.examine(case), None
        if as_class:
            finding = Finding(self._forced(case, finding, as_class))
        elif not (finding.diagnosis or finding.timeouts):
            guessed = self._classify(case, finding)
        verdict = self._verdict(case, finding)
        return replace(verdict, notes=explanation(case.report, finding, guessed)) if explain else verdict

    def label_style(self, name: str) -> LabelStyle:
        ours = next((ours for ours, theirs in self.config.labels.items() if theirs == name), name)
        styles = common("labels")
        return LabelStyle(**styles.get(ours, styles["other"]))

    def _classify(self, case: Case, finding: Finding) -> Guess | None:
        try:
            guessed = guess(case, self.rules, self._model)
        except TimeoutError:
            finding.timeouts.append("classifier")
            return None
        if guessed and not guessed.veto:
            diagnosis = diagnosis_as(guessed.rule, Situation(case), "classifier")
            finding.diagnosis = diagnosis._replace(confidence=round(guessed.confidence, 3))
        return guessed

    def _forced(self, case: Case, finding: Finding, name: str) -> Diagnosis:
        """A maintainer's word overrides the judgement, but a match still supplies the names in the fix."""
        hit = next((hit for hit in [*finding.hits, *finding.doubted] if hit.rule.id == name), None)
        if finding.diagnosis and finding.diagnosis.rule.id == name:
            diagnosis = finding.diagnosis._replace(decider="maintainer")
        else:
            diagnosis = diagnosis_as(self.rules[name], hit.situation if hit else Situation(case), "maintainer")
        return diagnosis._replace(cause=None) if diagnosis.cause and diagnosis.cause.mode == "label" else diagnosis

    def _verdict(self, case: Case, finding: Finding) -> Verdict:
        silence = Verdict(case.report, shadow=finding.shadow, timeouts=tuple(finding.timeouts))
        if not (diagnosis := finding.diagnosis):
            may_ask = self.config.ask_for_environment and not (finding.shadow or finding.timeouts or finding.doubted)
            return replace(silence, comment=request_for_details(Situation(case))) if may_ask else silence
        rule, is_forced = with_cause(diagnosis.rule, diagnosis.cause), diagnosis.decider == "maintainer"
        if not (rule.is_live or is_forced):
            return replace(silence, shadow=rule.id if rule.mode == "shadow" else finding.shadow)
        answer = None
        if is_forced:
            answer = write_answer(diagnosis)
        elif rule.mode == "comment":
            answer, withheld = _answer_unless_withheld(diagnosis)
            finding.diagnosis = diagnosis._replace(withheld=withheld)
        labels = map(self.config.label_for, rule.labels)
        return replace(
            silence,
            class_id=rule.id,
            cause=diagnosis.cause.id if diagnosis.cause else None,
            source=diagnosis.decider,
            confidence=diagnosis.confidence,
            evidence=(diagnosis.evidence,) if diagnosis.evidence else (),
            install=_install(answer.build) if answer and answer.build else None,
            commands=answer.commands if answer else (),
            labels=tuple(dict.fromkeys(filter(None, labels))),
            canonical=answer and answer.link,
            comment=answer and answer.text,
        )


def _answer_unless_withheld(diagnosis: Diagnosis) -> tuple[Answer | None, str | None]:
    """The comment, or else why the issue gets a label alone."""
    situation, is_general = diagnosis.situation, is_shipped(diagnosis.rule)
    with suppress(TimeoutError):
        if is_general and (reason := wants_no_advice(situation)):
            return None, reason
    if not (answer := write_answer(diagnosis)):
        return None, "each paragraph of its fix needs a fact that the report lacks"
    if is_general and is_repeat(situation.case, answer.commands):
        return None, "the reporter already names the remedy"
    if is_general and changes_nothing(situation.facts.packages, answer.commands):
        return None, "the report shows that what it would install is there"
    return answer, None


def _install(choice: Choice) -> Install:
    return Install(str(choice.release.torch), choice.variant, str(choice.min_driver) if choice.min_driver else None)
