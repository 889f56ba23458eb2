"""Showing a comment as GitHub would."""

import re

from markdown_it import MarkdownIt


def render_html(comment: str) -> str:
    """Safe HTML. Of raw tags only the footer's <sub> survives, as a repository's fix is untrusted."""
    html: str = MarkdownIt("js-default", {"breaks": True}).disable("image").render(comment)
    return re.sub(r"<p>&lt;sub&gt;(.*)&lt;/sub&gt;</p>", r"<p><sub>\1</sub></p>", html)
