"""Write the pages that are made from the rules and the code: `python docs/generate.py`."""

from pathlib import Path

from bot.diagnosis.registry import REGISTRY
from bot.rulebook.catalogue import shipped_rules
from bot.rulebook.pattern import cues

NOTICE = "<!-- Made by docs/generate.py. Do not edit. -->"


def catalogue() -> str:
    rows = []
    for rule in shipped_rules().values():
        link = rule.canonical or rule.related
        thread = f"[{'canonical' if rule.canonical else 'related'}]({link})" if link else ""
        causes = ", ".join(dict.fromkeys(cause.id for cause in rule.causes))
        title = rule.title + (" (labels only)" if rule.mode == "label" else "")
        rows.append(
            f"| [`{rule.id}`](../rules/{rule.id}.yml) | {title} | {causes} | {', '.join(rule.labels)} | {thread} |"
        )
    return page(
        "Failure catalogue",
        f"The {len(rows)} classes that ship. `triage rules show ID` prints one, with its patterns, fixes and "
        "examples. A cause may have a fix and a link of its own.",
        ["Class", "What it is", "Causes", "Label", "Link"],
        rows,
    )


def names() -> str:
    kinds = {name: " \\| ".join(v.kind) if isinstance(v.kind, tuple) else v.kind for name, v in REGISTRY.items()}
    return page(
        "Facts and placeholders",
        "A [rule](rules.md) can compare any of these in `when` and `never`, and insert it in a fix as `{name}`. "
        "A pattern can insert these [cues](../rules/common/cues.yml): "
        + ", ".join(f"`{{{name}}}`" for name in cues())
        + ".",
        ["Name", "Kind", "Meaning"],
        [f"| `{name}` | {kinds[name]} | {value.meaning} |" for name, value in REGISTRY.items()],
    )


def page(title: str, introduction: str, header: list[str], rows: list[str]) -> str:
    table = [f"| {' | '.join(header)} |", "|---" * len(header) + "|", *rows]
    return "\n".join([NOTICE, f"# {title}", "", introduction, "", *table, ""])


PAGES = {Path(__file__).with_name("catalogue.md"): catalogue, Path(__file__).with_name("names.md"): names}

if __name__ == "__main__":
    for path, make in PAGES.items():
        path.write_text(make(), encoding="utf-8")
