"""Diagnoses a thread: the issue, with what its reporter has added in comments."""

from collections.abc import Callable

from bot.advice.verdict import Verdict
from bot.github.models import Comment, Thread
from bot.manners.marker import Basis, Marker
from bot.report.issue import Issue, Reply


class Conversation:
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
        later = [comment for comment in self._visible if comment.id > remark.id]
        latest = next(filter(self.thread.issue.is_by_reporter, reversed(later)), None)
        if not latest or not verdict:  # Without a verdict, it is the one that could bring it.
            return latest
        if not verdict.class_id or verdict.source == "maintainer":
            return None
        # The evidence alone does not tell, since an error that was answered is often pasted again.
        before = self._diagnose(earlier)
        if before.timeouts or before.class_id == verdict.class_id:
            return None
        cited = [self._visible[line.position or 0] for line in verdict.evidence if line.source == "comment"]
        return next((comment for comment in cited if comment.id > remark.id), latest)

    def _diagnose(self, comments: list[Comment], as_class: str | None = None) -> Verdict:
        return self._triage(self._report(comments), as_class=as_class)

    def _report(self, comments: list[Comment]) -> Issue:
        issue = self.thread.issue
        replies = tuple(Reply(comment.body, issue.is_by_reporter(comment)) for comment in comments)
        return Issue(issue.title, issue.body, issue.repo, issue.number, replies)
