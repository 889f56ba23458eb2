"""Judge what a match means where it stands: the failure itself, a warning, or only a mention.

The wording that these judgements rest on is in rules/common/cues.yml.
"""

from collections.abc import Iterator
from itertools import islice, pairwise

from bot.diagnosis.case import Case
from bot.report.regions import shape
from bot.rulebook.pattern import cue
from bot.rulebook.schema import Guard, Rule

Span = tuple[int, int]
_MAX_ERRORS = 200
_MESSAGE_CHARS = 120
_CHAIN_CHARS = 1000


def objection(case: Case, guard: Guard, span: Span | None) -> str | None:
    """Why a guard does not hold, if it does not. Without a span, "near" means anywhere."""
    case.check_time()
    for condition in guard.when:
        if not condition.holds(case):
            return f"it needs {condition}"
    for condition in guard.never:
        if condition.holds(case):
            return f"ruled out by {condition}"
    passage = case.report.passage(*span) if span else case.report.text
    for pattern in guard.near:
        if not case.search(pattern, passage):
            return f"'{pattern.source}' is not near it"
    for pattern in guard.needs:
        if not case.has(pattern):
            return f"the report lacks '{pattern.source}'"
    if found := next(filter(case.has, guard.unless), None) or case.first_in(guard.unless_near, passage):
        return f"ruled out by '{found.source}'"
    return None


def mere_mention(case: Case, span: Span) -> str | None:
    """Why the reporter is not suffering from what the match says, if they are not."""
    report = case.report
    before = _line_before(case, span)
    if case.search(cue("denial"), before):
        return "the reporter says that this is not their problem"
    if span[0] > len(report.title) and case.search(cue("source_code"), before):
        return "it is source code, not output"
    if case.search(cue("not_a_report"), report.title):
        return "the issue is about the error, not a report of it"
    if case.search(cue("request"), report.title) and not (
        case.search(cue("fatal"), report.line(*span)) and case.has(cue("traceback"))
    ):
        return "the issue is a request that only mentions it"
    return None


def belongs_elsewhere(case: Case, span: Span | None) -> str | None:
    """Why PyTorch advice would be wrong here, if it would."""
    if not case.is_about_torch:
        return "the report is about another library" if case.names(cue("other_library")) else None
    if not span:
        return None
    # The library named last before an error is the one that raised it, unless the line itself says.
    line = case.report.line(*span)
    for text in (line, case.report.lead_up(span[0])):
        if owners := list(case.scan(cue("owner"), text)):
            return "another library raised it" if owners[-1]["other"] else None
    return None


def is_harmless(case: Case, span: Span) -> bool:
    """Whether the program said that it carries on."""
    start, end = case.report.line_span(*span)
    before = case.report.line_span(start - 1, start - 1)[0] if start > len(case.report.title) + 1 else start
    return span[0] > len(case.report.title) and bool(case.search(cue("harmless"), case.report.text[before:end]))


def is_warning(case: Case, span: Span) -> bool:
    start, _ = case.report.line_span(*span)
    return bool(case.search(cue("warning"), case.report.text[max(0, start - 40) : span[0]]))


def is_retold(case: Case, span: Span) -> bool:
    """Whether the match is inside the reporter's own sentence, which may tell of a past or other problem."""
    before = _line_before(case, span)
    return (
        case.report.section(span[0]) != "title"
        and shape(before) == "prose"
        and bool(case.search(cue("narration"), before))
    )


def upstaged(case: Case, rule: Rule, span: Span, is_error: bool) -> str | None:
    """Why a match that the title does not name is not what the issue is about, if it is not."""
    report = case.report
    is_aside = report.section(span[0]) == "environment"  # Collectors print their own errors and warnings.
    on_topic = not report.title or case.first_in([cue("set_up"), cue("trouble")], report.title)
    for rival in rival_errors(case, rule):
        is_elsewhere = is_aside and report.section(rival[0]) not in ("title", "environment")
        is_named = rival > span and _is_in_title(case, rival) and not _is_chained(case, span, rival)
        if not is_error or is_elsewhere or is_named:
            return f"the reporter has a different error: {report.evidence(*rival).text}"
    stopped = is_error and not is_aside and case.search(cue("stop"), report.line(*span))
    if on_topic or stopped or any(map(case.has, rule.consequences)):
        return None
    return "it stopped nothing, and the title is about something else"


def rival_errors(case: Case, rule: Rule) -> Iterator[Span]:
    """The fatal errors in the report that the rule does not account for."""
    explained = [cue("wrapper"), *rule.consequences, *(sign.pattern for sign in rule.match)]
    text = case.report.text
    spans = [match.span() for match in islice(case.find_all(cue("fatal")), _MAX_ERRORS)]
    for span, following in pairwise([*spans, (len(text), len(text))]):
        start, end = case.report.line_span(*span)
        # A message may be wrapped, so read on a little, but not into the next error.
        message = text[start : max(end, min(span[1] + _MESSAGE_CHARS, following[0]))]
        if not (is_warning(case, span) or is_harmless(case, span) or case.first_in(explained, message)):
            yield span


def _line_before(case: Case, span: Span) -> str:
    """The match's own line, up to the match."""
    start, _ = case.report.line_span(*span)
    return case.report.text[start : span[0]]


def _is_in_title(case: Case, error: Span) -> bool:
    message = case.report.text[error[1] : case.report.line_span(*error)[1]][:30].strip().lower()
    return error[0] > len(case.report.title) and len(message) > 15 and message in case.report.title.lower()


def _is_chained(case: Case, first: Span, second: Span) -> bool:
    """Whether the first error may have raised the second."""
    between = case.report.text[first[1] : second[0]]
    return len(between) < _CHAIN_CHARS or bool(case.search(cue("chain"), between[:_CHAIN_CHARS]))
