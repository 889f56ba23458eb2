"""Judge what a match means where it stands: the failure itself, a warning, or only a mention.

The wording that these judgements rest on is in rules/common/cues.yml.
"""

from collections.abc import Iterator
from itertools import islice

from bot.diagnosis.case import Case
from bot.diagnosis.pattern import cue
from bot.diagnosis.schema import Guard, Rule

Span = tuple[int, int]
_MAX_ERRORS = 200


def objection(case: Case, guard: Guard, span: Span | None) -> str | None:
    """Why a guard does not hold, if it does not. Without a span, "near" means anywhere."""
    for pattern in guard.needs:
        if not case.has(pattern):
            return f"the report lacks '{pattern.source}'"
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
    if found := next(filter(case.has, guard.unless), None) or case.first_in(guard.unless_near, passage):
        return f"ruled out by '{found.source}'"
    return None


def mere_mention(case: Case, span: Span) -> str | None:
    """Why the reporter is not suffering from what the match says, if they are not."""
    report = case.report
    start, _ = report.line_span(*span)
    if case.search(cue("denial"), report.text[start : span[0]]):
        return "the reporter says that this is not their problem"
    if span[0] > len(report.title) and case.search(cue("source_code"), report.text[start : span[0]]):
        return "it is source code, not output"
    if case.search(cue("not_a_report"), report.title):
        return "the issue is about the error, not a report of it"
    if case.search(cue("request"), report.title) and not (
        report.region(span[0]) == "log" and case.has(cue("traceback"))
    ):
        return "the issue is a request that only mentions it"
    return None


def belongs_elsewhere(case: Case, span: Span | None) -> str | None:
    """Why PyTorch advice would be wrong here, if it would."""
    if not case.is_about_torch:
        is_other = case.has(cue("other_library")) or case.search(
            cue("other_library"), case.report.issue.repo or ""
        )
        return "the report is about another library" if is_other else None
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
    return span[0] > len(case.report.title) and bool(
        case.search(cue("harmless"), case.report.text[before:end])
    )


def is_warning(case: Case, span: Span) -> bool:
    start, _ = case.report.line_span(*span)
    return bool(case.search(cue("warning"), case.report.text[max(0, start - 40) : span[0]]))


def rival_error(case: Case, rule: Rule) -> str | None:
    """A fatal error in the report that the rule does not account for."""
    explained = [*rule.consequences, *(sign.pattern for sign in rule.match)]
    return next((line for line in fatal_errors(case) if not case.first_in(explained, line)), None)


def fatal_errors(case: Case) -> Iterator[str]:
    for match in islice(case.find_all(cue("fatal")), _MAX_ERRORS):
        span = match.span()
        line = case.report.line(*span)
        if not (is_warning(case, span) or is_harmless(case, span) or case.search(cue("wrapper"), line)):
            yield line
