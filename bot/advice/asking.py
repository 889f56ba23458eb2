"""Ask for details when a set-up report shows nothing that can be diagnosed."""

from bot.advice.comment import finish
from bot.advice.fix import write_fix
from bot.diagnosis.relevance import is_about_another_framework
from bot.facts.situation import Situation
from bot.patterns.pattern import cue
from bot.report.failures.failure import Standing
from bot.rulebook.catalogue import passages


def request_for_details(situation: Situation) -> str | None:
    try:
        is_vague = _is_vague(situation)
    except TimeoutError:
        return None
    return finish(situation, write_fix(situation, passages()["ask-for-environment"])) if is_vague else None


def _is_vague(situation: Situation) -> bool:
    case = situation.case
    title = case.report.title.text
    return (
        bool(case.search(cue("install_failure"), title))
        and not case.search(cue("request"), title)
        and not is_about_another_framework(situation)
        and not (situation.facts.torch or case.find(cue("environment_report")))
        and not any(failure.standing >= Standing.TOLD and not failure.is_wrapper for failure in case.report.failures)
    )
