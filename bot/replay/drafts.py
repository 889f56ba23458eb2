"""Writing groups of issues as a config file of draft rules."""

import re
import textwrap
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count, islice

import yaml

from bot.diagnosis.check import check_config
from bot.replay.discovery import Group
from bot.replay.terminal import columns, counted, shorten
from bot.report.redact import redact
from bot.rulebook.document import ConfigError, Document

_MOST_EXAMPLES = 3
_MOST_LISTED = 5
_ID_WORDS = 6
_FILLERS = frozenset({"an", "and", "for", "from", "in", "is", "of", "the", "to", "was", "with"})
_PREAMBLE = """\
# Draft rules, the most reported first. A rule in shadow is recorded and never comments.
# To adopt one: read its issues, give it a title and a `fix`, and delete its `mode` line.
"""


def choose_drafts(groups: Iterator[Group], wanted: int, ids_in_use: Collection[str]) -> dict[str, Group]:
    """The first groups whose rules pass `rules check` together, by their new ids, the largest first."""
    chosen: dict[str, Group] = {}
    while more := list(islice(groups, wanted - len(chosen))):
        for group in more:
            chosen[_new_id(group.signature.gist, {*ids_in_use, *chosen})] = group
        chosen = dict(sorted(chosen.items(), key=lambda draft: -len(draft[1].members)))
        while failing := _failing(chosen):
            chosen = {rule_id: group for rule_id, group in chosen.items() if rule_id not in failing}
    return chosen


def config_text(drafts: Mapping[str, Group]) -> str:
    rules = [textwrap.indent(_issue_list(group) + _rule(name, group), "  ") for name, group in drafts.items()]
    return _PREAMBLE + ("rules:\n" + "\n".join(rules) if rules else "rules: []\n")


def ranking(groups: Iterable[Group]) -> str:
    rows = [
        [str(len(group.members)), shorten(group.canonical().name, 60), shorten(group.signature.gist, 90)]
        for group in groups
    ]
    return columns([["Issues", "Canonical", "Error"], *rows], "><<") + "\n" if rows else ""


def _failing(drafts: Mapping[str, Group]) -> set[str]:
    """Mostly those that would take issues from a shipped rule, which knows when its message counts."""
    try:
        problems = list(check_config(Document(config_text(drafts), "drafts")))
    except ConfigError as error:
        problems = list(error.problems)
    return {problem.rule for problem in problems if problem.rule}


def _new_id(gist: str, used: set[str]) -> str:
    words = [word for word in re.findall(r"[a-z][a-z\d]+", gist.lower(), re.ASCII) if word not in _FILLERS]
    stem = "-".join(words[:_ID_WORDS])[:50].rstrip("-") or "draft"
    return next(name for n in count(1) if (name := stem if n == 1 else f"{stem}-{n}") not in used)


def _issue_list(group: Group) -> str:
    entries = [member.sighting.entry for member in group.clearest_first()[:_MOST_LISTED]]
    lines = [shorten(f"{entry.url or entry.name} {redact(entry.issue.title[:300])}", 150) for entry in entries]
    return f"# {counted(len(group.members), 'issue')}, such as:\n" + "".join(f"#   {line}\n" for line in lines)


def _rule(rule_id: str, group: Group) -> str:
    pattern = re.compile(group.signature.pattern, re.IGNORECASE)
    lines = dict.fromkeys(member.signature.example for member in group.clearest_first())
    rule = {
        "id": rule_id,
        # A title is Markdown in a comment one day, so it keeps only what is plain text there.
        "title": shorten(re.sub(r"[^\w.,:'…()-]+", " ", group.signature.gist), 100),
        "mode": "shadow",
        "match": [group.signature.pattern],
        "canonical": group.canonical().url,
        "examples": {"match": [line for line in lines if pattern.search(line)][:_MOST_EXAMPLES]},
    }
    given = {key: value for key, value in rule.items() if value}
    return yaml.safe_dump([given], sort_keys=False, allow_unicode=True, width=1000)
