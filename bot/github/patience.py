"""Waits out GitHub's trouble, for callers that can afford to sleep."""

from collections.abc import Callable
from typing import cast

from tenacity import RetryCallState, Retrying, retry_if_exception_type

from bot.github.errors import RateLimited, Unavailable

_MAX_ATTEMPTS = 7  # In a row: about half a minute.


def patiently(stop: Callable[[RetryCallState], bool], report: Callable[[str], None]) -> Retrying:
    """Repeats a call while it raises Unavailable, at the intervals that the error asks for, until `stop`."""
    return Retrying(
        retry=retry_if_exception_type(Unavailable),
        wait=lambda state: _trouble(state).wait(state.attempt_number - 1),
        stop=stop,
        before_sleep=lambda state: report(f"{_trouble(state)}; trying again in {state.upcoming_sleep:.1f} s"),
        reraise=True,
    )


def is_outage(state: RetryCallState) -> bool:
    """A `stop` that sits through any rate limit."""
    return state.attempt_number >= _MAX_ATTEMPTS and not isinstance(_trouble(state), RateLimited)


def _trouble(state: RetryCallState) -> Unavailable:
    return cast(Unavailable, state.outcome and state.outcome.exception())
