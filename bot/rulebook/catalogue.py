"""The shipped rules, and how a repository's entries change them."""

from collections.abc import Iterable
from functools import cache

from pydantic import ConfigDict, RootModel

from bot.paths import RULES
from bot.rulebook.document import Document
from bot.rulebook.schema import Advice, Cause, Paragraph, Rule

_LINKS = ("canonical", "related")
_ADVICE = ("title", "fix", *_LINKS)


class _Passages(RootModel[dict[str, list[Paragraph]]]):
    model_config = ConfigDict(defer_build=True)


@cache
def shipped_rules() -> dict[str, Rule]:
    documents = (Document(path.read_bytes(), str(path)) for path in sorted(RULES.glob("*.yml")))
    return {rule.id: rule for rule in (document.validate(Rule, vet_patterns=False) for document in documents)}


@cache
def passages() -> dict[str, list[Paragraph]]:
    """Advice that several fixes share, and the requests for details."""
    return _paragraphs("passages") | _paragraphs("requests")


def _paragraphs(name: str) -> dict[str, list[Paragraph]]:
    path = RULES / "common" / f"{name}.yml"
    return Document(path.read_bytes(), str(path)).validate(_Passages, vet_patterns=False).root


def is_shipped(rule: Rule) -> bool:
    return rule.id in shipped_rules()


def merge(entries: Iterable[Rule]) -> dict[str, Rule]:
    """The shipped rules, overridden by and extended with a repository's entries."""
    rules = dict(shipped_rules())
    for entry in entries:
        rules[entry.id] = _override(rules[entry.id], entry) if entry.id in rules else entry
    return rules


def with_cause(rule: Rule, cause: Cause | None) -> Rule:
    """The rule, with the parts that its cause gives."""
    if not cause:
        return rule
    mode = cause.mode if rule.mode == "comment" else rule.mode
    return rule.model_copy(update={"mode": mode, **_given(cause, (*_ADVICE, "labels"))})


def _override(rule: Rule, entry: Rule) -> Rule:
    given = _given(entry, entry.model_fields_set)
    # The repository's own wording and link hold for every cause too, and its own fix is always sure enough.
    advice = _given(entry, _ADVICE) | ({"mode": "comment", "labels": entry.labels or rule.labels} if entry.fix else {})
    causes = {cause.id: cause.model_copy(update=advice) for cause in rule.causes}
    added = [cause for cause in entry.causes if cause.id not in causes]
    for cause in entry.causes:
        if cause.id in causes:
            causes[cause.id] = causes[cause.id].model_copy(update=_given(cause, cause.model_fields_set))
    drops_all = given.get("causes") == []
    return rule.model_copy(update={**given, "causes": [] if drops_all else [*added, *causes.values()]})


def _given(advice: Advice, names: Iterable[str]) -> dict[str, object]:
    given = advice.model_fields_set.intersection(names)
    if given.intersection(_LINKS):  # There is one link: giving either kind replaces both.
        given.update(_LINKS)
    return {name: getattr(advice, name) for name in given}
