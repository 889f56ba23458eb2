"""Facts about a program that pins one torch and is compiled for it, by rules/compat/engines.csv."""

import re

from bot.compat.tables import Engine, tables
from bot.facts.situation import Fact, Situation, once


@once
def _engine(s: Situation) -> Engine | None:
    """The repository's own comes first, as one engine may call another's code."""
    names = [s.case.report.repository, *reversed(s.failure.packages if s.failure else [])]
    return next((e for name in names for e in tables().engines if name in (e.name, e.kernels)), None)


def engine_pin(s: Situation) -> str | None:
    """Without a version the installer keeps the installed release too, so only a published one is named."""
    if not (engine := _engine(s)):
        return None
    version = s.facts.packages.get(engine.name, "") if s.source.kind != "image" else ""
    return f"{engine.requirement}=={version}" if re.fullmatch(r"[\d.]+(post\d+)?", version) else engine.requirement


def engine_checkout(s: Situation) -> bool:
    engine = _engine(s)
    frames = [frame for frame in s.frames if engine and frame.package == engine.name and frame.path.startswith("/")]
    return bool(frames) and not any(frame.is_installed for frame in frames)


FACTS = {
    "engine": Fact(
        "text", "vLLM or SGLang, if the failure is in it or its tracker", lambda s: (e := _engine(s)) and e.title
    ),
    "engine_requirement": Fact("text", "What installs it", lambda s: (e := _engine(s)) and e.requirement),
    "engine_pin": Fact("text", "The same, at the installed release", engine_pin),
    "engine_docs": Fact("text", "Its installation guide", lambda s: (e := _engine(s)) and e.docs),
    "engine_checkout": Fact("flag", "It runs from a checkout of its source", engine_checkout),
}
