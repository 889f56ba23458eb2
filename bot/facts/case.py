"""One issue under examination, with pattern searches that share a time budget."""

import time
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

from bot.facts.project import Project
from bot.patterns.pattern import Alternative, Match, Pattern, as_one_search, cue
from bot.report.issue import Issue
from bot.report.libraries import libraries
from bot.report.report import Report
from bot.report.sources import Piece, Source

MAX_MATCHES = 2000  # In one piece of a source.
SECONDS_PER_SEARCH = 1.0
SECONDS_PER_ISSUE = 4.0  # Of the processor, so that a busy server gives the same answers.
_UNCOUNTED_SHARE = 1 / 400  # Most issues are done within it.


class Case:
    """A search raises TimeoutError when its own time, or the issue's, is used up."""

    def __init__(self, issue: Issue, project: Project | None = None) -> None:
        self.project = project or Project()
        self.report = Report(issue, self.project.packages)
        self._found: dict[tuple[Pattern, Source], Match | None] = {}
        self._matches: dict[tuple[Alternative, Source, int], list[Match]] = {}
        self.restart_clock()

    def restart_clock(self) -> None:
        self._next_look = time.monotonic() + SECONDS_PER_ISSUE * _UNCOUNTED_SHARE
        self._deadline: float | None = None

    def check_time(self) -> None:
        """The processor's clock costs a system call, so it is read only once the wall's says that it matters."""
        if (now := time.monotonic()) < self._next_look:
            return
        used = time.thread_time()
        self._deadline = self._deadline or used + SECONDS_PER_ISSUE
        if used >= self._deadline:
            raise TimeoutError
        self._next_look = now + self._deadline - used

    @property
    def is_no_complaint(self) -> bool:
        """Whether the title is that of a request, a wish or an article."""
        return self.title_says("request", "wish", "not_a_report")

    @cached_property
    def is_the_projects_work(self) -> bool:
        """Whether it is about the project's own CI or code, and so about nobody's set-up."""
        return (
            self.shows_own("ci_run", "ci_checkout")
            or self.title_says("upkeep")
            or bool(self.find(cue("regression"), [self.report.body]))
        )

    def shows_own(self, *cues: str) -> bool:
        """Whether a link or a path in the body is of this very repository, by its full name or its last."""
        repo = self.report.issue.repo or ""
        shown = filter(None, (self.find(cue(name), [self.report.body]) for name in cues))
        return any(found["repository"] in (repo, repo.partition("/")[2]) for found in shown)

    def title_says(self, *cues: str) -> bool:
        return any(self.find(cue(name), [self.report.title]) for name in cues)

    @cached_property
    def is_about_torch(self) -> bool:
        known = libraries().by_name
        return self.names(cue("torch")) or any(
            known[name].family == "torch" for name in self.report.facts.packages.keys() & known.keys()
        )

    @cached_property
    def is_about_another_framework(self) -> bool:
        """By where it is filed, or by its title. Many PyTorch applications load TensorFlow too, and show its noise."""
        is_named = cue("other_library").search(self.report.issue.repo or "") or self.title_says("other_framework")
        return bool(is_named) and not self.is_about_torch

    @cached_property
    def is_about_another_library(self) -> bool:
        """Whether it names some library with a GPU stack of its own, anywhere, and not PyTorch."""
        return self.names(cue("other_library")) and not self.is_about_torch

    def names(self, library: Pattern) -> bool:
        """Whether the report or its repository's name has a library's."""
        return bool(library.search(self.report.issue.repo or "") or self.find(library))

    def find(self, pattern: Pattern, sources: Iterable[Source] | None = None) -> Match | None:
        """A match in one of the sources: by default, anywhere in the report."""
        for source in sources or self.report.sources:
            if (pattern, source) not in self._found:
                self._found[pattern, source] = next(self._first_matches(pattern, source), None)
            if found := self._found[pattern, source]:
                return found
        return None

    def every_match(self, pattern: Pattern) -> Iterator[Match]:
        """In the order of the report, where `find` gives any one."""
        for source in self.report.sources:
            for piece in source.pieces:
                yield from self.find_all(pattern.possible_in(piece.squashed), source, piece)

    def find_all(self, alternatives: list[Alternative], source: Source, piece: Piece) -> Iterator[Match]:
        for choice in alternatives:
            if (choice, source, piece.start) not in self._matches:
                # All at once, as the search's clock would run on while the caller works.
                found = list(islice(self._searching(choice, source, piece), MAX_MATCHES))
                self._matches[choice, source, piece.start] = found
        return as_one_search([self._matches[choice, source, piece.start] for choice in alternatives])

    def search(self, pattern: Pattern, text: str, source: Source | None = None) -> Match | None:
        """A match in a short text, which may be from a source."""
        self.check_time()
        return pattern.search(text, blurred=bool(source and source.is_blurred), timeout=SECONDS_PER_SEARCH)

    def _first_matches(self, pattern: Pattern, source: Source) -> Iterator[Match]:
        for piece in source.pieces:
            for choice in pattern.possible_in(piece.squashed):
                yield from self._searching(choice, source, piece)

    def _searching(self, choice: Alternative, source: Source, piece: Piece) -> Iterator[Match]:
        self.check_time()
        return choice.to_run(source.is_blurred).finditer(
            source.text, piece.start, piece.end, timeout=SECONDS_PER_SEARCH
        )
