"""A digest of what people have put on an issue, by which the sweep knows that it needs no new look."""

import hashlib
import json
from collections.abc import Iterable

from bot.app.events import why_comment_is_ignored
from bot.github.models import Comment, GitHubIssue
from bot.rulebook.config import Config


def revision(issue: GitHubIssue, comments: Iterable[Comment], config: Config, config_version: str) -> str:
    """Unlike `updated_at`, it is blind to our own writes, and sees a new config and two edits in one second."""
    parts = [
        [issue.title, issue.body, issue.state, issue.locked],
        sorted(label.name.casefold() for label in issue.labels if config.skips(label.name)),
        sorted(
            (c.id, c.body, bool(c.minimized))
            for c in comments
            if not why_comment_is_ignored(c.user, c.body, issue.user)
        ),
        config_version,
    ]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]
