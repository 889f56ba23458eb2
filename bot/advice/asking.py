"""Ask for the one thing that a maintainer would ask for, when a set-up report shows no readable error."""

import re

from bot.advice.comment import finish
from bot.advice.fix import write_fix
from bot.facts.case import Case
from bot.facts.situation import Situation
from bot.patterns.pattern import cue
from bot.report.sources import Source
from bot.rulebook.catalogue import passages

# Someone who writes more than this has told what they know, and a form letter would not help.
_MAX_STORY_CHARS = 350
_MAX_LOG_LINES = 3
_LINK = re.compile(r"!?\[[^\]\n]{0,100}\]\([^)\s]{0,500}\)|<[a-z/][^<>\n]{0,500}>|https?://\S+")


def request_for_details(situation: Situation) -> str | None:
    try:
        request = _request(situation)
    except TimeoutError:
        return None
    return finish(situation, [*_passage(situation, "request-title"), *request]) if request else None


def _request(situation: Situation) -> list[str]:
    case = situation.case
    title = case.report.title.text
    if case.is_no_complaint or _shows_an_error(case) or case.is_about_another_framework:
        return []
    story, log_lines = _story(case.report.sources[1:])
    if len(story) > 2 * _MAX_STORY_CHARS:
        return []
    if cause := _passage(situation, "ask-for-the-cause"):
        return cause
    if len(story) > _MAX_STORY_CHARS or log_lines > _MAX_LOG_LINES:
        return []
    is_set_up = case.search(cue("install_failure"), title)
    if case.find(cue("screenshot")):
        # Someone who has pasted their environment got the program going, unless they say otherwise.
        complains = not situation.facts.torch and case.search(cue("complaint"), f"{title}\n{story}")
        return _passage(situation, "ask-for-the-text") if is_set_up or complains else []
    return _passage(situation, "ask-for-the-error") + _passage(situation, "ask-for-environment") if is_set_up else []


def _shows_an_error(case: Case) -> bool:
    """Also a traceback that was cut short, and a log that was attached and read."""
    return (
        any(failure.says_what_failed for failure in case.report.failures)
        or any(source.kind == "log" for source in case.report.sources)
        or bool(case.find(cue("quoted_error")))
    )


def _story(sources: list[Source]) -> tuple[str, int]:
    """The reporter's own words, and how many lines of output they pasted. An environment report is neither."""
    lines = [line for source in sources if not source.is_blurred for line in source.lines]
    words = (_LINK.sub("", line.text) for line in lines if line.region == "prose")
    return "\n".join(words), sum(line.region == "log" for line in lines)


def _passage(situation: Situation, name: str) -> list[str]:
    return write_fix(situation, passages()[name])
