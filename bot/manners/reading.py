"""Diagnoses a thread: the issue, with what its reporter has added in comments."""

from bot.advice.triager import Triager
from bot.advice.verdict import Verdict
from bot.github.models import Thread
from bot.report.issue import Issue
from bot.rulebook.pattern import cue

# A heading, so that a log in a comment is not read as part of the issue's last section, often "Environment".
_NEXT_COMMENT = "\n\n## Comment\n\n"
_OPENING_CHARS = 300


def diagnose(thread: Thread, triager: Triager, as_class: str | None = None) -> Verdict:
    issue = Issue(thread.issue.title, thread.issue.body, thread.issue.repo, thread.issue.number)
    additions = _additions(thread)
    verdict = triager.triage(issue._replace(body=_NEXT_COMMENT.join([issue.body, *additions])), as_class=as_class)
    if not additions:
        return verdict
    alone = triager.triage(issue, as_class=as_class)
    # Talk can drown a diagnosis, but only an edit takes its evidence away. Nor does the old error belong
    # with a torch that was installed since.
    is_drowned = not verdict.class_id and (alone.class_id or alone.timeouts)
    is_stale = alone.class_id and alone.facts.torch not in (None, verdict.facts.torch)
    return alone if is_drowned or (is_stale and alone.evidence == verdict.evidence) else verdict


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
    return [text for text in additions if not cue("solved").compiled.search(text[:_OPENING_CHARS])]
