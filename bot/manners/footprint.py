"""Reads from a thread what the bot has done there so far, and what people have undone."""

from typing import NamedTuple

from bot.github.models import Comment, Thread
from bot.manners.marker import Marker


class Identity(NamedTuple):
    login: str
    shared: bool = False  # Other programs label under this name too, as every workflow does in Actions.


class Footprint(NamedTuple):
    """Label names are casefolded, as GitHub compares them."""

    comment: Comment | None
    marker: Marker
    doubles: tuple[int, ...]  # Ids of later comments of ours: GitHub stored a post after we had given it up.
    ever_applied: set[str]
    held: dict[str, str]  # On the issue now by our hand, with the name as it is spelt there.
    off_limits: set[str]  # On the issue now, or once removed by someone else.
    watching: bool  # Our 👀 on the issue.


def read_footprint(thread: Thread, me: Identity, known_labels: set[str]) -> Footprint:
    ever_applied, last_by_us, removed = set(), set(), set()
    for event in thread.events:
        if event.label is None:
            continue
        name = event.label.name.casefold()
        by_us = event.actor.login == me.login and (name in known_labels or not me.shared)
        last_by_us.discard(name)
        if event.event == "labeled" and by_us:
            ever_applied.add(name)
            last_by_us.add(name)
        elif event.event == "unlabeled" and not by_us:
            removed.add(name)

    present = {label.name.casefold(): label.name for label in thread.issue.labels}
    # Anybody can paste a marker, so it counts only in a comment of ours.
    marked = ((c, m) for c in thread.comments if c.user.login == me.login and (m := Marker.read(c.body)))
    comment, marker = next(marked, (None, Marker()))
    return Footprint(
        comment,
        marker,
        doubles=tuple(double.id for double, _ in marked),
        ever_applied=ever_applied,
        held={name: spelt for name, spelt in present.items() if name in last_by_us},
        off_limits=removed | set(present),
        watching=any(user.login == me.login for user in thread.watchers),
    )
