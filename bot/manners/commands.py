"""Reads maintainers' `/triage` commands. They stay in the thread, so their order of arrival is no matter."""

import re
from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt

from bot.github.models import Comment
from bot.manners.identity import Identity
from bot.manners.lookups import Lookups

PREFIX = "/triage"
DONE, REFUSED = "+1", "confused"  # The reactions that answer a command.
_COMMAND = re.compile(rf"^[ \t]*{PREFIX}(?!\S)(.*)", re.MULTILINE | re.IGNORECASE)
_MARKDOWN = MarkdownIt().disable("inline")


class Command(NamedTuple):
    comment: Comment
    verb: Literal["wrong", "recheck", "as"] | None  # None if it is not understood.
    class_id: str | None = None


class Orders:
    """What the commands of one thread add up to."""

    def __init__(self, comments: list[Comment], classes: Container[str], me: Identity, lookups: Lookups) -> None:
        # The author is checked before the Markdown is parsed, which is slow, and which a stranger can make slower.
        likely = (comment for comment in comments if not comment.user.is_bot and _COMMAND.search(comment.body))
        trusted = (comment for comment in likely if lookups.can_triage(comment.user.login))
        commands = [command for comment in trusted if (command := _read(comment, classes))]

        rulings = [command for command in commands if command.verb in ("wrong", "as")]
        self.wrong = bool(rulings) and rulings[-1].verb == "wrong"
        self.as_class = rulings[-1].class_id if rulings else None
        invitations = [command.comment for command in commands if command.verb in ("recheck", "as")]
        self.invitation = invitations[-1] if invitations else None

        self._unsettled = list(_unsettled(commands, me, lookups))
        # A refused `as` may since have had its class mended. A refused `recheck` is spent.
        self.new_as = any(command.verb == "as" and DONE not in answers for command, answers in self._unsettled)
        self.new_recheck = any(command.verb == "recheck" and not answers for command, answers in self._unsettled)

    def reactions(self, *, refused: Container[str | None]) -> tuple[tuple[int, str], ...]:
        """The answers that are still owed, given the verbs that cannot be obeyed now."""
        owed = []
        for command, answers in self._unsettled:
            is_refused = command.verb is None or (command.verb in refused and DONE not in answers)
            if (answer := REFUSED if is_refused else DONE) not in answers:
                owed.append((command.comment.id, answer))
        return tuple(owed)


def _unsettled(commands: list[Command], me: Identity, lookups: Lookups) -> Iterator[tuple[Command, set[str]]]:
    """The last command that we answered and those since, newest first, each with our answers."""
    for command in reversed(commands):
        totals = command.comment.reactions
        reactions = lookups.reactions_to(command.comment.id) if totals.up or totals.confused else []
        answers = {reaction.content for reaction in reactions if me.may_be(reaction.user)} & {DONE, REFUSED}
        yield command, answers
        if answers:
            return


def _read(comment: Comment, classes: Container[str]) -> Command | None:
    """The first command that starts a line of prose: not quoted, listed or in a code block."""
    for token in _MARKDOWN.parse(comment.body):
        if token.type == "inline" and token.level == 1 and (found := _COMMAND.search(token.content)):
            match [word.strip("`.,:!") for word in found[1].lower().split()]:
                case ["wrong", *_]:
                    return Command(comment, "wrong")
                case ["recheck", *_]:
                    return Command(comment, "recheck")
                case ["as", class_id, *_] if class_id in classes:
                    return Command(comment, "as", class_id)
            return Command(comment, None)
    return None
