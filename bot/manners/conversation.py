"""Diagnoses a thread: the issue, with what its reporter has added in comments."""

from collections.abc import Callable
from datetime import datetime

from bot.advice.verdict import Verdict
from bot.github.models import Comment, Thread
from bot.manners.lookups import Lookups
from bot.manners.marker import Basis, Marker
from bot.report.issue import Issue, Reply


class Conversation:
    def __init__(self, thread: Thread, triage: Callable[..., Verdict]) -> None:
        """`triage` is called as `Triager.triage` is."""
        self.thread = thread
        self._triage = triage
        self._visible = [comment for comment in thread.comments if not comment.minimized]

    def verdict(self, as_class: str | None = None) -> Verdict:
        return self._triage(self._report(self._visible), as_class=as_class)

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

    def news_since(self, remark: Comment, verdict: Verdict | None, lookups: Lookups) -> datetime | None:
        """When the reporter brought the diagnosis, if there was none like it when `remark` was made.

        Without a verdict, it is when they last added something that could bring one.
        """
        if verdict and (not verdict.class_id or verdict.source == "maintainer"):
            return None
        return self._commented_since(remark, verdict) or self._edited_since(remark, verdict, lookups)

    def _commented_since(self, remark: Comment, verdict: Verdict | None) -> datetime | None:
        later = [comment for comment in self._visible if comment.id > remark.id]
        latest = next(filter(self.thread.issue.is_by_reporter, reversed(later)), None)
        if not latest or not self._is_new(verdict, remark, self.thread.issue.body):
            return None
        evidence = verdict.evidence if verdict else ()
        cited = [self._visible[line.position or 0] for line in evidence if line.source == "comment"]
        return next((comment for comment in cited if comment.id > remark.id), latest).created_at

    def _edited_since(self, remark: Comment, verdict: Verdict | None, lookups: Lookups) -> datetime | None:
        issue = self.thread.issue
        edits = lookups.edits(issue) if issue.updated_at > remark.created_at else []
        then = next((edit for edit in reversed(edits) if edit.at <= remark.created_at), None)
        if not then or then is edits[-1] or then.deleted_at or not self._is_new(verdict, remark, then.body):
            return None
        return edits[-1].at

    def _is_new(self, verdict: Verdict | None, remark: Comment, body_then: str) -> bool:
        """The evidence alone does not tell, since an error that was answered is often pasted again."""
        if not verdict:
            return True
        earlier = [comment for comment in self._visible if comment.id < remark.id]
        before = self._triage(self._report(earlier)._replace(body=body_then), as_class=None)
        return not before.timeouts and before.class_id != verdict.class_id

    def _report(self, comments: list[Comment]) -> Issue:
        issue = self.thread.issue
        replies = tuple(Reply(comment.body, issue.is_by_reporter(comment)) for comment in comments)
        return Issue(issue.title, issue.body, issue.repo, issue.number, replies)
