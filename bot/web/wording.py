"""How the page and the report name a verdict's facts and the places of its evidence."""

from typing import Any

from bot.report.issue import Issue

_FACT_NAMES = {
    "torch_cuda": "Built for CUDA",
    "toolkit": "CUDA toolkit",
    "os": "System",
    "gpus": "GPU",
    "torch": "torch",
}


def fact_lines(record: dict[str, Any]) -> dict[str, str]:
    """The known facts of a verdict's record, by heading."""
    facts = record["facts"].items()
    return {_FACT_NAMES.get(name, name.replace("_", " ").capitalize()): _spelt(fact) for name, fact in facts if fact}


def _spelt(fact: Any) -> str:
    if isinstance(fact, dict):
        return ", ".join(f"{name} {version}" for name, version in fact.items())
    return ", ".join(fact) if isinstance(fact, list | tuple) else str(fact)


def place_of(evidence: dict[str, Any], issue: Issue) -> str:
    match evidence["source"]:
        case "title":
            return "Title"
        case "body":
            return f"Line {evidence['line']}"
        case "comment":
            return f"Comment {evidence['position'] + 1}, line {evidence['line']}"
    return f"{issue.attachments[evidence['position']].name}, line {evidence['line']}"
