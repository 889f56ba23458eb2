"""The format of lab/scenarios/*.yml, and the record of the last results."""

import csv
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field

Outcome = Literal["fixed", "edited", "failed", "skipped"]

RESULTS = Path(__file__).with_name("results.csv")


class Edit(BaseModel):
    """A change to a file that the lab makes only if the comment spells out `says`."""

    model_config = ConfigDict(extra="forbid")

    file: str
    old: str
    new: str
    says: str


class Scenario(BaseModel):
    model_config = ConfigDict(extra="forbid")

    class_id: str = Field(alias="class")
    title: str
    python: str = "3.11"
    installer: Literal["pip", "uv", "conda"] = "pip"
    packages: str = ""
    files: dict[str, str] = {}
    setup: str = ""
    run: str
    check: str = ""
    collect_env: bool = False
    edit: Edit | None = None
    remedy: str = ""
    needs: list[str] = []
    hide: list[str] = []
    light: bool = False


def scenarios() -> dict[str, Scenario]:
    files = sorted(Path(__file__).with_name("scenarios").glob("*.yml"))
    return {
        name: Scenario.model_validate(fields)
        for file in files
        for name, fields in yaml.safe_load(file.read_text(encoding="utf-8")).items()
    }


def recorded() -> dict[str, str]:
    """Each scenario's outcome, when it was last run with `--record`."""
    return {row["scenario"]: row["outcome"] for row in csv.DictReader(RESULTS.read_text(encoding="utf-8").splitlines())}


def record(outcomes: dict[str, Outcome]) -> None:
    known = recorded() | {name: outcome for name, outcome in outcomes.items() if outcome != "skipped"}
    rows = [f"{name},{scenario.class_id},{known[name]}\n" for name, scenario in scenarios().items() if name in known]
    RESULTS.write_text("".join(["scenario,class,outcome\n", *rows]), encoding="utf-8")
