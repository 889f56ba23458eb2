"""Sends requests through PyGithub and turns every reply into data or one of our errors.

PyGithub's own handling is switched off: it repeats a POST, which doubles a comment, sleeps through
rate limits in the calling thread, and takes a 307 for success.
"""

import json
import threading
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from urllib.parse import urlencode

import requests
from github import Github
from pydantic import BaseModel, ValidationError
from requests.utils import parse_header_links
from tenacity import Retrying, retry_if_exception, stop_after_attempt, wait_exponential

from bot.github.errors import Refused, Unavailable
from bot.github.pace import Pace

PUBLIC_API = "https://api.github.com"
_JSON = "application/vnd.github+json"
_MAX_REDIRECTS = 3
_quickly = Retrying(  # Longer trouble is the caller's to wait out.
    retry=retry_if_exception(lambda error: type(error) is Unavailable),
    wait=wait_exponential(0.1, exp_base=4),
    stop=stop_after_attempt(3),
    reraise=True,
)


class ApiReply(NamedTuple):
    status: int
    headers: dict[str, str]
    data: Any

    @property
    def next_page(self) -> str | None:
        links = parse_header_links(self.headers.get("link", ""))
        return next((link["url"] for link in links if link.get("rel") == "next"), None)


class _Connections(threading.local):
    """PyGithub's connection is not safe to share between threads."""

    def __init__(self) -> None:
        self._by_url: dict[str, Github] = {}

    def to(self, api_url: str) -> Github:
        if api_url not in self._by_url:
            self._by_url[api_url] = Github(
                base_url=api_url,
                user_agent="torch-triage",
                api_version="2022-11-28",
                timeout=15,  # GitHub itself gives a request up after 10 s.
                retry=None,
                seconds_between_requests=0,
                seconds_between_writes=0,
            )
        return self._by_url[api_url]


_connections = _Connections()


def first_page(path: str, **query: str) -> str:
    return f"{path}?{urlencode({**query, 'per_page': 100})}"


def _writes(verb: str, path: str) -> bool:
    """We send GraphQL only queries, to its whole URL."""
    return verb != "GET" and not (path.endswith("/graphql") and not path.startswith("/"))


class Client:
    """Calls GitHub with a fixed token, or with none. Safe to share between threads."""

    def __init__(self, api_url: str, token: str | None = None, pace: Pace | None = None) -> None:
        self.api_url = api_url
        self._token = token
        self._pace = pace or Pace()

    def get(self, path: str) -> Any:
        return self.request("GET", path).data

    def items(self, path: str, *, key: str | None = None, accept: str = _JSON, **query: str) -> Iterator[Any]:
        """Every item of every page. `key` names the list where a page is an object."""
        url: str | None = first_page(path, **query)
        while url:
            reply = self.request("GET", url, accept=accept)
            yield from reply.data[key] if key else reply.data
            url = reply.next_page

    def query(self, query: str, **variables: object) -> Any:
        """The `data` of a GraphQL query. Its errors come with status 200, and leave a null where they arose."""
        url = _connections.to(self.api_url).requester.graphql_url
        reply = self.request("POST", url, {"query": query, "variables": variables}).data
        if any(str(error.get("type")).startswith("RATE_LIMIT") for error in reply.get("errors") or ()):
            raise Unavailable("GitHub's GraphQL rate limit is used up")
        return reply.get("data")

    def request(
        self, verb: str, path: str, body: Any = None, *, etag: str | None = None, accept: str = _JSON
    ) -> ApiReply:
        """Send a request that does no harm when it arrives twice."""
        return _quickly(self.request_once, verb, path, body, etag=etag, accept=accept)

    def request_once(
        self, verb: str, path: str, body: Any = None, *, etag: str | None = None, accept: str = _JSON
    ) -> ApiReply:
        self._pace.admit(write=_writes(verb, path))
        status, headers, text = self._send(verb, path, body, etag, accept)
        self._pace.observe(status, headers, text)
        answer = f"GitHub answered {status} to {verb} {path.partition('?')[0]}"
        if status >= 500:
            raise Unavailable(answer)
        if status >= 300 and status != 304:
            raise _refusal(answer, status, text)
        try:
            return ApiReply(status, headers, json.loads(text or "null"))
        except ValueError:
            raise Unavailable(f"{answer}, but not in JSON. Is {self.api_url} GitHub's API?") from None

    def _send(self, verb: str, url: str, body: Any, etag: str | None, accept: str) -> tuple[int, dict[str, str], str]:
        headers = {"Accept": accept}
        if token := self._current_token():
            headers["Authorization"] = f"Bearer {token}"
        if etag:
            headers["If-None-Match"] = etag
        requester = _connections.to(self.api_url).requester
        for _ in range(_MAX_REDIRECTS):
            try:
                # PyGithub keeps only the path of a whole URL, so the token reaches no other host.
                status, received, text = requester.requestJson(verb, url, headers=headers, input=body)
            except requests.RequestException as error:
                raise Unavailable(f"No answer from {self.api_url} ({type(error).__name__})") from error
            except RuntimeError as error:  # PyGithub's word for a 301 that it will not follow.
                raise Refused(str(error), 301) from error
            if status not in (302, 307) or "location" not in received:
                break
            url = received["location"]
        return status, received, text

    def _current_token(self) -> str | None:
        return self._token


class GuardedClient(Client):
    """Calls through another client, but first asks `before_write`, which may raise."""

    def __init__(self, client: Client, before_write: Callable[[], None]) -> None:
        super().__init__(client.api_url)
        self._client = client
        self._before_write = before_write

    def request_once(self, verb: str, path: str, body: Any = None, **options: Any) -> ApiReply:
        if _writes(verb, path):
            self._before_write()
        return self._client.request_once(verb, path, body, **options)


class _Complaint(BaseModel):
    message: str = "no reason given"
    errors: list[dict[str, Any] | str] = []


def _refusal(answer: str, status: int, text: str) -> Refused:
    try:
        complaint = _Complaint.model_validate_json(text)
    except ValidationError:
        complaint = _Complaint()
    errors = [{"message": error} if isinstance(error, str) else error for error in complaint.errors]
    details = f" {json.dumps(errors, ensure_ascii=False)}" if errors else ""
    return Refused(f"{answer}: {complaint.message}{details}", status)
