"""The earlier texts of an issue, which only GitHub's GraphQL API has."""

from pydantic import AliasPath, BaseModel, Field, ValidationError

from bot.github.client import Client
from bot.github.errors import Refused
from bot.github.models import Edit, GitHubIssue

_QUERY = """query($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) { userContentEdits(first: 100) { nodes { editedAt deletedAt diff } } }
  }
}"""


class _History(BaseModel):
    edits: list[Edit] = Field(validation_alias=AliasPath("repository", "issue", "userContentEdits", "nodes"))


def edits_of(client: Client, issue: GitHubIssue) -> list[Edit]:
    """Oldest first, from the text that it was opened with. Empty if it was never edited, or GitHub will not say."""
    owner, name = issue.repo.split("/")
    try:
        history = _History.model_validate(client.query(_QUERY, owner=owner, name=name, number=issue.number))
    except (Refused, ValidationError):
        return []
    edits = sorted(history.edits, key=lambda edit: edit.at)
    # The schema promises only "a summary" in `diff`, so it counts as the whole text only if the last one is.
    return edits if edits and edits[-1].body.split() == issue.body.split() else []
