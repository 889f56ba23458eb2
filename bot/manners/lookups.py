"""What manners ask of GitHub beyond the thread, and only when the answer matters."""

from typing import Protocol

from bot.github.models import Edit, GitHubIssue, Label, Reaction


class Lookups(Protocol):
    def can_triage(self, login: str) -> bool: ...

    def edits(self, issue: GitHubIssue) -> list[Edit]: ...

    def label(self, name: str) -> Label | None: ...

    def labels(self) -> list[Label]: ...

    def reactions_to(self, comment_id: int) -> list[Reaction]: ...
