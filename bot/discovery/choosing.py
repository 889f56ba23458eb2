"""Choosing what to propose: drafts that work as they are, and threads and advice for the shipped classes."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice

from bot.advice.triager import Triager
from bot.diagnosis.check import check_config
from bot.discovery.drafts import config_text
from bot.discovery.groups import SMALLEST_GROUP, Group, best_thread, is_answered
from bot.discovery.sightings import Sighting
from bot.discovery.vocabulary import wording
from bot.rulebook.catalogue import merge, shipped_rules, with_cause
from bot.rulebook.config import Config, config_from, parse_config
from bot.rulebook.document import ConfigError, Document

_ID_WORDS = 6
_SMALLEST_GAP = 3


def choose_drafts(groups: Iterator[Group], wanted: int, config: Config) -> dict[str, Group]:
    """The first groups whose rules pass `rules check` together, by their new ids, the most promising first."""
    chosen: dict[str, Group] = {}
    ids_in_use = {*shipped_rules(), *(rule.id for rule in config.rules)}
    while more := list(islice(groups, wanted - len(chosen))):
        for group in more:
            chosen[_new_id(group.template.gist, {*ids_in_use, *chosen})] = group
        chosen = _as_matched(_passing(chosen), config)
    return dict(sorted(chosen.items(), key=lambda draft: draft[1].promise, reverse=True))


def _passing(drafts: dict[str, Group]) -> dict[str, Group]:
    """Those that fail would mostly take issues from a shipped rule, which knows when its message counts."""
    try:
        document = Document(config_text(drafts), "drafts")
        problems = list(check_config(document, config_from(document)))
    except ConfigError as error:
        problems = list(error.problems)
    passing = {name: group for name, group in drafts.items() if all(problem.rule != name for problem in problems)}
    return drafts if len(passing) == len(drafts) else _passing(passing)


def _as_matched(drafts: Mapping[str, Group], config: Config) -> dict[str, Group]:
    """Without the issues that the bot would judge to be about something else."""
    rules = [*config.rules, *parse_config(config_text(drafts), "drafts").rules]
    triager = Triager(config.model_copy(update={"rules": rules}))
    matched = {}
    for name, group in drafts.items():
        members = [member for member in group.members if triager.triage(member.sighting.entry.issue).shadow == name]
        if (narrowed := group._replace(members=members)).deserves_a_draft:
            matched[name] = narrowed
    return matched


def _new_id(gist: str, used: set[str]) -> str:
    words = [word for word in re.findall(r"[a-z][a-z\d]+", gist.lower(), re.ASCII) if not wording("filler").match(word)]
    stem = textwrap.shorten(" ".join(words[:_ID_WORDS]), 50, placeholder="").replace(" ", "-") or "draft"
    return next(name for n in count(1) if (name := stem if n == 1 else f"{stem}-{n}") not in used)


def choose_links(sightings: Sequence[Sighting], config: Config) -> dict[str, list[Sighting]]:
    """The issues of each shipped class that has a thread worth linking to, the largest class first."""
    by_class = defaultdict(list)
    linked = {rule.id for rule in config.rules if rule.canonical}
    for sighting in sightings:
        rule = shipped_rules().get(sighting.known_as or "")
        if rule and rule.mode == "comment" and rule.id not in linked and sighting.entry.url:
            by_class[rule.id].append(sighting)
    ranked = sorted(by_class.items(), key=lambda item: -len(item[1]))
    has_replies = any(sighting.answer for sighting in sightings)
    return {name: issues for name, issues in ranked if _has_thread_for_all(issues, has_replies)}


def _has_thread_for_all(issues: Sequence[Sighting], dump_has_replies: bool) -> bool:
    """The link goes on every issue of the class, and a thread on one missing module is no help with another."""
    best = best_thread(issues)
    alike = sum(issue.subject in (None, best.subject) for issue in issues)
    helps = is_answered(best) if dump_has_replies else len(issues) >= SMALLEST_GROUP
    return helps and 2 * alike > len(issues)


def choose_gaps(sightings: Sequence[Sighting], config: Config) -> dict[str, list[Sighting]]:
    """For each shipped class, the issues of its commonest cause that only labels, if one of them was answered."""
    rules, by_cause = merge(config.rules), defaultdict(list)
    for sighting in sightings:
        if sighting.known_as in shipped_rules():
            rule = rules[sighting.known_as]
            cause = next((cause for cause in rule.causes if cause.id == sighting.cause), None)
            if with_cause(rule, cause).mode == "label":
                by_cause[rule.id, sighting.cause].append(sighting)
    gaps: dict[str, list[Sighting]] = {}
    for (name, _), issues in sorted(by_cause.items(), key=lambda item: -len(item[1])):
        if len(issues) >= _SMALLEST_GAP and any(map(is_answered, issues)):
            gaps.setdefault(name, issues)
    return gaps
