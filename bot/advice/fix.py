"""Choose the paragraphs of a fix that hold for this reporter, and write their commands."""

import re
from collections.abc import Iterable

from bot.advice.template import Unknown, fill_command, fill_markdown
from bot.data import common
from bot.diagnosis.guards import objection
from bot.facts.situation import Situation
from bot.patterns.pattern import plain_reader
from bot.rulebook.catalogue import passages
from bot.rulebook.schema import Paragraph, Step

_COMMAND_BLOCK = re.compile(r"^```(?:sh|bash|shell|console|bat|powershell)?\n(.*?)\n```$", re.DOTALL | re.MULTILINE)
_OTHER_BLOCK = re.compile(r"^```(?!(?:sh|bash|shell|console|bat|powershell)$)\w+\n.*?\n```$", re.DOTALL | re.MULTILINE)


def write_fix(situation: Situation, paragraphs: Iterable[Paragraph]) -> list[str]:
    return [text for paragraph in paragraphs for text in _write(situation, paragraph)]


def first_commands(fix: list[str]) -> list[str]:
    """The lines of the first block of commands."""
    block = _COMMAND_BLOCK.search(_OTHER_BLOCK.sub("", "\n\n".join(fix)))
    return [line for line in block[1].splitlines() if line.strip()] if block else []


def _write(situation: Situation, paragraph: Paragraph) -> list[str]:
    try:
        if objection(situation, paragraph):
            return []
        if paragraph.first:
            return next(filter(None, (_write(situation, choice) for choice in paragraph.first)), [])
        if paragraph.include or paragraph.all:
            return write_fix(situation, passages()[paragraph.include] if paragraph.include else paragraph.all)
        text = fill_markdown(situation, paragraph.text)
        commands = situation.shell.prepared([_command(situation, step) for step in paragraph.run])
    except (Unknown, TimeoutError):
        return []
    if not commands:
        return [text]
    lead = text if text.endswith(":") else f"{text} {situation.shell.invitation(commands)}".lstrip()
    block = "\n".join(commands)
    return list(filter(None, [f"{lead}\n\n```\n{block}\n```", _postscript(situation, block)]))


def _postscript(situation: Situation, block: str) -> str:
    return " ".join(
        found.expand(row["text"])
        for row in common("postscripts")
        if (found := re.search(row["commands"], block, re.MULTILINE))
        and plain_reader(row.get("needs", "")).search(situation.facts.surroundings)
    )


def _command(situation: Situation, step: Step) -> str:
    shell = situation.shell
    plain, install, options, uninstall, python, variable = (fill_command(situation, text) for text in step.templates)
    if install or options:
        return shell.install(install.split(), options.split())
    if uninstall:
        return shell.uninstall(uninstall.split())
    if variable:
        name, _, value = variable.partition("=")
        return shell.set_variable(name, value)
    return shell.python(python) if python else plain
