"""What the classifier reads: which reports, which part of them, and as which hashed terms."""

import re
import zlib
from itertools import pairwise

from bot.facts.case import Case
from bot.patterns.pattern import cue
from bot.patterns.syntax import squash
from bot.report.regions import look_of
from bot.report.report import Report

_MAX_BODY_CHARS = 5000  # A longer report holds a log or an analysis, of which the classifier reads nothing.
_STORY_LINES = 40
_STORY_CHARS = 900
# Chinese and Japanese have no spaces: each character is a token, and pairs of tokens stand in for words.
_CJK = "\u3040-\u30ff\u4e00-\u9fff"
_TOKEN = re.compile(rf"[{_CJK}]|\d+|[^\W\d_{_CJK}]+")
_NOISE = re.compile(r"!?\[[^\]\n]{0,80}\]\(http[^)\s]{0,300}\)|https?://\S+|<[a-z/][^<>\n]{0,300}>")
_STEM = 6
_DEVICES = frozenset(["cpu", "cpuonl", "gpu", "cuda"])
_REACH = 4


def is_worth_classifying(case: Case) -> bool:
    """A cheap gate: the title speaks of set-up, and the opening of PyTorch or the tools around it."""
    report = case.report
    if len(report.body.text) > _MAX_BODY_CHARS:
        return False
    title = report.title.text or report.body.text[:_STORY_CHARS]
    if title.isascii() and not cue("set_up").may_match(squash(title)):
        return False
    opening = squash(f"{report.title.text} {report.body.text[:_STORY_CHARS]}")
    is_ours = cue("torch").may_match(opening) or (
        cue("gpu_stack").may_match(opening) and not cue("other_library").may_match(opening)
    )
    return (
        is_ours
        and any(case.search(cue(name), title) for name in ("set_up", "other_script"))
        and not case.is_no_complaint
    )


def story(report: Report) -> str:
    """The title and the opening of what the reporter wrote in their own words."""
    lines = report.body.text[: 10 * _STORY_CHARS].split("\n")[1:]
    own = [line for line in filter(None, lines) if not line.startswith(("#", "```"))][:_STORY_LINES]
    prose = "\n".join(line for line in own if look_of(line) == "prose")
    return _NOISE.sub(" ", f"{report.title.text}\n{prose}".lstrip())[:_STORY_CHARS]


def terms(text: str) -> dict[int, str]:
    """Word stems, pairs of them and the title's stems, by hash. Changing this changes the model's format."""
    title, _, body = text.lower().partition("\n")
    opening = [token[:_STEM] for token in _TOKEN.findall(title)]
    stems = opening + [token[:_STEM] for token in _TOKEN.findall(body)]
    found = {*stems, *map(" ".join, pairwise(stems)), *map("title: ".__add__, opening)}
    # "Asked for GPU, got CPU" and its reverse have the same words, so tie each device to the verb before it.
    for index, stem in enumerate(stems):
        if stem in _DEVICES:
            found.update(f"{before} … {stem}" for before in stems[max(0, index - _REACH) : index])
    return dict(zip(map(zlib.crc32, map(str.encode, found)), found, strict=True))
