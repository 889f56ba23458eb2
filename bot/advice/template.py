"""Fill a fix's placeholders. The reporter's own text stays text, in Markdown and in a command."""

import re

from bot.advice.markdown import code_span
from bot.facts.registry import is_quoted, values
from bot.facts.situation import Situation
from bot.report.redact import redact
from bot.rulebook.fields import PLACEHOLDER

_MAX_QUOTED_CHARS = 200
_CODE = re.compile(r"(```.*?```|`[^`\n]+`)", re.DOTALL)
_INERT = re.compile(r"[^\W_]+(?:[+-][^\W_]+|\.\d\w*)*")  # Neither markup, nor anything that GitHub would link.


class Unknown(Exception):
    """A placeholder has no value that can be used."""


def fill_markdown(situation: Situation, template: str) -> str:
    parts = _CODE.split(template)  # Prose and code, in turn.
    return "".join((_fill_code if index % 2 else _fill_prose)(situation, part) for index, part in enumerate(parts))


def fill_command(situation: Situation, template: str) -> str:
    def word(placeholder: re.Match[str]) -> str:
        name = placeholder[1]
        text = _value(situation, name)
        if not is_quoted(situation, name):
            return text
        quoted = situation.shell.quote(text)
        line = template[: placeholder.start()].rpartition("\n")[2]
        is_within_quotes = line.count('"') % 2 or line.count("'") % 2  # There, our own quotes would not hold.
        is_garbled = situation.source.is_blurred or text != values(situation, name)[0]
        if quoted is None or is_garbled or "`" in text or (is_within_quotes and quoted != text):
            raise Unknown(name)
        return quoted

    return PLACEHOLDER.sub(word, template)


def _fill_code(situation: Situation, code: str) -> str:
    if alone := PLACEHOLDER.fullmatch(code[1:-1]):
        return code_span(_value(situation, alone[1]))
    return fill_command(situation, code)


def _fill_prose(situation: Situation, prose: str) -> str:
    def words(placeholder: re.Match[str]) -> str:
        text = _value(situation, placeholder[1])
        return code_span(text) if is_quoted(situation, placeholder[1]) and not _INERT.fullmatch(text) else text

    return PLACEHOLDER.sub(words, prose)


def _value(situation: Situation, name: str) -> str:
    text = ", ".join(values(situation, name))
    if is_quoted(situation, name):
        text = redact(text)[:_MAX_QUOTED_CHARS]
    if not text:
        raise Unknown(name)
    return text
