"""Which addresses are requested, and what a download costs. A stand-in answers for the network."""

import gzip
import io
import itertools

import pytest
import requests
import urllib3

from bot.attachments.errors import NotRead, Unreadable
from bot.attachments.links import AttachmentLink
from bot.github import attachments
from bot.github.attachments import Hidden, Uploads

PUBLIC = Uploads("https://api.github.com")
ENTERPRISE = Uploads("https://git.example/api/v3")
LOG = "https://github.com/user-attachments/files/1/run.log"


class Web(dict):
    """Each address's status, headers and body."""

    def __init__(self):
        self.requests = []

    def redirect(self, *urls):
        self.update({url: (302, {"Location": target}, b"") for url, target in itertools.pairwise(urls)})


@pytest.fixture
def web(monkeypatch):
    web = Web()

    def send(adapter, request, **_):
        web.requests.append(request)
        status, headers, body = web.get(request.url, (200, {}, b"the log"))
        return adapter.build_response(
            request, urllib3.HTTPResponse(io.BytesIO(body), headers, status, preload_content=False)
        )

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", send)
    return web


@pytest.mark.parametrize(
    "storage",
    [
        "https://objects.githubusercontent.com/github-production-repository-file-5c1aeb/1/2?X-Amz-Signature=a",
        "https://github-production-user-asset-6210df.s3.amazonaws.com/1/2.png?X-Amz-Signature=a",
    ],
)
def test_githubs_redirects_are_followed_without_credentials(web, storage, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login operator password secret")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    old = "https://github.com/acme/vision/files/1/run.log"
    web.redirect(old, LOG, storage)
    assert PUBLIC.download(AttachmentLink(old)) == b"the log"
    assert [(request.url, request.headers.get("Authorization")) for request in web.requests] == [
        (url, None) for url in (old, LOG, storage)
    ]


@pytest.mark.parametrize(
    ("uploads", "url"),
    [
        (PUBLIC, "https://files.example/user-attachments/files/1/run.log"),
        (PUBLIC, "https://github.com.example/user-attachments/files/1/run.log"),
        (PUBLIC, "https://github.com@files.example/user-attachments/files/1/run.log"),
        (PUBLIC, "http://github.com/user-attachments/files/1/run.log"),
        (PUBLIC, "https://github.com:8443/user-attachments/files/1/run.log"),
        (PUBLIC, "https://github.com/user-attachments/files/../../login"),
        (PUBLIC, "https://raw.githubusercontent.com/acme/vision/files/1/run.log"),
        (PUBLIC, "https://bucket.s3.amazonaws.com/run.log"),
        (ENTERPRISE, LOG),
        (ENTERPRISE, "http://git.example/user-attachments/files/1/run.log"),
        (ENTERPRISE, "https://git.example:8443/user-attachments/files/1/run.log"),
        (ENTERPRISE, "https://media.git.example/user-attachments/files/1/run.log"),
        (ENTERPRISE, "https://files.example\\@git.example/user-attachments/files/1/run.log"),
        (ENTERPRISE, "https://[git.example/run.log"),
    ],
)
def test_another_address_is_never_requested_as_a_link_or_as_a_redirect(web, uploads, url):
    own = LOG if uploads is PUBLIC else "https://git.example:443/user-attachments/files/1/run.log"
    web.redirect(own, url)
    assert not uploads.holds(AttachmentLink(url))
    for link in (url, own):
        with pytest.raises((Hidden, Unreadable)):
            uploads.download(AttachmentLink(link))
    assert [request.url for request in web.requests] == [own]


def test_a_bucket_counts_only_after_a_redirect():
    assert not PUBLIC.holds(AttachmentLink("https://github-production-user-asset-1.s3.amazonaws.com/a/b/files/1/c.log"))


@pytest.mark.parametrize(
    ("answer", "error", "reason"),
    [
        ((404, {}, b""), Hidden, "missing or private"),
        ((200, {"Content-Type": "text/html; charset=utf-8"}, b"<p>"), Hidden, "sign-in"),
        ((200, {"Content-Type": "video/mp4"}, b""), Unreadable, "video"),
        ((200, {"Content-Length": str(26 << 20)}, b""), Unreadable, "larger than 25 MiB"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(1 << 20)) * 999), Unreadable, "larger than 25 MiB"),
        ((302, {"Location": LOG}, b""), Unreadable, "more than 5 times"),
        ((503, {}, b""), NotRead, "503"),
        ((429, {}, b""), NotRead, "429"),
        ((200, {"Content-Length": "99"}, b"cut short"), NotRead, "failed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_says_whether_it_may_pass(web, answer, error, reason):
    web[LOG] = answer
    with pytest.raises(error, match=reason):
        PUBLIC.download(AttachmentLink(LOG))


@pytest.mark.usefixtures("web")
def test_a_download_has_a_time_limit(monkeypatch):
    monkeypatch.setattr(attachments, "TIME_LIMIT", -1)
    with pytest.raises(NotRead, match="took more than"):
        PUBLIC.download(AttachmentLink(LOG))
