"""What the classifier reads: which reports, which part of them, and as which hashed terms."""

import re
import zlib
from itertools import pairwise

from bot.diagnosis import context
from bot.diagnosis.case import Case
from bot.diagnosis.pattern import cue
from bot.report.regions import shape
from bot.report.report import Report

_STORY_LINES = 40
_STORY_CHARS = 900
# Chinese and Japanese have no spaces: each character is a token, and pairs of tokens stand in for words.
_TOKEN = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|\d+|[^\W\d_\u3040-\u30ff\u4e00-\u9fff]+")
_NOISE = re.compile(r"!?\[[^\]\n]{0,80}\]\(http[^)\s]{0,300}\)|https?://\S+|<[a-z/][^<>\n]{0,300}>")
_STEM = 6


def is_worth_classifying(case: Case) -> bool:
    """A cheap gate: the title speaks of set-up, the report is a complaint, and it is not about another library."""
    title = case.report.title
    return (
        bool(case.search(cue("set_up"), title))
        and not context.belongs_elsewhere(case, None)
        and not case.search(cue("request"), title)
        and not case.search(cue("not_a_report"), title)
        and (case.is_about_torch or case.has(cue("gpu_stack")))
    )


def story(report: Report) -> str:
    """The title and the opening of what the reporter wrote in their own words."""
    lines = report.text[: 10 * _STORY_CHARS].split("\n")[1:]
    own = [line for line in filter(None, lines) if not line.startswith(("#", "```"))][:_STORY_LINES]
    prose = "\n".join(line for line in own if shape(line) == "prose")
    return _NOISE.sub(" ", f"{report.title}\n{prose}")[:_STORY_CHARS]


def terms(text: str) -> dict[int, str]:
    """Word stems and pairs of them, by hash. Changing this changes the model's format version."""
    stems = [token[:_STEM] for token in _TOKEN.findall(text.lower())]
    return {zlib.crc32(term.encode()): term for term in {*stems, *map(" ".join, pairwise(stems))}}
