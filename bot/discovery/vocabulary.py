"""The shapes of messages and replies, from rules/common/discovery.yml."""

from functools import cache

import regex

from bot.data import common
from bot.patterns.pattern import reader


@cache
def wording(name: str) -> regex.Pattern[str]:
    return reader(f"{{{name}}}", common("discovery"))
