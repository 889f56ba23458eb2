"""`triage rules check`: everything that can be wrong with rules, short of running them on real issues."""

from collections.abc import Iterator
from pathlib import Path

from bot.compat.tables import Tables
from bot.diagnosis.examples import ExampleRunner
from bot.errors import TriageError
from bot.facts.project import Project
from bot.patterns.pattern import Pattern
from bot.patterns.probes import runaway
from bot.rulebook.catalogue import merge, shipped_rules
from bot.rulebook.config import Config, config_from
from bot.rulebook.document import ConfigError, Document, Location, Problem
from bot.rulebook.flaws import Flaw, flaws
from bot.rulebook.inheritance import read_document
from bot.rulebook.schema import Rule, guards_in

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
                    config = config_from(document)
                    count += len(config.rules)
                    problems += check_config(document, config)
            except ConfigError as error:
                problems += error.problems
        if (path / "compat").is_dir():
            try:
                Tables(path / "compat")
            except TriageError as error:
                problems.append(error)
    return count + len(rule_files), list(map(str, [*problems, *_check_together(rule_files, Project(), shipping=True)]))


def check_config(document: Document, config: Config) -> Iterator[Problem]:
    """What is wrong with a config that has loaded from this document."""
    written: list[Written] = [(document, ("rules", index), rule) for index, rule in enumerate(config.rules)]
    for name, pattern in config.facts.items():
        yield from (document.problem(("facts", name), cause) for cause in runaway(pattern))
    yield from _check_together(written, config.project, shipping=False)


def _check_together(group: list[Written], project: Project, *, shipping: bool) -> Iterator[Problem]:
    """A rule file is for shipping, so each of its patterns and causes must have an example."""
    if not group:
        return
    entries = [entry for _, _, entry in group]
    rules = shipped_rules() | {entry.id: entry for entry in entries} if shipping else merge(entries)
    examples = ExampleRunner(rules, project)
    for document, at, entry in group:
        found = [*flaws(entry, rules, project), *_runaways(entry)] or [*examples.failures(entry)]
        if shipping and not found:
            found = [*examples.gaps(entry)]
        yield from (document.problem((*at, *where), cause) for where, cause in found)
    taken = examples.taken_from_shipped()
    for document, at, entry in group:
        for loser in [loser for thief, loser in taken if thief == entry.id and loser not in entry.outranks]:
            cause = f"it wins an example of {loser}; narrow it, or say so with `outranks: {loser}`"
            yield document.problem((*at, "match"), cause)


def _runaways(rule: Rule) -> Iterator[Flaw]:
    patterns: list[tuple[Location, Pattern]] = [(("match", i), sign.pattern) for i, sign in enumerate(rule.match)]
    for at, guard in guards_in(rule):
        for key in ("needs", "unless", "near", "unless_near", "consequences"):
            patterns += [((*at, key, i), pattern) for i, pattern in enumerate(getattr(guard, key, ()))]
    return ((where, cause) for where, pattern in patterns for cause in runaway(pattern))
