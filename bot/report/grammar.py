"""The shapes of the lines that programs print, from rules/common/grammar.yml."""

from functools import cache

import regex

from bot.data import common
from bot.patterns.pattern import reader


@cache
def grammar(name: str) -> regex.Pattern[str]:
    return reader(f"{{{name}}}", common("grammar"))
