"""Read untrusted YAML into a model, within limits, and say on which line each mistake is."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.errors import TriageError
from bot.rulebook.fields import did_you_mean

MAX_CONFIG_BYTES = 256 * 1024
MAX_DEPTH = 20
MAX_NODES = 20_000  # These two count what an alias repeats, each time.
MAX_TEXT = 4 * MAX_CONFIG_BYTES
MAX_TOTAL_PATTERN_COST = 100_000
MAX_PROBLEMS = 30  # Each costs a search for what was meant.

Location = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)


class Problem(NamedTuple):
    source: str
    line: int
    rule: str | None
    cause: str

    def __str__(self) -> str:
        return f"{self.source}:{self.line}: " + (f"{self.rule}: " if self.rule else "") + self.cause


class ConfigError(TriageError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Document:
    """Scalars stay text until the model types them, so `off` is not False and 2.10 is not 2.1."""

    def __init__(self, text: str | bytes, source: str) -> None:
        self.source = source
        self._lines: dict[Location, int] = {(): 1}
        self._inherited: dict[str | int, Document] = {}
        self._nodes = self._text = self._cost = 0
        self.data = self._read(text)

    def validate(self, model: type[Model], *, vet_patterns: bool = True) -> Model:
        try:
            return model.model_validate(self.data or {}, context=self if vet_patterns else None)
        except ValidationError as error:
            problems = (
                self.problem(detail["loc"], _explain(detail, model)) for detail in error.errors()[:MAX_PROBLEMS]
            )
            raise ConfigError(*dict.fromkeys(problems)) from None

    def fill_from(self, base: "Document") -> None:
        """Take the keys that this mapping lacks. Their mistakes stay the base's."""
        if not isinstance(base.data or {}, dict):
            raise base._error(1, "the file: expected keys with values")
        for key, value in (base.data or {}).items():
            if key not in self.data:
                self.data[key], self._inherited[key] = value, base

    def spend(self, cost: int) -> None:
        self._cost += cost
        if self._cost > MAX_TOTAL_PATTERN_COST:
            raise self._error(1, "the patterns together are too costly to compile")

    def problem(self, location: Location, cause: str) -> Problem:
        """A problem at the deepest part of the location that was written, and in the rule around it."""
        if location and location[0] in self._inherited:
            return self._inherited[location[0]].problem(location, cause)
        path: Location = ()
        node = self.data
        rule = node.get("id") if isinstance(node, dict) else None
        for step in location:
            if (*path, step) in self._lines:  # Shorthand leaves out some steps.
                path, node = (*path, step), node[step]
                rule = rule or (node.get("id") if isinstance(node, dict) else None)
        return Problem(self.source, self._lines[path], rule if isinstance(rule, str) else None, cause)

    def _read(self, text: str | bytes) -> Any:
        if len(text) > MAX_CONFIG_BYTES:
            raise self._error(1, f"the file is larger than {MAX_CONFIG_BYTES // 1024} KiB")
        depth, event = 0, None
        try:
            for event in yaml.parse(text, yaml.CBaseLoader):  # The composer recurses, so measure first.
                depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
                if depth > MAX_DEPTH:
                    raise self._error(_line(event.start_mark), f"nested more than {MAX_DEPTH} deep")
            root = yaml.compose(text, yaml.CBaseLoader)
        except yaml.MarkedYAMLError as error:
            raise self._error(*_syntax_mistake(error, event)) from None
        except (yaml.YAMLError, UnicodeError):
            raise self._error(1, "bad YAML: this is not UTF-8 text") from None
        return root and self._construct(root, ())

    def _construct(self, node: yaml.Node, path: Location) -> Any:
        self._nodes += 1
        self._text += len(node.value)
        line = self._lines.setdefault(path, _line(node.start_mark))
        if self._nodes > MAX_NODES or self._text > MAX_TEXT or len(path) > MAX_DEPTH:
            raise self._error(line, "too many values, counting those that aliases repeat")
        if isinstance(node, yaml.ScalarNode):
            return None if not node.style and node.value in ("", "~", "null") else node.value
        if isinstance(node, yaml.SequenceNode):
            return [self._construct(item, (*path, index)) for index, item in enumerate(node.value)]
        mapping = {}
        for key, item in node.value:
            if not isinstance(key.value, str):
                raise self._error(line, "text that starts with { or [ must be in 'single quotes'")
            if key.value in mapping:
                raise self._error(_line(key.start_mark), f"the key {key.value!r} is given twice")
            self._lines[*path, key.value] = _line(key.start_mark)
            mapping[key.value] = self._construct(item, (*path, key.value))
        return mapping

    def _error(self, line: int, cause: str) -> ConfigError:
        return ConfigError(Problem(self.source, line, None, cause))


def _line(mark: Any) -> int:
    return int(mark.line) + 1 if mark else 1


def _syntax_mistake(error: yaml.MarkedYAMLError, last_read: yaml.Event | None) -> tuple[int, str]:
    """The line and the cause. An open quote runs on to the next one, and YAML stumbles only there."""
    if "escape" in str(error.problem):
        return _line(error.problem_mark), f"bad YAML: {error.problem}; put patterns in 'single quotes'"
    if "cannot start any token" in str(error.problem):
        return _line(
            error.problem_mark
        ), "bad YAML: indent with spaces, not tabs, and quote text that starts with ` or @"
    unclosed = "bad YAML: the quote that opens on this line is not closed"
    if "quoted scalar" in str(error.context):
        return _line(error.context_mark), unclosed
    if isinstance(last_read, yaml.ScalarEvent) and last_read.style in ("'", '"'):
        opened, closed = _line(last_read.start_mark), _line(last_read.end_mark)
        if opened < closed == _line(error.context_mark) or opened < closed == _line(error.problem_mark):
            return opened, unclosed
    return _line(error.problem_mark), f"bad YAML: {error.problem}"


def _explain(detail: ErrorDetails, model: type[BaseModel]) -> str:
    key = next((step for step in reversed(detail["loc"]) if isinstance(step, str)), "the file")
    match detail["type"]:
        case "extra_forbidden":
            return f"unknown key {key!r}{did_you_mean(key, _keys_at(model, detail['loc'][:-1]))}"
        case "missing":
            return f"{key!r} is missing"
        case "value_error":
            return str(detail["ctx"]["error"])
        case "model_type" | "dict_type":
            return f"{key}: expected keys with values"
        case "string_pattern_mismatch":
            joiner = "underscores" if "_" in detail["ctx"]["pattern"] else "hyphens"
            return f"{key}: use lower-case letters, digits and {joiner}"
        case "string_type":
            return f"{key}: expected text; put text that holds ': ' in 'single quotes'"
    return f"{key}: {detail['msg'].replace('Input should', 'should')}"


def _keys_at(model: type[BaseModel], location: Location) -> list[str]:
    for step in location:
        if step in model.model_fields:
            model = next(_models_in(model.model_fields[str(step)].annotation), model)
    return [field.alias or name for name, field in model.model_fields.items()]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
