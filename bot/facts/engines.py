"""Facts about a program that pins one torch and is compiled for it, by rules/compat/engines.csv."""

import re

from bot.compat.tables import Engine, tables
from bot.compat.versions import Number, leading_number
from bot.facts.situation import Fact, Situation, once
from bot.report.failures.frames import Frame

_PUBLISHED = re.compile(r"[\d.]+(post\d+|rc\d+)?")
_COMPILED_FILE = re.compile(r"(?<![\w.…])/[\w./+-]{1,300}\.so\b")
_FIRST_ARM_CUDA = (2, 11)  # Before this, plain pip gives an Arm machine the CPU build.


def engine_named(package: str | None) -> Engine | None:
    return next((engine for engine in tables().engines if package in (engine.name, engine.kernels)), None)


@once
def _engine(s: Situation) -> Engine | None:
    """The repository's own comes first, as one engine may call another's code."""
    names = [s.case.report.repository, *reversed(s.failure.packages if s.failure else [])]
    return next(filter(None, map(engine_named, names)), None)


def pin_of(s: Situation, engine: Engine) -> str | None:
    """What brings back its own pins. Without a version the installer keeps the installed release too."""
    if not _is_plain(s, engine):
        return None
    version = "" if s.source.is_blurred else s.facts.packages.get(engine.name, "")
    release = leading_number(version)
    needs_extra = engine.extra and not (release and release >= Number.parse(engine.extra_before))
    return engine.name + (f"[{engine.extra}]" if needs_extra else "") + (f"=={version}" if version else "")


def _is_plain(s: Situation, engine: Engine) -> bool:
    return not (_is_checkout(s, engine) or _is_custom(s, engine))


def _is_checkout(s: Situation, engine: Engine) -> bool:
    compiled = _COMPILED_FILE.findall(s.failure.headline) if s.failure else []
    files = [*s.frames, *(Frame(path, None) for path in compiled)]
    own = [file for file in files if file.package == engine.name and file.path.startswith("/")]
    return bool(own) and not any(file.is_installed for file in own)


def _is_custom(s: Situation, engine: Engine) -> bool:
    """A checkout has a version of its own, which says nothing of the machine that it is for."""
    names = {engine.name, engine.kernels} - ({engine.name} if _is_checkout(s, engine) else set())
    versions = filter(None, map(s.facts.packages.get, names))
    wheel = rf"{engine.name}-[^\s/]{{1,40}}(?:\+|%2B)(?:cu\d|rocm|cpu)|wheels\.{engine.name}\."
    return (
        not all(map(_PUBLISHED.fullmatch, versions))
        or bool(re.search(wheel, s.case.report.body.text))
        or _has_special_torch(s)
    )


def _has_special_torch(s: Situation) -> bool:
    """Whether plain pip would bring a torch for other hardware, or for another major CUDA."""
    machine, release = s.machine, s.machine.installed_release
    if machine.has_other_hardware or machine.is_jetson or machine.platform == "windows":
        return True
    if not machine.is_ordinary_torch or machine.build_kind not in ("cuda", None):
        return True
    if machine.platform == "linux-aarch64" and not (release and release.torch >= _FIRST_ARM_CUDA):
        return True
    cuda = leading_number(s.facts.torch_cuda)
    return bool(release and cuda and not release.default_variant.startswith(f"cu{cuda[0]}"))


FACTS = {
    "engine": Fact(
        "text", "vLLM or SGLang, if the failure is in it or its tracker", lambda s: (e := _engine(s)) and e.title
    ),
    "engine_docs": Fact("text", "Its installation guide", lambda s: (e := _engine(s)) and e.docs),
    "engine_checkout": Fact(
        "flag", "It runs from a checkout of its source", lambda s: (e := _engine(s)) and _is_checkout(s, e)
    ),
    "engine_custom": Fact(
        "flag",
        "It or its torch is self-built, a nightly, or for other hardware or another CUDA than plain pip gives",
        lambda s: (e := _engine(s)) and _is_custom(s, e),
    ),
    "engine_requirement": Fact(
        "text",
        "What installs its current release, unless it is a checkout or custom",
        lambda s: (e := _engine(s)) and _is_plain(s, e) and e.name,
    ),
    "engine_pin": Fact(
        "text", "The same at the installed release, with its pins", lambda s: (e := _engine(s)) and pin_of(s, e)
    ),
}
