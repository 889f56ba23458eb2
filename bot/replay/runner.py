"""From an entry to its outcome: the work that each process of a replay does."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.advice.triager import Triager
from bot.attachments.links import links_in
from bot.replay.records import DumpedIssue, Expected

Record = dict[str, Any]
RowMaker = Callable[[DumpedIssue, Record], str]

# What a reporter or a maintainer would see differently.
_DECISION = ("class", "cause", "shadow", "labels", "canonical", "comment")


class Replayed(NamedTuple):
    """What the summary needs of a verdict, and its row of output. Small, as it crosses processes."""

    class_id: str | None
    source: str | None
    shadow: str | None
    comments: bool
    timed_out: bool
    has_unread_files: bool  # Which the App would have downloaded.
    before: str | None  # In a comparison, the class under the older config.
    changed: frozenset[str] | None  # The classes that a difference involves. None if there is no difference.
    expected: Expected | None
    row: str  # Empty when the issue is not listed.


def judge(triager: Triager, old_triager: Triager | None, make_row: RowMaker, entry: DumpedIssue) -> Replayed:
    """Given an older config's triager, only an issue whose verdict differs is listed."""
    verdict = triager.triage(entry.issue)
    record = verdict.record()
    timed_out, before, changed = bool(verdict.timeouts), None, None
    if old_triager:
        old = old_triager.triage(entry.issue).record()
        record["before"] = {key: old[key] for key in _DECISION}
        record["changed"] = [key for key in _DECISION if old[key] != record[key]]
        timed_out, before = timed_out or bool(old["timeouts"]), old["class"]
        changed = classes_in(record) if record["changed"] else None
    return Replayed(
        verdict.class_id,
        verdict.source,
        verdict.shadow,
        bool(verdict.comment),
        timed_out,
        not verdict.class_id and triager.config.attachments and bool(links_in(entry.issue)),
        before,
        changed,
        entry.expected,
        make_row(entry, record) if not old_triager or changed is not None else "",
    )


def classes_in(record: Record) -> frozenset[str]:
    """Those that decide or are in shadow, now or before."""
    sides = (record, record.get("before", record))
    return frozenset(side[key] for side in sides for key in ("class", "shadow") if side[key])


def describe(record: Record) -> str:
    """A verdict in a few words; in a comparison, what it was and what it became."""
    now = _decision(record) or ("timed out" if record["timeouts"] else "")
    if "before" not in record:
        return now
    before = _decision(record["before"])
    if before == now:
        return f"{now or 'none'}: {', '.join(record['changed'])} changed"
    return f"{before or 'none'} -> {now or 'none'}"


def _decision(record: Record) -> str:
    decided = "/".join(filter(None, (record["class"], record["cause"])))
    if decided and not record["comment"]:
        decided += " (no comment)"
    shadow = record["shadow"] and f"{record['shadow']} (shadow)"
    return ", ".join(filter(None, (decided, shadow))) or ("asks for details" if record["comment"] else "")
