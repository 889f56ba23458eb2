"""Which comments and events are the bot's, under the name that it has now or had before."""

from typing import NamedTuple

from bot.github.models import Comment, User
from bot.manners.marker import OPENING, Marker

_WORKFLOWS = "github-actions[bot]"
_USUAL_NAME = "torch-triage"  # How `triage setup` begins an App's name.


class Identity(NamedTuple):
    login: str

    @property
    def shared(self) -> bool:
        """Every workflow in a repository writes under the Action's name."""
        return self.login == _WORKFLOWS

    def is_app(self, user: User) -> bool:
        """Whether this is the bot as an App, whose name nobody else uses."""
        is_named_so = user.is_bot and user.login.startswith(_USUAL_NAME)
        return is_named_so or (user.login == self.login and not self.shared)

    def may_be(self, user: User) -> bool:
        return user.login == _WORKFLOWS or self.is_app(user)

    def marker_in(self, comment: Comment) -> Marker | None:
        """Anybody can paste a marker, and a workflow can quote one."""
        is_ours = self.is_app(comment.user) or (comment.user.login == _WORKFLOWS and comment.body.startswith(OPENING))
        return Marker.read(comment.body) if is_ours else None


ACTION = Identity(_WORKFLOWS)
