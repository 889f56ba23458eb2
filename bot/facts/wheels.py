"""Facts about a wheel that an installer refused, read from its file name."""

import re

from bot.facts.situation import Fact, Situation

_TAGS = re.compile(
    r"-(?P<python>(?:cp|py)\d{1,3})[\w.]{0,20}-(?P<abi>\w{1,20})-(?P<platform>[\w.]{1,200})\.whl", re.ASCII
)
_SYSTEMS = {"linux": "Linux", "win": "Windows", "macosx": "macOS"}
_CPUS = {"x86_64": "x86_64", "amd64": "x86_64", "aarch64": "arm64", "arm64": "arm64"}
_FIRST_WITHOUT_M = 38  # Up to Python 3.7, the ABI tag ended in m.


def _tags(s: Situation) -> dict[str, str]:
    found = _TAGS.search(s.source.line(*s.span).replace("\n", ""))
    return found.groupdict() if found else dict.fromkeys(_TAGS.groupindex, "")


def python_tag(s: Situation) -> str | None:
    return f"cp{s.machine.python}".replace(".", "") if s.machine.python else None


def wheel_python(s: Situation) -> str | None:
    tags = _tags(s)
    digits = tags["python"].removeprefix("cp")
    return f"{digits[0]}.{digits[1:]}" if digits.isdigit() and digits[1:] and tags["abi"] != "abi3" else None


def wheel_system(s: Situation) -> str | None:
    return next((name for tag, name in _SYSTEMS.items() if tag in _tags(s)["platform"]), None)


def wheel_cpu(s: Situation) -> str | None:
    return next((name for tag, name in _CPUS.items() if tag in _tags(s)["platform"]), None)


def wheel_misfit(s: Situation) -> str | None:
    if _is_impossible(_tags(s)["python"], _tags(s)["abi"]):
        return "tags"
    pairs = {
        "system": ((wheel_system(s) or "").lower(), s.facts.get("os")),
        "cpu": (wheel_cpu(s), s.facts.get("cpu")),
        "python": (wheel_python(s), str(s.machine.python or "")),
    }
    return next((part for part, (needed, present) in pairs.items() if needed and present and needed != present), None)


def _is_impossible(python: str, abi: str) -> bool:
    if not abi.startswith("cp"):
        return False
    return not abi.startswith(python) or (abi.endswith("m") and int(python[2:]) >= _FIRST_WITHOUT_M)


FACTS = {
    "python_tag": Fact("text", "The reporter's Python, as cp312", python_tag),
    "wheel_python": Fact("version", "The only Python that the refused wheel is for", wheel_python),
    "wheel_system": Fact("text", "Its operating system", wheel_system),
    "wheel_cpu": Fact(("x86_64", "arm64"), "Its processor", wheel_cpu),
    "wheel_misfit": Fact(("tags", "system", "cpu", "python"), "What the report shows not to fit", wheel_misfit),
}
