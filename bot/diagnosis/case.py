"""One issue under examination: its report, its machine, and pattern searches that share a time budget."""

import time
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import regex
from packaging.specifiers import SpecifierSet

from bot.compat.machine import Machine
from bot.compat.solver import Plan, Solver
from bot.diagnosis.pattern import Pattern, cue
from bot.diagnosis.syntax import squash
from bot.report.report import Report

SECONDS_PER_SEARCH = 1.0
SECONDS_PER_ISSUE = 4.0


class Project(NamedTuple):
    """What a repository's config says about installing torch."""

    torch: SpecifierSet = SpecifierSet()
    install_docs: str | None = None


class Case:
    """Every search raises TimeoutError when its own time, or the issue's, is used up."""

    def __init__(self, report: Report, project: Project) -> None:
        self.report = report
        self.project = project
        self.squashed = squash(report.folded)
        self._deadline = time.monotonic() + SECONDS_PER_ISSUE
        self._present: dict[Pattern, bool] = {}

    @cached_property
    def machine(self) -> Machine:
        return Machine(self.report.facts)

    @cached_property
    def solver(self) -> Solver:
        return Solver(self.machine, self.project.torch)

    @cached_property
    def plan(self) -> Plan | None:
        return self.solver.plan()

    @cached_property
    def is_about_torch(self) -> bool:
        return self.has(cue("torch")) or bool(self.search(cue("torch"), self.report.issue.repo or ""))

    def has(self, pattern: Pattern) -> bool:
        """Whether the pattern is anywhere in the report."""
        if pattern not in self._present:
            self._present[pattern] = next(self.find_all(pattern), None) is not None
        return self._present[pattern]

    def find_all(self, pattern: Pattern) -> Iterator[regex.Match[str]]:
        if any(literal in self.squashed for literal in pattern.literals):
            yield from self.scan(pattern, self.report.text)

    def scan(self, pattern: Pattern, text: str) -> Iterator[regex.Match[str]]:
        return pattern.compiled.finditer(text, timeout=self._seconds_left())

    def search(self, pattern: Pattern, text: str) -> regex.Match[str] | None:
        return pattern.compiled.search(text, timeout=self._seconds_left())

    def first_in(self, patterns: Iterable[Pattern], text: str) -> Pattern | None:
        return next((pattern for pattern in patterns if self.search(pattern, text)), None)

    def _seconds_left(self) -> float:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        return min(left, SECONDS_PER_SEARCH)
