"""A report's failures, each reduced to a pattern that other reports of the same failure share."""

import re
from itertools import islice
from typing import NamedTuple

from bot.discovery.vocabulary import wording
from bot.report.failures.failure import Failure
from bot.report.grammar import grammar
from bot.report.redact import redact
from bot.report.report import Report

_MOST_FAILURES = 40
_MOST_SIGNATURES = 5
_FEWEST_WORDS, _MOST_WORDS = 4, 16
_MOST_CHARS = 240
_MOST_WRAPPER_CHARS = 100
_SENTENCE_WORDS = 7  # A first sentence shorter than this says too little alone.

# What differs between two reports of one failure, and the pattern that covers every value of it.
_VARYING = re.compile(
    r"""(?P<folder>(?<!\S)\S*[/\\](?=[\w.+-]+\.(?:h|hpp|cuh|so|dll|dylib)\b))
      | (?P<word>(?<!\S)\S*?(?:[/\\~…]\S|<(?:link|token|address)>|\b0x[\da-f]|\b[\da-f]{12})\S*)
      | (?P<bytes>\b\d[\d.]*\ ?(?:[KMGT]i?B|bytes)\b)
      | (?P<sizes>(?<=[(\[])-?\d+,[\d,\ ?-]*(?=[)\]]))
      | (?P<number>(?<![\w.])\d+(?:\.\d+)*|(?<=[a-z]\.)\d+(?=\.[a-z]))""",
    re.VERBOSE,
)
_WILDCARDS = {
    "folder": r"\S*",
    "word": r"\S+",
    "bytes": r"[\d.]+\s?\w+",
    "sizes": r"[-\d,?\s]+",
    "number": r"[\d.]+",
}
_SPECIAL = re.compile(r"[\\.^$*+?{}\[\]|()]")
_WORD = re.compile(r"[^\W\d]\w+")
_BARE_NAME = re.compile(r"""(['"])\S+\1""")  # A KeyError's whole message, which any log may print.


class Signature(NamedTuple):
    pattern: str
    example: str  # The line, from the error's name on, safe to publish.
    gist: str  # The message, with an ellipsis for each part that varies.
    in_title: bool  # The reporter named this error, so it is what the issue is about.
    is_generic: bool

    @property
    def key(self) -> str:
        return self.pattern.lower()


def signatures(report: Report) -> list[Signature]:
    """Of the failures that may have stopped the reporter: the one that the title quotes, then the rest in order."""
    failures = [failure for failure in report.failures if failure.says_what_failed and not _only_announces(failure)]
    found: dict[str, Signature] = {}
    for failure in sorted(failures, key=lambda failure: -failure.standing)[:_MOST_FAILURES]:  # A title is cut short.
        if signature := _signature(failure, report):
            found.setdefault(signature.key, signature)
    return sorted(found.values(), key=lambda signature: not signature.in_title)[:_MOST_SIGNATURES]


def _only_announces(failure: Failure) -> bool:
    """A message that ends in a colon, or a log's line above a traceback, leaves the cause to what follows."""
    below = (failure.source.text[slice(*line)] for line in islice(failure.source.lines_below(failure.span[0]), 2))
    is_above_traceback = not failure.exception and any(map(grammar("traceback_start").search, below))
    return is_above_traceback or failure.headline.rstrip().endswith(":")


def _signature(failure: Failure, report: Report) -> Signature | None:
    example = redact(failure.headline[: 2 * _MOST_CHARS])[:_MOST_CHARS].rstrip("`* ")
    message = _opening(_unwrapped(example))
    words = _fixed_words(message)
    is_named = len(words) == 2 and "_" in words[1]  # KeyError: 'rope_theta'
    if not (_is_telling(words) or is_named) or wording("says_nothing").search(message):
        return None
    is_generic = bool(wording("generic").search(example))
    return Signature(_pattern(message), example, _VARYING.sub("…", message), report.title_names(failure), is_generic)


def _unwrapped(message: str) -> str:
    """Without the exceptions that it was thrown as, which vary, as long as enough is left to know it by."""
    while (head := grammar("head").search(message[:_MOST_WRAPPER_CHARS])) and ": " in message[head.start() :]:
        inner = message[head.start() :].partition(": ")[2]
        stands_alone = _is_telling(_fixed_words(_opening(inner))) and not _BARE_NAME.fullmatch(inner)
        if len(message) - len(inner) > head.end() + 2 or not stands_alone:
            break
        message = inner
    return message


def _is_telling(words: list[str]) -> bool:
    """Not `… is not divisible by …`, which many messages hold."""
    return len(words) >= _FEWEST_WORDS and sum(len(word) > 3 for word in words) > 1


def _fixed_words(message: str) -> list[str]:
    return _WORD.findall(wording("system_words").sub(" ", _VARYING.sub(" ", message)).lower())


def _opening(example: str) -> str:
    """The first sentence or so. What follows is advice, which changes between releases."""
    words = example.split(" ")[:_MOST_WORDS]
    ends = (count for count, word in enumerate(words, 1) if count >= _SENTENCE_WORDS and word[-1] in ".!?")
    return " ".join(words[: next(ends, None)]).rstrip('.,;:!?`" ')


def _pattern(message: str) -> str:
    parts, at = [], 0
    for varying in _VARYING.finditer(message):
        parts += [_escape(message[at : varying.start()]), _WILDCARDS[str(varying.lastgroup)]]
        at = varying.end()
    parts.append(_escape(message[at:]))
    while len(parts) > 1 and not _WORD.search(parts[-1]):  # A trailing wildcard narrows nothing.
        del parts[-2:]
    if len(parts) > 1 and not parts[0]:  # Nor does a leading one.
        del parts[:2]
    return "".join(parts).strip()


def _escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)  # Unlike re.escape, it leaves spaces readable.
