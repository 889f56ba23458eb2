"""The hidden first line of our comment, which is all that the bot must remember about an issue."""

import hashlib
import re
from typing import Literal, Self

from pydantic import BaseModel, Field, ValidationError

OPENING = "<!-- torch-triage "
_MARKER = re.compile(OPENING + r"(\{.*?\}) -->")


class Basis(BaseModel, frozen=True):
    """What a diagnosis from attachments rests on, as digests."""

    files: tuple[str, ...]  # Of each link.
    context: str  # Of the config and the facts in the text.


class Marker(BaseModel, frozen=True, populate_by_name=True):
    """Comments outlive releases: add fields with defaults, and never rename or drop one."""

    version: int = Field(1, alias="v")
    state: Literal["active", "withdrawn", "wrong"] = "active"
    class_id: str | None = Field(None, alias="class")
    forced: bool = False  # A maintainer chose the class.
    corrected: str | None = None  # The class that a maintainer said was wrong.
    basis: Basis | None = None
    digest: str = ""  # Of the text as we wrote it, so that a maintainer's edit is not taken for a change.

    @classmethod
    def read(cls, body: str) -> Self | None:
        found = _MARKER.search(body)
        try:
            return cls.model_validate_json(found[1]) if found else None
        except ValidationError:
            return None

    def above(self, text: str) -> str:
        """The body of a comment that shows `text`."""
        stamped = self.model_copy(update={"digest": hashlib.sha256(text.encode()).hexdigest()[:12]})
        fields = stamped.model_dump_json(by_alias=True, exclude_none=True).replace(">", r"\u003e")
        return f"{OPENING}{fields} -->\n{text}"
