"""How the bot is doing: figures for `triage stats` and for the Action's job summary."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from bot.app.journal import Entry, Journal
from bot.github.models import issue_number, timestamp
from bot.github.repository import Repository
from bot.manners.identity import Identity
from bot.manners.plan import Outcome

_RECENT_VERDICTS = 20
_COUNTS = ("comments", "up", "down", "corrections")


class Table(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: Sequence[tuple[object, ...]]


def by_class(repositories: Iterable[Repository], me: Identity, journal: Journal, since: datetime) -> dict[str, Any]:
    """Counted from our comments as they are on GitHub now, since reactions send no webhook."""
    counts: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
    for repository in repositories:
        # A correction of labels alone has no marker to be kept in.
        corrections = {e.number: e.corrected for e in journal.entries(repository, since.timestamp()) if e.corrected}
        for comment in repository.comments(since):
            if marker := me.marker_in(comment):
                counts[marker.class_id].update(comments=1, up=comment.reactions.up, down=comment.reactions.down)
                if marker.corrected:
                    corrections[issue_number(comment.issue_url)] = marker.corrected
        for class_id in corrections.values():
            counts[class_id]["corrections"] += 1
    ranked = sorted(counts, key=lambda class_id: (-counts[class_id]["comments"], class_id or ""))
    rows = [{"class": class_id} | {name: counts[class_id][name] for name in _COUNTS} for class_id in ranked]
    return {"since": timestamp(since), "classes": rows}


def decisions(entries: list[Entry]) -> dict[str, Any]:
    """One repository's recent verdicts and skip reasons."""
    verdicts = [entry for entry in entries if entry.class_id or entry.outcome != Outcome.SKIPPED]
    skips = Counter(re.sub(r"/\d+", "/N", entry.reason) for entry in entries if entry.outcome == Outcome.SKIPPED)
    return {
        "verdicts": [_verdict(entry) for entry in verdicts[:_RECENT_VERDICTS]],
        "skipped": [{"reason": reason, "issues": count} for reason, count in skips.most_common()],
    }


def tables(figures: dict[str, Any]) -> list[Table]:
    """For people to read."""
    shown = []
    if "classes" in figures:
        rows = [(row["class"] or "(asked for the environment)", *map(row.get, _COUNTS)) for row in figures["classes"]]
        shown.append(
            Table(f"By class, since {figures['since'][:10]}", ("Class", "Comments", "👍", "👎", "Corrections"), rows)
        )
    verdicts = [
        (row["at"][:16].replace("T", " "), row["number"], row["class"] or "none", row["outcome"], row["reason"])
        for row in figures.get("verdicts", ())
    ]
    optional = [
        Table("Recent verdicts", ("When (UTC)", "Issue", "Class", "Outcome", "Reason"), verdicts),
        Table("Skipped", ("Reason", "Issues"), [tuple(row.values()) for row in figures.get("skipped", ())]),
        Table("Config error", ("Mistake",), [(line,) for line in (figures.get("config_error") or "").splitlines()]),
    ]
    return shown + [table for table in optional if table.rows]


def _verdict(entry: Entry) -> dict[str, Any]:
    at = timestamp(datetime.fromtimestamp(entry.at, UTC))
    return {"at": at, "number": entry.number, "class": entry.class_id, "outcome": entry.outcome, "reason": entry.reason}
