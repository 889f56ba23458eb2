"""Counting a replay's results by class, and scoring them where the dump says what is expected."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from bot.replay.dumps import Reading
from bot.replay.records import Expected
from bot.replay.runner import Replayed
from bot.rulebook.schema import Rule
from bot.terminal import columns, counted, shorten


@dataclass
class ClassCounts:
    issues: int = 0
    before: int = 0
    changed: int = 0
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
    rules: Mapping[str, Rule]
    config: str  # The names of the files.
    against: str | None = None
    reading: Reading = field(default_factory=Reading)
    issues: int = 0
    scored: int = 0
    timed_out: int = 0
    with_unread_files: int = 0
    total: ClassCounts = field(default_factory=ClassCounts)
    classes: defaultdict[str, ClassCounts] = field(default_factory=lambda: defaultdict(ClassCounts))

    def rows(self, results: Iterable[Replayed]) -> Iterator[str]:
        """The rows to list. The summary is complete once they have all been taken."""
        for result in results:
            self._add(result)
            if result.row:
                yield result.row
        for counts in self.classes.values():
            # A class that only labels, and that the dump never expects, is outside what it judged.
            if not (counts.comments or counts.right or counts.found or counts.missed):
                self.total.wrong -= counts.wrong
                counts.wrong = 0

    def _add(self, result: Replayed) -> None:
        self.issues += 1
        self.timed_out += result.timed_out
        self.with_unread_files += result.has_unread_files
        for counts in self._counts_of(result.class_id):
            counts.issues += 1
            counts.comments += result.comments
            counts.by_classifier += result.source == "classifier"
        for counts in self._counts_of(result.shadow):
            counts.in_shadow += 1
        for counts in self._counts_of(result.before):
            counts.before += 1
        if result.changed is not None:
            for counts in (self.total, *(self.classes[name] for name in result.changed)):
                counts.changed += 1
        if result.expected:
            self._score(result.class_id, result.expected)

    def _score(self, answer: str | None, expected: Expected) -> None:
        self.scored += 1
        accepted = (expected.class_id, *expected.also_ok)
        is_right = answer in accepted
        for counts in self._counts_of(answer):
            counts.right += is_right
            counts.wrong += not is_right
        if None not in accepted:  # Where silence would do, there is nothing to miss.
            for counts in self._counts_of(expected.class_id):
                counts.found += is_right
                counts.missed += not is_right

    def _counts_of(self, class_id: str | None) -> tuple[ClassCounts, ...]:
        return (self.classes[class_id], self.total) if class_id else ()

    def ranked(self) -> list[tuple[str, ClassCounts]]:
        return sorted(
            self.classes.items(), key=lambda item: (-item[1].changed, -item[1].issues, -item[1].in_shadow, item[0])
        )

    def headline(self) -> str:
        share = f" ({self.total.issues / self.issues:.1%})" if self.issues else ""
        changed = f", {self.total.changed:,} changed" if self.against else ""
        return f"{counted(self.issues, 'issue')}, {self.total.issues:,} diagnosed{share}{changed}"

    def notes(self) -> Iterator[str]:
        if self.timed_out:
            issues = counted(self.timed_out, "issue")
            yield f"Rules ran out of time on {issues}: `timeouts` in --format jsonl names them."
        if self.with_unread_files:
            yield (
                f"The attachments of {counted(self.with_unread_files, 'undiagnosed issue')} were not read: "
                "the App reads screenshots and logs, and replay downloads nothing."
            )

    def figures(self) -> dict[str, str]:
        """Heading and ClassCounts attribute of each column that has something to say."""
        shown = {"Changed": "changed", "Before": "before", "After": "issues"} if self.against else {"Issues": "issues"}
        if self.total.comments < self.total.issues:
            shown["With a comment"] = "comments"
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
            [shorten(name, 60), *(str(getattr(counts, figure)) for figure in figures.values())]
            for name, counts in (*self.ranked(), ("All classes", self.total))
            if counts.changed or self.scored or not self.against
        ]
        table = columns([["Class", *figures], *rows], "<" + ">" * len(figures)) + "\n"
        return f"{table if len(rows) > 1 else ''}{self.headline()}.\n"
