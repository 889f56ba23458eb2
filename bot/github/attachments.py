"""Downloads what reporters have uploaded, from our own GitHub and nowhere else, and with no credentials."""

import re
import time
from collections.abc import Iterable
from urllib.parse import urljoin

import requests
import urllib3
from urllib3.util import parse_url

from bot.attachments.errors import NotRead, Unreadable
from bot.attachments.links import AttachmentLink, find_links
from bot.github.client import PUBLIC_API

MAX_DOWNLOAD_BYTES = 25 << 20  # GitHub takes no larger log or image.
TIME_LIMIT = 30  # Seconds for one file.
_SILENCE_LIMIT = 10
_MAX_REDIRECTS = 5
# No sign-in page and no other part of github.com: only an upload's address, or where that redirects.
_PUBLIC_UPLOADS = re.compile(
    r"""https://(?:
        github\.com/(?:user-attachments|[\w.-]+/[\w.-]+)/(?:assets|files)
      | (?:user-images|private-user-images|cloud|objects)\.githubusercontent\.com
    )/""",
    re.VERBOSE,
)
# Anyone can name a bucket so, so it counts only where GitHub has redirected.
_PUBLIC_STORAGE = re.compile(r"https://github-production-(?:user-asset|repository-file)-\w+\.s3\.amazonaws\.com/")


class Hidden(NotRead):
    """GitHub answers alike for a file that is gone and for one in a private repository. Waiting does not help."""


class Uploads:
    def __init__(self, api_url: str) -> None:
        self._is_public = _origin(api_url) == _origin(PUBLIC_API)
        self._origin = _origin(api_url)

    def holds(self, link: AttachmentLink) -> bool:
        return self._may_request(link.url, redirected=False)

    def signed(self, link: AttachmentLink, pages: Iterable[str]) -> AttachmentLink | None:
        """The address that needs no token, which GitHub gives a private image in the HTML of a report."""
        shown = (found for page in pages for found in find_links(page))
        return next((found for found in shown if found.uuid == link.uuid and "?" in found.url and found != link), None)

    def download(self, link: AttachmentLink) -> bytes:
        """Raises Unreadable or NotRead. Their messages hold no address, since one may be signed."""
        deadline = time.monotonic() + TIME_LIMIT
        url = link.url
        try:
            for redirects in range(_MAX_REDIRECTS + 1):
                if not self._may_request(url, redirected=bool(redirects)):
                    raise Hidden("its address leads away from GitHub's uploads")
                with _Session() as session, session.get(url, stream=True, timeout=_SILENCE_LIMIT) as response:
                    if not response.is_redirect:
                        return _body(response, deadline)
                    url = urljoin(url, response.headers["Location"])
        except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
            raise NotRead(f"the download failed ({type(error).__name__})") from None
        except ValueError:
            raise Unreadable("it redirects to no valid address") from None
        raise Unreadable(f"it redirects more than {_MAX_REDIRECTS} times")

    def _may_request(self, url: str, *, redirected: bool) -> bool:
        try:
            parts = parse_url(url)  # As requests will read it, with any `..` resolved.
        except ValueError:
            return False
        if parts.auth is not None:
            return False
        if not self._is_public:
            return _origin(url) == self._origin
        return bool(_PUBLIC_UPLOADS.match(parts.url) or (redirected and _PUBLIC_STORAGE.match(parts.url)))


class _Session(requests.Session):
    """Uses the host's proxy settings, but not its .netrc, and leaves redirects to the caller."""

    def __init__(self) -> None:
        super().__init__()
        self.auth = lambda request: request
        self.headers["User-Agent"] = "torch-triage"

    def get_redirect_target(self, resp: requests.Response) -> None:
        """Even with `allow_redirects` off, requests would read a redirect's whole body."""


def _body(response: requests.Response, deadline: float) -> bytes:
    if response.status_code in (401, 404, 410):
        raise Hidden("it is missing or private")
    if response.status_code != 200:  # A 403 too: that is a rate limit, or a signature that ran out on the way.
        raise NotRead(f"the download was answered with {response.status_code}")
    kind = response.headers.get("Content-Type", "")
    if kind.startswith("text/html"):
        raise Hidden("it is behind a sign-in page")
    if kind.startswith("video/"):
        raise Unreadable("it is a video")
    body = bytearray()
    while len(body) + (response.raw.length_remaining or 0) <= MAX_DOWNLOAD_BYTES:
        if time.monotonic() > deadline:
            raise NotRead(f"the download took more than {TIME_LIMIT} s")
        if not (chunk := response.raw.read1(1 << 20, decode_content=True)):
            return bytes(body)
        body += chunk
    raise Unreadable(f"it is larger than {MAX_DOWNLOAD_BYTES >> 20} MiB")


def _origin(url: str) -> tuple[str | None, str | None, int]:
    parts = parse_url(url)
    return parts.scheme, parts.host, parts.port or (80 if parts.scheme == "http" else 443)
