"""The shipped rules, and how a repository's entries change them."""

from collections.abc import Iterable, Iterator
from functools import cache

from pydantic import RootModel

from bot.paths import RULES
from bot.rulebook.document import Document, Location
from bot.rulebook.fields import did_you_mean
from bot.rulebook.schema import Advice, Paragraph, Rule

_LINKS = ("canonical", "related")
_ADVICE = ("title", "fix", *_LINKS)


@cache
def shipped_rules() -> dict[str, Rule]:
    documents = (Document(path.read_bytes(), str(path)) for path in sorted(RULES.glob("*.yml")))
    return {rule.id: rule for rule in (document.validate(Rule, vet_patterns=False) for document in documents)}


@cache
def passages() -> dict[str, list[Paragraph]]:
    """Advice that several fixes share."""
    path = RULES / "common" / "passages.yml"
    return Document(path.read_bytes(), str(path)).validate(RootModel[dict[str, list[Paragraph]]]).root


def is_shipped(rule: Rule) -> bool:
    return rule.id in shipped_rules()


def merge(entries: Iterable[Rule]) -> dict[str, Rule]:
    """The shipped rules, overridden by and extended with a repository's entries."""
    rules = dict(shipped_rules())
    for entry in entries:
        rules[entry.id] = _override(rules[entry.id], entry) if entry.id in rules else entry
    return rules


def flaws(rule: Rule, known: Iterable[str]) -> Iterator[tuple[Location, str]]:
    """What the schema cannot see, because an override may leave any field out."""
    if not rule.match:
        yield (
            ("id",),
            "a new rule needs `match`, and no shipped rule has this id" + did_you_mean(rule.id, shipped_rules()),
        )
    elif rule.mode == "comment" and not (rule.title and rule.fix):
        yield ("id",), "a rule that comments needs a `title` and a `fix`"
    elif rule.mode == "label" and not rule.labels:
        yield ("id",), "a rule that only labels needs `labels`"
    for name in set(rule.outranks).difference(known):
        yield ("outranks",), f"no rule is called {name!r}{did_you_mean(name, known)}"
    for advice in [rule, *rule.causes]:
        for name in {paragraph.include for paragraph in advice.fix if paragraph.include}.difference(passages()):
            yield ("fix",), f"no passage is called {name!r}{did_you_mean(name, passages())}"


def with_cause(rule: Rule, cause: Advice | None) -> Advice:
    """The rule's advice, with the parts that its cause gives."""
    return rule.model_copy(update=_given(cause, _ADVICE)) if cause else rule


def _override(rule: Rule, entry: Rule) -> Rule:
    given = _given(entry, entry.model_fields_set)
    # The repository's own wording and link hold for every cause too.
    advice = _given(entry, _ADVICE)
    causes = [cause.model_copy(update=advice) for cause in rule.causes]
    return rule.model_copy(update={"causes": causes, **given})


def _given(advice: Advice, names: Iterable[str]) -> dict[str, object]:
    given = advice.model_fields_set.intersection(names)
    if given.intersection(_LINKS):  # There is one link: giving either kind replaces both.
        given.update(_LINKS)
    return {name: getattr(advice, name) for name in given}
