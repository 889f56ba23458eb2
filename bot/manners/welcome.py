"""Whether the bot may join a thread in which it has not yet spoken."""

from datetime import datetime, timedelta

from bot.advice.verdict import Verdict
from bot.github.models import Comment
from bot.manners.conversation import Conversation
from bot.manners.lookups import Lookups

FIRST_COMMENT_WITHIN = timedelta(days=7)


def why_unwelcome(
    conversation: Conversation,
    verdict: Verdict | None,
    invitation: Comment | None,
    lookups: Lookups,
    now: datetime | None,
) -> str | None:
    """A command starts the clock and the thread afresh. Without `now`, age is no matter.

    Without a verdict, it gives only a reason that holds for any.
    """
    issue, comments = conversation.thread.issue, conversation.thread.comments
    if invitation:
        comments = [comment for comment in comments if comment.id > invitation.id]
    elif issue.user.is_bot:
        return "a bot opened the issue"
    elif lookups.can_triage(issue.user.login):
        return "a maintainer opened the issue"

    began = (invitation or issue).created_at
    replies = (c for c in reversed(comments) if not c.user.is_bot and not issue.is_by_reporter(c))
    if last_word := next((c for c in replies if lookups.can_triage(c.user.login)), None):
        if not (brought := conversation.news_since(last_word, verdict, lookups)):
            return "a maintainer has replied"
        began = brought  # It was probably asked for, however long ago.
    if now and now - began > FIRST_COMMENT_WITHIN:
        return f"the issue is more than {FIRST_COMMENT_WITHIN.days} days old"
    return None
