"""Named fragments, which a pattern inserts as {name}."""

import re
from collections.abc import Mapping
from functools import cache

from bot.data import common

Fragments = Mapping[str, list[str] | str]  # The lines of a fragment are alternatives.
REFERENCE = re.compile(r"(?<!\\)(?<!\\[pPN])\{([a-z_]{3,})\}")


@cache
def cues() -> dict[str, list[str]]:
    """The fragments of rules/common/cues.yml, which any pattern may insert."""
    return dict(common("cues"))


def expand(source: str, fragments: Fragments) -> str:
    def insert(reference: re.Match[str]) -> str:
        if reference[1] not in fragments:
            raise ValueError(f"unknown cue {reference[0]}; the cues are {', '.join(fragments)}")
        lines = fragments[reference[1]]
        return f"(?:{expand(lines if isinstance(lines, str) else '|'.join(lines), fragments)})"

    return REFERENCE.sub(insert, source)
