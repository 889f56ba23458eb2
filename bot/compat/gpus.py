"""From a GPU's name, as a tool prints it or a person types it, to its compute capability."""

import re
from collections.abc import Iterable
from functools import cache

from bot.compat.tables import Gpu, tables
from bot.compat.versions import Number
from bot.data import common

_LONGEST_ACRONYM = 4


def find_gpu(name: str) -> Gpu | None:
    """None when the name is unknown, or was sold on chips that differ."""
    if kind := _whole_kind(name.lower()):
        return kind
    if name[:1].isdigit():  # A GeForce card, by its number alone.
        name = f"{'GTX' if name[0] == '1' else 'RTX'} {name}"
    key = _key(name)
    if name.endswith("..."):  # nvidia-smi cuts long names.
        matches = [gpu for other, gpus in _by_key().items() if other.startswith(key) for gpu in gpus]
    else:
        matches = _by_key().get(key, [])
    if len({gpu.capability for gpu in matches}) != 1 or matches[0].capability is None:
        return None
    exact = (gpu for gpu in matches if name.lower().endswith(gpu.name.lower()))
    return next(exact, None) or min(matches, key=lambda gpu: len(gpu.name))._replace(name=_tidy(name))


def serves(code: Iterable[Number], capability: Number) -> bool:
    """Machine code runs on its own major capability only, at an equal or higher minor."""
    return any(built[0] == capability[0] and built <= capability for built in code)


def parse_capability(text: str) -> Number:
    """Read 8.6, 86 or "8, 6"."""
    digits = re.sub(r"\D", "", text)
    return Number.parse(f"{digits[:-1]}.{digits[-1]}")


def sm(capability: Number) -> str:
    return f"sm_{capability[0]}{capability[1]}"


def _whole_kind(name: str) -> Gpu | None:
    """A series such as "RTX 50xx", whose cards share a capability, or a capability itself."""
    if re.fullmatch(r"sm_?\d+", name):
        return Gpu("GPU", parse_capability(name))
    series = re.fullmatch(r"(?:rtx ?)?([345]0)(?:xx|[ -]series)?", name)
    card = series and find_gpu(f"RTX {series[1]}90")
    return card._replace(name=f"RTX {series[1]} series card") if series and card else None


def _key(name: str) -> str:
    return re.sub("|".join([*common("gpu-names")["noise"], r"[^a-z\d]"]), "", name.lower())


def _tidy(name: str) -> str:
    """Only letters and digits of what was typed, so that it is safe in a comment."""
    words = re.findall(r"[A-Z\d]+", name.upper().replace("NVIDIA", "").replace("GEFORCE", ""))
    return " ".join(word.title() if word.isalpha() and len(word) > _LONGEST_ACRONYM else word for word in words)


@cache
def _by_key() -> dict[str, list[Gpu]]:
    index: dict[str, list[Gpu]] = {}
    for gpu in tables().gpus:
        index.setdefault(_key(gpu.name), []).append(gpu)
    return index
