"""Keeps one installation within GitHub's rate limits. It raises rather than sleeps, so others go on."""

import threading
import time
from collections import deque
from collections.abc import Mapping

from bot.github.errors import RateLimited

WRITE_LIMITS = {60: 80, 3600: 500}  # Seconds: the content-creating requests that GitHub allows in them.
_UNSTATED_WAIT = 60.0


class Pace:
    def __init__(self, write_limits: Mapping[int, int] = WRITE_LIMITS) -> None:
        self._write_limits = write_limits
        self._writes: deque[float] = deque(maxlen=max(write_limits.values(), default=0))
        self._paused_until = 0.0
        self._unstated_wait = _UNSTATED_WAIT
        self._lock = threading.Lock()

    def admit(self, *, write: bool) -> None:
        """Count a request that is about to be sent, or raise RateLimited."""
        with self._lock:
            now = time.monotonic()
            for period, limit in self._write_limits.items():
                if write and len(self._writes) >= limit and self._writes[-limit] > now - period:
                    # Rest until there is room for many, or every waiting job would read for one slot.
                    self._paused_until = max(self._paused_until, self._writes[-limit // 2] + period)
            if now < self._paused_until:
                raise RateLimited(self._paused_until - now)
            if write:
                self._writes.append(now)

    def observe(self, status: int, headers: Mapping[str, str], text: str) -> None:
        """Pause and raise RateLimited if this reply is a rate limit."""
        exhausted = headers.get("x-ratelimit-remaining") == "0"
        limited = exhausted or "retry-after" in headers or status == 429
        too_quick = status == 422 and "submitted too quickly" in text
        if not too_quick and (status not in (403, 429) or not (limited or "rate limit" in text.lower())):
            return
        with self._lock:
            now = time.monotonic()
            if headers.get("retry-after", "").isdigit():
                seconds = float(headers["retry-after"])
            elif exhausted and "x-ratelimit-reset" in headers:
                seconds = float(headers["x-ratelimit-reset"]) - time.time()
            else:  # GitHub asks for a minute, and for longer each time that it was not enough.
                again = self._paused_until and 0 <= now - self._paused_until < _UNSTATED_WAIT
                seconds = self._unstated_wait = min(self._unstated_wait * 2, 3600) if again else _UNSTATED_WAIT
            self._paused_until = max(self._paused_until, now + max(seconds, 1))
            raise RateLimited(self._paused_until - now)
