"""The few fields of GitHub's objects that we read. The rest are ignored."""

from datetime import UTC, datetime
from typing import Annotated, Any, NamedTuple

from pydantic import AliasPath, BaseModel, BeforeValidator, Field, StringConstraints

REPO_NAME = r"[\w.-]+/[\w.-]+"
_GHOST = "ghost"  # Stands for every deleted account.


def timestamp(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def issue_number(issue_url: str) -> int:
    return int(issue_url.rpartition("/")[2])


class User(BaseModel):
    login: str
    type: str = "User"

    @property
    def is_bot(self) -> bool:
        return self.type == "Bot"


Author = Annotated[User, BeforeValidator(lambda user: user or {"login": _GHOST})]  # Null once deleted.
Text = Annotated[str, BeforeValidator(lambda text: text or "")]  # Null when left empty.


class Repo(BaseModel):
    id: int
    full_name: Annotated[str, StringConstraints(pattern=f"^{REPO_NAME}$")]
    archived: bool = False
    has_issues: bool = True


class Label(BaseModel):
    name: Text = ""
    description: Text = ""
    archived_at: datetime | None = None  # It can then no longer be applied.


class Reaction(BaseModel):
    user: Author
    content: str


class Reactions(BaseModel):
    up: int = Field(0, alias="+1")
    down: int = Field(0, alias="-1")
    confused: int = 0
    eyes: int = 0


class Comment(BaseModel):
    id: int
    user: Author
    body: Text = ""
    issue_url: str = ""
    created_at: datetime
    minimized: Any = None  # Set while it is hidden, as off-topic for example.
    reactions: Reactions = Reactions.model_validate({})


class Event(BaseModel):
    event: str
    actor: Author
    created_at: datetime
    label_name: str | None = Field(None, validation_alias=AliasPath("label", "name"))


class GitHubIssue(BaseModel):
    number: int
    repository_url: str
    user: Author
    title: str
    body: Text = ""
    state: str = "open"
    locked: bool = False
    labels: list[Label] = []
    comments: int = 0
    pull_request: Any = None
    created_at: datetime
    updated_at: datetime
    reactions: Reactions = Reactions.model_validate({})

    @property
    def repo(self) -> str:
        return "/".join(self.repository_url.split("/")[-2:])

    def is_by_reporter(self, comment: Comment) -> bool:
        return comment.user == self.user and self.user.login != _GHOST


class Edit(BaseModel):
    at: datetime = Field(alias="editedAt")
    deleted_at: datetime | None = Field(alias="deletedAt")
    body: Text = Field(alias="diff")


class Thread(NamedTuple):
    """An issue as it is now, with its history in order."""

    issue: GitHubIssue
    comments: list[Comment]
    events: list[Event]
    watchers: list[User]  # Who has reacted to the issue with 👀.


class Installation(BaseModel):
    id: int
    repository_selection: str = "all"
    created_at: datetime
    updated_at: datetime
    suspended_at: datetime | None = None

    @property
    def covers_since(self) -> datetime:
        """GitHub does not say when a repository was selected, so take the latest that it can have been."""
        return self.created_at if self.repository_selection == "all" else self.updated_at
