"""Counting a replay's outcomes by class, and scoring them where the dump says what is expected."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from bot.replay.records import Expected
from bot.replay.runner import Replayed
from bot.replay.terminal import columns, counted, shorten


@dataclass
class ClassCounts:
    issues: int = 0
    by_classifier: int = 0
    in_shadow: int = 0
    comments: int = 0
    right: int = 0
    wrong: int = 0
    found: int = 0
    missed: int = 0

    @property
    def precision(self) -> str:
        return _ratio(self.right, self.right + self.wrong)

    @property
    def recall(self) -> str:
        return _ratio(self.found, self.found + self.missed)


def _ratio(part: int, whole: int) -> str:
    return f"{part / whole:.3f} ({part}/{whole})" if whole else "-"


@dataclass
class Summary:
    titles: Mapping[str, str]  # Of each class.
    comparing: bool = False
    issues: int = 0
    listed: int = 0
    scored: int = 0
    timed_out: int = 0
    total: ClassCounts = field(default_factory=ClassCounts)
    classes: defaultdict[str, ClassCounts] = field(default_factory=lambda: defaultdict(ClassCounts))

    def rows(self, outcomes: Iterable[Replayed]) -> Iterator[str]:
        """The rows to list. The summary is complete once they have all been taken."""
        for outcome in outcomes:
            self._add(outcome)
            if outcome.row:
                self.listed += 1
                yield outcome.row
        for tally in self.classes.values():
            # A class that only labels, and that the dump never expects, is outside what it judged.
            if not (tally.comments or tally.right or tally.found or tally.missed):
                self.total.wrong -= tally.wrong
                tally.wrong = 0

    def _add(self, outcome: Replayed) -> None:
        self.issues += 1
        self.timed_out += outcome.timed_out
        for tally in self._tallies(outcome.class_id):
            tally.issues += 1
            tally.comments += outcome.comments
            tally.by_classifier += outcome.source == "classifier"
        for tally in self._tallies(outcome.shadow):
            tally.in_shadow += 1
        if outcome.expected:
            self._score(outcome.class_id, outcome.expected)

    def _score(self, answer: str | None, expected: Expected) -> None:
        self.scored += 1
        accepted = (expected.class_id, *expected.also_ok)
        is_right = answer in accepted
        for tally in self._tallies(answer):
            tally.right += is_right
            tally.wrong += not is_right
        if None not in accepted:  # Where silence would do, there is nothing to miss.
            for tally in self._tallies(expected.class_id):
                tally.found += is_right
                tally.missed += not is_right

    def _tallies(self, class_id: str | None) -> tuple[ClassCounts, ...]:
        return (self.classes[class_id], self.total) if class_id else ()

    def ranked(self) -> list[tuple[str, ClassCounts]]:
        return sorted(self.classes.items(), key=lambda item: (-item[1].issues, -item[1].in_shadow, item[0]))

    def headline(self) -> str:
        share = f" ({self.total.issues / self.issues:.1%})" if self.issues else ""
        changed = f", {self.listed:,} changed" if self.comparing else ""
        return f"{counted(self.issues, 'issue')}, {self.total.issues:,} diagnosed{share}{changed}"

    def figures(self) -> dict[str, str]:
        """Heading and ClassCounts attribute of each column that has something to say."""
        shown = {"Issues": "issues"}
        if self.total.by_classifier:
            shown["By classifier"] = "by_classifier"
        if self.total.in_shadow:
            shown["In shadow"] = "in_shadow"
        if self.scored:
            shown |= {"Precision": "precision", "Recall": "recall"}
        return shown

    def text(self) -> str:
        """The classes by frequency, then the headline."""
        figures = self.figures()
        rows = [
            [shorten(name, 60), *(str(getattr(tally, figure)) for figure in figures.values())]
            for name, tally in (*self.ranked(), ("All classes", self.total))
        ]
        table = columns([["Class", *figures], *rows], "<" + ">" * len(figures)) + "\n"
        is_wanted = self.classes and (self.scored or not self.comparing)
        return f"{table if is_wanted else ''}{self.headline()}.\n"
