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
from bot.discovery.templates import Template, wrapped_by
from bot.discovery.vocabulary import wording

SMALLEST_GROUP = 2
_MONTH_DAYS = 30
_HALF_LIFE_DAYS, _SLIP_HALF_LIFE_DAYS = 120, 30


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
    template: Template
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
        return days_of(member.sighting for member in self.members)

    @property
    def is_generic(self) -> bool:
        """Whether it has many causes: as any crash has, or as its reports show by going on to name different ones."""
        causes = {wrapped_by(self.template, member.signature.example) for member in self.members} - {()}
        return self.members[0].signature.is_generic or len(causes) > max(1, len(self.members) // 4)

    @property
    def is_slip(self) -> bool:
        return self.members[0].signature.is_slip

    @property
    def is_mended(self) -> bool:
        """Whether a release will end it: as its best answer says or, with no remedy given, as it is a slip."""
        answer = self.thread.answer
        return bool(wording("mended").search(answer.text)) if answer and answer.worth > CAUSE else self.is_slip

    @property
    def deserves_a_draft(self) -> bool:
        """A check that stopped one person will stop another, so with an answer one issue is enough."""
        if len(self.members) != 1:
            return len(self.members) >= SMALLEST_GROUP
        (only,) = self.members
        return only.weight >= 1 and is_answered(only.sighting) and not (self.is_slip or self.is_generic)

    @property
    def months(self) -> int:
        """How many of its reports are a month or more apart. A burst counts once, however large."""
        apart: list[date] = []
        for day in self.days:
            if not apart or (day - apart[-1]).days >= _MONTH_DAYS:
                apart.append(day)
        return len(apart)

    @property
    def freshness(self) -> float:
        """From 1 down to 0. A failure that nobody has reported for months was probably fixed."""
        days, half_life = self.days, _SLIP_HALF_LIFE_DAYS if self.is_slip else _HALF_LIFE_DAYS
        return math.exp2((days[-1] - self.dump_end).days / half_life) if days and self.dump_end else 1

    @property
    def promise(self) -> tuple[bool, float]:
        """How likely it is to come again, times up to three for having an answer to give."""
        size = math.log2(1 + sum(member.weight for member in self.members))  # Large groups have many causes.
        steadiness = math.log2(1 + max(self.months, 1))
        worths = list(map(worth, self.sightings))
        answered = (max(worths) + sum(worths) / len(worths)) / 2
        return not self.is_generic, size * steadiness * (0.1 + self.freshness) * (1 + 2 * answered)

    def affected(self) -> dict[str, list[Version]]:
        """Each package's version in each issue that gives it, oldest first. The project's own lead."""
        versions = defaultdict(list)
        for sighting in self.sightings:
            for name, release in sighting.versions:
                with suppress(InvalidVersion):
                    if any(Version(release).release):  # 0.0.0 is a build without its tag.
                        versions[name].append(Version(Version(release).public))
        return {name: sorted(versions[name]) for name in sorted(versions, key=lambda name: name == "torch")}


def days_of(sightings: Iterable[Sighting]) -> list[date]:
    return sorted({date.fromisoformat(sighting.entry.created) for sighting in sightings if sighting.entry.created})


def worth(sighting: Sighting) -> float:
    return sighting.answer.worth if sighting.answer else 0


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
    left = {id(sighting): sighting for sighting in sightings if sighting.signatures}
    ranked = sorted(_candidates(sightings), key=_rank)
    while ranked:
        best = ranked.pop()
        # The same message inside a longer one belongs here too: the drafted rule will match it.
        taken = best._replace(members=list(_showing(best.template, left.values())))
        if not taken.deserves_a_draft:
            continue
        yield taken
        for member in taken.members:
            del left[id(member.sighting)]
        rest = (group._replace(members=[m for m in group.members if id(m.sighting) in left]) for group in ranked)
        ranked = sorted((group for group in rest if group.deserves_a_draft), key=_rank)


def _rank(group: Group) -> tuple[tuple[bool, float], int]:
    """A message is widened only as far as its reports differ."""
    return group.promise, len(group.template.text)


def _candidates(sightings: Sequence[Sighting]) -> Iterable[Group]:
    """Each set of issues that share a form of a message, under the narrowest such form."""
    dump_end = max(days_of(sightings), default=None)
    by_form: dict[str, Group] = {}
    for sighting in sightings:
        for signature in sighting.signatures:
            for form in signature.forms():
                members = by_form.setdefault(form.key, Group(form, [], dump_end)).members
                if not members or members[-1].sighting is not sighting:
                    members.append(Member(sighting, signature))
    deserving = (group for group in by_form.values() if group.deserves_a_draft)
    widest_first = sorted(deserving, key=lambda group: len(group.template.text))
    return {tuple(id(member.signature) for member in group.members): group for group in widest_first}.values()


def _showing(template: Template, sightings: Iterable[Sighting]) -> Iterator[Member]:
    pattern = re.compile(template.pattern, re.IGNORECASE)
    for sighting in sightings:
        if shown := next((signature for signature in sighting.signatures if pattern.search(signature.example)), None):
            yield Member(sighting, shown)
