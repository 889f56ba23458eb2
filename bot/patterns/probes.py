"""Try a pattern on text that is made to stall it."""

import re
from collections.abc import Iterator

from bot.patterns.pattern import Pattern

_PROBE_CHARS = 4000  # Short enough that a merely quadratic pattern, such as a.*b, passes with room to spare.
_PROBE_SECONDS = 0.5


def runaway(pattern: Pattern) -> Iterator[str]:
    """A complaint, if the pattern is too slow."""
    try:
        for probe in _probes(pattern):
            pattern.compiled.search(probe, timeout=_PROBE_SECONDS)
    except TimeoutError:
        yield f"runaway regex: '{pattern.source}' is too slow on a long line; avoid a repeat inside a repeat"


def _probes(pattern: Pattern) -> Iterator[str]:
    """Long runs of what the pattern repeats, after each of its leading words, with no way to finish."""
    if not re.search(r"(?<!\\)[*+]|,\}", pattern.source):
        return
    words = re.findall(r"(?<![\\\w])\w+", pattern.source)
    ending = "\0\n" + " ".join(words)  # The engine gives up at once on a text that lacks a literal.
    for lead in dict.fromkeys(["", re.split(r"[\\(\[.*+?{|^]", pattern.source)[0]]):
        for unit in dict.fromkeys(["a", "1", "a ", *words[:3]]):
            yield lead + unit * (_PROBE_CHARS // len(unit)) + ending
