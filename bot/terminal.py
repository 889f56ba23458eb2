"""Plain text for a terminal, in which an issue's words cannot move the cursor or change colours."""

from collections.abc import Sequence


def printable(text: str) -> str:
    """One line, with control characters, direction marks and lone surrogates spelled out."""
    line = " ".join(text.split())
    return line if line.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)


def shorten(text: str, width: int) -> str:
    line = printable(text[: width * 4])
    return line if len(line) <= width else line[: width - 1] + "…"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def columns(rows: Sequence[Sequence[str]], align: str) -> str:
    """A table under its header, which is the first row. `align` has a `<` or a `>` for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(row, align, widths, strict=False))
        for row in (rows[0], ["-" * width for width in widths], *rows[1:])
    )
    return "".join(line.rstrip() + "\n" for line in lines)
