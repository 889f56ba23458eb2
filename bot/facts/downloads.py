"""Facts about a model that could not be downloaded."""

import re

from bot.facts.situation import Fact, Situation

_NAME = r"[\w.-]{1,96}(?:/[\w.-]{1,96})?"
_REPOSITORY = re.compile(
    rf"huggingface\.co/(?:api/models/|datasets/)?({_NAME})/(?:resolve|revision|tree)/"
    rf"|(?:Access to|Repo) model ({_NAME}) is|(?<!\S)({_NAME}) is not a local folder"
)


def hub_repository(s: Situation) -> str | None:
    found = _REPOSITORY.search(s.source.passage(*s.span))
    return next(filter(None, found.groups())) if found else None


FACTS = {"hub_repository": Fact("quoted", "The Hugging Face repository that the failure names", hub_repository)}
