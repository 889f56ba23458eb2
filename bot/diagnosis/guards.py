"""Whether a rule's conditions hold where it matched."""

from bot.compat.versions import is_within, version_range
from bot.facts.registry import find_fact, values
from bot.facts.situation import Situation
from bot.report.redact import redact
from bot.rulebook.fields import Condition
from bot.rulebook.flaws import RANGE_STARTS
from bot.rulebook.schema import Guard


def objection(situation: Situation, guard: Guard) -> str | None:
    """Why a guard does not hold, if it does not."""
    situation.case.check_time()
    for condition in guard.when:
        if not _holds(situation, condition):
            return f"it needs {condition}, and {_as_found(situation, condition.fact)}"
    for condition in guard.never:
        if _holds(situation, condition):
            return f"it is ruled out where {_as_found(situation, condition.fact)}"
    if reason := _unmet_pattern(situation, guard):
        return reason
    if guard.any and all(reasons := [objection(situation, choice) for choice in guard.any]):
        return reasons[0]
    return None


def _unmet_pattern(situation: Situation, guard: Guard) -> str | None:
    case, source = situation.case, situation.source
    so_far = case.report.sources_up_to(source)
    passage = source.passage(*situation.span) if situation.failure else None

    for pattern in guard.near:
        if not (case.search(pattern, passage, source) if passage else case.find(pattern)):
            return "the lines around it lack what the rule's `near` asks for"
    for pattern in guard.needs:
        if not case.find(pattern):
            return "the report lacks what the rule's `needs` asks for"
    for pattern in guard.unless:
        if found := case.find(pattern, so_far):
            return f"the report also says “{redact(found[0][-100:])}”"
    for pattern in guard.unless_near:
        if found := case.search(pattern, passage, source) if passage else case.find(pattern, so_far):
            return f"“{redact(found[0][-100:])}” stands near it"
    return None


def _holds(situation: Situation, condition: Condition) -> bool:
    actual = values(situation, condition.fact)
    fact = find_fact(condition.fact, situation.project)
    for expected in condition.expected:
        if expected in ("true", "false"):
            holds = bool(actual) == (expected == "true")
        elif expected.startswith(RANGE_STARTS) or (fact and fact.kind == "version"):
            holds = any(is_within(value, version_range(expected)) for value in actual)
        else:
            holds = expected in map(str.lower, actual)
        if holds:
            return True
    return False


def _as_found(situation: Situation, name: str) -> str:
    actual = values(situation, name)
    return f"{name} is {redact(', '.join(actual)[:100])}" if actual else f"the report does not show {name}"
