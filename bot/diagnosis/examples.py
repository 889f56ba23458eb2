"""Run the examples that rules carry."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from bot.diagnosis.diagnoser import Diagnoser, Finding
from bot.diagnosis.prefilter import Prefilter
from bot.facts.case import Case
from bot.facts.project import Project
from bot.report.issue import Issue
from bot.report.report import Report
from bot.rulebook.catalogue import is_shipped, shipped_rules
from bot.rulebook.document import Location
from bot.rulebook.flaws import Flaw
from bot.rulebook.schema import Rule


class Positive(NamedTuple):
    """A report that must get its rule."""

    at: Location
    text: str
    cause: str | None = None


def example_issue(example: str) -> Issue:
    """An example is an issue's body, after optional first lines that start with `Repo: ` and `Title: `."""
    headers = dict.fromkeys(["Repo: ", "Title: "], "")
    for name in headers:
        if example.startswith(name):
            headers[name], _, example = example.removeprefix(name).partition("\n")
    return Issue(headers["Title: "], example, headers["Repo: "] or None)


def positives(rule: Rule) -> Iterator[Positive]:
    yield from (Positive(("match", i, "example"), sign.example) for i, sign in enumerate(rule.match) if sign.example)
    yield from (Positive(("examples", "match", i), text) for i, text in enumerate(rule.examples.match))
    for number, cause in enumerate(rule.causes):
        for index, text in enumerate(cause.examples):
            yield Positive(("causes", number, "examples", index), text, cause.id)


class ExampleRunner:
    def __init__(self, rules: Mapping[str, Rule], project: Project) -> None:
        # Examples are run as if every rule were on, so that a draft in shadow is tested too.
        woken = {name: rule.model_copy(update={"mode": "comment"}) for name, rule in rules.items() if not rule.is_live}
        self._rules = {**rules, **woken}
        diagnoser = Diagnoser(self._rules)
        self._run = cache(lambda text: diagnoser.examine(Case(example_issue(text), project)))

    def failures(self, rule: Rule) -> Iterator[Flaw]:
        for where, text, wanted in positives(rule):
            finding: Finding = self._run(text)
            if not (diagnosis := finding.diagnosis):
                why = next((refusal.reason for refusal in finding.refusals if refusal.rule.id == rule.id), None)
                yield where, f"this example does not match: {why or 'no pattern is found in it'}"
            elif diagnosis.rule.id != rule.id:
                yield where, f"{diagnosis.rule.id} wins this example"
            elif wanted and (got := diagnosis.cause and diagnosis.cause.id) != wanted:
                yield where, f"this example gets the cause {got or '(none)'}, not {wanted}"
        for index, text in enumerate(rule.examples.no_match):
            diagnosis = (finding := self._run(text)).diagnosis
            gives_way = rule.fallback and diagnosis and diagnosis.rule.id != rule.id
            if self._signs(rule, finding) and not gives_way:
                yield ("examples", "no_match", index), "this example matches, and must not"

    def gaps(self, rule: Rule) -> Iterator[Flaw]:
        """The patterns that no example needs, and the causes that have none."""
        deciding = [self._signs(rule, self._run(positive.text)) for positive in positives(rule)]
        for index, sign in enumerate(rule.match):
            if {id(sign)} not in deciding:
                yield ("match", index), "no example needs this pattern: add one that only it matches, or delete it"
        counts = Counter(cause.id for cause in rule.causes)
        for index, cause in enumerate(rule.causes):
            if counts[cause.id] > 1:
                yield ("causes", index), f"the cause {cause.id} is given twice: join its conditions with `any`"
            if not cause.examples:
                yield ("causes", index), f"the cause {cause.id} has no example"

    def taken_from_shipped(self) -> list[tuple[str, str]]:
        """A repository's rule wins a tie, so a loose pattern would take a shipped rule's issues. (Taker, loser.)"""
        if not (own := [rule for rule in self._rules.values() if not is_shipped(rule)]):
            return []
        prefilter = Prefilter(own)
        untouched = [rule for rule in shipped_rules().values() if self._rules[rule.id] is rule]
        examples = ((positive.text, rule) for rule in untouched for positive in positives(rule))
        at_risk = ((text, rule) for text, rule in examples if prefilter.leads(Report(example_issue(text))))
        winners = ((self._run(text).diagnosis, rule) for text, rule in at_risk)
        return sorted({(won.rule.id, rule.id) for won, rule in winners if won and not is_shipped(won.rule)})

    def _signs(self, rule: Rule, finding: Finding) -> set[int]:
        return {id(hit.sign) for hit in finding.hits if hit.rule.id == rule.id}
