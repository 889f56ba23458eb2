"""Quoting people's text inertly in Markdown."""

import re


def code_span(text: str) -> str:
    """Text that stays text: no markup, links or mentions, even when an e-mail reply quotes it."""
    text = " ".join(text.split()).replace("@", "@\u200b").replace("<!--", "<!\u200b--")
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{text}{padding}{fence}"
