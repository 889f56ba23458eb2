"""Facts about what the reporter has tried already, by the patterns of rules/common/attempts.yml."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from bot.compat.versions import is_within
from bot.data import common
from bot.facts.demands import demand
from bot.facts.imports import missing_distribution, missing_package
from bot.facts.situation import Fact, Situation
from bot.patterns.pattern import Match, Pattern
from bot.report.libraries import normalised


def needed(s: Situation) -> list[str]:
    return [found["package"] for found in _said(s, "needed")]


def demand_is_met(s: Situation) -> bool:
    """Having installed some release says nothing: the message is that it is the wrong one."""
    if not (wanted := demand(s)):
        return False
    newest_will_do = all(bound.operator.startswith(">") for bound in wanted.specifier)
    claims = (said.groupdict() for said in _said(s, "installed"))
    return any(
        is_within(claim["release"], wanted.specifier) if claim["release"] else claim.get("newest") and newest_will_do
        for claim in claims
        if normalised(claim["package"]) == normalised(wanted.name)
    ) or (newest_will_do and any(_said(s, "obeyed")))


def said_installed(s: Situation) -> list[str]:
    return [normalised(found["package"]) for found in _said(s, "installed")]


def missing_is_installed(s: Situation) -> bool:
    names = {normalised(missing_package(s)), missing_distribution(s)}
    return bool(names.intersection([*said_installed(s), *s.facts.packages]))


def _said(s: Situation, kind: str) -> Iterator[Match]:
    return chain.from_iterable(map(s.case.every_match, _patterns(kind)))


@cache
def _patterns(kind: str) -> list[Pattern]:
    return [Pattern(text) for text in common("attempts")[kind]]


FACTS = {
    "needed": Fact("names", "The modules without which the program is shown to stop", needed),
    "said_installed": Fact("names", "What the reporter says is installed", said_installed),
    "missing_is_installed": Fact(
        "flag", "They list the missing package, or say that it is installed", missing_is_installed
    ),
    "demand_is_met": Fact("flag", "They say that they installed a release of `demanded` that will do", demand_is_met),
}
