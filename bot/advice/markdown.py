"""Markdown in both directions: quoting people's text inertly, and showing a comment as GitHub would."""

import re


def code_span(text: str) -> str:
    """Text that stays text: no markup, links or mentions, even when an e-mail reply quotes it."""
    text = " ".join(text.split()).replace("@", "@\u200b").replace("<!--", "<!\u200b--")
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{text}{padding}{fence}"


def render_html(comment: str) -> str:
    """Safe HTML. Of raw tags only the footer's <sub> survives, as a repository's fix is untrusted."""
    from markdown_it import MarkdownIt  # Only pages need it.

    html: str = MarkdownIt("js-default", {"breaks": True}).disable("image").render(comment)
    return re.sub(r"<p>&lt;sub&gt;(.*)&lt;/sub&gt;</p>", r"<p><sub>\1</sub></p>", html)
