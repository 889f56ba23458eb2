"""Grouping issues by the failure that they share, and ranking the groups by how much a rule would help."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from packaging.version import InvalidVersion, Version

from bot.discovery.answers import CAUSE
from bot.discovery.sightings import Sighting
from bot.discovery.signatures import Signature

SMALLEST_GROUP = 2
_HALF_LIFE_DAYS = 90


class Member(NamedTuple):
    sighting: Sighting
    signature: Signature

    @property
    def weight(self) -> float:
        """How sure it is that the issue is about this error, rather than merely showing it."""
        if self.signature.in_title:
            return 1.5
        return 1.0 if self.signature is self.sighting.signatures[0] else 0.25


class Group(NamedTuple):
    signature: Signature
    members: list[Member]
    dump_end: date | None  # The day of the dump's newest issue.

    @property
    def sightings(self) -> list[Sighting]:
        """The clearest first."""
        return [member.sighting for member in sorted(self.members, key=lambda member: -member.weight)]

    @property
    def thread(self) -> Sighting:
        """Where the error is only one of several, the answer is likely to be about another."""
        return best_thread([member.sighting for member in self.members if member.weight >= 1] or self.sightings)

    @property
    def days(self) -> list[date]:
        return _days(member.sighting for member in self.members)

    @property
    def freshness(self) -> float:
        """From 1 down to 0. A failure that nobody has reported for months was probably fixed."""
        days = self.days
        return math.exp2((days[-1] - self.dump_end).days / _HALF_LIFE_DAYS) if days and self.dump_end else 1

    @property
    def promise(self) -> tuple[bool, float]:
        """Size counts slowly, as large groups have many causes. An answer and a recent report each count threefold."""
        size = math.log2(1 + sum(member.weight for member in self.members))
        worths = list(map(worth, self.sightings))
        answered = (max(worths) + sum(worths) / len(worths)) / 2
        return not self.signature.is_generic, size * (1 + 2 * answered) * (1 + 2 * self.freshness)

    def affected(self) -> dict[str, list[Version]]:
        """Each package's version in each issue that gives it, oldest first. The project's own lead."""
        versions = defaultdict(list)
        for sighting in self.sightings:
            for name, release in sighting.versions:
                with suppress(InvalidVersion):
                    if any(Version(release).release):  # 0.0.0 is a build without its tag.
                        versions[name].append(Version(Version(release).public))
        return {name: sorted(versions[name]) for name in sorted(versions, key=lambda name: name == "torch")}


def _days(sightings: Iterable[Sighting]) -> list[date]:
    return sorted({date.fromisoformat(sighting.entry.created) for sighting in sightings if sighting.entry.created})


def worth(sighting: Sighting) -> float:
    return sighting.reply.worth if sighting.reply else 0


def is_answered(sighting: Sighting) -> bool:
    return worth(sighting) >= CAUSE


def best_thread(sightings: Sequence[Sighting]) -> Sighting:
    """The issue to send people to: one with an answer, that the others cite, that is named best and discussed most."""
    cited = Counter((sighting.entry.issue.repo, number) for sighting in sightings for number in sighting.references)

    def merit(sighting: Sighting) -> tuple[float, ...]:
        entry, number = sighting.entry, sighting.entry.issue.number or 0
        is_named = any(signature.in_title for signature in sighting.signatures)
        return worth(sighting), cited[entry.issue.repo, number], is_named, entry.comments, -number

    return max(sightings, key=merit)


def find_groups(sightings: Sequence[Sighting]) -> Iterator[Group]:
    """The most promising first. An issue counts once, so one failure's several messages make one group."""
    candidates: defaultdict[str, dict[int, Member]] = defaultdict(dict)
    for index, sighting in enumerate(sightings):
        for signature in sighting.signatures:
            candidates[signature.key][index] = Member(sighting, signature)

    dump_end = max(_days(sightings), default=None)
    while recurring := [_group(found, dump_end) for found in candidates.values() if len(found) >= SMALLEST_GROUP]:
        signature = max(recurring, key=lambda group: group.promise).signature
        taken = dict(candidates[signature.key])
        # The same message inside a longer one belongs here too: the drafted rule will match it.
        pattern = re.compile(signature.pattern, re.IGNORECASE)
        for members in candidates.values():
            for index, member in members.items():
                if pattern.search(member.signature.example):
                    taken.setdefault(index, member)
        yield _group(taken, dump_end)
        for index, member in taken.items():
            for shown in member.sighting.signatures:
                del candidates[shown.key][index]


def _group(members: dict[int, Member], dump_end: date | None) -> Group:
    listed = list(members.values())
    return Group(listed[0].signature, listed, dump_end)
