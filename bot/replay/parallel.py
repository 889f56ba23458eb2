"""Doing the same work on every entry, on several cores, in order and in flat memory."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

from bot.advice.triager import Triager
from bot.errors import TriageError
from bot.replay.records import DumpedIssue
from bot.rulebook.config import Config

T = TypeVar("T")

# The cores are for processes. NumPy's own threads would spin on them between two small sums.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

_MOST_USEFUL_JOBS = 8  # One reader feeds no more than this.
_BATCH_CHARS = 1 << 18
_CHARS_PER_ENTRY = 500  # What an empty issue costs, in characters of a long one.
_BATCHES_AHEAD = 3  # For each worker.
_BATCHES_HELD = 16  # Finished, behind a slow one.

_work: Callable[[DumpedIssue], Any]


class PortableTriager(Triager):
    """Where processes are not forked, each builds its own from the same config and model."""

    def __init__(self, config: Config, model: Path | None) -> None:
        super().__init__(config, model)
        self._built_from = (config, model)

    def __reduce__(self) -> tuple[Any, ...]:
        return PortableTriager, self._built_from


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_USEFUL_JOBS)


def map_entries(work: Callable[[DumpedIssue], T], entries: Iterable[DumpedIssue], jobs: int) -> Iterator[T]:
    """`map(work, entries)`. Where processes are not forked, `work` must pickle."""
    gc.freeze()  # The rules live for ever. Collections would scan them, and copy them into each worker.
    gc.set_threshold(50_000)  # Nor does a batch of issues die young.
    batches = _batches(entries)
    first = list(islice(batches, 2))
    batches = chain(first, batches)
    if jobs == 1 or len(first) < 2:
        return map(work, chain.from_iterable(batches))
    return _map_in_processes(work, batches, jobs)


def _batches(entries: Iterable[DumpedIssue]) -> Iterator[list[DumpedIssue]]:
    batch, size = [], 0
    for entry in entries:
        batch.append(entry)
        size += len(entry.issue.body) + _CHARS_PER_ENTRY
        if size >= _BATCH_CHARS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _map_in_processes(work: Callable[[DumpedIssue], T], batches: Iterable[list[DumpedIssue]], jobs: int) -> Iterator[T]:
    """This process is one of the jobs: it keeps the others fed, and what it does itself need not be sent anywhere."""
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    sys.setswitchinterval(0.001)  # The pool's threads must not wait long for this one.
    pool = ProcessPoolExecutor(jobs - 1, initializer=_start_worker, initargs=(work,))
    pending: deque[Future[list[T]]] = deque()  # `pool.map` would read the whole dump first.
    try:
        for batch in batches:
            if sum(not future.done() for future in pending) < (jobs - 1) * _BATCHES_AHEAD:
                pending.append(pool.submit(_run_batch, batch))
            else:
                pending.append(Future())
                pending[-1].set_result(list(map(work, batch)))
            while pending and (pending[0].done() or len(pending) > jobs * _BATCHES_HELD):
                yield from pending.popleft().result()
        for future in pending:
            yield from future.result()
    except BrokenExecutor as error:
        raise TriageError("A worker process was killed. If memory is short, try --jobs 1.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[DumpedIssue], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run_batch(batch: list[DumpedIssue]) -> list[Any]:
    return [_work(entry) for entry in batch]
