"""From an issue to a verdict. The server, the Action, `diagnose` and `replay` all come through here."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from bot.advice.comment import write_comment, write_request_for_details
from bot.advice.verdict import Install, Verdict
from bot.compat.solver import Plan
from bot.diagnosis import context
from bot.diagnosis.case import Case, Project
from bot.diagnosis.diagnoser import Diagnoser, Diagnosis, Finding, diagnosis_as
from bot.errors import TriageError
from bot.paths import RULES
from bot.report.issue import Issue
from bot.report.report import Report
from bot.rulebook.catalogue import merge
from bot.rulebook.config import Config
from bot.rulebook.fields import did_you_mean
from bot.rulebook.pattern import cue


class LabelStyle(NamedTuple):
    color: str
    description: str


class Triager:
    def __init__(self, config: Config | None = None, model: Path | None = None) -> None:
        self.config = config or Config()
        self.rules = merge(self.config.rules)
        self._project = Project(self.config.torch, self.config.install_docs)
        self._diagnoser = Diagnoser(self.rules, model)
        if model:
            _ = self._diagnoser.classifier  # Refuse a bad file now, not on the first vague issue.

    def triage(self, issue: Issue, *, as_class: str | None = None, explain: bool = False) -> Verdict:
        own = [reply.body for reply in issue.replies if reply.by_reporter]
        whole = issue._replace(body="\n\n## Comment\n\n".join([issue.body, *own, *(a.text for a in issue.attachments)]))
        verdict = self._triage(whole, as_class)
        return replace(verdict, issue=issue, notes=tuple(self._explain(whole)) if explain else ())

    def _triage(self, issue: Issue, as_class: str | None) -> Verdict:
        case = Case(Report(issue), self._project)
        finding = self._forced(case, as_class) if as_class else self._diagnoser.examine(case)
        if finding.diagnosis:
            return self._verdict(case, finding.diagnosis, finding)
        should_ask = self.config.ask_for_environment and not (finding.shadow or finding.timeouts) and _is_vague(case)
        comment = write_request_for_details(case) if should_ask else None
        return Verdict(
            issue, case.report.facts, comment=comment, shadow=finding.shadow, timeouts=tuple(finding.timeouts)
        )

    def _explain(self, issue: Issue) -> list[str]:
        notes = self._diagnoser.examine(Case(Report(issue), self._project), explain=True).notes
        silent = "no rule's pattern is in this report"
        return notes if any(not note.startswith("classifier:") for note in notes) else [silent, *notes]

    def label_style(self, name: str) -> LabelStyle:
        ours = next((ours for ours, theirs in self.config.labels.items() if theirs == name), name)
        return _label_styles().get(ours, _label_styles()["other"])

    def _forced(self, case: Case, name: str) -> Finding:
        if name not in self.rules:
            raise TriageError(f"no failure class is called {name!r}{did_you_mean(name, self.rules)}")
        found = self._diagnoser.by_rules(case).diagnosis
        if found and found.rule.id == name:
            return Finding(found._replace(source="maintainer"))
        # A new case, because the rules may have used up the time of this one.
        return Finding(diagnosis_as(Case(case.report, self._project), self.rules[name], "maintainer"))

    def _verdict(self, case: Case, diagnosis: Diagnosis, finding: Finding) -> Verdict:
        rule = diagnosis.rule
        evidence = (case.report.evidence(*diagnosis.span),) if diagnosis.span else ()
        speaks = rule.fix and (rule.mode == "comment" or diagnosis.source == "maintainer")
        comment = write_comment(case, diagnosis, evidence) if speaks else None
        plan = case.plan if comment and comment.recommends_build else None
        labels = (self.config.labels.get(label, label) for label in rule.labels)
        return Verdict(
            case.report.issue,
            case.report.facts,
            class_id=rule.id,
            cause=diagnosis.cause.id if diagnosis.cause else None,
            source=diagnosis.source,
            confidence=diagnosis.confidence,
            evidence=evidence,
            install=_install(plan) if plan else None,
            labels=tuple(dict.fromkeys(filter(None, labels))),
            canonical=comment and comment.link,
            comment=comment and comment.text,
            shadow=finding.shadow,
            timeouts=tuple(finding.timeouts),
        )


def _install(plan: Plan) -> Install:
    min_driver = str(plan.min_driver) if plan.min_driver else None
    return Install(str(plan.build.release.torch), plan.build.variant, min_driver)


def _is_vague(case: Case) -> bool:
    """Whether this reads as an install failure and says nothing of the machine."""
    title = case.report.title
    try:
        return (
            bool(case.search(cue("install_failure"), title))
            and not case.search(cue("request"), title)
            and not context.belongs_elsewhere(case, None)
            and not (case.report.facts.torch or case.has(cue("environment_report")))
        )
    except TimeoutError:
        return False


@cache
def _label_styles() -> dict[str, LabelStyle]:
    styles = yaml.load((RULES / "common" / "labels.yml").read_bytes(), yaml.CBaseLoader)
    return {name: LabelStyle(**style) for name, style in styles.items()}
