"""Facts about a download that failed or came incomplete, by the shapes of rules/common/downloads.yml."""

import re
from functools import partial

import regex

from bot.facts.situation import Fact, Situation, once
from bot.patterns.shapes import shape

_TRACEBACK_CHARS, _MESSAGE_CHARS = 4000, 600
_shape = partial(shape, "downloads")


def hub_repository(s: Situation) -> str | None:
    found = _shape("hub_repository").search(s.source.passage(*s.span))
    return found["name"] if found else None


@once
def _damaged(s: Situation) -> regex.Match[str] | None:
    """The last file that is named on the way to the error, or in it."""
    text = s.source.text[max(0, s.span[0] - _TRACEBACK_CHARS) : s.span[1] + _MESSAGE_CHARS]
    return next(reversed([*_shape("damaged_file").finditer(text)]), None)


def cached_file(s: Situation) -> str | None:
    found = _damaged(s)
    is_cached = found and not s.source.is_blurred and _shape("torch_cache").search(found["folder"])
    return f"~/.cache/torch/hub/checkpoints/{found['name']}" if found and is_cached else None


def unzipped_repository(s: Situation) -> str | None:
    """Only the issue's own, as a link in the report could be a stranger's."""
    repository = s.case.report.issue.repo or ""
    folders = {found["name"].lower() for found in _shape("zip_folder").finditer(s.facts.openings)}
    is_named = re.fullmatch(r"[\w.-]+/[\w.-]+", repository, re.ASCII) and repository.split("/")[1].lower() in folders
    return f"https://github.com/{repository}" if is_named else None


FACTS = {
    "hub_repository": Fact("quoted", "The Hugging Face repository that the failure names", hub_repository),
    "damaged_file": Fact("quoted", "The file of weights that it names", lambda s: (f := _damaged(s)) and f["name"]),
    "cached_file": Fact("text", "Its path, if torch.hub keeps it and would fetch it again", cached_file),
    "unzipped_repository": Fact("text", "This repository's URL, if the code is in a ZIP of it", unzipped_repository),
}
