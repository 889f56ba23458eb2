"""The rule format, shared by the files in rules/ and a repository's own rules."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, GetJsonSchemaHandler, model_validator

from bot.report.regions import Region
from bot.rulebook.document import Location
from bot.rulebook.fields import Conditions, FactName, Label, Link, Many, Name, Regex, Template, WrappableRegex


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _skip_blank_keys(cls, given: Any) -> Any:
        """A key with nothing after it is as good as absent. For a link, it means that there is none."""
        if not isinstance(given, dict):
            return given
        blank = cls.model_fields.keys() - {"canonical", "related"}
        return {key: value for key, value in given.items() if value is not None or key not in blank}


class Shorthand(Strict):
    """A mapping that may be written as its main value alone."""

    main: ClassVar[str]

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {cls.main: given}

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        full = handler.resolve_ref_schema(handler(schema))
        return {"anyOf": [full["properties"][cls.main], dict(full)]}


class Guard(Strict):
    when: Conditions = Field((), description="Facts that must all hold. An unknown fact does not hold.")
    never: Conditions = Field((), description="Facts that each rule this out. An unknown fact does not.")
    needs: Many[Regex] = Field([], description="Patterns that must all be somewhere in the report.")
    unless: Many[Regex] = Field([], description="Patterns that each rule this out, anywhere in the report.")
    near: Many[Regex] = Field([], description="Patterns that must all be within a screenful of the match.")
    unless_near: Many[Regex] = Field([], description="Patterns that each rule out a match within a screenful.")
    any: list["Guard"] = Field([], description="Sets of conditions, of which at least one must hold.")


class Sign(Guard, Shorthand):
    main = "pattern"
    pattern: WrappableRegex
    regions: Many[Region] = Field([], alias="in", description="Where the pattern counts. Default: anywhere.")
    weak: bool = Field(False, description="It is only a hint: it counts if no other error is in the report.")
    given: dict[FactName, Template] = Field({}, alias="with", description="Values for placeholders and conditions.")
    example: str | None = Field(None, description="A report that this pattern must decide.")


class Step(Shorthand):
    """One command. Those that use Python are written for the reporter's own."""

    main = "shell"
    shell: Template = Field("", description="A command as it stands.")
    install: Template = Field("", description="Requirements, with spaces between them.")
    options: Template = Field("", description="The installer's options, such as --no-deps.")
    uninstall: Template = Field("", description="Package names, with spaces between them.")
    python: Template = Field("", description="Arguments for the interpreter.")
    set: Template = Field("", description="NAME=value, for the environment.")

    @property
    def templates(self) -> list[str]:
        return [self.shell, self.install, self.options, self.uninstall, self.python, self.set]

    @model_validator(mode="after")
    def _is_one_command(self) -> Self:
        if sum(map(bool, (self.shell, self.install or self.options, self.uninstall, self.python, self.set))) != 1:
            raise ValueError("a step is one command: give one of install, uninstall, python and set, or plain text")
        return self


class Paragraph(Guard, Shorthand):
    """Left out unless its conditions hold and its placeholders are all known."""

    main = "text"
    text: Template = ""
    run: Annotated[Many[Step], Field(max_length=10)] = Field([], description="Commands, shown under the text.")
    first: Annotated[Many["Paragraph"], Field(max_length=20)] = Field([], description="The first that can be given.")
    all: Annotated[Many["Paragraph"], Field(max_length=12)] = Field([], description="Each that can be given.")
    include: Name | None = Field(None, description="A passage of rules/common/passages.yml.")

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(map(bool, (self.text or self.run, self.first, self.all, self.include))) != 1:
            raise ValueError("a paragraph has either text (and run), first, all or include")
        return self


class Advice(Guard):
    title: Annotated[str, Field(max_length=200)] = Field("", description="The comment's first line.")
    fix: Annotated[Many[Paragraph], Field(max_length=12)] = Field([], description="Markdown, or a list of paragraphs.")
    canonical: Link | None = Field(None, description="The thread that explains this failure.")
    related: Link | None = Field(None, description="A weaker link, worded as a related report.")
    labels: Annotated[Many[Label], Field(max_length=10)] = []


class Cause(Advice):
    id: Name
    mode: Literal["comment", "label"] = Field("comment", description="`label` where no fix is sure enough to post.")
    examples: Many[str] = Field([], description="Reports that must get this cause.")


class Examples(Strict):
    match: Many[str] = []
    no_match: Many[str] = []


class Rule(Advice):
    id: Name
    mode: Literal["comment", "label", "shadow", "off"] = "comment"
    about: Literal["torch", "python", "anything"] = Field("anything", description="Whose failure it must be.")
    warning: bool = Field(False, description="It means a line after which the program carries on.")
    fallback: bool = Field(False, description="It gives way to any other rule that matches.")
    match: Many[Sign] = Field([], description="Patterns, any one of which shows this failure.")
    consequences: Many[Regex] = Field([], description="Errors that follow from it, and so are not rivals.")
    outranks: Many[Name] = Field([], description="Rules whose errors this one is the root cause of.")
    causes: list[Cause] = Field([], description="Variants. The first that holds replaces the fields it gives.")
    examples: Examples = Examples.model_construct()

    @property
    def is_live(self) -> bool:
        return self.mode in ("comment", "label")


_NESTED = ("match", "causes", "fix", "first", "all", "any")


def guards_in(guard: Guard, at: Location = ()) -> Iterator[tuple[Location, Guard]]:
    """A rule and every part of it that may have conditions, each with its place."""
    yield at, guard
    for key in _NESTED:
        for index, part in enumerate(getattr(guard, key, ())):
            yield from guards_in(part, (*at, key, index))
