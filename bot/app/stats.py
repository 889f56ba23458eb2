"""How the bot is doing: tables for `triage stats` and for the Action's job summary."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from bot.app.journal import Entry, Journal
from bot.github.repository import Repository
from bot.manners.identity import Identity
from bot.manners.plan import Outcome

_RECENT_VERDICTS = 20
_COUNTS = ("Comments", "👍", "👎", "Corrections")


class Table(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[object, ...]]


def by_class(repositories: Iterable[Repository], me: Identity, journal: Journal, since: datetime) -> Table:
    """Counted from our comments as they are on GitHub now, since reactions send no webhook."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for repository in repositories:
        # A correction of labels alone has no marker to be kept in.
        corrections = {e.number: e.corrected for e in journal.entries(repository, since.timestamp()) if e.corrected}
        for comment in repository.comments(since):
            if marker := me.marker_in(comment):
                votes = {"Comments": 1, "👍": comment.reactions.up, "👎": comment.reactions.down}
                counts[marker.class_id or "(asked for the environment)"].update(votes)
                if marker.corrected:
                    corrections[int(comment.issue_url.rpartition("/")[2])] = marker.corrected
        for class_id in corrections.values():
            counts[class_id]["Corrections"] += 1
    ranked = sorted(counts, key=lambda class_id: (-counts[class_id]["Comments"], class_id))
    rows = [(class_id, *(counts[class_id][column] for column in _COUNTS)) for class_id in ranked]
    return Table(f"By class, since {since:%F}", ("Class", *_COUNTS), rows)


def decisions(entries: list[Entry], config_error: str | None) -> list[Table]:
    """One repository's recent verdicts, skip reasons and config error."""
    verdicts = [entry for entry in entries if entry.class_id or entry.outcome != Outcome.SKIPPED]
    skips = Counter(re.sub(r"/\d+", "/N", entry.reason) for entry in entries if entry.outcome == Outcome.SKIPPED)
    tables = [
        Table(
            "Recent verdicts",
            ("When (UTC)", "Issue", "Class", "Outcome", "Reason"),
            [_verdict_row(entry) for entry in verdicts[:_RECENT_VERDICTS]],
        ),
        Table("Skipped", ("Reason", "Issues"), list(skips.most_common())),
        Table("Config error", ("Mistake",), [(line,) for line in (config_error or "").splitlines()]),
    ]
    return [table for table in tables if table.rows]


def _verdict_row(entry: Entry) -> tuple[object, ...]:
    when = f"{datetime.fromtimestamp(entry.at, UTC):%F %H:%M}"
    return when, entry.number, entry.class_id or "none", entry.outcome, entry.reason
