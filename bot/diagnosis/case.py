"""One issue under examination: its report, its machine, and pattern searches that share a time budget."""

import time
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import regex
from packaging.specifiers import SpecifierSet

from bot.compat.machine import Machine
from bot.compat.solver import Plan, Solver
from bot.report.report import Report
from bot.rulebook.pattern import Pattern, cue
from bot.rulebook.syntax import squash

SECONDS_PER_SEARCH = 1.0
SECONDS_PER_ISSUE = 4.0


class Project(NamedTuple):
    """What a repository's config says about installing torch."""

    torch: SpecifierSet = SpecifierSet()
    install_docs: str | None = None


class Case:
    """A search raises TimeoutError when its own time, or the issue's, is used up."""

    def __init__(self, report: Report, project: Project | None = None) -> None:
        self.report = report
        self.project = project or Project()
        self.squashed = squash(report.text)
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
        return self.names(cue("torch"))

    def names(self, library: Pattern) -> bool:
        """Whether the report or its repository's name has a library's. No timeout: a comment may ask."""
        if library.compiled.search(self.report.issue.repo or ""):
            return True
        return self.may_have(library) and bool(library.compiled.search(self.report.text))

    def has(self, pattern: Pattern) -> bool:
        """Whether the pattern is anywhere in the report."""
        if pattern not in self._present:
            self._present[pattern] = any(next(self.find_all(part), None) for part in pattern.parts)
        return self._present[pattern]

    def may_have(self, pattern: Pattern, within: int | None = None) -> bool:
        """A quick look at the report, or its first bytes. Only a no is certain."""
        return pattern.may_match(self.squashed[:within])

    def find_all(self, pattern: Pattern) -> Iterator[regex.Match[str]]:
        self.check_time()
        if self.may_have(pattern):
            yield from self.scan(pattern, self.report.text)

    def scan(self, pattern: Pattern, text: str) -> Iterator[regex.Match[str]]:
        self.check_time()
        return pattern.compiled.finditer(text, timeout=SECONDS_PER_SEARCH)

    def search(self, pattern: Pattern, text: str) -> regex.Match[str] | None:
        self.check_time()
        if not pattern.may_match(squash(text)):
            return None
        return pattern.compiled.search(text, timeout=SECONDS_PER_SEARCH)

    def first_in(self, patterns: Iterable[Pattern], text: str) -> Pattern | None:
        return next((pattern for pattern in patterns if self.search(pattern, text)), None)

    def check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise TimeoutError
