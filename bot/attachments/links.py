"""Finds the links to uploaded logs and images in an issue's text, by the shapes of GitHub's addresses."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from bot.report.issue import Issue
from bot.report.sources import sources_of, without_quotations

_UUID = r"[0-9a-f]{8}-[0-9a-f-]{27}"
_NAME = r"""[^\s<>"'`()\[\]|\\/?#]*\w"""
_LINK = re.compile(
    rf"""https?://(?:
        (?:private-)?user-images\.githubusercontent\.com/\d+/{_NAME}
      | cloud\.githubusercontent\.com/assets/\d+/\d+/{_NAME}
      | [\w.:\[\]-]{{1,260}}/(?:
            (?:user-attachments/assets|storage/user/\d+/files|[\w.-]+/[\w.-]+/assets/\d+)/{_UUID}
          | (?:user-attachments|[\w.-]+/[\w.-]+)/files/\d+/{_NAME}
        )
    )(?:\?(?:jwt|token)=[\w.=-]*\w)?""",
    re.VERBOSE,
)
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)  # A template's instructions, which may show an example.
_IMAGE = re.compile(rf"^{_UUID}$|\.(?:png|jpe?g|gif|webp|bmp)$", re.IGNORECASE)
# Not source code, workflows or notebooks: they name errors that did not happen.
_LOG = re.compile(r"^[^.]+$|\.(?:log|txt|out|err|md|\d+|gz|tgz|tar|zip)$", re.IGNORECASE)


class AttachmentLink(NamedTuple):
    url: str

    @property
    def name(self) -> str:
        """The file's name. An upload that GitHub shows in place has only a UUID."""
        return unquote(self.url.partition("?")[0].rpartition("/")[2])

    @property
    def is_image(self) -> bool:
        """A video has the same kind of address."""
        return bool(_IMAGE.search(self.name))

    @property
    def uuid(self) -> str | None:
        found = re.search(rf"{_UUID}(?=$|\.)", self.name)
        return found[0] if found else None


def find_links(text: str) -> list[AttachmentLink]:
    """Each link once, in order, whatever its host: it is for the caller to decide which hosts to trust."""
    if not _LINK.search(text):
        return []
    links = map(AttachmentLink, dict.fromkeys(_LINK.findall(_HIDDEN.sub(" ", text))))
    return [link for link in links if link.is_image or _LOG.search(link.name)]


def links_in(issue: Issue) -> list[AttachmentLink]:
    """Those of the body, and of the comments whose text is diagnosed: not, say, of one that reports success."""
    links = find_links(issue.body)
    if any(find_links(reply.body) for reply in issue.replies if reply.by_reporter):
        comments = (issue.replies[source.position or 0] for source in sources_of(issue) if source.kind == "comment")
        links += [link for comment in comments for link in find_links(without_quotations(comment.body))]
    return list(dict.fromkeys(links))
