"""Reads a webhook's payload for the one thing taken from it: which issue to look at."""

from typing import Any

from pydantic import BaseModel, PositiveInt

from bot.github.models import Author, Repo, Text, User
from bot.manners.commands import PREFIX

ACTIONS = {
    "issues": ("opened", "edited", "reopened", "unlabeled", "unlocked"),
    "issue_comment": ("created", "edited", "deleted"),
}


class _Issue(BaseModel):
    number: PositiveInt
    user: User | None = None
    pull_request: Any = None


class _Comment(BaseModel):
    user: Author
    body: Text = ""


class _Installation(BaseModel):
    id: int


class IssueEvent(BaseModel):
    action: str
    issue: _Issue
    repository: Repo
    comment: _Comment | None = None
    installation: _Installation | None = None

    def why_ignored(self, name: str) -> str | None:
        """Why this event cannot change what belongs on the issue."""
        if self.action not in ACTIONS[name]:
            return "the action changes no diagnosis"
        if self.issue.pull_request is not None:
            return "it is a pull request"
        if self.comment is None:
            return None
        return why_comment_is_ignored(self.comment.user, self.comment.body, self.issue.user)


def why_comment_is_ignored(author: User, body: str, reporter: User | None) -> str | None:
    if author.is_bot:
        return "the comment is a bot's"
    if author != reporter and PREFIX not in body.lower():
        return "the comment is neither the reporter's nor a command"
    return None
