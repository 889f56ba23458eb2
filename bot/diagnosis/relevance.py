"""Whether a match is something that the reporter suffers from, and that the rule is about."""

from bot.facts.case import Case
from bot.facts.situation import Situation
from bot.patterns.pattern import cue
from bot.report.failures.failure import Standing
from bot.report.libraries import libraries
from bot.rulebook.catalogue import is_shipped
from bot.rulebook.schema import Rule


def mere_mention(situation: Situation) -> str | None:
    """Why the reporter is not suffering from what the match says, if they are not."""
    case, failure, source, start = situation.case, situation.failure, situation.source, situation.span[0]
    if case.search(cue("denial"), source.text[source.line_span(start)[0] : start]):
        return "the reporter says that this is not their problem"
    if case.search(cue("set_aside"), source.text[start : source.line_span(*situation.span)[1]]):
        return "the reporter sets it aside"
    if case.title_says("not_a_report"):
        return "the issue is about the error, not a report of it"
    is_printed = failure and failure.exception and failure.standing == Standing.STOPPED
    is_request = case.title_says("request") or case.find(cue("request_form"), [case.report.body])
    is_pasted_with_a_wish = source.section(start) == "log" and case.title_says("wish")  # "Please support my card"
    if is_request and not (is_pasted_with_a_wish or (is_printed and case.find(cue("traceback")))):
        return "the issue is a request that only mentions it"
    return None


def wants_no_advice(situation: Situation) -> str | None:
    """Why general advice would only tell the reporter what they know, if it would."""
    case, body = situation.case, situation.case.report.body
    # A cure that is told before the error was that of an earlier one.
    start = body.line_span(situation.span[0])[0] if situation.source is body else 0
    own = [
        case.report.title.text,
        *(line.text for line in body.lines if line.region == "prose" and line.start >= start),
    ]
    if any(_tells_of_a_cure(case, line) for line in own) or case.title_says("marked_solved"):
        return "the reporter says what solved it"
    prose = "\n".join([case.report.title.text, *(line.text for line in body.lines if line.region == "prose")])
    proposes = case.search(cue("proposal"), prose) or case.title_says("feature_request")
    if proposes and not case.search(cue("plea"), prose):
        return "the reporter proposes a change in the project"
    if case.find(cue("analysis"), [case.report.body]) or case.title_says("demand") or case.shows_own("code_link"):
        return "the reporter knows the cause, and asks for a change in the project"
    return None


def _tells_of_a_cure(case: Case, line: str) -> bool:
    """What earlier sentences and clauses deny is the trouble, not the cure."""
    if not (cure := case.search(cue("cured"), line)):
        return False
    clause = max(line.rfind(stop, 0, cure.start()) for stop in (". ", ", ", "; ", "，", "。")) + 1
    return not case.search(cue("not_cured"), line[clause:])


def other_subject(case: Case, rule: Rule) -> str | None:
    """Why the report is not about the software that the rule is about, if it is not."""
    if is_shipped(rule) and case.is_the_projects_work:
        return "the issue is about the project's own CI, or a change to its code"
    if rule.about == "anything":
        return None
    is_anothers = case.is_about_another_library if rule.about == "torch" else case.is_about_another_framework
    return "the report is about another library" if is_anothers else None


def raised_elsewhere(situation: Situation, rule: Rule) -> str | None:
    """Why a failure is not PyTorch's, if the rule needs it to be."""
    if rule.about != "torch" or not situation.failure:
        return None
    known = libraries().by_name
    families = ((name, known[name].family) for name in situation.failure.packages if name in known)
    name, family = next((pair for pair in families if pair[1]), ("", ""))
    if family == "framework":
        return f"{name} raised it, not PyTorch"
    if situation.case.search(cue("other_framework_log"), situation.source.line(*situation.span)):
        return "another library printed it"
    return None
