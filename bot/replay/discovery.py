"""Grouping the issues that no rule knows by the error that they share."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.advice.triager import Triager
from bot.replay.records import DumpedIssue
from bot.replay.signatures import Signature, signatures

_SMALLEST_GROUP = 2
_REFERENCE = re.compile(r"(?:#|/issues/)(\d{1,9})\b")


class Sighting(NamedTuple):
    """An issue that no rule knows."""

    entry: DumpedIssue  # Without its body, which would fill the memory.
    signatures: list[Signature]
    references: frozenset[int]  # The issues that it mentions.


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

    def clearest_first(self) -> list[Member]:
        return sorted(self.members, key=lambda member: -member.weight)

    def canonical(self) -> DumpedIssue:
        """The issue to send people to: the one that the others cite, or the best-named and most discussed."""
        cited = Counter(
            (sighting.entry.issue.repo, number) for sighting, _ in self.members for number in sighting.references
        )

        def merit(member: Member) -> tuple[float, ...]:
            entry = member.sighting.entry
            number = entry.issue.number or 0
            return cited[entry.issue.repo, number], member.weight, entry.comments, -number

        return max(self.members, key=merit).sighting.entry


def sight(triager: Triager, entry: DumpedIssue) -> Sighting | None:
    """None for an issue that already has an answer, even in shadow."""
    verdict = triager.triage(entry.issue)
    if verdict.class_id or verdict.shadow:
        return None
    found = signatures(entry.issue)
    cited = {int(number) for number in _REFERENCE.findall(entry.issue.body)} if found else set()
    bare = entry._replace(issue=entry.issue._replace(body=""), expected=None)
    return Sighting(bare, found, frozenset(cited - {entry.issue.number}))


def find_groups(sightings: Iterable[Sighting]) -> Iterator[Group]:
    """The weightiest first. An issue counts once, so one failure's several messages make one group."""
    candidates: defaultdict[str, dict[int, Member]] = defaultdict(dict)
    for index, sighting in enumerate(sightings):
        for signature in sighting.signatures:
            candidates[signature.key][index] = Member(sighting, signature)

    while recurring := [members for members in candidates.values() if len(members) >= _SMALLEST_GROUP]:
        best = max(recurring, key=lambda members: sum(member.weight for member in members.values()))
        taken = dict(best)
        # The same message inside a longer one belongs here too: the drafted rule will match it.
        signature = next(iter(best.values())).signature
        pattern = re.compile(signature.pattern, re.IGNORECASE)
        for members in candidates.values():
            for index, member in members.items():
                if pattern.search(member.signature.example):
                    taken.setdefault(index, member)
        yield Group(signature, list(taken.values()))
        for index, member in taken.items():
            for shown in member.sighting.signatures:
                del candidates[shown.key][index]
