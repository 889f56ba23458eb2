"""From an entry to its outcome: the work that each process of a replay does."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from bot.advice.triager import Triager
from bot.diagnosis.config import Config
from bot.replay.records import Entry, Expected

Record = dict[str, Any]
RowMaker = Callable[[Entry, Record], str]

# What a reporter or a maintainer would see differently.
_DECISION = ("class", "cause", "shadow", "labels", "canonical", "comment")


class Outcome(NamedTuple):
    """What the summary needs of a verdict, and its row of output. Small, as it crosses processes."""

    class_id: str | None
    source: str | None
    shadow: str | None
    timed_out: bool
    expected: Expected | None
    row: str  # Empty when the issue is not listed.


class Judge:
    """Triages entries. Given an older config, it lists only those whose verdict differs."""

    def __init__(self, row: RowMaker, config: Config, model: Path | None, against: Config | None) -> None:
        self._arguments = (row, config, model, against)
        self._row = row
        self.triager = Triager(config, model)
        self._old_triager = None if against is None else Triager(against, model)

    def __reduce__(self) -> tuple[Any, ...]:
        return Judge, self._arguments  # A triager's automata do not pickle; a new process builds its own.

    def __call__(self, entry: Entry) -> Outcome:
        verdict = self.triager.triage(entry.issue)
        record = verdict.record()
        timed_out, listed = bool(verdict.timeouts), True
        if self._old_triager:
            old = self._old_triager.triage(entry.issue).record()
            record["before"] = {key: old[key] for key in _DECISION}
            record["changed"] = [key for key in _DECISION if old[key] != record[key]]
            timed_out, listed = timed_out or bool(old["timeouts"]), bool(record["changed"])
        row = self._row(entry, record) if listed else ""
        return Outcome(verdict.class_id, verdict.source, verdict.shadow, timed_out, entry.expected, row)
