"""Diagnoses a thread: the issue, with what its reporter has added in comments."""

from collections.abc import Callable

from bot.advice.verdict import Verdict
from bot.github.models import Comment, Thread
from bot.manners.marker import Basis, Marker
from bot.patterns.pattern import cue
from bot.report.issue import Issue

# A heading, so that a log in a comment is not read as part of the issue's last section, often "Environment".
_NEXT_COMMENT = "\n\n## Comment\n\n"
_OPENING_CHARS = 300


class Reading:
    def __init__(self, thread: Thread, triage: Callable[..., Verdict]) -> None:
        """`triage` is called as `Triager.triage` is."""
        self.thread = thread
        self._triage = triage
        self._visible = [comment for comment in thread.comments if not comment.minimized]

    def verdict(self, as_class: str | None = None) -> Verdict:
        return self._diagnose(self._visible, as_class)

    @property
    def basis(self) -> Basis | None:
        """Set if a verdict takes attachments. This class reads only text."""
        return None

    def would_read_again(self, marker: Marker) -> bool:
        """Whether a verdict would only download once more what the marked comment was made from."""
        return False

    def lacks_file_of(self, marker: Marker) -> bool:
        """Whether a file that the marked comment may rest on is still linked, and could not be read."""
        return False

    def news_since(self, remark: Comment, verdict: Verdict | None) -> Comment | None:
        """The reporter's comment that brought the diagnosis, if there was none like it when `remark` was made."""
        earlier = [comment for comment in self._visible if comment.id < remark.id]
        own = [
            comment for comment in self._visible if comment.id > remark.id and self.thread.issue.is_by_reporter(comment)
        ]
        if not verdict:  # The one that could bring it.
            return own[-1] if own else None
        if not own or not verdict.class_id or verdict.source == "maintainer":
            return None
        before = self._diagnose(earlier)
        return None if before.timeouts or before.class_id == verdict.class_id else own[-1]

    def _diagnose(self, comments: list[Comment], as_class: str | None = None) -> Verdict:
        return _diagnose(self.thread._replace(comments=comments), self._triage, as_class)


def _diagnose(thread: Thread, triage: Callable[..., Verdict], as_class: str | None = None) -> Verdict:
    issue = Issue(thread.issue.title, thread.issue.body, thread.issue.repo, thread.issue.number)
    additions = _additions(thread)
    verdict = triage(issue._replace(body=_NEXT_COMMENT.join([issue.body, *additions])), as_class=as_class)
    if not additions:
        return verdict
    alone = triage(issue, as_class=as_class)
    # Talk can drown a diagnosis, but only an edit takes its evidence away. Nor does the old error belong
    # with a torch that was installed since.
    is_drowned = not verdict.class_id and (alone.class_id or alone.timeouts)
    is_stale = alone.class_id and alone.facts.torch not in (None, verdict.facts.torch)
    return alone if is_drowned or (is_stale and alone.evidence == verdict.evidence) else verdict


def _additions(thread: Thread) -> list[str]:
    additions = []
    answered = False
    for comment in thread.comments:
        if not thread.issue.is_by_reporter(comment):
            answered = True
        elif answered:  # A quotation is now likely someone else's words, even our own advice.
            lines = comment.body.splitlines()
            additions.append("\n".join(line for line in lines if not line.lstrip().startswith(">")))
        else:
            additions.append(comment.body)
    return [text for text in additions if not cue("solved").compiled.search(text[:_OPENING_CHARS])]
