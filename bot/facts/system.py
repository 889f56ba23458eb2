"""Facts about the system package that supplies what a rule calls `missing`, in a group or in `with`."""

import re

from bot.compat.system import SystemInstall, installation, system_package
from bot.data import Row, common
from bot.facts.situation import Fact, Situation, once
from bot.patterns.pattern import plain_reader

_LAST_FOR_NUMPY_1 = "<4.12"  # These work with NumPy 2 as well.


def _package(s: Situation) -> Row | None:
    return system_package(s.own("missing").replace("\n", ""))


@once
def _installation(s: Situation) -> SystemInstall | None:
    package = _package(s)
    return installation(package, s.facts, s.facts.surroundings) if package else None


def starts_ffmpeg(s: Situation) -> bool:
    """The frame that started the child process is the last one outside Python's own."""
    frames = [frame for frame in s.frames if not frame.path.endswith("subprocess.py")]
    caller = plain_reader(common("systems")["ffmpeg_caller"])
    return bool(frames and caller.search(f"{frames[-1].path} {frames[-1].function}"))


def headless_opencv(s: Situation) -> str:
    """The installed release, so that it still fits the installed NumPy."""
    packages = s.facts.packages
    name = "opencv-contrib-python" if "opencv-contrib-python" in packages else "opencv-python"
    if not s.source.is_blurred and re.fullmatch(r"\d+(\.\d+){3}", packages.get(name, "")):
        return f"{name}-headless=={packages[name]}"
    return f"{name}-headless{'' if packages.get('numpy', '').startswith('2.') else _LAST_FOR_NUMPY_1}"


FACTS = {
    "starts_ffmpeg": Fact("flag", "The traceback ends where an audio library starts FFmpeg", starts_ffmpeg),
    "headless_opencv": Fact("text", "The headless OpenCV to put in place of the installed one", headless_opencv),
    "system_package": Fact(
        "text",
        "What supplies the rule's `missing`, by [`system-packages.csv`](../rules/system-packages.csv)",
        lambda s: (package := _package(s)) and package["name"],
    ),
    "system_command": Fact(
        "text", "The commands that install it", lambda s: (found := _installation(s)) and "\n".join(found.commands)
    ),
    "system_where": Fact(
        "text", 'Where they work: "On Debian or Ubuntu"', lambda s: (found := _installation(s)) and found.where
    ),
}
