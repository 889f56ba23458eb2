"""Showing a comment as GitHub would."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

_REFERENCE = re.compile(r"(?<![\w/&])(?P<repo>[\w.-]+/[\w.-]+)?#(?P<number>\d+)\b", re.ASCII)


def render_html(comment: str, repo: str | None = None, origin: str = "https://github.com") -> str:
    """Safe HTML. Of raw tags only the footer's <sub> survives, as a repository's fix is untrusted."""
    html: str = _MARKDOWN.render(comment, {"repo": repo, "origin": origin})
    return re.sub(r"<p>&lt;sub&gt;(.*)&lt;/sub&gt;</p>", r"<p><sub>\1</sub></p>", html)


def _text(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: dict[str, Any]) -> str:
    def link(reference: re.Match[str]) -> str:
        if not (repo := reference["repo"] or env["repo"]):
            return f'<a title="A link to this issue of your repository">{reference[0]}</a>'
        address = f"{env['origin']}/{repo}/issues/{reference['number']}"
        return f'<a href="{escape(address)}">{reference[0]}</a>'

    text = escape(tokens[index].content, quote=False)
    is_in_link = "#" in text and sum(token.tag == "a" for token in tokens[:index]) % 2
    return text if is_in_link else _REFERENCE.sub(link, text)


_MARKDOWN = MarkdownIt("js-default", {"breaks": True, "linkify": True}).disable("image")
_MARKDOWN.add_render_rule("text", _text)
if _MARKDOWN.linkify:
    _MARKDOWN.linkify.set({"fuzzy_link": False})  # `setup.py` is no site in Paraguay.
