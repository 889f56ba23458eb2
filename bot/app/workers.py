"""Runs the queue's jobs, with installations taking turns, and decides what becomes of one that fails."""

import logging
import random
import threading
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

import sqlalchemy as sa

from bot.app.database import describe
from bot.app.jobs import HOLD_SECONDS, Hold, Job, Jobs
from bot.github.errors import RateLimited, Refused, Unavailable

_WORKERS = 16
_WORKERS_PER_INSTALLATION = 4
_EXTRA_WORKERS = 4  # For all jobs that are not their installation's only one.
_SLOW_WORKERS = 12  # For all installations whose last job was slow, however many they are.
_SLOW_SECONDS = 2
_POLL_EVERY = 0.2  # Seconds. Retries and other servers' jobs wake nobody.
_FINISH_WITHIN = 20  # Seconds. Hosts commonly kill 30 s after SIGTERM.
_MAX_FAILURES = 100  # About a day of trying.
_MAX_EARLY_404S = 5  # About 15 s. A webhook can outrun the replica that answers us.
_MAX_SECOND_LOOKS = 2
log = logging.getLogger(__name__)

# Given a job and a check to call before each write, it returns the revision of the issue that it settled,
# or None if it could not decide.
Work = Callable[[Job, Callable[[], None]], str | None]


class Workers:
    def __init__(self, jobs: Jobs, work: Work) -> None:
        self._jobs = jobs
        self._work = work
        self._running: set[Hold] = set()
        self._handed_out: SimpleQueue[Hold] = SimpleQueue()
        self._last_turn: dict[int, float] = {}  # By installation.
        self._slow: set[int] = set()  # Installations.
        self._wanted = threading.Event()
        self._stopping = False

    def start(self) -> None:
        """The threads are daemons, so that a job which hangs cannot keep the process from ending."""
        steps = [(self._dispatch, self._idle), (self._renew, partial(time.sleep, HOLD_SECONDS / 5))]
        for step, pause in steps + [(self._run_one, self.wake)] * _WORKERS:
            threading.Thread(target=_forever, args=[step, pause], daemon=True).start()

    def wake(self) -> None:
        self._wanted.set()

    def stop(self) -> None:
        """Take no more jobs, and give the running ones time to end."""
        self._stopping = True
        deadline = time.monotonic() + _FINISH_WITHIN
        while self._running and time.monotonic() < deadline:
            time.sleep(0.05)

    def _idle(self) -> None:
        self._wanted.wait(_POLL_EVERY)
        self._wanted.clear()

    def _dispatch(self) -> None:
        while not self._stopping and (installation := self._next_in_turn()) is not None:
            self._last_turn[installation] = time.monotonic()
            if hold := self._jobs.take(installation):
                self._running.add(hold)
                self._handed_out.put(hold)

    def _next_in_turn(self) -> int | None:
        running = Counter(hold.job.installation for hold in list(self._running))
        if running.total() >= _WORKERS:
            return None
        share = _WORKERS_PER_INSTALLATION if running.total() - len(running) < _EXTRA_WORKERS else 1
        waiting = [number for number in self._jobs.waiting_installations() if running[number] < share]
        if sum(count for number, count in running.items() if number in self._slow) >= _SLOW_WORKERS:
            waiting = [number for number in waiting if number not in self._slow]
        return min(waiting, key=lambda number: self._last_turn.get(number, 0), default=None)

    def _renew(self) -> None:
        if holds := list(self._running):
            self._jobs.renew(holds)

    def _run_one(self) -> None:
        hold = self._handed_out.get()
        began = time.monotonic()
        try:
            self._attempt(hold)
        except sa.exc.DBAPIError as error:
            log.warning('%s retry in %d s reason="the database failed: %s"', hold.job, HOLD_SECONDS, describe(error))
        finally:  # If it was not released, the hold lapses.
            is_slow = time.monotonic() - began > _SLOW_SECONDS
            (self._slow.add if is_slow else self._slow.discard)(hold.job.installation)
            self._running.remove(hold)

    def _attempt(self, hold: Hold) -> None:
        if hold.failures >= _MAX_FAILURES:
            log.error("%s given up after %d tries", hold.job, hold.failures)
            self._jobs.finish(hold, None)
            return
        try:
            revision = self._work(hold.job, partial(self._confirm, hold))
        except Refused as refusal:
            if refusal.status == 404 and hold.failures < _MAX_EARLY_404S:
                self._retry(hold, Unavailable(str(refusal)))
            else:
                log.info('%s dropped reason="%s"', hold.job, refusal)
                self._jobs.finish(hold, None)
        except Unavailable as trouble:
            self._retry(hold, trouble)
        except sa.exc.DBAPIError as error:
            self._retry(hold, Unavailable(f"the database failed: {describe(error)}"))
        except Exception as error:
            log.exception("%s failed", hold.job)
            self._retry(hold, Unavailable(type(error).__name__))
        else:
            if revision is None and hold.failures < _MAX_SECOND_LOOKS:
                # Jobs that ran out of time by crowding each other must not come back together.
                self._jobs.postpone(hold, random.uniform(5, 30), hold.failures + 1)
            else:
                self._jobs.finish(hold, revision)

    def _confirm(self, hold: Hold) -> None:
        """A server that was frozen or cut off must not write what it decided before."""
        if not self._jobs.renew([hold]):
            raise Unavailable("another worker has taken the job over")

    def _retry(self, hold: Hold, trouble: Unavailable) -> None:
        wait = trouble.wait(hold.failures)
        self._jobs.postpone(hold, wait, hold.failures + (not isinstance(trouble, RateLimited)))
        log.warning('%s retry in %.1f s reason="%s"', hold.job, wait, trouble)


def _forever(step: Callable[[], None], pause: Callable[[], None]) -> None:
    """Outlasts any error, and logs one that persists only once."""
    logged = None
    while True:
        try:
            step()
            logged = None
        except Exception as error:
            if (trouble := describe(error) if isinstance(error, sa.exc.DBAPIError) else repr(error)) != logged:
                log.error("The queue cannot be worked: %s", logged := trouble)
        pause()
