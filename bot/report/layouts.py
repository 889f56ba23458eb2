"""Read one source by the layouts of rules/common/layouts.yml."""

import re
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import regex
from ahocorasick_rs import BytesAhoCorasick, Implementation

from bot.data import common
from bot.patterns.pattern import reader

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
        self.by_fact: dict[str, dict[int, list[tuple[int, int]]]] = {}  # By anchor: (reading, anchor) pairs.
        for index, reading in enumerate(self.readings):
            for text in reading.anchors:
                anchor = anchors.setdefault(text, len(anchors))
                for fact in reading.facts:
                    self.by_fact.setdefault(fact, {}).setdefault(anchor, []).append((index, anchor))
        self.finder = BytesAhoCorasick(list(anchors), implementation=Implementation.DFA)

    def compile(self, source: str) -> regex.Pattern[str]:
        return reader(source, self._data["parts"])

    @cached_property
    def words(self) -> dict[str, dict[str, regex.Pattern[str]]]:
        tables = self._data["words"].items()
        return {fact: {word: self.compile(pattern) for word, pattern in words.items()} for fact, words in tables}

    @cached_property
    def listed_package(self) -> regex.Pattern[str]:
        return self.compile(self._data["packages"]["listed"])

    @cached_property
    def not_a_package(self) -> regex.Pattern[str]:
        return self.compile(self._data["packages"]["not_packages"])


layouts = cache(Layouts)


@lru_cache(maxsize=1024)  # The names come from repositories' configs.
def mention(package: str) -> regex.Pattern[str]:
    """A package's name and then its version, as people type them."""
    name = "[-_]".join(map(regex.escape, package.split("-")))
    return layouts().compile(rf"(?<![\w-]){name}" + common("layouts")["packages"]["mentioned"])


class Statements:
    """What one text states. A pattern runs only when its fact is asked for."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._anchors: dict[int, list[int]] = {}
        folded = text.encode("ascii", "replace").lower()  # A byte a character, so offsets carry over.
        for anchor, start, _ in layouts().finder.find_matches_as_indexes(folded, overlapping=True):
            self._anchors.setdefault(anchor, []).append(start)

    def __bool__(self) -> bool:
        return bool(self._anchors)

    @cached_property
    def package_lines(self) -> list[regex.Match[str]]:
        """The lines that look like a package and its version."""
        return list(layouts().listed_package.finditer(self.text))

    def of(self, fact: str) -> Iterator[Statement]:
        """The most trusted first."""
        words = layouts().words.get(fact)
        for reading, match in self.matches(fact):
            if (value := match[fact]) is None:
                continue
            if not words:
                yield Statement(reading, value.strip())
            elif word := next((word for word, pattern in words.items() if pattern.search(value)), None):
                yield Statement(reading, word)

    def matches(self, fact: str) -> Iterator[tuple[LayoutPattern, regex.Match[str]]]:
        by_anchor = layouts().by_fact[fact]
        for index, anchor in sorted([pair for found in by_anchor.keys() & self._anchors for pair in by_anchor[found]]):
            reading = layouts().readings[index]
            for start in self._anchors[anchor][:_MAX_TRIES]:
                if match := reading.pattern.match(self.text, start, start + _REACH):
                    yield reading, match
