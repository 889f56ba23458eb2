"""Reads maintainers' `/triage` commands. They stay in the thread, so their order of arrival is no matter."""

import re
from collections.abc import Callable, Container
from typing import NamedTuple

from markdown_it import MarkdownIt

from bot.github.models import Comment

PREFIX = "/triage"
_COMMAND = re.compile(rf"^{PREFIX}(?!\S)(.*)", re.MULTILINE | re.IGNORECASE)
_MARKDOWN = MarkdownIt().disable("inline")


class Orders(NamedTuple):
    """What the commands of one thread add up to."""

    wrong: bool = False
    as_class: str | None = None
    invitation: Comment | None = None  # The latest `recheck` or `as`.
    reaction: tuple[int, str] | None = None  # The answer that the latest command is still owed.


def read_orders(comments: list[Comment], is_maintainer: Callable[[str], bool], classes: Container[str]) -> Orders:
    orders = Orders()
    for comment in comments:
        words = _command(comment.body)
        if words is None or comment.user.is_bot or not is_maintainer(comment.user.login):
            continue
        orders = orders._replace(reaction=None if comment.reactions.up else (comment.id, "+1"))
        match words:
            case ["wrong", *_]:
                orders = orders._replace(wrong=True)
            case ["recheck", *_]:
                orders = orders._replace(invitation=comment)
            case ["as", class_id, *_] if class_id in classes:
                orders = orders._replace(invitation=comment, as_class=class_id)
            case _:
                puzzled = None if comment.reactions.confused else (comment.id, "confused")
                orders = orders._replace(reaction=puzzled)
    return orders


def _command(body: str) -> list[str] | None:
    """The words of the first command that starts a line of prose: not quoted, listed or in a code block."""
    if PREFIX not in body.lower():
        return None
    for token in _MARKDOWN.parse(body):
        if token.type == "inline" and token.level == 1 and (found := _COMMAND.search(token.content)):
            return [word.strip("`.,:!") for word in found[1].lower().split()]
    return None
