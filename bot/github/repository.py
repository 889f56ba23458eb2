"""What the bot reads from and writes to one repository."""

import base64
import logging
import re
from collections.abc import Iterator
from datetime import datetime
from functools import cache, cached_property
from typing import Any, NamedTuple
from urllib.parse import quote

from bot.github.client import Client
from bot.github.comment_pages import first_comments, next_comments
from bot.github.edits import edits_of
from bot.github.errors import Refused, ignoring
from bot.github.maintainers import Maintainers
from bot.github.models import Comment, Edit, Event, GitHubIssue, Label, Reaction, Thread, User, timestamp

log = logging.getLogger(__name__)


class File(NamedTuple):
    etag: str | None
    content: bytes | None  # None for a folder, a submodule or a file too large for the API.


class Repository:
    """It remembers maintainers and labels, so each job takes a new one."""

    def __init__(self, client: Client, repo_id: int, name: str) -> None:
        self._client = client
        self.api_url = client.api_url
        self.id = repo_id
        self.name = name
        self._labels: dict[str, Label | None] = {}
        self._all_labels = cache(self._list_labels)

    def thread(self, number: int) -> Thread:
        """Read an issue and its history. Follows the repository, but not the issue, to a new name."""
        issue = GitHubIssue.model_validate(self._get(f"/issues/{number}"))
        if issue.repo != self.name:
            if issue.repo != self._get("")["full_name"]:
                raise Refused("the issue was transferred to another repository", 301)
            self.name = issue.repo
        path = f"/issues/{number}"
        reactions = self._items(f"{path}/reactions", content="eyes") if issue.reactions.eyes else ()
        return Thread(
            issue,
            comments=self.comments_on(number),
            events=[Event.model_validate(item) for item in self._items(f"{path}/events")],
            watchers=[User.model_validate(item["user"]) for item in reactions if item["user"]],
        )

    def rendered(self, number: int) -> Iterator[str]:
        """The HTML of an issue and then of its comments, in which the links to private images are signed."""
        path, accept = f"/repos/{self.name}/issues/{number}", "application/vnd.github.full+json"
        yield self._client.request("GET", path, accept=accept).data.get("body_html") or ""
        for comment in self._client.items(f"{path}/comments", accept=accept):
            yield comment.get("body_html") or ""

    def edits(self, issue: GitHubIssue) -> list[Edit]:
        return edits_of(self._client, issue)

    def comments_on(self, number: int) -> list[Comment]:
        return list(map(Comment.model_validate, self._items(f"/issues/{number}/comments")))

    def open_issues(self, opened_since: datetime) -> Iterator[GitHubIssue]:
        updated = self._items("/issues", state="open", since=timestamp(opened_since))
        for issue in map(GitHubIssue.model_validate, updated):
            if issue.created_at >= opened_since and issue.pull_request is None:
                yield issue

    def comments(self, updated_since: datetime) -> Iterator[Comment]:
        """Oldest first, with those on pull requests."""
        url: str | None = first_comments(self.name, updated_since)
        seen: set[int] = set()
        while url:
            reply = self._client.request("GET", url)
            yield from (Comment.model_validate(item) for item in reply.data if item["id"] not in seen)
            seen |= {item["id"] for item in reply.data}
            url = next_comments(self.name, reply)

    def count_comments(self, updated_since: datetime) -> int:
        """At one a page, the last page's number is their count."""
        url = f"/repos/{self.name}/issues/comments?per_page=1&since={timestamp(updated_since)}"
        reply = self._client.request("GET", url)
        last = re.search(r'[?&]page=(\d+)[^>]*>; rel="last"', reply.headers.get("link", ""))
        return int(last[1]) if last else len(reply.data)

    def file(self, path: str, known: File | None) -> File | None:
        """A file of the default branch: `known` itself if that is unchanged, None if there is none."""
        with ignoring(404):
            url = f"/repos/{self.name}/contents/{path}"
            reply = self._client.request("GET", url, etag=known.etag if known else None)
            if reply.status == 304:
                return known
            readable = isinstance(reply.data, dict) and reply.data.get("encoding") == "base64"
            content = base64.b64decode(reply.data["content"]) if readable else None
            return File(reply.headers.get("etag"), content)
        return None

    def neighbour(self, name: str) -> "Repository":
        """Another repository, as far as our token reaches it."""
        return Repository(self._client, 0, name)

    def head(self) -> str:
        """The newest commit of the default branch."""
        return str(self._get("/commits?per_page=1")[0]["sha"])

    def report_check(self, commit: str, name: str, *, passed: bool, title: str, summary: str) -> None:
        """GitHub shows the latest check of each name beside the commit."""
        check = {"name": name, "head_sha": commit, "conclusion": "success" if passed else "failure"}
        self._write("POST", "/check-runs", check | {"output": {"title": title, "summary": summary}})

    def can_triage(self, login: str) -> bool:
        return login in self._maintainers

    def label(self, name: str) -> Label | None:
        if (key := name.casefold()) not in self._labels:
            found = None
            with ignoring(404):
                found = Label.model_validate(self._get(f"/labels/{quote(name, safe='')}"))
            self._labels[key] = found
        return self._labels[key]

    def labels(self) -> list[Label]:
        return self._all_labels()

    def reactions_to(self, comment_id: int) -> list[Reaction]:
        return list(map(Reaction.model_validate, self._items(f"/issues/comments/{comment_id}/reactions")))

    def post_comment(self, number: int, body: str) -> None:
        """Sent once: after a failure, only reading the thread again shows whether it was stored."""
        self._client.request_once("POST", f"/repos/{self.name}/issues/{number}/comments", {"body": body})

    def edit_comment(self, comment_id: int, body: str) -> None:
        self._write("PATCH", f"/issues/comments/{comment_id}", {"body": body})

    def delete_comment(self, comment_id: int) -> None:
        with ignoring(404):
            self._write("DELETE", f"/issues/comments/{comment_id}")

    def create_label(self, name: str, color: str, description: str) -> None:
        with ignoring(422):  # It exists, and keeps the look that it has.
            self._write("POST", "/labels", {"name": name, "color": color, "description": description[:100]})
        self._labels[name.casefold()] = Label(name=name)

    def add_labels(self, number: int, names: tuple[str, ...]) -> None:
        """GitHub refuses them all for one that cannot be applied, so each is then tried alone."""
        try:
            self._write("POST", f"/issues/{number}/labels", {"labels": names})
        except Refused as refusal:
            if refusal.status != 422:
                raise
            if len(names) == 1:
                log.warning("%s#%d cannot have the label %r: %s", self.name, number, names[0], refusal)
            else:
                for name in names:
                    self.add_labels(number, (name,))

    def remove_label(self, number: int, name: str) -> None:
        with ignoring(404):
            self._write("DELETE", f"/issues/{number}/labels/{quote(name, safe='')}")

    def watch(self, number: int) -> None:
        self._write("POST", f"/issues/{number}/reactions", {"content": "eyes"})

    def react(self, comment_id: int, content: str) -> None:
        self._write("POST", f"/issues/comments/{comment_id}/reactions", {"content": content})

    @cached_property
    def _maintainers(self) -> Maintainers:
        return Maintainers(self._client, self.name)

    def _list_labels(self) -> list[Label]:
        with ignoring(404):
            return list(map(Label.model_validate, self._items("/labels")))
        return []

    def _get(self, path: str) -> Any:
        return self._client.get(f"/repos/{self.name}{path}")

    def _items(self, path: str, **query: str) -> Iterator[Any]:
        return self._client.items(f"/repos/{self.name}{path}", key=None, **query)

    def _write(self, verb: str, path: str, body: Any = None) -> None:
        self._client.request(verb, f"/repos/{self.name}{path}", body)
