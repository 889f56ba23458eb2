"""Write the pages that are made from the rules and the code: `python docs/generate.py`."""

import csv
from pathlib import Path

from bot.facts.libraries import facts_of
from bot.facts.registry import SUBJECTS
from bot.patterns.cues import cues
from bot.rulebook.catalogue import shipped_rules

ROOT = Path(__file__).parent.parent
NOTICE = "<!-- Made by docs/generate.py. Do not edit. -->"


def catalogue() -> str:
    rows, proofs = [], proved_classes()
    for rule in shipped_rules().values():
        link = rule.canonical or rule.related
        thread = f"[{'canonical' if rule.canonical else 'related'}]({link})" if link else ""
        causes = ", ".join(cause.id for cause in rule.causes)
        title = rule.title + (" (labels only)" if rule.mode == "label" else "")
        cells = [f"[`{rule.id}`](../rules/{rule.id}.yml)", title, causes, ", ".join(rule.labels), thread]
        rows.append(f"| {' | '.join(cells)} | {proofs.get(rule.id, '')} |")
    return page(
        "Failure catalogue",
        f"The {len(rows)} classes that ship. `triage rules show ID` prints one, with its patterns, fixes and "
        "examples. A cause may have a fix and a link of its own. The last column marks the classes in which "
        "[the lab](lab.md) has ended a real failure, with the comment's commands or with an edit that it names.",
        ["", *table(["Class", "What it is", "Causes", "Label", "Link", "Proved"], rows)],
    )


def proved_classes() -> dict[str, str]:
    rows = list(csv.DictReader((ROOT / "lab" / "results.csv").read_text(encoding="utf-8").splitlines()))
    marks = {"edited": "✓ edit", "fixed": "✓ commands"}  # The later one wins.
    return {row["class"]: mark for outcome, mark in marks.items() for row in rows if row["outcome"] == outcome}


def names() -> str:
    sections = []
    for subject, facts in {**SUBJECTS, "Any library": facts_of("NAME")}.items():
        kinds = {name: " \\| ".join(f.kind) if isinstance(f.kind, tuple) else f.kind for name, f in facts.items()}
        rows = [f"| `{name}` | {kinds[name]} | {fact.meaning} |" for name, fact in facts.items()]
        sections += ["", f"## {subject}", "", *table(["Name", "Kind", "Meaning"], rows)]
    return page(
        "Facts and placeholders",
        "A [rule](rules.md) can compare any of these in `when` and `never`, and insert it in a fix as `{name}`. "
        "A pattern can insert these [cues](../rules/common/cues.yml): "
        + ", ".join(f"`{{{name}}}`" for name in cues())
        + ".",
        [
            *sections,
            "",
            "NAME is a library of [`libraries.csv`](../rules/libraries.csv), with `_` for `-`: `torch`, `numpy`, "
            "`matching_torchvision`, `torchaudio_command`. A config's own `packages` are version facts too.",
        ],
    )


def table(header: list[str], rows: list[str]) -> list[str]:
    return [f"| {' | '.join(header)} |", "|---" * len(header) + "|", *rows]


def page(title: str, introduction: str, lines: list[str]) -> str:
    return "\n".join([NOTICE, f"# {title}", "", introduction, *lines, ""])


PAGES = {Path(__file__).with_name("catalogue.md"): catalogue, Path(__file__).with_name("names.md"): names}

if __name__ == "__main__":
    for path, make in PAGES.items():
        path.write_text(make(), encoding="utf-8")
