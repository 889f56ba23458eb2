"""Write the comment: the cause, the evidence, the fix for this machine and one link."""

import re
from typing import NamedTuple

from bot.advice.fix import first_commands, write_fix
from bot.advice.markdown import code_span
from bot.advice.template import Unknown, fill_markdown
from bot.compat.solver import Choice
from bot.diagnosis.diagnoser import Diagnosis
from bot.facts.builds import install_command
from bot.facts.situation import Situation
from bot.patterns.pattern import cue
from bot.report.failures.heads import opening_head
from bot.report.issue import Issue
from bot.report.regions import look_of
from bot.rulebook.catalogue import passages, with_cause

MAX_COMMENT_CHARS = 30_000  # Well under GitHub's 65,536, with the links lengthened.
_THREAD = re.compile(r"https://([^/]+)/([\w.-]+/[\w.-]+)/(issues|pull|discussions)/(\d+)(\S*)")
_GITHUB_THREAD = re.compile(r"https://(?:www\.)?github\.com/(?=([\w.-]+/[\w.-]+)/(?:issues|pull|discussions)/\d)")
_KINDS = {"issues": "issue", "pull": "pull request", "discussions": "discussion"}


class Answer(NamedTuple):
    text: str
    link: str | None
    commands: tuple[str, ...]
    build: Choice | None  # The torch build that it recommends.


def write_answer(diagnosis: Diagnosis) -> Answer | None:
    """None when neither a paragraph of the fix nor a link can be given: a title alone helps nobody."""
    situation, rule = diagnosis.situation, with_cause(diagnosis.rule, diagnosis.cause)
    issue = situation.case.report.issue
    title = _title(situation, rule.title, diagnosis.rule.title)
    fix, link = write_fix(situation, rule.fix), rule.canonical or rule.related
    if link and _is_same_issue(link, issue):
        link = None
    if not (fix or link):
        return None
    parts = [
        f"This looks like a known problem: **{title}**" if diagnosis.decider == "classifier" else f"**{title}**",
        _quotation(diagnosis),
        *fix,
    ]
    if link:
        parts.append(f"{'More on this' if rule.canonical else 'Related report'}: {_reference(link, issue)}")
    text = finish(situation, parts)
    recommends_build = "--index-url" in text and (command := install_command(situation)) and command in text
    return Answer(text, link, tuple(first_commands(fix)), situation.solver.choice if recommends_build else None)


def finish(situation: Situation, parts: list[str]) -> str:
    """The whole comment, with its footer."""
    footer = [f"<sub>{own}</sub>"] if (own := situation.project.footer) else write_fix(situation, passages()["footer"])
    text = "\n\n".join(["\n\n".join(filter(None, parts))[:MAX_COMMENT_CHARS], *footer])
    repo = (situation.case.report.issue.repo or "").lower()
    # A link through redirect.github.com leaves no backlink on the other repository's thread.
    return _GITHUB_THREAD.sub(lambda url: url[0] if url[1].lower() == repo else "https://redirect.github.com/", text)


def _title(situation: Situation, template: str, general: str) -> str:
    try:
        title = fill_markdown(situation, template)
    except (Unknown, TimeoutError):
        title = general
    return title if title.endswith((".", "?", "!")) else f"{title}."


def _quotation(diagnosis: Diagnosis) -> str:
    """The error, but never the reporter's own sentence read back to them."""
    evidence = diagnosis.evidence
    if not evidence or not _is_printed(diagnosis.situation, evidence.text):
        return ""
    lead = {"image": "Read from your screenshot: ", "log": "In your attached log: "}.get(evidence.source, "")
    return lead + code_span(evidence.text)


def _is_printed(situation: Situation, quoted: str) -> bool:
    """Outside a log, no words of the reporter's may lead up to the error, and a title must be little else."""
    failure, source, (start, end) = situation.failure, situation.source, situation.span
    if not failure or failure.in_sentence:
        return False
    if source.section(start) == "log":
        return True
    if cue("first_person").search(quoted):
        return False
    if source.kind == "title":
        return bool(opening_head(quoted)) or 2 * (end - start) >= len(quoted)
    lead = source.text[source.line_span(start)[0] : min(start, failure.span[0])]
    return bool(failure.frames) or look_of(lead) != "prose" or not cue("plain_words").search(lead)


def _is_same_issue(link: str, issue: Issue) -> bool:
    thread = _THREAD.fullmatch(link)
    # Without a repository, as in some dumps, the same number is reason enough to leave the link out.
    return bool(thread and int(thread[4]) == issue.number and (issue.repo or thread[2]).lower() == thread[2].lower())


def _reference(link: str, issue: Issue) -> str:
    if not (thread := _THREAD.fullmatch(link)):
        return f"<{link}>"
    _, repo, kind, number, anchor = thread.groups()
    if repo.lower() == (issue.repo or "").lower() and not anchor:
        return f"#{number}"
    return f"[{repo} {_KINDS[kind]} {number}]({link})"
