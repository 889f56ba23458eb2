"""What a fact is computed from: a case, seen from the place where a rule matched."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Literal, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from bot.compat.machine import Machine
from bot.compat.requirements import refused_torch
from bot.compat.shell import Shell
from bot.compat.solver import Solver
from bot.facts.case import Case
from bot.facts.project import Project
from bot.report.facts import Facts
from bot.report.failures.failure import Failure
from bot.report.failures.frames import Frame
from bot.report.installers import InstallerOutput
from bot.report.layouts import Statements
from bot.report.libraries import libraries
from bot.report.sources import Source, Span

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Situation:
    case: Case
    failure: Failure | None = None  # None when the classifier or a maintainer decided.
    span: Span = (0, 0)  # Of the match, in the failure's source.
    captured: Mapping[str, str] = field(default_factory=dict)  # By the pattern's groups: the reporter's own text.
    given: Mapping[str, str] = field(default_factory=dict)  # By the pattern's `with`.

    @property
    def project(self) -> Project:
        return self.case.project

    @property
    def source(self) -> Source:
        return self.failure.source if self.failure else self.case.report.body

    @property
    def frames(self) -> tuple[Frame, ...]:
        return self.failure.frames if self.failure else ()

    @property
    def facts(self) -> Facts:
        return self.case.report.facts_at(self.source)

    @cached_property
    def machine(self) -> Machine:
        unmet = InstallerOutput(self.source.line(*self.failure.span)).unmet if self.failure else None
        return Machine(self.facts, self.in_failure.get("requested_torch") or refused_torch(unmet))

    @cached_property
    def solver(self) -> Solver:
        return Solver(self.machine, self.project.torch)

    @cached_property
    def shell(self) -> Shell:
        return Shell(self.facts)

    @cached_property
    def in_failure(self) -> Facts:
        """What the failure's own message states."""
        return Facts([Statements(self.source.line(*self.failure.span))] if self.failure else [])

    def own(self, name: str) -> str:
        """A value of the matching pattern itself, from a group or from `with`."""
        return self.captured.get(name) or self.given.get(name, "")

    def named(self, package: str) -> str:
        """A package with its installed release, for a sentence. A name that the tables lack is set as code."""
        shown = package if package in libraries().by_name else f"`{package}`"
        return f"{shown} {self.facts.packages.get(package, '')}".rstrip()

    def stated(self, fact: str) -> str | None:
        """A value in the failure outranks one elsewhere."""
        return self.in_failure.get(fact) or self.facts.get(fact)


class Fact(NamedTuple):
    """Its value is None or False when unknown. Any kind but `quoted` is from a table or a strict pattern."""

    # A tuple lists the possible words. `quoted` is the reporter's text, and `names` computes a list.
    kind: Literal["version", "text", "flag", "names", "quoted"] | tuple[str, ...]
    meaning: str
    compute: Callable[[Situation], object]


def stated(fact: str) -> Callable[[Situation], str | None]:
    return lambda situation: situation.stated(fact)


def once(compute: Callable[[Situation], T]) -> Callable[[Situation], T]:
    """Remember a result for as long as its situation lives, since many facts are fields of one."""
    results: WeakKeyDictionary[Situation, T] = WeakKeyDictionary()

    @wraps(compute)
    def remembered(situation: Situation) -> T:
        if situation not in results:
            results[situation] = compute(situation)
        return results[situation]

    return remembered
