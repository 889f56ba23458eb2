"""The installed packages that a text states: in a list, in pip's log or in an environment report."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache

from bot.report.layouts import Statements, mention, package_pattern, statements_of
from bot.report.libraries import libraries, normalised

_SHORTEST_LIST = 3
_LONGEST_SERIES = 300


def read_packages(statements: Statements, own: Collection[str]) -> dict[str, str]:
    """Versions by normalised name. `own` names the packages of a repository that the tables lack."""
    listed: dict[str, str] = {}
    pinned: dict[str, str] = {}  # `freeze` looks just like a requirements file, so every other form outranks it.
    for run in _runs(statements):
        names = [_name(line["package"]) for line in run]
        known = [name in libraries().by_name or name in own for name in names]
        has_header = statements.text.endswith("--", 0, run[0].start())
        is_list = has_header or (len(run) >= _SHORTEST_LIST and any(known))
        for line, name, is_known in zip(run, names, known, strict=True):
            tool, bullet, _, separator, release = line.groups()
            if tool:
                listed.setdefault(name, release)
            elif separator == "==":
                if not bullet:  # With one, conda could not find it, or uv removed it.
                    pinned.setdefault(name, release)
            elif is_known or (is_list and not package_pattern("not_packages").match(name)):
                listed.setdefault(name, release)
    for *_, match in statements_of("package", [statements]) if statements.anchors else ():
        for name, release in zip(match.captures("package"), match.captures("release"), strict=True):
            listed.setdefault(_name(name), release)
    return pinned | listed


def typed_in_series(text: str) -> dict[str, str]:
    """Known libraries in a typed line of names and versions. One that has two releases there is being compared."""
    releases = defaultdict(set)
    for line in dict.fromkeys(_line_around(text, comma.start()) for comma in package_pattern("series").finditer(text)):
        if len(line) < _LONGEST_SERIES and not package_pattern("not_installed").search(line):
            for written, release in package_pattern("in_series").findall(line):
                releases[_name(written)].add(release)
    return {name: found.pop() for name, found in releases.items() if len(found) == 1 and name in libraries().by_name}


def _line_around(text: str, at: int) -> str:
    before, after = text[max(0, at - _LONGEST_SERIES) : at], text[at : at + _LONGEST_SERIES]
    return before.rpartition("\n")[2] + after.partition("\n")[0]


def mentioned_version(package: str, texts: list[str]) -> str | None:
    """Someone who names two releases is comparing them, and may have either."""
    releases = {match["release"] for text in texts for match in mention(package).finditer(text)}
    return releases.pop() if len(releases) == 1 else None


def _runs(statements: Statements) -> Iterator[list[re.Match[str]]]:
    """Lines that look like packages, with their neighbours. Lines without a version may come between."""
    run: list[re.Match[str]] = []
    for line in package_pattern("listed").finditer(statements.text):
        if run and statements.text.count("\n", run[-1].end(), line.start()) > 1:
            yield run
            run = []
        run.append(line)
    if run:
        yield run


@lru_cache(maxsize=4096)
def _name(written: str) -> str:
    name = normalised(written)
    return library.distribution if (library := libraries().by_name.get(name)) else name
