"""A repository's .github/triage.yml."""

from collections.abc import Iterator
from itertools import islice, starmap
from pathlib import Path
from typing import Literal

from packaging.specifiers import SpecifierSet
from pydantic import Field

from bot.rulebook.catalogue import flaws, merge
from bot.rulebook.document import MAX_CONFIG_BYTES, MAX_PROBLEMS, ConfigError, Document, Location
from bot.rulebook.fields import Label, Link, Many, VersionRange, did_you_mean
from bot.rulebook.schema import Rule, Strict


class Config(Strict):
    mode: Literal["comment", "label", "shadow"] = "comment"
    labels: dict[str, Label | None] = Field({}, description="Our label, and yours to use instead, or null.")
    skip_labels: Many[str] = Field([], description="Leave alone the issues that have one of these.")
    ask_for_environment: bool = Field(False, description="Ask for details when an install report is vague.")
    attachments: bool = Field(True, description="Read the reporter's screenshots and attached logs.")
    torch: VersionRange = Field(default_factory=SpecifierSet, description="The versions that may be advised.")
    install_docs: Link | None = Field(None, description="Instructions to link instead of a pip command.")
    rules: Many[Rule] = Field([], description="Changes to shipped rules, and rules of your own.")


def load_config(path: Path | None) -> Config:
    return parse_config(read_bounded(path), str(path)) if path else Config()


def parse_config(text: str | bytes, source: str) -> Config:
    return config_from(Document(text, source))


def read_bounded(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_CONFIG_BYTES + 1)


def config_from(document: Document) -> Config:
    config = document.validate(Config)
    if problems := list(islice(_problems(config), MAX_PROBLEMS)):
        raise ConfigError(*starmap(document.problem, problems))
    return config


def _problems(config: Config) -> Iterator[tuple[Location, str]]:
    rules, seen = merge(config.rules), set()
    for index, entry in enumerate(config.rules):
        found = [(("id",), "this id is given twice")] if entry.id in seen else flaws(rules[entry.id], rules)
        yield from ((("rules", index, *where), cause) for where, cause in found)
        seen.add(entry.id)
    labels = {label for rule in rules.values() for label in rule.labels}
    for label in config.labels:
        if label not in labels:
            yield ("labels", label), f"no rule applies the label {label!r}{did_you_mean(label, labels)}"
