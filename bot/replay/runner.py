"""From an entry to its outcome: the work that each process of a replay does."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.advice.triager import Triager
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
    expected: Expected | None
    row: str  # Empty when the issue is not listed.


def judge(triager: Triager, old_triager: Triager | None, make_row: RowMaker, entry: DumpedIssue) -> Replayed:
    """Given an older config's triager, only an issue whose verdict differs is listed."""
    verdict = triager.triage(entry.issue)
    record = verdict.record()
    timed_out, listed = bool(verdict.timeouts), True
    if old_triager:
        old = old_triager.triage(entry.issue).record()
        record["before"] = {key: old[key] for key in _DECISION}
        record["changed"] = [key for key in _DECISION if old[key] != record[key]]
        timed_out, listed = timed_out or bool(old["timeouts"]), bool(record["changed"])
    row = make_row(entry, record) if listed else ""
    return Replayed(
        verdict.class_id,
        verdict.source,
        verdict.shadow,
        bool(verdict.comment),
        timed_out,
        entry.expected,
        row,
    )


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
    shadow = record["shadow"] and f"{record['shadow']} (shadow)"
    return ", ".join(filter(None, (decided, shadow))) or ("asks for details" if record["comment"] else "")
