"""Downloads a repository's issues and their comments as JSON Lines, and picks up where a download stopped.

The comments come from the repository's one list of them, at a hundred a request, and are joined to the issues last.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from bot.errors import TriageError
from bot.github.client import ApiReply, Client, first_page
from bot.github.comment_pages import first_comments, next_comments
from bot.github.errors import Unavailable
from bot.github.models import issue_number
from bot.github.patience import is_outage, patiently

_COMMENT_FIELDS = ("id", "issue_url", "html_url", "author_association", "created_at", "body")


class Bookmark(BaseModel):
    """Kept beside the dump until that is complete. A size is the file's after the last whole page."""

    version: int = 1
    repo: str
    next_page: str | None
    size: int = 0
    issues: int = 0
    pull_requests: int = 0
    has_comments: bool = True
    next_comments: str | None = None
    comments_size: int = 0
    comments: int = 0


class Download:
    def __init__(self, client: Client, repo: str, dump: Path, report: Callable[[str], None]) -> None:
        self._client = client
        self._dump = dump
        self._report = report
        self._saved = dump.with_name(f"{dump.name}.resume")
        self._comments = dump.with_name(f"{dump.name}.comments")
        self._at = self._resume(repo)

    def run(self, *, with_comments: bool) -> Bookmark:
        at = self._at
        while at.next_page:
            self._take_issues(self._get(at.next_page))
        if with_comments:
            if at.has_comments and not at.comments_size:
                at.next_comments = at.next_comments or first_comments(at.repo)
            while at.next_comments:
                self._take_comments(self._get(at.next_comments))
            self._join()
        self._saved.unlink()
        self._comments.unlink(missing_ok=True)
        return at

    def _take_issues(self, reply: ApiReply) -> None:
        at = self._at
        if not self._dump.exists():
            self._save()
        issues = [item for item in reply.data if not item.get("pull_request")]
        at.size = _append(self._dump, at.size, issues)
        at.next_page = reply.next_page
        at.issues += len(issues)
        at.pull_requests += len(reply.data) - len(issues)
        at.has_comments |= any(issue.get("comments") for issue in issues)
        self._save()
        self._report(f"{at.issues:,} issues" + (f", up to {issues[-1]['created_at'][:10]}" if issues else ""))

    def _take_comments(self, reply: ApiReply) -> None:
        at = self._at
        visible = (comment for comment in reply.data if not comment.get("minimized"))  # As the App reads them.
        at.comments_size = _append(self._comments, at.comments_size, map(_essentials, visible))
        at.next_comments = next_comments(at.repo, reply)
        self._save()
        if reply.data:
            self._report(f"{at.issues:,} issues, and their comments up to {reply.data[-1]['created_at'][:10]}")

    def _join(self) -> None:
        """Only each comment's place in the file is held in memory."""
        joined = self._dump.with_name(f"{self._dump.name}.joined")
        offsets: defaultdict[int, dict[int, int]] = defaultdict(dict)  # By issue number and comment id.
        self._comments.touch()
        with self._comments.open("rb") as comments, self._dump.open("rb") as issues, joined.open("wb") as output:
            while (offset := comments.tell()) < self._at.comments_size:
                comment = json.loads(comments.readline())
                offsets[issue_number(comment["issue_url"])][comment["id"]] = offset
            for issue in map(json.loads, issues):
                issue["comments"] = []
                for _, offset in sorted(offsets[issue["number"]].items()):
                    comments.seek(offset)
                    issue["comments"].append(json.loads(comments.readline()))
                self._at.comments += len(issue["comments"])
                output.write(_line(issue))
        joined.replace(self._dump)

    def _resume(self, repo: str) -> Bookmark:
        if not self._dump.exists():
            if self._comments.exists() and not self._saved.exists():
                raise TriageError(f"{self._comments} is in the way. Delete it, or give --output.")
            # Oldest first, so that issues opened meanwhile do not shift the pages.
            page = first_page(f"/repos/{repo}/issues", state="all", sort="created", direction="asc")
            return Bookmark(repo=repo, next_page=page, has_comments=False)
        try:
            at = Bookmark.model_validate_json(self._saved.read_bytes())
            if at.repo.lower() == repo.lower() and at.size <= self._dump.stat().st_size:
                has_them = self._comments.exists() and at.comments_size <= self._comments.stat().st_size
                return at if has_them else at.model_copy(update={"next_comments": None, "comments_size": 0})
        except (FileNotFoundError, ValidationError):
            pass
        raise TriageError(f"{self._dump} exists and is not an unfinished dump of {repo}. Delete it, or give --output.")

    def _save(self) -> None:
        draft = self._saved.with_suffix(".resume-new")
        draft.write_text(self._at.model_dump_json())
        draft.replace(self._saved)

    def _get(self, url: str) -> ApiReply:
        try:
            return patiently(is_outage, self._report)(self._client.request, "GET", url)
        except Unavailable as trouble:
            raise TriageError(f"{trouble}. Run the same command again to resume.") from None


def _essentials(comment: dict[str, Any]) -> dict[str, Any]:
    """Most of what GitHub sends with a comment is its author's addresses."""
    user = comment["user"] and {name: comment["user"].get(name) for name in ("login", "type")}
    return {"user": user} | {name: comment.get(name) for name in _COMMENT_FIELDS}


def _append(path: Path, after: int, records: Iterable[Any]) -> int:
    """Returns the new size. What lay beyond `after` was part of a page that was cut short."""
    with path.open("ab") as file:
        file.truncate(after)
        file.writelines(map(_line, records))
    return path.stat().st_size


def _line(record: Any) -> bytes:
    return json.dumps(record).encode() + b"\n"
