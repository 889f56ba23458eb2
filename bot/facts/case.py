"""One issue under examination, with pattern searches that share a time budget."""

import time
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, product

import regex

from bot.facts.project import Project
from bot.patterns.pattern import Pattern, cue
from bot.patterns.syntax import squash
from bot.report.issue import Issue
from bot.report.libraries import libraries
from bot.report.report import Report
from bot.report.sources import Piece, Source

MAX_MATCHES = 2000  # In one piece of a source.
SECONDS_PER_SEARCH = 1.0
SECONDS_PER_ISSUE = 4.0  # Of the processor, so that a busy server gives the same answers.


class Case:
    """A search raises TimeoutError when its own time, or the issue's, is used up."""

    def __init__(self, issue: Issue, project: Project | None = None) -> None:
        self.project = project or Project()
        self.report = Report(issue, self.project.packages)
        self._found: dict[tuple[Pattern, Source], regex.Match[str] | None] = {}
        self.restart_clock()

    def restart_clock(self) -> None:
        self._deadline = time.thread_time() + SECONDS_PER_ISSUE

    def check_time(self) -> None:
        if time.thread_time() > self._deadline:
            raise TimeoutError

    @property
    def is_no_complaint(self) -> bool:
        """Whether the title is that of a request, a wish or an article."""
        return any(self.search(cue(name), self.report.title.text) for name in ("request", "wish", "not_a_report"))

    @cached_property
    def is_about_torch(self) -> bool:
        known = libraries().by_name
        return self.names(cue("torch")) or any(
            known[name].family == "torch" for name in self.report.facts.packages.keys() & known.keys()
        )

    def names(self, library: Pattern) -> bool:
        """Whether the report or its repository's name has a library's."""
        return bool(library.compiled.search(self.report.issue.repo or "") or self.find(library))

    def find(self, pattern: Pattern, sources: Iterable[Source] | None = None) -> regex.Match[str] | None:
        """A match in one of the sources: by default, anywhere in the report."""
        for source in sources or self.report.sources:
            if (pattern, source) not in self._found:
                self._found[pattern, source] = next(self._first_matches(pattern, source), None)
            if found := self._found[pattern, source]:
                return found
        return None

    def find_all(
        self, pattern: Pattern, source: Source, piece: Piece, limit: int = MAX_MATCHES
    ) -> list[regex.Match[str]]:
        """All at once, as the search's clock would run on while the caller works."""
        self.check_time()
        matches = _compiled(pattern, source).finditer(source.text, piece.start, piece.end, timeout=SECONDS_PER_SEARCH)
        return list(islice(matches, limit))

    def search(self, pattern: Pattern, text: str, source: Source | None = None) -> regex.Match[str] | None:
        """A match in a short text, which may be from a source."""
        self.check_time()
        if not pattern.may_match(squash(text)):
            return None
        return _compiled(pattern, source).search(text, timeout=SECONDS_PER_SEARCH)

    def _first_matches(self, pattern: Pattern, source: Source) -> Iterator[regex.Match[str]]:
        for part, piece in product(pattern.parts, source.pieces):
            if part.may_match(piece.squashed):
                yield from self.find_all(part, source, piece, limit=1)


def _compiled(pattern: Pattern, source: Source | None) -> regex.Pattern[str]:
    return pattern.blurred if source and source.kind == "image" else pattern.compiled
