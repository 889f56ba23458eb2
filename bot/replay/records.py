"""Finding the issues in a decoded record, whatever tool wrote it and whatever wraps them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import filterfalse
from typing import Any, NamedTuple

from bot.replay.threads import posts
from bot.report.issue import Issue, Reply

# The names that each field goes by, best first, without case, punctuation or a leading "issue".
_NAMES = {
    "title": ("title", "summary", "subject"),
    "body": ("body", "bodytext", "description", "content", "text"),
    "number": ("number", "num", "no", "#"),
    "repo": ("repo", "repository", "reponame", "repositoryname", "repositoryurl"),
    "url": ("htmlurl", "url", "link"),
    "created": ("createdat", "created", "createddate", "opened", "date"),
    "comments": ("commentscount", "commentcount", "comments"),
    "thread": ("commentsdata", "commentslist", "comments", "replies"),
    "pull": ("pullrequest", "ispullrequest", "ispr", "headrefname", "mergecommitsha"),
    "kind": ("typename", "type"),
    "expected": ("expected",),
    "also_ok": ("alsook",),
}
_WRAPPED = ("issue", "pull_request", "pull")
_PAGES = ("items", "nodes", "edges", "issues")
# These have titles and bodies too, or quote other issues.
_NOT_ISSUES = frozenset({"comments", "labels", "milestone", "milestones", "release", "pages", "source"})

_ADDRESS = re.compile(
    r"https?://(?P<host>[\w.:-]+)/(?P<api>(?:api/v3/)?repos/)?(?P<repo>[\w.-]+/[\w.-]+)"
    r"(?:/(?P<kind>issues|pulls?)/(?P<number>\d{1,12}))?",
    re.ASCII,
)
# Spreadsheets and pandas dress whole numbers up: "#1,234", "1 234", "1234.0".
_NUMBER = re.compile(r"['#]?(\d{1,12}|\d{1,3}(?:[,.'’\s]\d{3}){1,3})(?:[.,]0{1,2})?")
_NOTHING = ("", "null", "none", "nan", "na", "n/a")
_SCIENTIFIC = re.compile(r"\d\.(\d{1,15})[Ee]\+?(\d\d?)")
_DAY = re.compile(r"((?:19|20)\d\d)[-/](\d\d?)[-/](\d\d?)", re.ASCII)


class Expected(NamedTuple):
    """The answer that a dump says is right. A `class_id` of None asks for silence."""

    class_id: str | None
    also_ok: tuple[str | None, ...] = ()


class DumpedIssue(NamedTuple):
    """An issue, with what its dump says about it."""

    issue: Issue
    expected: Expected | None = None  # None when the record has no such field.
    url: str | None = None
    created: str | None = None  # YYYY-MM-DD
    comments: int = 0
    by_members: tuple[int, ...] = ()  # Which of the issue's replies the project's members wrote.
    has_body: bool = True  # False when the field is absent, not when it is empty.
    is_pull_request: bool = False
    from_event: bool = False

    @property
    def name(self) -> str:
        """OWNER/REPO#NUMBER, or as much of it as is known."""
        return (self.issue.repo or "") + ("" if self.issue.number is None else f"#{self.issue.number}")


class Fault(NamedTuple):
    """Why a record could not be read, and where it is."""

    cause: str
    position: str = ""


_NO_ISSUE = Fault("not an issue: expected an object with a title and a body")


@lru_cache(maxsize=256)
def field_keys(keys: tuple[str, ...]) -> dict[str, str]:
    """Which of an object's keys, or of a table's headings, holds each field."""
    plain = {re.sub(r"[^a-z#]", "", key.lower()).removeprefix("issue"): key for key in reversed(keys)}
    return {field: plain[name] for field, names in _NAMES.items() for name in names[::-1] if name in plain}


def find_issues(record: Any) -> list[DumpedIssue | Fault]:
    """The issues in one record of a dump. To hold none is a fault, except for an event or an empty page."""
    if not isinstance(record, dict):
        return [_NO_ISSUE]
    if (issues := list(nested_issues(record))) or _is_event(record) or _is_empty_page(record):
        return issues
    if isinstance(message := record.get("message"), str):
        return [Fault(f"an error reply in place of an issue: {message[:100]}")]
    is_bare_issue = "title" in field_keys(tuple(record)) or ("body" in record and "issue_url" not in record)
    return [read_entry(record) if is_bare_issue and "open_issues" not in record else _NO_ISSUE]


def nested_issues(value: Any) -> Iterator[DumpedIssue | Fault]:
    """Whatever is surely an issue, at any depth."""
    if isinstance(value, list):
        for item in value:
            yield from nested_issues(item)
    elif not isinstance(value, dict):
        return
    elif _is_issue(value):
        yield read_entry(value)
    elif _is_event(value):
        for item in nested_issues({"repo": value.get("repo")} | value["payload"]):
            yield item._replace(from_event=True) if isinstance(item, DumpedIssue) else item
    elif key := next((key for key in _WRAPPED if isinstance(value.get(key), dict)), None):
        # What lies beside a wrapped issue is about it: its repository, its comments, its timeline.
        beside = {name: about for name, about in value.items() if name not in _WRAPPED}
        thread = {"comments_data": beside["comments"]} if "comments" in beside else {}  # The issue has their count.
        yield read_entry({"is_pr": key != "issue"} | beside | thread | value[key])
    else:
        yield from nested_issues([child for key, child in value.items() if key not in _NOT_ISSUES])


