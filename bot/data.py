"""Read the shipped YAML files and CSV tables."""

import csv
import io
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml

from bot.errors import TriageError
from bot.paths import RULES

Row = dict[str, str]
T = TypeVar("T")


@cache
def common(name: str) -> Any:
    """A file of rules/common/, with every scalar as text. Callers share it, and must not change it."""
    return yaml.load((RULES / "common" / f"{name}.yml").read_bytes(), yaml.CBaseLoader)


def read_table(path: Path, parse: Callable[[Row], T]) -> list[T]:
    """Parse each row. A ValueError from `parse` is reported with the row's line."""
    reader = csv.DictReader(io.StringIO(path.read_text("utf-8-sig", "replace")), restkey="", restval="")
    rows = []
    for row in reader:
        try:
            if "" in row:
                raise ValueError("more cells than columns")
            if any(row.values()):
                rows.append(parse({column: cell.strip() for column, cell in row.items()}))
        except KeyError as error:
            raise TriageError(f"{path}:{reader.line_num}: no column {error} (use commas)") from None
        except ValueError as error:
            raise TriageError(f"{path}:{reader.line_num}: {error}") from None
    return rows
