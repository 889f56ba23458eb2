"""Facts about the requirements that pip, uv or Poetry could not meet together."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from bot.compat.requirements import made_for
from bot.facts.situation import Fact, Situation, once
from bot.report.libraries import libraries, normalised

_CHARS_AROUND = 3000
_MAX_DEMANDS = 40
_VERSION = (
    r"\d{1,9}(?:\.(?:\d{1,9}|\*|(?:post|dev)\d{1,9})){0,5}(?:(?:a|b|rc)\d{1,4})?(?:\+[a-z\d]{1,20}(?:\.\d{1,4}){0,3})?"
)
_BOUND = rf"(?:[<>=!~]=|[<>]) ?{_VERSION}"
_NAME = r"[a-z][\w.-]{0,60}(?<!\.)"
_DEMAND = re.compile(
    rf"""(?: (?P<own>\brequest(?:ed)?|you\ require|your\ project\ depends\ on)
           | (?<![\w.-])(?P<asker>{_NAME})(?:\[[\w,-]{{1,60}}\])?(?:(?:\ \(?|[<>=]=)(?P<release>{_VERSION})\)?)?
             \s(?:which\s)?depends?\son )
        \s(?P<constraint>\(constraint\)\ )?(?P<name>{_NAME})(?:\[[\w,-]{{1,60}}\])?
        (?:\ \()?(?P<range>(?:{_BOUND}|(?<=\(){_VERSION})(?:(?:,\ ?|\ and\ ){_BOUND}){{0,8}})?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


class Demand(NamedTuple):
    asker: str | None  # With its release, if that is stated. None for the reporter's own request.
    name: str
    range: SpecifierSet

    def __str__(self) -> str:
        return f"{self.name}{self.range}"


@once
def _demands(s: Situation) -> list[Demand]:
    text = s.source.text[max(0, s.span[0] - _CHARS_AROUND) : s.span[1] + _CHARS_AROUND]
    if s.source.kind == "title":  # It names the error, and the body explains it.
        text = s.case.report.body.text[: 2 * _CHARS_AROUND]
    return list(dict.fromkeys(_read_demands(text)))[:_MAX_DEMANDS]


def _read_demands(text: str) -> Iterator[Demand]:
    for found in _DEMAND.finditer(text):
        bounds = (found["range"] or "").replace(" and ", ",")
        asker = "a constraint" if found["constraint"] else " ".join(filter(None, found.group("asker", "release")))
        with suppress(InvalidSpecifier):  # Poetry writes an exact version bare.
            yield Demand(asker or None, normalised(found["name"]), SpecifierSet(re.sub(r"^(?=\d)", "==", bounds)))


def _overlap(one: SpecifierSet, other: SpecifierSet) -> bool:
    """Two ranges that overlap do so at one of their bounds, or just above it, or at the very start."""
    both = one & other
    bounds = [bound.version.removesuffix(".*") for bound in both]
    above = [f"{bound}.0.0.1" for bound in bounds if bound.replace(".", "").isdigit()]
    return any(both.contains(version, prereleases=True) for version in ["0", *bounds, *above])


def _pairs(s: Situation) -> list[tuple[Demand, Demand]]:
    return [(one, other) for one, other in combinations(_demands(s), 2) if one.name == other.name]


@once
def _clash(s: Situation) -> tuple[Demand, Demand] | None:
    """Two demands that no release meets, the reporter's own first. Two releases of one asker are only alternatives."""
    clashes = [
        (one, other) if other.asker else (other, one)
        for one, other in _pairs(s)
        if (not one.asker or _asking_package(one) != _asking_package(other)) and not _overlap(one.range, other.range)
    ]
    return min(clashes, key=lambda pair: bool(pair[0].asker), default=None)


def _asking_package(demand: Demand) -> str:
    return normalised((demand.asker or "").partition(" ")[0])


def unavailable(s: Situation) -> str | None:
    """pip also calls it a conflict when all agree on a package that it cannot find."""
    demands = _demands(s)
    is_agreed = len(demands) > 1 and len({demand.name for demand in demands}) == 1 and not _clash(s)
    return demands[0].name if is_agreed else None


def _better_pin(s: Situation) -> tuple[str, SpecifierSet] | None:
    """A companion moves to the torch that was asked for. Any other pin moves to what its dependant needs."""
    clash = _clash(s)
    if not clash or clash[0].asker or not clash[1].asker or clash[0].name not in libraries().by_name:
        return None
    own, other = clash
    if own.name != "torch":
        return own.name, other.range
    companion = _asking_package(other)
    exact = next((bound.version for bound in own.range if bound.operator == "=="), None)
    versions = made_for(companion, "torch", exact) if exact else None
    return (companion, versions) if versions else None


def better_pin(s: Situation) -> str | None:
    return f"{pin[0]}{pin[1]}" if (pin := _better_pin(s)) else None


def better_pins(s: Situation) -> str | None:
    """A build with a tag such as +cu118 needs an index, which the error does not show."""
    clash, pin = _clash(s), _better_pin(s)
    if not clash or not pin or s.source.kind == "image":
        return None
    pins = f"{clash[0]} {better_pin(s)}" if pin[0] != clash[0].name else f"{better_pin(s)}"
    return None if "+" in pins else pins


def better_pin_command(s: Situation) -> str | None:
    pin = _better_pin(s) if better_pins(s) else None
    return pin and s.shell.replace_requirement(s.stated("requirements_file"), pin[0], f"{pin[0]}{pin[1]}")


FACTS = {
    "clashing": Fact("quoted", "The package that is wanted at two versions", lambda s: (c := _clash(s)) and c[0].name),
    "first_demand": Fact("quoted", "One requirement on it", lambda s: (c := _clash(s)) and str(c[0])),
    "first_asker": Fact("quoted", "Who has that, unless the reporter does", lambda s: (c := _clash(s)) and c[0].asker),
    "second_demand": Fact("quoted", "The other requirement", lambda s: (c := _clash(s)) and str(c[1])),
    "second_asker": Fact("quoted", "Who has that", lambda s: (c := _clash(s)) and c[1].asker),
    "unavailable": Fact("quoted", "The package of a conflict in which no two requirements disagree", unavailable),
    "repinned": Fact("text", "The known library whose pin should change", lambda s: (p := _better_pin(s)) and p[0]),
    "better_pin": Fact("text", "What it should be", better_pin),
    "better_pins": Fact("text", "The same, with the torch that it goes with", better_pins),
    "better_pin_command": Fact("text", "The commands that put it in the requirements file", better_pin_command),
}
