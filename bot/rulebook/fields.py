"""The kinds of value that rules are written in, each checked as it is read."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import partial
from itertools import islice
from typing import Annotated, Any, NamedTuple, TypeVar

from packaging.specifiers import SpecifierSet
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    GetJsonSchemaHandler,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
)

from bot.compat.versions import version_range
from bot.patterns.pattern import Pattern, shared

PLACEHOLDER = re.compile(r"(?<![$\\{])\{([a-z][a-z_\d]*)\}")
T = TypeVar("T")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word[:60].lower(), list(islice(known, 1000)), n=1)
    return f"; did you mean {close[0]!r}?" if close else ""


class Condition(NamedTuple):
    fact: str
    expected: tuple[str, ...]  # Any one will do. true and false ask whether the fact is known.

    def __str__(self) -> str:
        return f"{self.fact}: {' or '.join(self.expected)}"


def _condition(fact: str, given: object) -> Condition:
    expected = tuple(str(item).lower() for item in as_list(given))
    if len(expected) > 30:
        raise ValueError("a condition may list at most 30 values")
    return Condition(fact, expected)


def _conditions(given: object) -> tuple[Condition, ...]:
    if not isinstance(given, dict):
        raise ValueError("expected facts with their values, such as {os: windows}")
    return tuple(_condition(*pair) for pair in given.items())


def _pattern(make: Callable[[str], Pattern]) -> PlainValidator:
    def validate(source: object, info: ValidationInfo) -> Pattern:
        if not isinstance(source, str):
            raise ValueError("a pattern must be text: put it in 'single quotes'")
        pattern = make(source)
        if info.context:  # Absent only for the shipped rules, which the tests have vetted.
            pattern.vet(info.context.spend)
        return pattern

    return PlainValidator(validate)


def _link(url: str) -> str:
    if not re.fullmatch(r"https?://[^\s<>()\[\]`]+", url):
        raise ValueError("a link must be a full URL, such as https://github.com/OWNER/REPO/issues/12")
    return url


def as_list(given: Any) -> Any:
    return given if isinstance(given, list) else [] if given is None else [given]


class _OneOrMany:
    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        many = handler(schema)
        return {"anyOf": [many["items"], many]}


_TEXT = WithJsonSchema({"type": "string"})

Many = Annotated[list[T], BeforeValidator(as_list), _OneOrMany]  # One item needs no brackets.
Regex = Annotated[Pattern, _pattern(shared), _TEXT]
WrappableRegex = Annotated[Pattern, _pattern(partial(Pattern, wrappable=True)), _TEXT]
Conditions = Annotated[
    tuple[Condition, ...],
    PlainValidator(_conditions),
    WithJsonSchema({"type": "object", "description": "Facts, with the values that they may have."}),
]
VersionRange = Annotated[SpecifierSet, PlainValidator(lambda given: version_range(str(given))), _TEXT]
Template = Annotated[str, Field(max_length=4000), AfterValidator(str.strip)]
Link = Annotated[str, Field(max_length=500), AfterValidator(_link)]
Label = Annotated[str, Field(min_length=1, max_length=50)]
Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=60)]
FactName = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=60)]
