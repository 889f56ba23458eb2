"""Read facts about the reporter's machine, by the layouts in rules/common/layouts.yml."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import product
from typing import Any

import yaml
from ahocorasick_rs import BytesAhoCorasick, Implementation

from bot.paths import RULES

_MAX_TRIES = 500  # Per anchor, so that a flood of one label costs little.
_PLAIN = r"""(?:[\w :/=,'"`#>-]|\\\W)+(?![?*{])"""
_ANCHORS = re.compile(rf"(?:\(\?(?:P<\w+>|:))+((?:{_PLAIN}\|)*{_PLAIN})\)|({_PLAIN})")


class _Reading:
    """One pattern of a layout. It starts with plain text, its anchors, and is tried only where they are."""

    def __init__(self, source: str, layout: str) -> None:
        start = _ANCHORS.match(source)
        assert start, f"a layout pattern must start with plain text: {source}"
        self.anchors = re.sub(r"\\(.)", r"\1", start[1] or start[2]).encode().split(b"|")
        self.source = source
        self.layout = layout

    @cached_property
    def pattern(self) -> re.Pattern[bytes]:
        return re.compile(self.source.encode())


class _Layouts:
    def __init__(self) -> None:
        data = yaml.load((RULES / "common" / "layouts.yml").read_bytes(), yaml.CBaseLoader)
        self.words = {
            fact: [(value, re.compile(pattern, re.IGNORECASE)) for value, pattern in values.items()]
            for fact, values in data["words"].items()
        }
        anchors: dict[bytes, int] = {}
        self.readings: list[_Reading] = []  # In order of trust.
        self.by_fact: dict[str, dict[int, list[tuple[int, int]]]] = {}  # By anchor: (reading, anchor) pairs.
        for layout, patterns in data["layouts"].items():
            for pattern in patterns:
                reading = _Reading(re.sub("<([A-Z_]+)>", lambda name: data["parts"][name[1]], pattern), layout)
                for fact, text in product(re.findall(r"\?P<(\w+)>", reading.source), reading.anchors):
                    anchor = anchors.setdefault(text, len(anchors))
                    self.by_fact.setdefault(fact, {}).setdefault(anchor, []).append((len(self.readings), anchor))
                self.readings.append(reading)
        self.finder = BytesAhoCorasick(list(anchors), implementation=Implementation.DFA)


_layouts = cache(_Layouts)


class Facts:
    """What a report states. A fact that it does not state is None, never a guess."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._folded = text.encode("ascii", "replace").lower()  # A byte a character, so offsets carry over.
        self._anchors: dict[int, list[int]] = {}
        for anchor, start, _ in _layouts().finder.find_matches_as_indexes(self._folded, overlapping=True):
            self._anchors.setdefault(anchor, []).append(start)

    def get(self, fact: str) -> str | None:
        return next(self._values(fact), None)

    def all(self, fact: str) -> list[str]:
        return list(dict.fromkeys(self._values(fact)))

    @cached_property
    def torch(self) -> str | None:
        return self.get("torch")

    @property
    def torch_cuda(self) -> str | None:
        """The CUDA that torch was built with: not the local toolkit, nor what the driver could run."""
        tag = re.search(r"\+cu(\d+)(\d)$", self.torch or "")
        return self.get("torch_cuda") or (tag and f"{tag[1]}.{tag[2]}")

    @property
    def python(self) -> str | None:
        version = self.get("python")
        return version and (version if "." in version else f"{version[0]}.{version[1:]}")  # Python311

    def record(self) -> dict[str, Any]:
        return {
            "torch": self.torch,
            "torch_cuda": self.torch_cuda,
            "toolkit": self.get("toolkit"),
            "python": self.python,
            "os": self.get("os"),
            "gpus": self.all("gpu"),
            "driver": self.get("driver"),
        }

    def _values(self, fact: str) -> Iterator[str]:
        """Every value in the most trusted layout that has the fact. An empty one means "there is none"."""
        layouts = _layouts()
        by_anchor = layouts.by_fact[fact]
        settled_by = None
        for index, anchor in sorted([pair for found in by_anchor.keys() & self._anchors for pair in by_anchor[found]]):
            reading = layouts.readings[index]
            if settled_by not in (None, reading.layout):
                return
            for value in self._read(fact, reading, self._anchors[anchor]):
                settled_by = reading.layout
                if value:
                    yield value

    def _read(self, fact: str, reading: _Reading, starts: list[int]) -> Iterator[str]:
        words = _layouts().words.get(fact)
        for start in starts[:_MAX_TRIES]:
            match = reading.pattern.match(self._folded, start, start + 2000)
            if match and match[fact] is not None:
                value = self._text[slice(*match.span(fact))].strip()
                if words:
                    yield from [name for name, pattern in words if pattern.search(value)][:1]
                else:
                    yield value
