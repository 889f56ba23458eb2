"""`triage rules check`: everything that can be wrong with rules, short of running them on real issues."""

import re
from collections.abc import Iterator
from pathlib import Path

from bot.compat.tables import Tables
from bot.diagnosis.case import Case
from bot.diagnosis.diagnoser import Diagnoser, Finding
from bot.errors import TriageError
from bot.report.issue import Issue
from bot.report.report import Report
from bot.rulebook.catalogue import flaws, is_shipped, merge, shipped_rules
from bot.rulebook.config import config_from
from bot.rulebook.document import ConfigError, Document, Location, Problem
from bot.rulebook.inheritance import read_document
from bot.rulebook.pattern import Pattern
from bot.rulebook.schema import Guard, Rule

_PROBE_CHARS = 4000  # Short enough that a merely quadratic pattern, such as a.*b, passes with room to spare.
_PROBE_SECONDS = 0.5

Written = tuple[Document, Location, Rule]  # A rule, and where it stands.


def check(paths: list[Path]) -> tuple[int, list[str]]:
    """Check config files, rule files and folders of them. Returns the count of rules, and the problems."""
    problems: list[Problem | TriageError] = []
    rule_files: list[Written] = []  # These are checked together, and each config alone.
    count = 0
    for path in paths:
        for file in sorted(path.glob("*.y*ml")) if path.is_dir() else [path]:
            try:
                document = read_document(file)
                if isinstance(document.data, dict) and "id" in document.data:
                    rule_files.append((document, (), document.validate(Rule)))
                else:
                    written = rules_in_config(document)
                    count += len(written)
                    problems += check_together(written)
            except ConfigError as error:
                problems += error.problems
        if (path / "compat").is_dir():
            try:
                Tables(path / "compat")
            except TriageError as error:
                problems.append(error)
    return count + len(rule_files), list(map(str, [*problems, *check_together(rule_files)]))


def rules_in_config(document: Document) -> list[Written]:
    return [(document, ("rules", index), rule) for index, rule in enumerate(config_from(document).rules)]


def example_issue(example: str) -> Issue:
    """An example is an issue's body, after an optional first line that starts with `Title: `."""
    first, _, rest = example.partition("\n")
    return Issue(first.removeprefix("Title: "), rest) if first.startswith("Title: ") else Issue("", example)


def check_together(group: list[Written]) -> Iterator[Problem]:
    if not group:
        return
    rules = merge(entry for _, _, entry in group)
    # Examples are run as if every rule were on, so that a draft in shadow is tested too.
    woken = {name: rule.model_copy(update={"mode": "comment"}) for name, rule in rules.items() if not rule.is_live}
    diagnoser = Diagnoser(rules | woken)
    for document, at, entry in group:
        found = [*flaws(rules[entry.id], rules), *_runaways(entry)] or _failed_examples(diagnoser, entry)
        yield from (document.problem((*at, *where), cause) for where, cause in found)
    taken = _taken_examples(diagnoser)
    for document, at, entry in group:
        for loser in [loser for thief, loser in taken if thief == entry.id and loser not in entry.outranks]:
            cause = f"it wins an example of {loser}; narrow it, or say so with `outranks: {loser}`"
            yield document.problem((*at, "match"), cause)


def _failed_examples(diagnoser: Diagnoser, rule: Rule) -> Iterator[tuple[Location, str]]:
    positives: list[tuple[Location, str, str | None]] = [
        (("examples", "match", index), text, None) for index, text in enumerate(rule.examples.match)
    ]
    for number, cause in enumerate(rule.causes):
        positives += [(("causes", number, "examples", i), text, cause.id) for i, text in enumerate(cause.examples)]
    for where, text, wanted in positives:
        finding = _run(diagnoser, text)
        if not (diagnosis := finding.diagnosis):
            why = next((note.partition(": ")[2] for note in finding.notes if note.startswith(f"{rule.id}:")), None)
            yield where, f"this example does not match: {why or 'no pattern is found in it'}"
        elif diagnosis.rule.id != rule.id:
            yield where, f"{diagnosis.rule.id} wins this example"
        elif wanted and (got := diagnosis.cause and diagnosis.cause.id) != wanted:
            yield where, f"this example gets the cause {got or '(none)'}, not {wanted}"
    for index, text in enumerate(rule.examples.no_match):
        if rule.id in _run(diagnoser, text).matched:
            yield ("examples", "no_match", index), "this example matches, and must not"


def _taken_examples(diagnoser: Diagnoser) -> list[tuple[str, str]]:
    """A repository's rule outranks the shipped ones, so a loose pattern would take their issues."""
    untouched = [rule for rule in shipped_rules().values() if diagnoser.rules[rule.id] is rule]
    winners = ((_run(diagnoser, text).diagnosis, rule) for rule in untouched for text in rule.examples.match)
    return sorted({(won.rule.id, rule.id) for won, rule in winners if won and not is_shipped(won.rule)})


def _run(diagnoser: Diagnoser, example: str) -> Finding:
    return diagnoser.by_rules(Case(Report(example_issue(example))))


def _runaways(rule: Rule) -> Iterator[tuple[Location, str]]:
    patterns: list[tuple[Location, Pattern]] = [(("match", i), sign.pattern) for i, sign in enumerate(rule.match)]
    guards: list[tuple[Location, Guard]] = [((), rule)]
    guards += [((key, i), guard) for key in ("match", "causes") for i, guard in enumerate(getattr(rule, key))]
    for at, guard in guards:
        for key in ("needs", "unless", "near", "unless_near"):
            patterns += [((*at, key, i), pattern) for i, pattern in enumerate(getattr(guard, key))]
    patterns += [(("consequences", i), pattern) for i, pattern in enumerate(rule.consequences)]
    for where, pattern in patterns:
        try:
            for probe in _probes(pattern):
                pattern.compiled.search(probe, timeout=_PROBE_SECONDS)
        except TimeoutError:
            yield (
                where,
                f"runaway regex: '{pattern.source}' is too slow on a long line; avoid a repeat inside a repeat",
            )


def _probes(pattern: Pattern) -> Iterator[str]:
    """Long runs of what the pattern repeats, after each of its leading words, with no way to finish."""
    if not re.search(r"(?<!\\)[*+]|,\}", pattern.source):
        return
    words = re.findall(r"(?<![\\\w])\w+", pattern.source)
    # A long literal is cut to a number of bytes, perhaps inside a character.
    ending = "\0\n" + b" ".join(pattern.literals).decode(errors="ignore")
    for lead in dict.fromkeys(["", re.split(r"[\\(\[.*+?{|^]", pattern.source)[0]]):
        for unit in dict.fromkeys(["a", "1", "a ", *words[:3]]):
            yield lead + unit * (_PROBE_CHARS // len(unit)) + ending
