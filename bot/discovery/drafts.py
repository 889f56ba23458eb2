"""Writing what discovery found: a config file of draft rules, and a table of them."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date

import yaml
from packaging.version import Version

from bot.discovery.groups import Group, best_thread, days_of, is_answered, worth
from bot.discovery.sightings import Sighting
from bot.report.redact import redact
from bot.terminal import columns, counted, shorten

_MOST_EXAMPLES = 3
_MOST_LISTED = 5
_MOST_REPLIES = 5
_MOST_VERSIONS = 6
# A thread is the commonest answer, so its address is not masked as other links are.
_THREAD = re.compile(r"https://github\.com/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d+)[^\s)>]*")
_PREAMBLE = """\
# Draft rules, the most promising first. A rule in shadow is recorded and never comments.
# To adopt one: read its issues, check its link, give it a title and a `fix`, and delete its `mode` line.
# `fallback` leaves an issue to any other rule that recognises it.
"""
_ABOUT_LINKS = (
    "# Your own threads, as links for shipped classes. Read one, and uncomment its two lines to have it posted.\n"
)
_ABOUT_GAPS = (
    "# Shipped classes that only label these issues. If you have one answer, write it as `fix`, and uncomment.\n"
)


def config_text(
    drafts: Mapping[str, Group],
    gaps: Mapping[str, Sequence[Sighting]] = {},
    links: Mapping[str, Sequence[Sighting]] = {},
) -> str:
    parts = [_commented(_about(group)) + _rule(name, group) for name, group in drafts.items()]
    if gaps:
        parts += [_ABOUT_GAPS, *(_commented(_gap(name, issues)) for name, issues in gaps.items())]
    if links:
        parts += [_ABOUT_LINKS, *(_commented(_link(name, issues)) for name, issues in links.items())]
    return _PREAMBLE + ("rules:\n" + textwrap.indent("\n".join(parts), "  ") if parts else "rules: []\n")


def ranking(groups: Iterable[Group]) -> str:
    rows = [
        [
            str(len(group.members)),
            str(group.months or ""),
            str(sum(map(is_answered, group.sightings))),
            str(max(group.days, default="")),
            next((f"{name} {_span(versions)}" for name, versions in group.affected().items()), ""),
            shorten(group.thread.entry.name, 60),
            shorten(group.template.gist, 80),
        ]
        for group in groups
    ]
    headings = ["Issues", "Months", "Answered", "Last seen", "Affected", "Canonical", "Error"]
    return columns([headings, *rows], ">>><<<<") + "\n" if rows else ""


def _commented(lines: Iterable[str]) -> str:
    return "".join(f"# {line}\n" for line in lines)


def _about(group: Group) -> Iterator[str]:
    yield from _listing(group.sightings)
    for name, versions in group.affected().items():
        distinct = list(dict.fromkeys(map(str, versions)))
        listed = ", ".join(distinct) if len(distinct) <= _MOST_VERSIONS else _span(distinct)
        yield f"Affected: {name} {listed} (stated in {len(versions)} of them)"
    yield from _replies(group.sightings)
    if group.is_generic:
        yield "This message has many causes, so one fix is unlikely to hold for all."
    elif group.is_mended:
        yield from _as_fixed(group)


def _listing(sightings: Sequence[Sighting]) -> Iterator[str]:
    days = days_of(sightings)
    yield f"{counted(len(sightings), 'issue')}{f', {_span(days)}' if days else ''}, such as:"
    yield from (f"  {_heading(sighting)}" for sighting in sightings[:_MOST_LISTED])


def _replies(sightings: Sequence[Sighting]) -> Iterator[str]:
    if replied := sorted((sighting for sighting in sightings if sighting.answer), key=worth, reverse=True):
        yield "Replies:"
        yield from (f"  {_reply(sighting)}" for sighting in replied[:_MOST_REPLIES])


def _as_fixed(group: Group) -> Iterator[str]:
    yield "This looks like a bug in the code, so its reports will stop with the release that mends it."
    if own := next((item for item in group.affected().items() if item[0] != "torch"), None):
        name, versions = own
        yield f"Once that is out, add  when: {{{name.replace('-', '_')}: '<={versions[-1]}'}}  and say to upgrade."


def _gap(class_id: str, issues: Sequence[Sighting]) -> Iterator[str]:
    best_first = sorted(issues, key=worth, reverse=True)
    yield from (f"# {line}" for line in [*_listing(best_first), *_replies(issues)])
    advice = {"mode": "comment", "fix": None}
    entry = {"causes": [{"id": cause, **advice}]} if (cause := issues[0].cause) else advice
    yield from yaml.safe_dump([{"id": class_id, **entry}], sort_keys=False).replace(" null", "").splitlines()


def _link(class_id: str, issues: Sequence[Sighting]) -> Iterator[str]:
    best = best_thread(issues)
    yield f"# {counted(len(issues), 'issue')}, such as: {_heading(best)}"
    if best.answer:
        yield f"# From {_reply(best)}"
    yield f"- id: {class_id}"
    yield f"  canonical: {best.entry.url}"


def _span(ordered: Sequence[Version | date | str]) -> str:
    return f"{ordered[0]} to {ordered[-1]}" if ordered[0] != ordered[-1] else str(ordered[0])


def _heading(sighting: Sighting) -> str:
    entry = sighting.entry
    return shorten(f"{entry.url or entry.name} {redact(entry.issue.title[:300])}", 150)


def _reply(sighting: Sighting) -> str:
    answer = sighting.answer
    text = _THREAD.sub(r"\1#\2", answer.text if answer else "")
    who = "a member" if answer and answer.by_member else "a user"
    return shorten(f"{who} in #{sighting.entry.issue.number or '?'}: {redact(text)}", 400)


def _rule(rule_id: str, group: Group) -> str:
    pattern = re.compile(group.template.pattern, re.IGNORECASE)
    lines = dict.fromkeys(member.signature.example for member in group.members)
    rule = {
        "id": rule_id,
        # A title is Markdown in a comment one day, so it keeps only what is plain text there.
        "title": shorten(re.sub(r"[^\w.,:'…()-]+", " ", group.template.gist), 100),
        "mode": "shadow",
        "fallback": True,  # Its message may wrap a cause that a shipped rule knows.
        "match": [group.template.pattern],
        "canonical": group.thread.entry.url,
        "examples": {"match": [line for line in lines if pattern.search(line)][:_MOST_EXAMPLES]},
    }
    given = {key: value for key, value in rule.items() if value}
    return yaml.safe_dump([given], sort_keys=False, allow_unicode=True, width=1000)
