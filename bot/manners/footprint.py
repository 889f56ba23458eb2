"""Reads from a thread what the bot has done there so far, and what people have undone."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.github.models import Comment, Event, Thread
from bot.manners.identity import ACTION, Identity
from bot.manners.labels import Labels
from bot.manners.marker import Marker
from bot.manners.plan import SigningLabel


class Footprint(NamedTuple):
    """Labels are given by their keys."""

    comment: Comment | None
    marker: Marker
    doubles: tuple[int, ...]  # Ids of later comments of ours: GitHub stored a post after we had given it up.
    ever_applied: set[str]
    present: set[str]
    held: dict[str, str]  # On the issue now by our hand, with the name as it is spelt there.
    taken_off: set[str]  # Removed by someone else, or gone because the label itself was deleted.
    has_trace: bool  # The App's 👀 or the Action's signature, which say that we have commented.
    open_signature: SigningLabel | None  # Left on the issue by a run that was cut short.


def read_footprint(thread: Thread, me: Identity, labels: Labels) -> Footprint:
    marked = [(comment, marker) for comment in thread.comments if (marker := me.marker_in(comment))]
    comment, marker = marked[0] if marked else (None, Marker())

    ever_applied, taken_off = set(), set()
    applied: dict[str, bool] = {}  # What the events say is on the issue, and whether we put it there.
    for event, key, by_us in _label_events(thread, me, labels, comment, marker):
        if event.event == "labeled":
            applied[key] = by_us
            if by_us:
                ever_applied.add(key)
        else:
            applied.pop(key, None)
            if not by_us:
                taken_off.add(key)

    present = {labels.key(label.name): label.name for label in thread.issue.labels}
    is_signed = any(event.label_name == SigningLabel.COMMENTED for event in thread.events)
    return Footprint(
        comment,
        marker,
        doubles=tuple(double.id for double, _ in marked[1:] if double.user.login == me.login),
        ever_applied=ever_applied,
        present=set(present),
        held={key: spelt for key, spelt in present.items() if applied.get(key)},
        taken_off=taken_off | (applied.keys() - present.keys()),  # Deleting a label leaves no event.
        has_trace=is_signed or any(map(me.is_app, thread.watchers)),
        open_signature=next((signature for signature in SigningLabel if signature in present), None),
    )


def _label_events(
    thread: Thread, me: Identity, labels: Labels, comment: Comment | None, marker: Marker
) -> Iterator[tuple[Event, str, bool]]:
    """Each with its label's key, and whether it is our doing."""
    signatures = set(SigningLabel)
    has_signatures = any(event.label_name in signatures for event in thread.events)
    is_signing = False
    for event in thread.events:
        if not event.label_name:
            continue
        key = labels.key(event.label_name)
        if key in signatures:
            is_signing = event.event == "labeled"
        elif event.actor.login != ACTION.login:
            yield event, key, me.is_app(event.actor)
        elif has_signatures:
            yield event, key, is_signing and key in labels.known
        else:  # Release 0.1.0 did not sign. Its labels are those of its comment's class, and followed the comment.
            follows = comment is not None and comment.user == event.actor and event.created_at >= comment.created_at
            yield event, key, follows and key in labels.of_class(marker.class_id)