def _is_issue(value: dict[str, Any]) -> bool:
    if "open_issues" in value:  # A milestone has a title, a number and a description.
        return False
    fields = field_keys(tuple(value))
    if "title" not in fields:
        return "body" in fields and "number" in fields
    is_export = any(isinstance(value.get(key), list) for key in _PAGES)
    return not is_export and ("body" in fields or "number" in fields or "url" in fields)


def _is_event(value: dict[str, Any]) -> bool:
    return isinstance(value.get("payload"), dict) and "type" in value


def _is_empty_page(value: Any) -> bool:
    return isinstance(value, dict) and any(
        (key in _PAGES and child == []) or _is_empty_page(child) for key, child in value.items()
    )


def read_entry(record: dict[str, Any]) -> DumpedIssue | Fault:
    """One issue from its object or its row."""
    fields = {field: record[key] for field, key in field_keys(tuple(record)).items()}
    if "title" not in fields and "body" not in fields:
        return _NO_ISSUE
    try:
        address = _ADDRESS.match(str(fields.get("url")))
        repo = address["repo"] if address and address["number"] else _repo(fields.get("repo"))
        number = _number(fields.get("number") or (address and address["number"]))
        thread = posts(record, fields.get("thread"))
        title, body, *said = _mended([_text(fields, "title"), _text(fields, "body"), *(post.body for post in thread)])
        replies = tuple(Reply(text, post.by == "reporter") for text, post in zip(said, thread, strict=True))
        return DumpedIssue(
            Issue(title, body, repo, number, replies),
            expected=_expected(fields),
            url=_web_address(address, repo, number),
            created=_day(fields.get("created")),
            comments=_count(fields.get("comments")) or len(thread),
            by_members=tuple(place for place, post in enumerate(thread) if post.by == "member"),
            has_body="body" in fields,
            is_pull_request=_is_pull_request(fields, address),
        )
    except ValueError as error:
        return Fault(str(error))


def _text(fields: dict[str, Any], name: str) -> str:
    value = fields.get(name)
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    raise ValueError(f"`{name}` should be text, not {value!r:.40}")


def _mended(texts: list[str]) -> list[str]:
    """A dump is streamed as UTF-8, keeping other bytes as escapes, so that a damaged record garbles no other."""
    try:
        "".join(filterfalse(str.isascii, texts)).encode()
    except UnicodeEncodeError:
        from bot.text import code_page  # Seldom needed, and slow to import.

        with suppress(UnicodeEncodeError):  # Half an emoji, which JSON can spell, stands for no bytes.
            saved = [text.encode(errors="surrogateescape") for text in texts]
            encoding = code_page(b"\n".join(saved))
            return [data.decode(encoding, "replace") for data in saved]
    return texts


def _number(value: Any) -> int | None:
    if value is None or type(value) is int:
        return value
    if str(value).strip().lower() in _NOTHING:
        return None
    if number := _NUMBER.fullmatch(str(value).strip()):
        return int(re.sub(r"\D", "", number[1]))
    scientific = _SCIENTIFIC.fullmatch(str(value).strip())
    if scientific and len(scientific[1]) >= int(scientific[2]):  # 1.2E+05 has lost its last digits.
        return round(float(scientific[0]))
    raise ValueError(f"`number` should be a whole number, not {value!r:.40}")


def _repo(value: Any) -> str | None:
    if isinstance(value, dict):
        value = value.get("nameWithOwner") or value.get("full_name") or value.get("name")
    if not isinstance(value, str):
        return None
    address = _ADDRESS.match(value)
    return address["repo"] if address else value.strip() or None


def _web_address(address: re.Match[str] | None, repo: str | None, number: int | None) -> str | None:
    """Built from checked parts, so that it is safe to link to."""
    host = address["host"].removeprefix("api.") if address and address["number"] else "github.com"
    url = f"https://{host}/{repo}/issues/{number}"
    built = _ADDRESS.fullmatch(url)
    return url if built and built["number"] else None


def _day(value: Any) -> str | None:
    """Only year-first dates: 01/02/2024 could be either month, and a chart is not worth a guess."""
    parts = _DAY.match(str(value).strip())
    try:
        return date(*map(int, parts.groups())).isoformat() if parts else None
    except ValueError:
        return None


def _count(comments: Any) -> int:
    if isinstance(comments, dict):
        comments = comments.get("totalCount")
    try:
        return 0 if isinstance(comments, list) else _number(comments) or 0
    except ValueError:  # Such as a table's column of their text.
        return 0


def _is_pull_request(fields: dict[str, Any], address: re.Match[str] | None) -> bool:
    mark = fields.get("pull")
    if isinstance(mark, dict):  # Tables turned into JSON give every issue this object, full of nulls.
        mark = not mark or any(mark.values())
    return (
        bool(mark and str(mark).strip().lower() not in ("false", "no", "0", *_NOTHING))
        or str(fields.get("kind")).lower() in ("pullrequest", "pull request", "pull_request", "pr")
        or bool(address and address["kind"] in ("pull", "pulls"))
    )


def _expected(fields: dict[str, Any]) -> Expected | None:
    if "expected" not in fields:
        return None
    also_ok = fields.get("also_ok") or []
    try:
        others = re.findall(r"[\w-]+", also_ok) if isinstance(also_ok, str) else also_ok
        return _label(_text(fields, "expected"), *others)
    except (TypeError, AttributeError):
        raise ValueError(f"`also_ok` should be a list of classes, not {also_ok!r:.40}") from None


@lru_cache(maxsize=256)  # A dump repeats a few labels thousands of times.
def _label(expected: str, *also_ok: str | None) -> Expected:
    return Expected(_class_id(expected), tuple(map(_class_id, also_ok)))


def _class_id(name: str | None) -> str | None:
    name = (name or "").strip()
    return None if name.lower() in ("", "null", "none") else name
