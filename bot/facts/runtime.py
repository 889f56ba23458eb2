"""Facts about a program that starts, and then fails on the reporter's hardware."""

import re

from bot.compat.tables import tables
from bot.compat.versions import Number, leading_number
from bot.facts.machine import capability, torch_driver
from bot.facts.situation import Fact, Situation
from bot.report.failures.frames import Frame

_BITSANDBYTES_LIBRARY = re.compile(r"libbitsandbytes_cuda(\d\d)(\d)")


def script(s: Situation) -> str | None:
    frames = [frame for frame in s.frames if frame.package != "torch"]
    return _own_file(frames[-1]) if frames else None


def main_script(s: Situation) -> str | None:
    return next(filter(None, (_own_file(frame) for frame in s.frames if frame.function == "<module>")), None)


def driver_too_old(s: Situation) -> bool:
    driver, needed = leading_number(s.stated("driver")), torch_driver(s)
    return bool(driver and needed and driver < needed)


def gpu_has_feature(s: Situation) -> bool:
    """If so, the program chose another GPU, or the wrong kernel. `least` is 8.0 or, as in sm80, 80."""
    least, have = re.fullmatch(r"(\d\d?)\.?(\d)", s.own("least"), re.ASCII), capability(s)
    return bool(least and have and have >= Number.parse(f"{least[1]}.{least[2]}"))


def torch_release(s: Situation) -> Number | None:
    """A typed 2.5 is not enough to pin by."""
    release = s.machine.release
    return release.torch if release and release.torch == leading_number(s.facts.torch) else None


def bitsandbytes_cuda(s: Situation) -> Number | None:
    named = _BITSANDBYTES_LIBRARY.search(s.source.passage(*s.span))
    return leading_number(".".join(named.groups()) if named else s.facts.torch_cuda, 2)


def first_bitsandbytes(s: Situation) -> Number | None:
    first = tables().first_bitsandbytes.get(bitsandbytes_cuda(s) or Number())
    installed = leading_number(s.facts.packages.get("bitsandbytes"))
    return None if first and installed and installed >= first else first


def _own_file(frame: Frame) -> str | None:
    """Without its folders, which may hold the reporter's name."""
    return re.split(r"[\\/]", frame.path)[-1] if not frame.package and frame.path.endswith(".py") else None


FACTS = {
    "script": Fact("quoted", "The file that called torch and failed, if it is of no library", script),
    "main_script": Fact("quoted", "The file that was run", main_script),
    "driver_too_old": Fact("flag", "The stated driver is below `torch_driver`", driver_too_old),
    "gpu_has_feature": Fact("flag", "The GPU has the capability that the rule calls `least`", gpu_has_feature),
    "torch_release": Fact("version", "The installed torch without its tag, for a pin that keeps it", torch_release),
    "bitsandbytes_cuda": Fact("version", "The CUDA that bitsandbytes needs a library for", bitsandbytes_cuda),
    "first_bitsandbytes": Fact("version", "The first release with it, unless that is installed", first_bitsandbytes),
}
