"""Diagnoses a thread: the issue, with what its reporter has added in comments."""

from bot.advice.triager import Triager
from bot.advice.verdict import Verdict
from bot.github.models import Thread
from bot.report.issue import Issue

# A heading, so that a log in a comment is not read as part of the issue's last section, often "Environment".
_NEXT_COMMENT = "\n\n## Comment\n\n"


def diagnose(thread: Thread, triager: Triager, as_class: str | None = None) -> Verdict:
    issue = Issue(thread.issue.title, thread.issue.body, thread.issue.repo, thread.issue.number)
    additions = _additions(thread)
    verdict = triager.triage(issue._replace(body=_NEXT_COMMENT.join([issue.body, *additions])), as_class=as_class)
    if additions and not verdict.class_id:
        # Talk can drown a diagnosis, but only an edit takes its evidence away.
        alone = triager.triage(issue)
        return alone if alone.class_id or alone.timeouts else verdict
    return verdict


def _additions(thread: Thread) -> list[str]:
    additions = []
    answered = False
    for comment in thread.comments:
        if comment.user.login != thread.issue.user.login:
            answered = True
        elif answered:  # A quotation is now likely someone else's words, even our own advice.
            lines = comment.body.splitlines()
            additions.append("\n".join(line for line in lines if not line.lstrip().startswith(">")))
        else:
            additions.append(comment.body)
    return additions
