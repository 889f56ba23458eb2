"""What the bot reads from and writes to one repository."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import quote

from bot.github.client import Client
from bot.github.errors import Refused
from bot.github.models import Comment, Event, GitHubIssue, Thread, User


class File(NamedTuple):
    etag: str | None
    content: bytes | None  # None for a folder, a submodule or a file too large for the API.


class Repository:
    def __init__(self, client: Client, repo_id: int, name: str) -> None:
        self._client = client
        self.id = repo_id
        self.name = name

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
            comments=[Comment.model_validate(item) for item in self._items(f"{path}/comments")],
            events=[Event.model_validate(item) for item in self._items(f"{path}/events")],
            watchers=[User.model_validate(item["user"]) for item in reactions if item["user"]],
        )

    def open_issues(self, opened_since: datetime) -> Iterator[GitHubIssue]:
        updated = self._items("/issues", state="open", since=_timestamp(opened_since))
        for issue in map(GitHubIssue.model_validate, updated):
            if issue.created_at >= opened_since and issue.pull_request is None:
                yield issue

    def comments(self, updated_since: datetime) -> Iterator[Comment]:
        return map(Comment.model_validate, self._items("/issues/comments", since=_timestamp(updated_since)))

    def file(self, path: str, known: File | None) -> File | None:
        """A file of the default branch: `known` itself if that is unchanged, None if there is none."""
        with _ignoring(404):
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
        with _ignoring(404):
            access = self._get(f"/collaborators/{quote(login, safe='')}/permission")
            # `permission` calls the triage role "read"; `role_name` may be a custom role's.
            return access["permission"] in ("admin", "write") or access.get("role_name") == "triage"
        return False

    def post_comment(self, number: int, body: str) -> None:
        """Sent once: after a failure, only reading the thread again shows whether it was stored."""
        self._client.request_once("POST", f"/repos/{self.name}/issues/{number}/comments", {"body": body})

    def edit_comment(self, comment_id: int, body: str) -> None:
        self._write("PATCH", f"/issues/comments/{comment_id}", {"body": body})

    def delete_comment(self, comment_id: int) -> None:
        with _ignoring(404):
            self._write("DELETE", f"/issues/comments/{comment_id}")

    def create_label(self, name: str, color: str, description: str) -> None:
        with _ignoring(422):  # It exists, and keeps the look that it has.
            self._write("POST", "/labels", {"name": name, "color": color, "description": description[:100]})

    def add_labels(self, number: int, names: tuple[str, ...]) -> None:
        self._write("POST", f"/issues/{number}/labels", {"labels": names})

    def remove_label(self, number: int, name: str) -> None:
        with _ignoring(404):
            self._write("DELETE", f"/issues/{number}/labels/{quote(name, safe='')}")

    def watch(self, number: int) -> None:
        self._write("POST", f"/issues/{number}/reactions", {"content": "eyes"})

    def react(self, comment_id: int, content: str) -> None:
        self._write("POST", f"/issues/comments/{comment_id}/reactions", {"content": content})

    def _get(self, path: str) -> Any:
        return self._client.get(f"/repos/{self.name}{path}")

    def _items(self, path: str, **query: str) -> Iterator[Any]:
        return self._client.items(f"/repos/{self.name}{path}", key=None, **query)

    def _write(self, verb: str, path: str, body: Any = None) -> None:
        self._client.request(verb, f"/repos/{self.name}{path}", body)


@contextmanager
def _ignoring(status: int) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if refusal.status != status:
            raise


def _timestamp(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
