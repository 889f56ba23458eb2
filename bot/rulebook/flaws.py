"""What the schema cannot see: fields that an override may leave out, and names that mean nothing."""

from collections.abc import Iterator, Mapping

from bot.compat.versions import version_range
from bot.facts.project import Project
from bot.facts.registry import fact_names, find_fact
from bot.facts.situation import Fact
from bot.rulebook.catalogue import is_shipped, passages, shipped_rules
from bot.rulebook.document import Location
from bot.rulebook.fields import PLACEHOLDER, Condition, did_you_mean
from bot.rulebook.schema import Advice, Guard, Paragraph, Rule, Sign, guards_in

Flaw = tuple[Location, str]
RANGE_STARTS = tuple("<>=!~")


def flaws(entry: Rule, rules: Mapping[str, Rule], project: Project) -> Iterator[Flaw]:
    """`entry` is the rule as it is written, and `rules` has it merged with the shipped one of that id."""
    rule = rules[entry.id]
    if not rule.match:
        hint = did_you_mean(rule.id, shipped_rules())
        yield ("id",), f"a new rule needs `match`, and no shipped rule has this id{hint}"
    elif rule.mode == "comment" and not (rule.title and rule.fix):
        yield ("id",), "a rule that comments needs a `title` and a `fix`"
    elif rule.mode == "label" and not rule.labels:
        yield ("id",), "a rule that only labels needs `labels`"
    for name in set(rule.outranks).difference(rules):
        yield ("outranks",), f"no rule is called {name!r}{did_you_mean(name, rules)}"
    yield from _misnamed_causes(entry)
    names = Vocabulary(project, rule.match)
    for at, guard in guards_in(entry):
        yield from (((*at, *where), cause) for where, cause in names.flaws(guard))


def _misnamed_causes(entry: Rule) -> Iterator[Flaw]:
    """Taken as new, a cause with no condition and no advice would catch every report of the class."""
    known = [cause.id for cause in shipped_rules()[entry.id].causes] if is_shipped(entry) else None
    for index, cause in enumerate(entry.causes):
        if known is not None and cause.id not in known and cause.model_fields_set <= {"id", "mode", "labels"}:
            yield ("causes", index, "id"), f"this rule has no cause called {cause.id!r}{did_you_mean(cause.id, known)}"


class Vocabulary:
    """The facts that one rule can use."""

    def __init__(self, project: Project, signs: list[Sign]) -> None:
        self._project = project
        self._own = {name: Fact("text", "", str) for sign in signs for name in sign.given}
        self._own |= {name: Fact("quoted", "", str) for sign in signs for name in sign.pattern.groups}

    def flaws(self, guard: Guard) -> Iterator[Flaw]:
        for key in ("when", "never"):
            yield from (((key,), cause) for condition in getattr(guard, key) for cause in self._compared(condition))
        if isinstance(guard, Advice):  # Braces in a title may be meant as they stand, so only a near miss counts.
            yield from ((("title",), cause) for cause in self._inserted(guard.title) if "did you mean" in cause)
        if isinstance(guard, Paragraph):
            yield from self._paragraph(guard)

    def _paragraph(self, paragraph: Paragraph) -> Iterator[Flaw]:
        if paragraph.include and paragraph.include not in passages():
            yield (), f"no passage is called {paragraph.include!r}{did_you_mean(paragraph.include, passages())}"
        yield from ((("text",), cause) for cause in self._inserted(paragraph.text))
        for index, step in enumerate(paragraph.run):
            yield from ((("run", index), cause) for text in step.templates for cause in self._inserted(text))
            for name in PLACEHOLDER.findall(f"{step.install} {step.options}"):
                if (fact := self._fact(name)) and fact.kind == "quoted":
                    yield ("run", index), f"{{{name}}} is the reporter's text, which could name a stranger's package"

    def _inserted(self, template: str) -> Iterator[str]:
        for name in PLACEHOLDER.findall(template):
            if not self._fact(name):
                yield f"unknown placeholder {{{name}}}{self._hint(name)}"

    def _compared(self, condition: Condition) -> Iterator[str]:
        if not (fact := self._fact(condition.fact)):
            yield f"unknown fact {condition.fact!r}{self._hint(condition.fact)}"
            return
        for item in sorted(set(condition.expected) - {"true", "false"}):
            if fact.kind == "flag" or (isinstance(fact.kind, tuple) and item not in fact.kind):
                choices = " or ".join(fact.kind if isinstance(fact.kind, tuple) else ("true", "false"))
                yield f"{condition.fact} cannot be {item!r}: use {choices}"
            elif fact.kind == "version" or item.startswith(RANGE_STARTS):
                try:
                    version_range(item)
                except ValueError as error:
                    yield str(error)

    def _fact(self, name: str) -> Fact | None:
        return self._own.get(name) or find_fact(name, self._project)

    def _hint(self, name: str) -> str:
        return did_you_mean(name, [*self._own, *fact_names(self._project)])
