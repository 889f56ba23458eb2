"""An issue's error messages, each reduced to a pattern that other reports of the same failure share."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bot.report.issue import Issue
from bot.report.redact import redact
from bot.report.text import SOFT_BREAK, clean

_MOST_LINES = 40
_MOST_SIGNATURES = 5
_FEWEST_WORDS, _MOST_WORDS = 4, 16
_MOST_CHARS = 240
_SENTENCE_WORDS = 7  # A first sentence shorter than this says too little alone.

# Where a message begins: after an exception's name, a compiler's `error:`, a crash or a failed check.
_MARK = re.compile(r"(?:rror|RROR|xception|panic|atal|Check failed|ASSERT|ssertion failed)(?: [A-Z]+\d+)?[:(]")
_KIND = re.compile(r"(?:Check |[Aa]ssertion |fatal )?\w{1,60}\Z")
_WRAPPER = re.compile(r".{0,80}?(?:error|exception)(?: \[\w+\]| [A-Z]+\d+)?: ", re.IGNORECASE)
_CODE_OR_WARNING = re.compile(
    r"\b(?:except|raise|catch|throw|class|def|return|print|assert\w*)[ (][^:]*\Z|\b[WI]\d* \S+|(?i:\bwarn)"
)

# Programs print these after any failure. They say that something failed, never what.
_AFTERMATH = re.compile(
    r"""non-?zero\ exit | exit(?:ed)?[ -](?:with|code|status) | \(exit\ \d | return(?:ed)?\ ?code
      | (?:see|check)\ (?:the\ )?(?:\w+\ ){0,2}(?:above|below|console|logs?|output|stack\ ?trace) | above\ for
      | (?:build|compilation|command|initiali[sz]ation|process|job|step|tests?)\ (?:has\ )?(?:failed|did\ not)
      | fail(?:ed|ure)\ (?:to\ )?(?:build|start|compil) | (?:not\ build|building)\ (?:wheel|extension)
      | subprocess | metadata-generation | traceback | most\ recent\ call | in\ user\ code
      | (?:exception|error)\ (?:encountered|occurred|in|was\ raised) | execution\ error | root\ error
      | terminated | (?:is|are)\ dead | died | cancell?ed | event\ loop | broken\ pipe | taskgroup
      | connection\ (?:\w+\ )?(?:reset|closed|refused|aborted|broken) | connect(?:\ call)?\ failed
      | cannot\ connect
      | max\ retries | (?:remote\ end|peer)\ closed | disconnected
      | payload\ is\ not\ completed
      | segmentation\ fault | aborted | internal\ server\ error | dependency\ resolver
      | call\ to\ \w+\ function\ failed | was\ not\ created | not\ all\ outputs
      | (?:failed|unable)\ to\ load\ (?:the\ )?model$""",
    re.IGNORECASE | re.VERBOSE,
)
# The language's own words for a slip anywhere in any program. Two such reports are seldom one failure.
_GENERIC = re.compile(
    r"""NoneType | index\ out\ of\ range | values\ to\ unpack | division\ by\ zero | recursion\ depth
      | Expecting\ value | object\ is\ not\ (?:callable|iterable|subscriptable)""",
    re.VERBOSE,
)
# Nor do the operating system's words say much without the name of the file.
_SYSTEM_WORDS = re.compile(r"Errno|No such file or directory|file not found|Permission denied|Invalid argument")
# What differs between two reports of one failure, and the pattern that covers every value of it.
_VARYING = re.compile(
    r"""(?P<folder>(?<!\S)\S*[/\\](?=[\w.+-]+\.(?:h|hpp|cuh|so|dll|dylib)\b))
      | (?P<word>(?<!\S)\S*?(?:[/\\~]\S|<(?:link|token|address)>|\b0x[\da-f]|\b[\da-f]{12})\S*)
      | (?P<bytes>\b\d[\d.]*\ ?(?:[KMGT]i?B|bytes)\b)
      | (?P<sizes>(?<=[(\[])-?\d+,[\d,\ ?-]*(?=[)\]]))
      | (?P<number>(?<![\w.])\d+(?:\.\d+)*)""",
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


class Signature(NamedTuple):
    pattern: str
    example: str  # The line, from the error's name on, safe to publish.
    gist: str  # The message, with an ellipsis for each part that varies.
    in_title: bool  # The reporter named this error, so it is what the issue is about.

    @property
    def key(self) -> str:
        return self.pattern.lower()


def signatures(issue: Issue) -> list[Signature]:
    """The issue's distinct errors: the one that its title quotes, then the rest as they occurred."""
    text = clean(f"{issue.body}\n{issue.title}").replace(SOFT_BREAK, "\n")
    title_words = set(_WORD.findall(issue.title.lower()))
    found: dict[str, Signature] = {}
    for line in islice(_error_lines(text), _MOST_LINES):
        if signature := _signature(line, title_words):
            found.setdefault(signature.key, signature)
    return sorted(found.values(), key=lambda signature: not signature.in_title)[:_MOST_SIGNATURES]


def _error_lines(text: str) -> Iterator[str]:
    at = 0
    while mark := _MARK.search(text, at):
        lead = text[max(0, mark.start() - _MOST_CHARS) : mark.start() + 1].rpartition("\n")[2]
        rest = text[mark.start() + 1 : mark.start() + 2 * _MOST_CHARS].partition("\n")[0]
        at = mark.start() + 1 + len(rest)
        kind = _KIND.search(lead[-40:])
        is_call = mark[0].endswith("(") and not mark[0].startswith("ASSERT")
        if kind and not is_call and not _CODE_OR_WARNING.search(lead):
            yield kind[0] + rest


def _signature(line: str, title_words: set[str]) -> Signature | None:
    example = redact(line)[:_MOST_CHARS].rstrip("`* ")
    message = _opening(_unwrapped(example))
    words = _fixed_words(message)
    is_named = len(words) == 2 and "_" in words[1]  # KeyError: 'rope_theta'
    if (len(words) < _FEWEST_WORDS and not is_named) or _AFTERMATH.search(message) or _GENERIC.search(message):
        return None
    said = {word for word in words if not word.endswith(("error", "exception"))}
    in_title = len(said & title_words) >= max(1, min(6, 0.7 * len(said)))
    return Signature(_pattern(message), example, _VARYING.sub("…", message), in_title)


def _unwrapped(message: str) -> str:
    """Without the exceptions that it was thrown as, which vary, as long as enough is left to know it by."""
    while wrapper := _WRAPPER.match(message):
        inner = message[wrapper.end() :]
        if len(_fixed_words(_opening(inner))) < _FEWEST_WORDS:
            break
        message = inner
    return message


def _fixed_words(message: str) -> list[str]:
    return _WORD.findall(_SYSTEM_WORDS.sub(" ", _VARYING.sub(" ", message)).lower())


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
