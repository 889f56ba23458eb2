"""Find a fact by its name: the rule's own, the project's, or a shipped one."""

from collections.abc import Iterable
from functools import cache

from bot.facts import (
    amd,
    askers,
    attempts,
    builds,
    clashes,
    compiling,
    demands,
    downloads,
    engines,
    failure,
    imports,
    invocation,
    machine,
    own_install,
    profile,
    refusal,
    runtime,
    shadowing,
    skew,
    system,
    unfound,
    wheels,
)
from bot.facts.libraries import facts_of, installed
from bot.facts.project import Project
from bot.facts.situation import Fact, Situation
from bot.patterns.pattern import Pattern
from bot.report.libraries import libraries

SUBJECTS = {
    "The machine": machine.FACTS | amd.FACTS,
    "The failure": failure.FACTS,
    "A missing name": imports.FACTS | shadowing.FACTS,
    "Who asked for it": askers.FACTS,
    "Which releases have it": skew.FACTS,
    "A demanded version": demands.FACTS,
    "What was tried": attempts.FACTS | own_install.FACTS,
    "The torch build to install": builds.FACTS,
    "A release that was not found": refusal.FACTS,
    "Building extensions": compiling.FACTS,
    "Running on the hardware": runtime.FACTS,
    "How it was started": invocation.FACTS,
    "System packages": system.FACTS,
    "What an installer refused": clashes.FACTS | unfound.FACTS | wheels.FACTS,
    "Downloads": downloads.FACTS,
    "Inference engines": engines.FACTS,
    "The project": profile.FACTS,
}


@cache
def shipped_facts() -> dict[str, Fact]:
    of_libraries = [facts_of(library.distribution) for library in libraries().all]
    return {name: fact for facts in [*of_libraries, *SUBJECTS.values()] for name, fact in facts.items()}


def find_fact(name: str, project: Project) -> Fact | None:
    if name in project.facts:
        return _defined_by(project.facts[name])
    if (package := name.replace("_", "-")) in project.packages:
        return installed(package)
    return shipped_facts().get(name)


def fact_names(project: Project) -> Iterable[str]:
    return [*project.facts, *(name.replace("-", "_") for name in project.packages), *shipped_facts()]


def values(situation: Situation, name: str) -> list[str]:
    """A fact's value: none if it is unknown, and several only for a list of names."""
    if own := situation.own(name):
        return [own]
    fact = find_fact(name, situation.project)
    found = fact.compute(situation) if fact else None
    if isinstance(found, list):
        return found
    return ["true" if found is True else str(found)] if found else []


def is_quoted(situation: Situation, name: str) -> bool:
    """Whether a fact's value is the reporter's own text, which must stay text."""
    fact = find_fact(name, situation.project)
    return name in situation.captured or (name not in situation.given and fact is not None and fact.kind == "quoted")


def _defined_by(pattern: Pattern) -> Fact:
    def compute(situation: Situation) -> str | None:
        found = next(situation.case.every_match(pattern), None)
        return str(next(filter(None, found.groups()), found[0])).strip() if found else None

    return Fact("quoted", "Defined by the config", compute)
