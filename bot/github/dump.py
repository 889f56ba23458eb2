"""Downloads a repository's issues as JSON Lines, and picks up where an interrupted download stopped."""

import json
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel, ValidationError

from bot.errors import TriageError
from bot.github.client import Client, Reply, first_page
from bot.github.errors import Unavailable
from bot.github.patience import outage_of, patiently

_MAX_ATTEMPTS = 7  # In a row: about half a minute.


class Bookmark(BaseModel):
    """Kept beside the dump until that is complete."""

    version: int = 1
    repo: str
    next_page: str | None
    size: int = 0  # Of the dump after the last whole page.
    issues: int = 0
    pull_requests: int = 0


def fetch_issues(client: Client, repo: str, dump: Path, report: Callable[[str], None]) -> Bookmark:
    saved = dump.with_name(f"{dump.name}.resume")
    bookmark = _resume(saved, dump, repo)
    while bookmark.next_page:
        reply = _patiently(client, bookmark.next_page, report)
        if not dump.exists():
            _save(bookmark, saved)
        issues = [item for item in reply.data if not item.get("pull_request")]
        with dump.open("ab") as file:
            file.truncate(bookmark.size)
            file.writelines(json.dumps(issue).encode() + b"\n" for issue in issues)
        bookmark.size = dump.stat().st_size
        bookmark.next_page = reply.next_page
        bookmark.issues += len(issues)
        bookmark.pull_requests += len(reply.data) - len(issues)
        _save(bookmark, saved)
        report(f"{bookmark.issues:,} issues" + (f", up to {issues[-1]['created_at'][:10]}" if issues else ""))
    saved.unlink()
    return bookmark


def _resume(saved: Path, dump: Path, repo: str) -> Bookmark:
    if not dump.exists():
        # Oldest first, so that issues opened meanwhile do not shift the pages.
        page = first_page(f"/repos/{repo}/issues", state="all", sort="created", direction="asc")
        return Bookmark(repo=repo, next_page=page)
    try:
        bookmark = Bookmark.model_validate_json(saved.read_bytes())
        if bookmark.repo.lower() == repo.lower() and bookmark.size <= dump.stat().st_size:
            return bookmark
    except (FileNotFoundError, ValidationError):
        pass
    raise TriageError(f"{dump} exists and is not an unfinished dump of {repo}. Delete it, or give --output.")


def _save(bookmark: Bookmark, saved: Path) -> None:
    draft = saved.with_suffix(".resume-new")
    draft.write_text(bookmark.model_dump_json())
    draft.replace(saved)


def _patiently(client: Client, url: str, report: Callable[[str], None]) -> Reply:
    try:
        return patiently(outage_of(_MAX_ATTEMPTS), report)(client.request, "GET", url)
    except Unavailable as trouble:
        raise TriageError(f"{trouble}. Run the same command again to resume.") from None
