"""Read one source by the layouts of rules/common/layouts.yml."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import regex
from ahocorasick_rs import BytesAhoCorasick, Implementation

from bot.data import common
from bot.patterns.cues import expand
from bot.patterns.dialect import rewritten
from bot.patterns.pattern import reader
from bot.report.text import folded

_MAX_TRIES = 500  # Per anchor, so that a flood of one label costs little.
_REACH = 8000
_PLAIN = r"""(?:[\w :/=,'"`#>-]|\\\W)+(?![?*]|\{\d)"""
_ANCHORS = re.compile(rf"(?:\(\?(?:P<\w+>|:))+((?:{_PLAIN}\|)*{_PLAIN})\)|({_PLAIN})")


class LayoutPattern:
    """One pattern of a layout. It starts with plain text, its anchors, and is tried only where they are."""

    def __init__(self, source: str, trust: int, is_typed: bool) -> None:
        start = _ANCHORS.match(source)
        assert start, f"a layout pattern must start with plain text: {source}"
        self.anchors = re.sub(r"\\(.)", r"\1", start[1] or start[2]).encode().split(b"|")
        self.facts = set(re.findall(r"\?P<(\w+)>", source))
        self.trust = trust  # The lower, the more trusted. The patterns of one layout share it.
        self.is_typed = is_typed
        self._source = source

    @cached_property
    def pattern(self) -> regex.Pattern[str]:
        return layouts().compile(self._source)


class Statement(NamedTuple):
    reading: LayoutPattern
    value: str  # Empty means "there is none".
    match: regex.Match[str]


class Layouts:
    def __init__(self) -> None:
        self._data = data = common("layouts")
        tiers = [(patterns, tier == "typed") for tier in ("printed", "typed") for patterns in data[tier].values()]
        tiers.append((data["packages"]["stated"], False))
        self.readings = [
            LayoutPattern(pattern, trust, is_typed)
            for trust, (patterns, is_typed) in enumerate(tiers)
            for pattern in patterns
        ]
        anchors: dict[bytes, int] = {}
        self.by_fact: dict[str, dict[int, list[tuple[int, int]]]] = {}  # By anchor: trust and reading.
        for index, reading in enumerate(self.readings):
            for text in reading.anchors:
                anchor = anchors.setdefault(text, len(anchors))
                for fact in reading.facts:
                    self.by_fact.setdefault(fact, {}).setdefault(anchor, []).append((reading.trust, index))
        self.finder = BytesAhoCorasick(list(anchors), implementation=Implementation.DFA)

    def compile(self, source: str) -> regex.Pattern[str]:
        return reader(source, self._data["parts"])

    @cached_property
    def words(self) -> dict[str, dict[str, regex.Pattern[str]]]:
        tables = self._data["words"].items()
        return {fact: {word: self.compile(pattern) for word, pattern in words.items()} for fact, words in tables}


layouts = cache(Layouts)


@cache
def package_pattern(name: str) -> re.Pattern[str]:
    """Some are tried on every line of every report, which `re` does three times as fast."""
    data = common("layouts")
    return re.compile(rewritten(expand(data["packages"][name], data["parts"])), re.IGNORECASE | re.MULTILINE | re.ASCII)


@lru_cache(maxsize=1024)  # The names come from repositories' configs.
def mention(package: str) -> regex.Pattern[str]:
    """A package's name and then its version, as people type them."""
    name = "[-_]".join(map(regex.escape, package.split("-")))
    return layouts().compile(rf"(?<![\w-]){name}" + common("layouts")["packages"]["mentioned"])


class Statements:
    """What one text states. A pattern runs only when its fact is asked for."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.anchors: dict[int, list[int]] = {}  # Where each is.
        for anchor, start, _ in layouts().finder.find_matches_as_indexes(folded(text), True):
            self.anchors.setdefault(anchor, []).append(start)


def statements_of(fact: str, texts: Sequence[Statements]) -> Iterator[Statement]:
    """The most trusted first, and of those, the earlier text's."""
    table = layouts()
    by_anchor = table.by_fact[fact]
    tries = [
        (trust, place, index, anchor)
        for place, text in enumerate(texts)
        for anchor in by_anchor.keys() & text.anchors.keys()
        for trust, index in by_anchor[anchor]
    ]
    for _, place, index, anchor in sorted(tries):
        reading, text = table.readings[index], texts[place]
        for start in text.anchors[anchor][:_MAX_TRIES]:
            match = reading.pattern.match(text.text, start, start + _REACH)
            if not match or (value := match[fact]) is None:
                continue
            if fact not in table.words:
                yield Statement(reading, value.strip(), match)
            elif word := _first_word(fact, value):
                yield Statement(reading, word, match)


@lru_cache(maxsize=1024)
def _first_word(fact: str, value: str) -> str | None:
    return next((word for word, pattern in layouts().words[fact].items() if pattern.search(value)), None)
