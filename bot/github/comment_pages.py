"""Pages through all of a repository's comments, oldest first, past the point where GitHub's list ends."""

from datetime import datetime, timedelta
from urllib.parse import parse_qs, urlsplit

from bot.github.client import ApiReply, first_page
from bot.github.models import timestamp

PAGES_AT_A_TIME = 200  # GitHub's list ends after 300.


def first_comments(repo: str, updated_since: datetime | None = None) -> str:
    since = {"since": timestamp(updated_since)} if updated_since else {}
    return first_page(f"/repos/{repo}/issues/comments", sort="created", direction="asc", **since)


def next_comments(repo: str, reply: ApiReply) -> str | None:
    """In time this starts a new list from the last comment's date, so a few comments come twice."""
    query = parse_qs(urlsplit(reply.next_page or "").query)
    if int(query.get("page", ["0"])[0]) <= PAGES_AT_A_TIME:
        return reply.next_page
    reached = datetime.fromisoformat(reply.data[-1]["created_at"]) - timedelta(seconds=1)
    has_advanced = timestamp(reached) > query.get("since", [""])[0]
    return first_comments(repo, reached) if has_advanced else reply.next_page
