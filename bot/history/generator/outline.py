"""Parses a file without the bodies of its functions and classes, which are most of it and bind no top-level name."""

import ast
import re
import warnings
from dataclasses import dataclass

_COMMENT_OR_STRING = re.compile(
    "|".join(
        [
            r"#[^\n]*",
            *(rf"{q}{q}{q}(?:[^{q}\\]++|\\.|{q}(?!{q}{q}))*+{q}{q}{q}" for q in "\"'"),
            *(rf"{q}(?:[^{q}\\\n]++|\\.)*+{q}" for q in "\"'"),
        ]
    ),
    re.DOTALL,
)
_DEFINITION = re.compile(r"^(?:async +)?(def|class) +(\w+).*+(?:\n(?:[ \t)\]].*+|$))*+", re.MULTILINE)
_REACHES_OUT = re.compile(
    r"(?:globals\(\)|global |sys\.modules|__all__\.|setattr\(|redirect\(|exec\(|locals\(\)|vars\(\))"
)
_CLASS_REACHES_OUT = re.compile(r"globals\(\)| global ")
_CYTHON_ALL = re.compile(r"^__all__ *\+?= *\[[^]]*\]", re.MULTILINE)


@dataclass(frozen=True)
class Outline:
    tree: ast.Module
    reaches_out: bool
    """It may bind names by other means than statements."""


def outline(source: str) -> Outline | None:
    """None if this Python cannot parse the file."""
    source = source.replace("\r\n", "\n")
    short = _DEFINITION.sub(_without_body, _COMMENT_OR_STRING.sub(_on_one_line, source))
    for text in (short, source):
        try:
            with warnings.catch_warnings(action="ignore"):
                return Outline(ast.parse(text), bool(_REACHES_OUT.search(text)))
        except (SyntaxError, ValueError):
            continue
    return None


def cython_outline(source: str) -> Outline | None:
    """Only `__all__`, which is what a star import takes."""
    return outline("\n".join(_CYTHON_ALL.findall(source)))


def _on_one_line(token: re.Match[str]) -> str:
    """Leaves no text at the margin that could pass for a statement."""
    if token[0].startswith("#"):
        return ""
    return '""' if "\n" in token[0] else token[0]


def _without_body(definition: re.Match[str]) -> str:
    text, keyword, name = definition[0], definition[1], definition[2]
    matters = _REACHES_OUT if keyword == "def" else _CLASS_REACHES_OUT
    return text if name == "__getattr__" or matters.search(text) else f"{keyword} {name}(): pass"
