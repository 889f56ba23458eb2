"""Write the comment: the cause, the evidence, the fix for this machine and one link."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.advice.markdown import code_span
from bot.diagnosis.case import Case
from bot.diagnosis.diagnoser import Diagnosis
from bot.diagnosis.registry import value
from bot.report.issue import Issue
from bot.report.report import Evidence
from bot.rulebook.catalogue import passages, with_cause
from bot.rulebook.fields import PLACEHOLDER
from bot.rulebook.schema import Paragraph, Wording

MAX_COMMENT_CHARS = 30_000  # Well under GitHub's 65,536, with the links lengthened.
_THREAD = re.compile(r"https://([^/]+)/([\w.-]+/[\w.-]+)/(issues|pull|discussions)/(\d+)(\S*)")
_GITHUB_THREAD = re.compile(r"https://(?:www\.)?github\.com/(?=([\w.-]+/[\w.-]+)/(?:issues|pull|discussions)/\d)")
_KINDS = {"issues": "issue", "pull": "pull request", "discussions": "discussion"}


class Comment(NamedTuple):
    text: str
    link: str | None
    recommends_build: bool


def write_comment(case: Case, diagnosis: Diagnosis, evidence: Iterable[Evidence]) -> Comment:
    issue = case.report.issue
    advice = with_cause(diagnosis.rule, diagnosis.cause)
    title = advice.title if advice.title.endswith((".", "?", "!")) else f"{advice.title}."
    fix = list(_choose(case, advice.fix))
    parts = [
        f"This looks like a known problem: **{title}**" if diagnosis.source == "classifier" else f"**{title}**",
        *(code_span(quote.text) for quote in evidence),
        *(_fill(case, wording) for wording in fix),
    ]
    link = advice.canonical or advice.related
    if link and _is_same_issue(link, issue):
        link = None
    if link:
        parts.append(f"{'More on this' if advice.canonical else 'Related report'}: {_reference(link, issue)}")
    recommends_build = any("{install_command}" in wording.text for wording in fix)
    return Comment(_finish(case, parts), link, recommends_build)


def write_request_for_details(case: Case) -> str:
    return _finish(case, [_fill(case, wording) for wording in _choose(case, passages()["ask-for-environment"])])


def _finish(case: Case, parts: list[str]) -> str:
    text = "\n\n".join(filter(None, parts))[:MAX_COMMENT_CHARS]
    text = "\n\n".join([text, *(wording.text for wording in _choose(case, passages()["footer"]))])
    own = (case.report.issue.repo or "").lower()
    # A link through redirect.github.com leaves no backlink on the other repository's thread.
    return _GITHUB_THREAD.sub(lambda url: url[0] if url[1].lower() == own else "https://redirect.github.com/", text)


def _choose(case: Case, paragraphs: Iterable[Paragraph]) -> Iterator[Wording]:
    for paragraph in paragraphs:
        if wording := next((wording for wording in paragraph.first if _fits(case, wording)), None):
            yield wording
        elif paragraph.include:
            yield from _choose(case, passages()[paragraph.include])


def _fits(case: Case, wording: Wording) -> bool:
    return all(condition.holds(case) for condition in wording.when) and all(
        value(case, name) for name in PLACEHOLDER.findall(wording.text)
    )


def _fill(case: Case, wording: Wording) -> str:
    return PLACEHOLDER.sub(lambda placeholder: value(case, placeholder[1]) or "", wording.text)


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
