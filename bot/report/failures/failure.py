"""One thing that went wrong."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Literal

from bot.report.evidence import Evidence, quote
from bot.report.failures.frames import PYTHON, Frame, package_at
from bot.report.grammar import grammar
from bot.report.sources import Source, Span

FailureKind = Literal["traceback", "installer", "compiler", "cmake", "warning", "line"]

_BINARY = re.compile(r"""[^\s"'(]{1,400}\.(?:so|pyd|dll|dylib|cuh?|h)\b""")
_ADJACENT_CHARS = 1000
_LONG_MESSAGE_CHARS = 3000


class Standing(IntEnum):
    """How surely a failure is what stopped the reporter."""

    CAUGHT = 0  # The program said that it carries on.
    ASIDE = 1  # A warning, or something that the reporter only recalls.
    TOLD = 2  # Quoted in a sentence, or pasted among the environment.
    STOPPED = 3


@dataclass(frozen=True, eq=False)
class Failure:
    source: Source
    kind: FailureKind
    start: int  # Of its traceback, or else of its message.
    span: Span  # Of its message, from the word that marks it as a failure.
    exception: str | None  # Without its module.
    frames: tuple[Frame, ...]  # Outermost first.
    standing: Standing
    in_sentence: bool = False  # Its line is the reporter's own, and only holds the message.

    @property
    def message(self) -> str:
        return self.source.text[slice(*self.span)]

    @property
    def headline(self) -> str:
        """The message's first line, with the next if it holds only the exception's name."""
        first, *rest = self.message.split("\n")
        return " ".join([first.rstrip(), *rest[:1]]) if first.rstrip().endswith("Error:") else first

    @property
    def evidence(self) -> Evidence:
        return quote(self.source, (self.span[0], min(self.span[0] + len(self.headline[:30]), self.span[1])))

    @cached_property
    def is_wrapper(self) -> bool:
        """Whether it says only that something else failed."""
        opening, pointer = self.headline[:200], grammar("points_below").search(self.headline[-200:])
        return bool(pointer or grammar("wrapper").search(opening))

    @property
    def says_what_failed(self) -> bool:
        """Whether it troubles the reporter, and names more than that something failed."""
        return self.standing >= Standing.TOLD and not self.is_wrapper

    @cached_property
    def in_build(self) -> bool:
        if self.kind in ("compiler", "cmake") or any(grammar("build_frame").search(f.path) for f in self.frames):
            return True
        above = self.source.text[max(0, self.start - _LONG_MESSAGE_CHARS) : self.start]
        return bool(self.frames and grammar("build_output").search(above))

    @cached_property
    def packages(self) -> list[str]:
        """The packages that it came through, innermost first. A binary that its message names is the innermost."""
        opening = self.message[:_ADJACENT_CHARS] if self.headline.rstrip().endswith(":") else self.headline
        paths = [*_BINARY.findall(opening)[:1], *(frame.path for frame in reversed(self.frames))]
        return [name for name in dict.fromkeys(map(package_at, paths)) if name and name != PYTHON]

    @property
    def raised_by(self) -> str | None:
        return self.packages[0] if self.packages else None

    @property
    def called_by(self) -> str | None:
        return self.packages[1] if len(self.packages) > 1 else None

    def may_have_caused(self, later: "Failure") -> bool:
        """Whether the other is chained to this one, or follows it at once."""
        if later.source is not self.source or later.span < self.span:
            return False
        between = self.source.text[self.span[1] : later.start]
        return len(between) < _ADJACENT_CHARS or bool(grammar("chain").search(between[:_ADJACENT_CHARS]))

    def stopped_an_install_before(self, later: "Failure") -> bool:
        """Whether the other is what running a half-installed program gave."""
        is_install = self.kind in ("installer", "compiler", "cmake") and self.standing == Standing.STOPPED
        return is_install and later.source is self.source and later.start > self.span[1] and not later.in_build

    def is_detail_of(self, earlier: "Failure") -> bool:
        """Whether this line is one of the reasons that the other's long message lists."""
        distance = self.start - earlier.span[0]
        return earlier.source is self.source and not self.frames and 0 < distance < _LONG_MESSAGE_CHARS
