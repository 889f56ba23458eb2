"""A report's failures, each reduced to a pattern that other reports of the same failure share."""

import re
from itertools import islice
from typing import NamedTuple

from bot.discovery.templates import Template
from bot.discovery.vocabulary import wording
from bot.report.failures.failure import Failure
from bot.report.grammar import grammar
from bot.report.redact import redact
from bot.report.report import Report

_MOST_FAILURES = 40
_MOST_SIGNATURES = 5
_MOST_WORDS = 16
_MOST_CHARS = 240
_MOST_WRAPPER_CHARS = 100
_SENTENCE_WORDS = 7  # A first sentence shorter than this says too little alone.

_REPR = re.compile(r"""(\w+(?:Error|Exception))\((['"])(.*?)(?:\2\)|$)""")  # RuntimeError("the message")
_BARE_NAME = re.compile(r"""(['"])\S+\1""")  # A KeyError's whole message, which any log may print.


class Signature(NamedTuple):
    template: Template
    example: str  # The line, from the error's name on, safe to publish.
    in_title: bool  # The reporter named this error, so it is what the issue is about.
    is_generic: bool
    is_slip: bool  # A mistake in the code, which a release mends, and not a check that the code makes.

    def forms(self) -> list[Template]:
        """A slip is known by the very name that it quotes, and a generic message is wide enough."""
        return [self.template] if self.is_slip or self.is_generic else [self.template, *self.template.wider()]


def signatures(report: Report) -> list[Signature]:
    """Of the failures that may have stopped the reporter: the one that the title quotes, then the rest in order."""
    failures = [failure for failure in report.failures if failure.says_what_failed and not _only_announces(failure)]
    found: dict[str, Signature] = {}
    for failure in sorted(failures, key=lambda failure: -failure.standing)[:_MOST_FAILURES]:  # A title is cut short.
        if signature := _signature(failure, report):
            found.setdefault(signature.template.key, signature)
    return sorted(found.values(), key=lambda signature: not signature.in_title)[:_MOST_SIGNATURES]


def _only_announces(failure: Failure) -> bool:
    """A message that ends in a colon, or a log's line above a traceback, leaves the cause to what follows."""
    below = (failure.source.text[slice(*line)] for line in islice(failure.source.lines_below(failure.span[0]), 2))
    is_above_traceback = not failure.exception and any(map(grammar("traceback_start").search, below))
    return is_above_traceback or failure.headline.rstrip().endswith(":")


def _signature(failure: Failure, report: Report) -> Signature | None:
    example = redact(failure.headline[: 2 * _MOST_CHARS])[:_MOST_CHARS].rstrip("`* ")
    message = _opening(_unwrapped(_REPR.sub(r"\1: \3", example)))
    template = Template.of(message)
    words = template.words
    is_named = len(words) == 2 and "_" in words[1]  # KeyError: 'rope_theta'
    if not (template.is_telling or is_named) or wording("says_nothing").search(message):
        return None
    is_generic = bool(wording("generic").search(example))
    is_slip = failure.kind == "compiler" or bool(wording("slip").search(example))
    return Signature(template, example, report.title_names(failure), is_generic, is_slip)


def _unwrapped(message: str) -> str:
    """Without the exceptions that it was thrown as, which vary, as long as enough is left to know it by."""
    while (head := grammar("head").search(message[:_MOST_WRAPPER_CHARS])) and ": " in message[head.start() :]:
        inner = message[head.start() :].partition(": ")[2]
        stands_alone = Template.of(_opening(inner)).is_telling and not _BARE_NAME.fullmatch(inner)
        if len(message) - len(inner) > head.end() + 2 or not stands_alone:
            break
        message = inner
    return message


def _opening(example: str) -> str:
    """The first sentence or so. What follows is advice, which changes between releases."""
    words = example.partition(". Did you mean")[0].split(" ")[:_MOST_WORDS]
    ends = (count for count, word in enumerate(words, 1) if count >= _SENTENCE_WORDS and word[-1] in ".!?")
    return " ".join(words[: next(ends, None)]).rstrip('.,;:!?`" ')
