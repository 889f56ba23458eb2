"""Where each library's releases and source are, from rules/history/libraries.toml."""

import tomllib
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.errors import TriageError


class Upstream(BaseModel):
    """The fields are explained in rules/history/README.md."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    package: str
    distribution: str
    repository: str
    folders: list[str]
    namespace: bool = False
    since: str = "0"
    tags: str = r"v?(\d+(?:\.\d+)+)"
    version_file: str | None = None
    approximate: dict[str, str] = {}
    written_as: str | None = None
    unlisted: str | None = None
    unshipped: str | None = None
    compiled: bool = False
    complete_stubs: list[str] = []
    packaging: list[str] = ["pyproject.toml", "setup.cfg", "setup.py"]
    python_below: dict[str, str] = {}
    model_types: list[str] = []
    keywords: str = ""
    attributes: str = ""


def read_libraries(file: Path) -> dict[str, Upstream]:
    try:
        entries = tomllib.loads(file.read_text("utf-8"))
        return {package: Upstream(package=package, **fields) for package, fields in entries.items()}
    except (tomllib.TOMLDecodeError, ValidationError) as error:
        raise TriageError(f"{file}: {error}") from error
