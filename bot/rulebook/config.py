"""A repository's .github/triage.yml."""

import logging
import re
from collections.abc import Iterator
from itertools import chain, islice, starmap
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from bot.rulebook.catalogue import is_shipped, merge
from bot.rulebook.document import MAX_PROBLEMS, ConfigError, Document, Location
from bot.rulebook.fields import Label, Many, as_list, did_you_mean
from bot.rulebook.flaws import flaws
from bot.rulebook.inheritance import EXTENDS, read_document
from bot.rulebook.profile import Profile
from bot.rulebook.schema import Rule

_NOTHING = ("", "none", "null", "nil", "false", "no", "off")
log = logging.getLogger(__name__)


def _split_labels(*lists: str) -> list[str]:
    """The names in text such as `bug, wontfix`."""
    return [name for text in lists for name in map(str.strip, re.split("[,，]", text)) if name]


def _label_or_none(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    if given.lower() in ("true", "yes", "on"):
        raise ValueError(f"{given!r} is no label: give your label's name, or leave this line out to keep ours")
    return None if given.strip().lower() in _NOTHING else given.strip()


class Config(Profile):
    extends: str | None = Field(None, alias="_extends", description="[OWNER/]REPO[:PATH] of a config to build on.")
    mode: Literal["comment", "label", "shadow", "off"] = "comment"
    labels: dict[str, Annotated[Label | None, BeforeValidator(_label_or_none)]] = Field(
        {}, description="Our label, and yours to use instead, or null."
    )
    skip_labels: Annotated[Many[str], AfterValidator(lambda lists: _split_labels(*lists))] = Field(
        [], description="Leave alone the issues that have one of these."
    )
    ask_for_environment: bool = Field(False, description="Ask for details when an install report is vague.")
    attachments: bool = Field(True, description="Read the reporter's screenshots and attached logs.")
    rules: Many[Rule] = Field([], description="Changes to shipped rules, and rules of your own.")

    def label_for(self, ours: str) -> str | None:
        """The repository's name for one of our labels, or None if it wants no such label."""
        return self.labels.get(ours, ours)

    def skips(self, label: str) -> bool:
        """A name with a comma in it was split on the list, and so is here."""
        listed = {name.casefold() for name in self.skip_labels}
        return listed.issuperset(_split_labels(label.casefold()) or [label])


def load_config(path: Path | None) -> Config:
    return config_from(read_document(path)) if path else Config()


def parse_config(text: str | bytes, source: str) -> Config:
    return config_from(Document(text, source))


def config_from(document: Document) -> Config:
    config = document.validate(Config)
    if problems := list(islice(chain(_slips(document.data or {}), _problems(config)), MAX_PROBLEMS)):
        raise ConfigError(*starmap(document.problem, problems))
    for where, cause in _namesakes(config):
        log.warning("%s", document.problem(where, cause))
    return config


def _namesakes(config: Config) -> Iterator[tuple[Location, str]]:
    """A whole rule under a shipped id was probably written before a release took that id."""
    for index, entry in enumerate(config.rules):
        if is_shipped(entry) and entry.model_fields_set >= {"match", "title"}:
            cause = (
                "warning: a shipped rule has this id, so your patterns replace its own and its conditions apply. "
                "Rename yours to have both, or leave out `title` or `match` if you mean to change it"
            )
            yield ("rules", index, "id"), cause


def _slips(written: dict[str, Any]) -> Iterator[tuple[Location, str]]:
    """What the schema would take, and in a sense that the writer hardly meant."""
    if EXTENDS in written:
        yield (EXTENDS,), f"{EXTENDS} cannot be followed from here: put that file's keys in its place"
    rules = [(("rules", index), rule) for index, rule in enumerate(as_list(written.get("rules")))]
    for at, mapping in [((), written), *rules]:
        if mapping.get("mode", "") is None:
            yield (*at, "mode"), "mode is blank: say comment, label, shadow or off"
        if at and isinstance(labels := mapping.get("labels"), str):
            if labels.lower() in _NOTHING:
                yield (*at, "labels"), f"this would apply a label called {labels!r}; for no label, write []"
            elif len(_split_labels(labels)) > 1:
                yield (*at, "labels"), f"this would apply one label with a comma; for several, write [{labels}]"


def _problems(config: Config) -> Iterator[tuple[Location, str]]:
    rules, seen = merge(config.rules), set()
    for index, entry in enumerate(config.rules):
        found = [(("id",), "this id is given twice")] if entry.id in seen else flaws(entry, rules, config.project)
        yield from ((("rules", index, *where), cause) for where, cause in found)
        seen.add(entry.id)
    labels = {label for rule in rules.values() for part in (rule, *rule.causes) for label in part.labels}
    for label in config.labels:
        if label not in labels:
            yield ("labels", label), f"no rule applies the label {label!r}{did_you_mean(label, labels)}"
