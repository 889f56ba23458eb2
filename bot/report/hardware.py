"""Which kind of accelerator the reporter has, by the table in rules/common/hardware.yml."""

import re
from functools import cache
from typing import Literal, get_args

import regex

from bot.data import common
from bot.patterns.pattern import reader

Accelerator = Literal["nvidia", "amd", "intel", "apple", "ascend", "none"]
ACCELERATORS: tuple[Accelerator, ...] = get_args(Accelerator)

_LINK = re.compile(r"https?://\S+")


def certain_accelerator(text: str) -> Accelerator | None:
    """What a build tag or a back end's own message proves."""
    return _first("certain", text)


def named_accelerator(text: str) -> Accelerator | None:
    return _first("named", _LINK.sub("", text))


def kind_of_gpu(name: str) -> Accelerator | None:
    """Who made the GPU that a tool lists. Only NVIDIA's tools leave the maker out."""
    kind = _first("named", name.lower().replace("amd ", "amd gpu "))
    return kind or (None if re.search("(?i)intel|apple|microsoft", name) else "nvidia")


def _first(tier: str, text: str) -> Accelerator | None:
    return next((kind for kind, pattern in _rows(tier) if pattern.search(text)), None)


@cache
def _rows(tier: str) -> list[tuple[Accelerator, regex.Pattern[str]]]:
    table = common("hardware")
    return [(kind, reader(pattern, table["parts"])) for kind, pattern in table[tier]]
