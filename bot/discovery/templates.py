"""A message without what differs between two reports of it, and the wider forms that it shares with its kin."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement
from typing import NamedTuple

from bot.discovery.vocabulary import wording

_FEWEST_WORDS = 4

_VARYING = re.compile(
    r"""(?P<folder>(?<!\S)\S*[/\\](?=[\w.+-]+\.(?:h|hpp|cuh|so|dll|dylib)\b))
      | (?P<word>(?<!\S)\S*?(?:[/\\~…]\S|<(?:link|token|address)>|\b0x[\da-f]|\b[\da-f]{12})\S*)
      | (?P<bytes>\b\d[\d.]*\ ?(?:[KMGT]i?B|bytes)\b)
      | (?P<sizes>(?<=[(\[])-?\d+,[\d,\ ?-]*(?=[)\]]))
      | (?P<number>(?<![\w.])\d+(?:\.\d+)*|(?<=[a-z]\.)\d+(?=\.[a-z]))""",
    re.VERBOSE,
)
# Each varying part becomes a gap: a code point that Unicode keeps out of text, and that says how to match the part.
_GAPS = {"folder": "\ufdd0", "word": "\ufdd1", "bytes": "\ufdd2", "sizes": "\ufdd3", "number": "\ufdd4"}
_WILDCARDS = {"folder": r"\S*", "word": r"\S+", "bytes": r"[\d.]+\s?\w+", "sizes": r"[-\d,?\s]+", "number": r"[\d.]+"}
_AS_PATTERN = str.maketrans(
    {_GAPS[kind]: wildcard for kind, wildcard in _WILDCARDS.items()}
    | {special: "\\" + special for special in "\\.^$*+?{}[]|()"}  # Unlike re.escape, this leaves spaces readable.
)
_GAP = re.compile("[\ufdd0-\ufdd4]")
_WORD = re.compile(r"[^\W\d]\w+")
_LOOSE_ENDS = re.compile(r"^\W*[\ufdd0-\ufdd4]\W*|\W*[\ufdd0-\ufdd4](?:\W|(?<=\W)\w(?!\w))*$")
# What a program puts into its message: 'name', ['name'], (name) or ClassName.
_VALUE = re.compile(
    r"""\[?['"`][^\s'"`]+(?:['"`]\]?[.,:]?)?|\([\w.-]+\)[.,:]?|[A-Z][a-z\d_]+(?:[A-Z][a-z\d_]*)+[.,]?"""
)
_PUNCTUATION = """.,;:!?`"* """


class Template(NamedTuple):
    text: str  # With gaps.

    @classmethod
    def of(cls, message: str) -> "Template":
        return cls(_VARYING.sub(lambda part: _GAPS[str(part.lastgroup)], _GAP.sub("……", message)))

    @property
    def key(self) -> str:
        return _LOOSE_ENDS.sub("", self.text).lower()

    @property
    def pattern(self) -> str:
        """A gap at either end would narrow nothing."""
        return _LOOSE_ENDS.sub("", self.text).translate(_AS_PATTERN)

    @property
    def gist(self) -> str:
        return _GAP.sub("…", self.text)

    @property
    def words(self) -> list[str]:
        return _WORD.findall(wording("system_words").sub(" ", self.text).lower())

    @property
    def is_telling(self) -> bool:
        return _are_telling(self.words)

    def without_values(self) -> "Template":
        return Template(" ".join(_GAPS["word"] if _VALUE.fullmatch(piece) else piece for piece in self.text.split(" ")))

    def wider(self) -> Iterator["Template"]:
        """Without the values that it names, and every stretch of that which keeps most of its words."""
        pieces = self.without_values().text.split(" ")
        words = [_WORD.findall(piece) for piece in pieces]
        every_word = [word for some in words for word in some]
        before = [0, *accumulate(map(len, words))]
        for first, last in combinations_with_replacement([at for at, some in enumerate(words) if some], 2):
            kept = every_word[before[first] : before[last + 1]]
            if 2 * len(kept) > len(every_word) and _are_telling(kept):
                yield Template(" ".join(pieces[first : last + 1]).strip(_PUNCTUATION))


@lru_cache(maxsize=4096)
def wrapped_by(template: Template, line: str) -> tuple[str, ...]:
    """The first words of a further message that the line gives after this one and a colon, if it does."""
    found = re.search(template.pattern, line, re.IGNORECASE)
    further = Template.of(line[found.end() :].partition(": ")[2] if found else "").without_values()
    return tuple(further.words[:_FEWEST_WORDS]) if further.is_telling else ()


def _are_telling(words: list[str]) -> bool:
    """Not `… is not divisible by …`, which many messages hold."""
    return len(words) >= _FEWEST_WORDS and sum(len(word) > 3 for word in words) > 1
