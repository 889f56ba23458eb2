"""Writing groups of issues as a config file of draft rules."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from itertools import count

import yaml

from bot.replay.discovery import Group
from bot.replay.terminal import columns, counted, shorten

_MOST_EXAMPLES = 3
_MOST_LISTED = 5
_ID_WORDS = 6
_PREAMBLE = """\
# Draft rules, the most reported first. A rule in shadow is recorded and never comments.
# To adopt one: read its issues, give it a title and a `fix`, and delete its `mode` line.
"""


def drafts(groups: Sequence[Group], ids_in_use: Iterable[str]) -> str:
    """A config file with one rule in shadow for each group."""
    used = set(ids_in_use)
    rules = []
    for group in groups:
        rule_id = _new_id(group.signature.gist, used)
        used.add(rule_id)
        rules.append(textwrap.indent(_issue_list(group) + _rule(rule_id, group), "  "))
    return _PREAMBLE + ("rules:\n" + "\n".join(rules) if rules else "rules: []\n")


def ranking(groups: Sequence[Group]) -> str:
    rows = [
        [str(len(group.members)), shorten(group.canonical().name, 60), shorten(group.signature.gist, 90)]
        for group in groups
    ]
    return columns([["Issues", "Canonical", "Error"], *rows], "><<") + "\n" if rows else ""


def _new_id(gist: str, used: set[str]) -> str:
    words = re.findall(r"[a-z][a-z\d]{0,19}", gist.lower(), re.ASCII)[:_ID_WORDS]
    stem = "-".join(words)[:50].rstrip("-") or "draft"
    return next(name for n in count(1) if (name := stem if n == 1 else f"{stem}-{n}") not in used)


def _issue_list(group: Group) -> str:
    entries = [member.sighting.entry for member in group.clearest_first()[:_MOST_LISTED]]
    lines = [shorten(f"{entry.url or entry.name} {entry.issue.title}", 150) for entry in entries]
    return f"# {counted(len(group.members), 'issue')}, such as:\n" + "".join(
        f"#   {line}\n" for line in lines
    )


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
