"""Facts about an AMD GPU's target, by rules/compat/rocm.csv."""

from bot.compat.tables import AmdTarget, tables
from bot.compat.versions import Number, leading_number
from bot.facts.situation import Fact, Situation, once
from bot.report.facts import Facts
from bot.report.hardware import named_gfx
from bot.report.layouts import Statements


@once
def _target(s: Situation) -> AmdTarget | None:
    """The one that the failure names, or else the machine's: a card before the graphics in its processor."""
    if named := _named_in_failure(s):
        return named
    targets = list(map(tables().amd_target, _listed(s) or s.facts.gfx_targets))
    cards = [target for target in targets if not target.integrated] or targets
    return cards[0] if len(cards) == 1 else None


def _named_in_failure(s: Situation) -> AmdTarget | None:
    """Any after the first are those on offer."""
    named = s.failure and Facts([Statements(s.failure.headline)]).get("gfx")
    return tables().amd_target(named.lower()) if named else None


def _listed(s: Situation) -> set[str]:
    return named_gfx("\n".join(s.facts.all("gpu")))


def gfx_override(s: Situation) -> str | None:
    """gfx1030 is written 10.3.0."""
    digits = target.stand_in.removeprefix("gfx") if (target := _target(s)) else ""
    return digits and f"{digits[:-2]}.{digits[-2]}.{digits[-1]}"


def first_gfx_torch(s: Situation) -> Number | None:
    return target.first_torch if (target := _target(s)) else None


def torch_lacks_gfx(s: Situation) -> bool:
    first, torch = first_gfx_torch(s), leading_number(s.facts.torch)
    return bool(first and torch and s.machine.is_ordinary_torch and torch < first)


def integrated_beside_card(s: Situation) -> bool:
    """More than two targets are a build's list, not a machine's."""
    named = _named_in_failure(s)
    kinds = sorted(tables().amd_target(name).integrated for name in s.facts.gfx_targets | _listed(s))
    return kinds == [False, True] and (named is None or named.integrated)


FACTS = {
    "gfx": Fact("text", "The AMD GPU's target, as gfx1031", lambda s: (target := _target(s)) and target.gfx),
    "gfx_override": Fact("text", "The HSA_OVERRIDE_GFX_VERSION of a relative whose code it runs", gfx_override),
    "first_gfx_torch": Fact("version", "A torch whose ROCm wheel is known to have code for it", first_gfx_torch),
    "torch_lacks_gfx": Fact("flag", "The installed torch is older than that", torch_lacks_gfx),
    "gfx_is_integrated": Fact("flag", "It is part of a processor", lambda s: (t := _target(s)) and t.integrated),
    "integrated_beside_card": Fact(
        "flag", "There is one such GPU, which may be failing, and one card", integrated_beside_card
    ),
}
