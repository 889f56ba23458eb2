"""The comments under an issue, wherever its record keeps them, and who wrote each."""

from typing import Any, Literal, NamedTuple

_MEMBERS = frozenset({"OWNER", "MEMBER", "COLLABORATOR"})
_DELETED_ACCOUNT = "ghost"  # GitHub gives them all this one name.


class Post(NamedTuple):
    """One comment."""

    body: str
    by: Literal["reporter", "member", "other"]


def posts(record: dict[str, Any], comments: Any) -> list[Post]:
    """From `comments`, which REST gives as a mere count, or else from the issue's timeline."""
    listed = _listed(comments) or [
        event
        for event in _listed(record.get("timeline") or record.get("events"))
        if isinstance(event, dict) and event.get("event") == "commented"
    ]
    reporter = _login(record) if listed else None
    return [post for comment in listed if (post := _post(comment, reporter))]


def _listed(value: Any) -> list[Any]:
    if isinstance(value, dict):  # A GraphQL connection.
        value = value.get("nodes") or value.get("edges")
    return value if isinstance(value, list) else []


def _post(comment: Any, reporter: str | None) -> Post | None:
    if not isinstance(comment, dict):
        comment = {"body": comment}
    elif isinstance(comment.get("node"), dict):
        comment = comment["node"]
    if not isinstance(body := comment.get("body") or comment.get("bodyText"), str):
        return None
    login = _login(comment)
    if login and login == reporter:
        return Post(body, "reporter")
    association = comment.get("author_association") or comment.get("authorAssociation")
    is_member = str(association) in _MEMBERS and not (login or "").endswith("[bot]")
    return Post(body, "member" if is_member else "other")


def _login(written: dict[str, Any]) -> str | None:
    author = written.get("user") or written.get("author") or written.get("actor")
    login = author.get("login") if isinstance(author, dict) else author
    return login.lower() if isinstance(login, str) and login != _DELETED_ACCOUNT else None
