"""The client's handling of redirects and rate limits, and the pace of writes."""

import time

import pytest

from bot.github.client import Client
from bot.github.errors import RateLimited, Refused, Unavailable
from bot.github.pace import Pace
from bot.github.repository import Repository
from tests.fake_github.server import ACTIONS_TOKEN, FakeGitHub


@pytest.fixture
def clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("bot.github.pace.time.monotonic", lambda: now[0])
    return now


def wait_after(pace, status, headers, text=""):
    with pytest.raises(RateLimited) as limit:
        pace.observe(status, headers, text)
    return limit.value.seconds


def test_a_write_follows_a_rename(github):
    repo = github.repo("acme/old")
    issue = repo.open("Crash", "")
    repo.rename("acme/new")
    Repository(Client(github.api_url, ACTIONS_TOKEN), repo.id, "acme/old").post_comment(1, "Hello")
    assert [call.status for call in github.calls] == [307, 201]
    assert [comment["body"] for comment in issue.comments] == ["Hello"]


def test_a_comment_is_never_sent_twice(github):
    repo = github.repo()
    issue = repo.open("Crash", "")
    github.fail("POST", stored=True)
    with pytest.raises(Unavailable):
        Repository(Client(github.api_url, ACTIONS_TOKEN), repo.id, repo.name).post_comment(1, "Hello")
    assert len(issue.comments) == 1


def test_a_redirect_takes_the_token_to_no_other_server(github):
    with FakeGitHub() as other:
        github.fail("GET", 307, times=9, headers={"Location": f"{other.api_url}/app"})
        with pytest.raises(Refused):
            Client(github.api_url, ACTIONS_TOKEN).get("/app")
        assert not other.calls


def test_a_403_that_is_no_rate_limit_is_final(github):
    github.fail("GET", 403, message="Resource not accessible by integration")
    with pytest.raises(Refused, match="not accessible"):
        Client(github.api_url).get("/app")


def test_a_refusal_carries_githubs_details(github):
    detail = {"resource": "Label", "field": "name", "code": "invalid", "value": "old"}
    github.fail("POST", 422, message="Validation Failed", errors=[detail, "Too long"])
    with pytest.raises(Refused, match=r"Validation Failed .*invalid.*Too long"):
        Client(github.api_url, ACTIONS_TOKEN).request("POST", "/repos/acme/vision/labels", {})


def test_the_wait_is_what_github_asks_for():
    assert wait_after(Pace(), 429, {"retry-after": "7"}) == pytest.approx(7)
    exhausted = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": str(int(time.time()) + 1800)}
    assert wait_after(Pace(), 403, exhausted) == pytest.approx(1800, abs=60)


def test_an_unstated_wait_starts_at_a_minute_and_grows(clock):
    pace, waits = Pace(), []
    for idle in (0, 0, 5000, 0):
        waits.append(wait_after(pace, 403, {}, "You have exceeded a secondary rate limit"))
        clock[0] += waits[-1] + idle
    assert waits == [60, 120, 240, 60]


def test_writes_burst_up_to_githubs_limits_and_never_past_them(clock):
    pace, sent = Pace(), []
    while len(sent) < 1200:
        try:
            pace.admit(write=True)
            sent.append(clock[0])
            clock[0] += 0.125
        except RateLimited as limit:
            clock[0] += limit.seconds
    assert sent[79] - sent[0] == 79 * 0.125
    for count, seconds in ((80, 60), (500, 3600)):
        assert min(later - earlier for earlier, later in zip(sent, sent[count:], strict=False)) >= seconds
