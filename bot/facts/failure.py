"""Facts about the failure that a rule matched."""

import re
from typing import get_args

from bot.data import common
from bot.facts.engines import engine_named, pin_of
from bot.facts.libraries import companion_command, matching
from bot.facts.situation import Fact, Situation, stated
from bot.report.failures.failure import Failure, FailureKind
from bot.report.libraries import libraries, normalised


def culprit(s: Situation) -> str | None:
    """torch only passes on the errors of the extensions that it loads or runs, sometimes as a second exception."""
    if blamed := libraries().by_import.get(s.own("blamed")):
        return blamed.distribution
    if not (ours := s.failure):
        return None
    is_unclear = ours.packages == ["torch"] or not ours.frames
    chain = [other for other in s.case.report.failures if is_unclear and _is_same_load(ours, other)]
    packages = (name for failure in [ours, *chain] for name in failure.packages)
    return next((name for name in packages if name not in ("torch", "setuptools", "pip")), None)


def _is_same_load(ours: Failure, other: Failure) -> bool:
    is_adjacent = ours.may_have_caused(other) or other.may_have_caused(ours)
    return is_adjacent and {ours.exception, other.exception} <= {"ImportError", "OSError"}


def the_culprit(s: Situation) -> str:
    return s.named(name) if (name := culprit(s)) else "the package that fails"


def known_culprit(s: Situation) -> str | None:
    name = culprit(s)
    return name if name in s.project.packages or libraries().installable(name) else None


def culprit_pin(s: Situation) -> str | None:
    return _pin(s, known_culprit(s))


def pinning_package(s: Situation) -> str | None:
    """Of a project's several packages, the first is the one that pins torch and the others."""
    name = known_culprit(s)
    name = s.project.packages[0] if name in s.project.packages else name
    return pin_of(s, engine) if (engine := engine_named(name)) else _pin(s, name)


def _pin(s: Situation, name: str | None) -> str | None:
    version = not s.source.is_blurred and s.facts.packages.get(name or "")
    return f"{name}=={version}" if version and re.fullmatch(r"[\d.]+(post\d+)?", version) else name


def built_package(s: Situation) -> str | None:
    requirement = not s.source.is_blurred and s.stated("built")
    name, pin, version = (requirement or "").partition("==")
    return f"{normalised(name)}{pin}{version}" if libraries().installable(normalised(name)) else None


FACTS = {
    "failure": Fact(get_args(FailureKind), "What kind of failure it is", lambda s: s.failure and s.failure.kind),
    "exception": Fact("text", "Its exception, without the module", lambda s: s.failure and s.failure.exception),
    "in_build": Fact("flag", "It happened while a package was built", lambda s: s.failure and s.failure.in_build),
    "raised_by": Fact("text", "The package that raised it", lambda s: s.failure and s.failure.raised_by),
    "called_by": Fact("text", "The package that called that one", lambda s: s.failure and s.failure.called_by),
    "through": Fact("names", "Every package in its traceback", lambda s: s.failure and s.failure.packages),
    "culprit": Fact("text", "The innermost of those that is not torch, or the group `blamed`", culprit),
    "the_culprit": Fact("text", '"flash-attn 2.5.8", or else "the package that fails"', the_culprit),
    "known_culprit": Fact("text", "Its name, if the tables or the config say that it installs by that", known_culprit),
    "compiled_culprit": Fact(
        "flag",
        "It compiles for the torch that it finds",
        lambda s: known_culprit(s) in common("installers")["built_against_torch"],
    ),
    "culprit_pin": Fact("text", "The same with its installed release, if known: `name==1.2`", culprit_pin),
    "pinning_package": Fact("text", "The same, but the first of `packages` if it is one of those", pinning_package),
    "matching_culprit": Fact("version", "Its version for the installed torch", lambda s: matching(s, culprit(s))),
    "culprit_command": Fact("text", "The command that installs that", lambda s: companion_command(s, culprit(s))),
    "culprit_upgrade": Fact(
        "text", "The command that upgrades it alone", lambda s: (name := known_culprit(s)) and s.shell.upgrade(name)
    ),
    "built_folder": Fact("text", "The project's folder that pip was asked to install", stated("built_folder")),
    "built_package": Fact("text", "The library that failed to build, if the tables know it", built_package),
}
