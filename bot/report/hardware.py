"""Which kind of accelerator the reporter has, by the table in rules/common/hardware.yml."""

import re
from functools import cache
from itertools import islice
from typing import Literal, get_args

import regex

from bot.data import common
from bot.patterns.pattern import reader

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
    return kind or (None if re.search("(?i)intel|apple|microsoft", name) else "nvidia")


def named_gfx(text: str) -> set[str]:
    """The targets of the AMD GPUs that a text names."""
    return {target for target, pattern in _targets().items() if _is_named(pattern, text)}


def _first(tier: str, text: str) -> Accelerator | None:
    return next((kind for kind, pattern in _rows(tier) if _is_named(pattern, text)), None)


def _is_named(pattern: regex.Pattern[str], text: str) -> bool:
    """Whether a text names a thing as the reporter's own."""
    starts = (name.start() for name in islice(pattern.finditer(text), _MAX_MENTIONS))
    return any(not _elsewhere().search(text[max(0, start - _LEAD_CHARS) : start].split("\n")[-1]) for start in starts)


@cache
def _elsewhere() -> regex.Pattern[str]:
    table = common("hardware")
    return reader("|".join(table["elsewhere"]), table["parts"])


@cache
def _rows(tier: str) -> list[tuple[Accelerator, regex.Pattern[str]]]:
    table = common("hardware")
    return [(kind, reader(pattern, table["parts"])) for kind, pattern in table[tier]]


@cache
def _targets() -> dict[str, regex.Pattern[str]]:
    return {target: reader(rf"\b(?:{names})\b", {}) for target, names in common("hardware")["gfx"].items()}
