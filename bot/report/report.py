"""An issue, ready for questions. Anything costly is worked out only when asked for, and only once."""

import re
from collections.abc import Collection
from functools import cached_property

from bot.report.facts import Facts
from bot.report.failures.failure import Failure
from bot.report.failures.reader import FailureReader
from bot.report.issue import Issue
from bot.report.layouts import Statements
from bot.report.libraries import normalised
from bot.report.sources import Source, sources_of

_WORD = re.compile(r"[^\W\d_]\w+")
_OPENING_WORDS = 16


class Report:
    def __init__(self, issue: Issue, own_packages: Collection[str] = ()) -> None:
        self.issue = issue
        self.sources = sources_of(issue)
        self.title, self.body = self.sources[:2]
        self._own_packages = own_packages
        self._readers: dict[Source, FailureReader] = {}
        self._facts: dict[Source, Facts] = {}

    @property
    def repository(self) -> str:
        """Its name without the owner, spelt as a package's."""
        return normalised((self.issue.repo or "").rpartition("/")[2])

    @property
    def facts(self) -> Facts:
        return self.facts_at(self.body)

    def facts_at(self, source: Source) -> Facts:
        """The machine as it was when a source was written. One that shows another torch tells of another time."""
        source = self.body if source is self.title else source
        if source not in self._facts:
            ordered = [self._statements[other] for other in dict.fromkeys([source, self.body, *self.sources])]
            timely = self._of_one_time(ordered) if len(ordered) > 2 else ordered
            self._facts[source] = Facts(timely, self._own_packages, self.issue)
        return self._facts[source]

    @cached_property
    def failures(self) -> list[Failure]:
        """Every error in every source, in order. A warning is read only where a rule matches one."""
        return [failure for source in self.sources for failure in self._reader(source).errors]

    def sources_up_to(self, source: Source) -> list[Source]:
        """Later talk cannot take a failure away. Only an edit can, so the title and the body always count."""
        return self.sources[: max(2, self.sources.index(source) + 1)]

    def failure_at(self, source: Source, offset: int) -> Failure | None:
        return self._reader(source).at(offset)

    def title_names(self, failure: Failure) -> bool:
        """Whether the title quotes most of a failure's opening words."""
        if failure.source is self.title:
            return True
        words = _WORD.findall(failure.headline.lower())[:_OPENING_WORDS]
        said = {word for word in words if not word.endswith(("error", "exception"))}
        return len(said & self._title_words) >= max(1, min(6, 0.7 * len(said)))

    def _reader(self, source: Source) -> FailureReader:
        if source not in self._readers:
            self._readers[source] = FailureReader(source, self.repository)
        return self._readers[source]

    def _of_one_time(self, sources: list[Statements]) -> list[Statements]:
        torches = [Facts([source]).torch or "" for source in sources]
        first = next(filter(None, torches), "")
        agree = (torch.startswith(first) or first.startswith(torch) for torch in torches)
        return [source for source, agrees in zip(sources, agree, strict=True) if agrees]

    @cached_property
    def _statements(self) -> dict[Source, Statements]:
        return {source: Statements(source.text) for source in self.sources}

    @cached_property
    def _title_words(self) -> set[str]:
        return set(_WORD.findall(self.title.text.lower()))
