"""Decide which failure blocks the reporter, and which rule answers it. Every rule is judged alike."""

from bot.diagnosis.matching import Hit
from bot.facts.case import Case
from bot.patterns.pattern import cue
from bot.report.failures.failure import Failure, Standing
from bot.report.failures.heads import head_in
from bot.report.report import Report
from bot.rulebook.catalogue import is_shipped
from bot.rulebook.schema import Rule

_ESSAY_CHARS = 400
_SHORT_REPORT_CHARS = 2500  # An error that such a report quotes is what it is about, whatever its title.


def blocker(hit: Hit) -> Failure | None:
    """The failure that blocks the reporter instead of this one, if there is one."""
    case, report, ours = hit.situation.case, hit.situation.case.report, hit.failure
    if hit.in_title or hit.rule.warning:
        return None
    for other in unexplained_failures(case, hit.rule, ours):
        is_subject = other.source.kind != "title" and report.title_names(other) and not report.title_names(ours)
        is_linked = ours.may_have_caused(other) or ours.is_detail_of(other)
        if other.standing > hit.standing or (is_subject and not is_linked) or _ran_on_to(other, ours, report):
            return other
        if hit.rule.fallback and other.stopped_an_install_before(ours):
            return other
    return None


def _ran_on_to(later: Failure, ours: Failure, report: Report) -> bool:
    """Whether ours is only a line of the log: it is not marked as an error, or the title has the traceback's."""
    if ours.kind != "line" or ours.exception or not later.frames:
        return False
    is_lesser = not head_in(ours.headline) or bool(later.exception and later.exception in report.title.text)
    return is_lesser and later.source is ours.source and later.start > ours.span[0]


def unexplained_failures(case: Case, rule: Rule, ours: Failure | None = None) -> list[Failure]:
    """The errors that say what went wrong, and that are neither the rule's own nor its consequences."""
    explained = [*rule.consequences, *(sign.pattern for sign in rule.match)]
    sources = case.report.sources_up_to(ours.source) if ours else case.report.sources
    return [
        failure
        for failure in case.report.failures
        if failure is not ours
        and failure.says_what_failed
        and failure.source in sources
        and not any(case.search(pattern, failure.message, failure.source) for pattern in explained)
    ]


def doubt(hit: Hit) -> str | None:
    """Why a match is not what the issue is about, if it is not."""
    if hit.rule.warning:
        return None
    if hit.standing == Standing.CAUGHT and not (hit.in_title or _led_to_a_stop(hit)):
        return "the program carries on after it"
    if _was_got_past(hit):
        return "the reporter got past it, to another error"
    if other := blocker(hit):
        return f"the reporter has a different error: {other.evidence.text}"
    is_in_passing = hit.standing < Standing.STOPPED and not hit.in_title
    if is_in_passing and is_shipped(hit.rule) and hit.situation.case.title_says("misbehaviour"):
        return "the title is about what the program does once it runs"
    if is_shipped(hit.rule) and _is_part_of_an_essay(hit):
        return "it is quoted in passing, and the title complains of no failure"
    if not _speaks_for_itself(hit) and not _is_on_topic(hit):
        return "it stopped nothing, and the title is about something else"
    return None


def clearest(hits: list[Hit]) -> Hit:
    """Of one rule's hits, the one to quote: the surest, with a traceback or in a log, and then the first."""
    return max(hits, key=lambda hit: (hit.standing, hit.failure.source.kind != "title", bool(hit.failure.frames)))


def winner(hits: list[Hit]) -> Hit | None:
    """A root cause beats the errors that it `outranks`; after that, the higher rank wins."""
    outranked = {name for hit in hits for name in hit.rule.outranks}
    standing = [hit for hit in hits if hit.rule.id not in outranked] or hits
    return max(standing, key=_rank, default=None)


def _rank(hit: Hit) -> tuple[object, ...]:
    rule, failure = hit.rule, hit.failure
    return (
        not rule.fallback,
        hit.standing >= Standing.TOLD,
        rule.mode != "label",
        hit.in_title,
        hit.standing,
        not is_shipped(rule),
        -hit.situation.case.report.sources.index(failure.source),
        -failure.span[0],
        rule.id,
    )


def _was_got_past(hit: Hit) -> bool:
    case, ours = hit.situation.case, hit.failure
    if hit.in_title or not case.find(cue("moved_on"), [ours.source]):
        return False
    others = (other for other in case.report.failures if other.source is ours.source and other.says_what_failed)
    last = max((other.start for other in others if other.headline != ours.headline), default=0)
    between = (line for line in ours.source.lines if ours.span[1] < line.start <= last)
    return any(line.region == "prose" and case.search(cue("moved_on"), line.text) for line in between)


def _is_part_of_an_essay(hit: Hit) -> bool:
    """Designs and write-ups quote errors too, amid much prose and under a title that asks for no help."""
    case, source = hit.situation.case, hit.failure.source
    if not hit.failure.in_sentence or hit.in_title or not case.report.title.text:
        return False
    prose = sum(len(line.text) for line in source.lines if line.region == "prose")
    return prose > _ESSAY_CHARS and not case.title_says("trouble", "complaint", "install_failure", "question")


def _speaks_for_itself(hit: Hit) -> bool:
    failure = hit.failure
    if not failure.frames and failure.source.section(failure.start) == "environment":
        return False  # It may be only what the collector printed.
    if failure.exception and failure.standing >= Standing.TOLD:
        return True
    if hit.standing == Standing.TOLD:
        return len(failure.source.text) < _SHORT_REPORT_CHARS
    return hit.standing == Standing.STOPPED


def _is_on_topic(hit: Hit) -> bool:
    case = hit.situation.case
    if not case.report.title.text or hit.in_title or case.title_says("set_up", "trouble"):
        return True
    line = range(*hit.failure.source.line_span(*hit.situation.span))
    found = filter(None, map(case.find, hit.rule.consequences))
    return any(match.string is not hit.failure.source.text or match.start() not in line for match in found)


def _led_to_a_stop(hit: Hit) -> bool:
    """Whether an error that follows from it ended the program after all."""
    case, ours = hit.situation.case, hit.failure
    later = (other for other in case.report.failures if other.source is ours.source and other.start > ours.span[1])
    stops = (other for other in later if other.standing == Standing.STOPPED and other.frames)
    return any(case.search(pattern, other.message) for other in stops for pattern in hit.rule.consequences)
