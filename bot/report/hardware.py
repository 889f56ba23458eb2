"""Which kind of accelerator the reporter has, by the table in rules/common/hardware.yml."""

import re
from functools import cache, cached_property
from itertools import islice
from typing import Literal, get_args

import regex

from bot.data import common
from bot.patterns.cues import expand
from bot.patterns.pattern import Pattern, plain_reader, reader
from bot.patterns.syntax import squash

Accelerator = Literal["nvidia", "amd", "intel", "apple", "ascend", "none"]
ACCELERATORS: tuple[Accelerator, ...] = get_args(Accelerator)

_MAX_MENTIONS, _LEAD_CHARS = 50, 60
_LINK = re.compile(r"https?://\S+")


class Spellings:
    """The ways to name one thing."""

    def __init__(self, source: str) -> None:
        self._literals = Pattern(expand(source, common("hardware")["parts"]))
        self._source = source

    def name_own(self, text: str, squashed: bytes) -> bool:
        """Whether a text names the thing as the reporter's own."""
        if not self._literals.may_match(squashed):
            return False
        starts = (name.start() for name in islice(self._pattern.finditer(text), _MAX_MENTIONS))
        leads = (text[max(0, start - _LEAD_CHARS) : start].rpartition("\n")[2] for start in starts)
        return not all(map(_elsewhere().search, leads))

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        return reader(self._source, common("hardware")["parts"])


def certain_accelerator(text: str) -> Accelerator | None:
    """What a build tag or a back end's own message proves."""
    return _first("certain", text)


def named_accelerator(text: str) -> Accelerator | None:
    return _first("named", _LINK.sub("", text))


def kind_of_gpu(name: str) -> Accelerator | None:
    """Who made the GPU that a tool lists. Only NVIDIA's tools leave the maker out."""
    kind = _first("named", name.lower().replace("amd ", "amd gpu "))
    return kind or (None if plain_reader(common("hardware")["other_maker"]).search(name) else "nvidia")


def named_gfx(text: str) -> set[str]:
    """The targets of the AMD GPUs that a text names."""
    squashed = squash(text)
    return {target for target, names in _targets().items() if names.name_own(text, squashed)}


def _first(tier: str, text: str) -> Accelerator | None:
    squashed = squash(text)
    return next((kind for kind, names in _rows(tier) if names.name_own(text, squashed)), None)


@cache
def _elsewhere() -> regex.Pattern[str]:
    return reader("|".join(common("hardware")["elsewhere"]), common("hardware")["parts"])


@cache
def _rows(tier: str) -> list[tuple[Accelerator, Spellings]]:
    return [(kind, Spellings(source)) for kind, source in common("hardware")[tier]]


@cache
def _targets() -> dict[str, Spellings]:
    return {target: Spellings(rf"\b(?:{source})\b") for target, source in common("hardware")["gfx"].items()}
