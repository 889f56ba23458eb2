"""Which kind of accelerator the reporter has, by the table in rules/common/hardware.yml."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any, Literal, get_args

import regex

from bot.data import common
from bot.patterns.pattern import plain_reader, reader, sought
from bot.patterns.table import PatternTable

Accelerator = Literal["nvidia", "amd", "intel", "apple", "ascend", "none"]
ACCELERATORS: tuple[Accelerator, ...] = get_args(Accelerator)

_MAX_MENTIONS, _LEAD_CHARS = 50, 60
_LINK = re.compile(r"https?://\S+")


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
    return set(_named_as_own("gfx", text))


def _first(tier: str, text: str) -> Accelerator | None:
    return next(_named_as_own(tier, text), None)


def _named_as_own(table: str, text: str) -> Iterator[Any]:
    for thing, mentions in _table(table).matches(text):
        starts = (mention.start() for mention in islice(mentions, _MAX_MENTIONS))
        leads = (text[max(0, start - _LEAD_CHARS) : start].rpartition("\n")[2] for start in starts)
        if not all(map(_elsewhere().search, leads)):
            yield thing


@cache
def _elsewhere() -> regex.Pattern[str]:
    return reader("|".join(common("hardware")["elsewhere"]), common("hardware")["parts"])


@cache
def _table(name: str) -> PatternTable[str]:
    rows = common("hardware")[name]
    if name == "gfx":
        rows = [(target, rf"\b(?:{names})\b") for target, names in rows.items()]
    return PatternTable((thing, sought(names, common("hardware")["parts"])) for thing, names in rows)
