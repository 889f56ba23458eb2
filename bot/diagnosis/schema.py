"""The rule format, shared by the files in rules/ and a repository's own rules."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, GetJsonSchemaHandler, model_validator

from bot.diagnosis.fields import Conditions, Label, Link, Many, Name, Regex, Template, WrappableRegex
from bot.report.regions import Region

MAX_FIX_CHARS = 20_000  # GitHub refuses a comment of 65,536.


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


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
    first: Many[Wording] = []
    include: Name | None = Field(None, description="A passage of rules/common/passages.yml.")

    @classmethod
    def _is_main_value(cls, given: dict[str, Any]) -> bool:
        return "text" in given


class Advice(Guard):
    title: Annotated[str, Field(max_length=200)] = Field("", description="The comment's first line.")
    fix: Many[Paragraph] = Field([], description="Markdown, or a list of paragraphs.")
    canonical: Link | None = Field(None, description="The thread that explains this failure.")
    related: Link | None = Field(None, description="A weaker link, worded as a related report.")

    @model_validator(mode="after")
    def _fits_in_a_comment(self) -> Self:
        if sum(len(wording.text) for paragraph in self.fix for wording in paragraph.first) > MAX_FIX_CHARS:
            raise ValueError(f"a fix may have at most {MAX_FIX_CHARS} characters")
        return self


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
