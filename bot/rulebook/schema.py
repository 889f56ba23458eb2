"""The rule format, shared by the files in rules/ and a repository's own rules."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, GetJsonSchemaHandler, model_validator

from bot.report.regions import Region
from bot.rulebook.fields import Conditions, Label, Link, Many, Name, Regex, Template, WrappableRegex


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
        is_full = isinstance(given, dict) and not cls._is_main_value(given)
        return given if is_full else {cls.main: given}

    @classmethod
    def _is_main_value(cls, given: dict[str, Any]) -> bool:
        return False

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


class Sign(Guard, Shorthand):
    main = "pattern"
    pattern: WrappableRegex
    regions: Many[Region] = Field([], alias="in", description="Where the pattern counts. Default: anywhere.")
    weak: bool = Field(False, description="Rank it as a warning: it counts only if no other error is fatal.")


class Wording(Shorthand):
    main = "text"
    text: Template
    when: Conditions = ()


class Paragraph(Shorthand):
    """The first wording whose conditions hold and whose placeholders are all known; else the passage."""

    main = "first"
    first: Annotated[Many[Wording], Field(max_length=20)] = []
    include: Name | None = Field(None, description="A passage of rules/common/passages.yml.")

    @classmethod
    def _is_main_value(cls, given: dict[str, Any]) -> bool:
        return "text" in given


class Advice(Guard):
    title: Annotated[str, Field(max_length=200)] = Field("", description="The comment's first line.")
    fix: Annotated[Many[Paragraph], Field(max_length=12)] = Field([], description="Markdown, or a list of paragraphs.")
    canonical: Link | None = Field(None, description="The thread that explains this failure.")
    related: Link | None = Field(None, description="A weaker link, worded as a related report.")


class Cause(Advice):
    id: Name
    examples: Many[str] = Field([], description="Reports that must get this cause.")


class Examples(Strict):
    match: Many[str] = []
    no_match: Many[str] = []


class Rule(Advice):
    id: Name
    mode: Literal["comment", "label", "shadow", "off"] = "comment"
    match: Many[Sign] = Field([], description="Patterns, any one of which shows this failure.")
    consequences: Many[Regex] = Field([], description="Errors that follow from it, and so are not rivals.")
    outranks: Many[Name] = Field([], description="Rules whose errors this one is the root cause of.")
    causes: list[Cause] = Field([], description="Variants. The first that holds replaces the fields it gives.")
    labels: Annotated[Many[Label], Field(max_length=10)] = []
    examples: Examples = Examples.model_construct()

    @property
    def is_live(self) -> bool:
        return self.mode in ("comment", "label")
