"""From a signed delivery to a comment and labels, and what the endpoint refuses."""

import json
from urllib.parse import urlencode

import pytest
import requests
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.advice.triager import Triager
from bot.report.issue import Issue
from tests.app.harness import NO_KERNEL, wait_until


def test_a_failure_gets_the_verdicts_comment_and_then_its_labels(server, repo):
    issue = repo.open("Crash on my GPU", NO_KERNEL)
    verdict = Triager().triage(Issue("Crash on my GPU", NO_KERNEL, repo.name, 1))

    assert server.deliver(issue) == 'commented class=arch-list-mismatch reason="decided by the rule"'
    assert issue.answer.partition("\n")[2] == verdict.comment
    assert issue.labels == list(verdict.labels) != []
    assert server.github.writes(repo)[0].path.endswith("/comments")
    for name in issue.labels:
        assert (repo.label(name)["color"], repo.label(name)["description"]) == Triager().label_style(name)


def test_a_first_comment_takes_at_most_eleven_requests(server, repo):
    server.deliver(repo.open("Crash", NO_KERNEL))
    before = len(server.github.calls)
    assert server.deliver(repo.open("Crash", NO_KERNEL)).startswith("commented")
    assert len(server.github.calls) - before <= 11


def test_repeated_deliveries_write_nothing_new(server, repo):
    issue = repo.open("Crash", NO_KERNEL)
    delivery = issue.payload()
    assert [server.settle(issue, *delivery).split()[0] for _ in range(3)] == ["commented", "unchanged", "unchanged"]
    assert len(issue.comments) == 1


def test_a_late_delivery_is_judged_by_the_issue_as_it_is_now(server, repo):
    issue = repo.open("Crash", NO_KERNEL)
    late = issue.payload()
    issue.edit(body="Never mind.")
    assert "no diagnosis" in server.settle(issue, *late)
    assert not server.github.writes(repo)


def test_a_null_body_and_a_deleted_author_are_harmless(server, repo):
    issue = repo.open("Hello", None)
    issue.edit(user=None)
    assert "no diagnosis" in server.deliver(issue)


@pytest.mark.parametrize("junk", ["\ud83d", "\x00", "é" * 130_000], ids=["surrogate", "nul", "largest"])
def test_any_text_around_the_error_is_harmless(server, repo, junk):
    issue = repo.open(f"Crash {junk[0]}", NO_KERNEL.replace("device", f"device {junk}"))
    assert server.say(issue, f"/triage {junk}", "reporter").startswith("commented")


def test_a_form_encoded_delivery_is_understood(server, repo):
    issue = repo.open("Crash", NO_KERNEL)
    body = urlencode({"payload": json.dumps(issue.payload()[1])}).encode()
    assert server.post("issues", body, **{"Content-Type": "application/x-www-form-urlencoded"}).status_code == 202
    assert wait_until(lambda: issue.labels)


def test_githubs_own_signature_example_passes_the_check(server):
    digest = "757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
    assert server.post("ping", b"Hello, World!", **{"X-Hub-Signature-256": f"sha256={digest}"}).status_code == 400


@pytest.mark.parametrize("signature", [None, "", "sha256=", "sha256=" + "0" * 64, "sha256=é"])
def test_a_bad_signature_gets_401(server, signature):
    assert server.post("ping", b"{}", **{"X-Hub-Signature-256": signature}).status_code == 401


@pytest.mark.parametrize("body", [b"", b"{", b"\xff", b"[]", b"null", b"{}", b"[" * 100_000], ids=lambda b: b[:4])
def test_a_malformed_body_gets_400(server, body):
    assert server.post("issues", body).status_code == 400


def test_a_repository_name_cannot_steer_requests(server, repo):
    event, payload = repo.open("Crash", NO_KERNEL).payload()
    payload["repository"]["full_name"] = "acme/vision/../../app"
    assert server.send(event, payload).status_code == 400


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["number", "user", "login", "body"]), inner),
)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(key=st.sampled_from(["action", "issue", "comment", "repository"]), value=_JSON)
def test_no_payload_gets_a_5xx(server, repo, key, value):
    payload = {"action": "created", "issue": {"number": 1}, "repository": repo.json(), key: value}
    assert server.send("issue_comment", payload).status_code in (200, 400)


def test_what_cannot_matter_is_accepted_and_costs_no_request(server, repo):
    issue, pull = repo.open("Crash", NO_KERNEL), repo.open("Fix", NO_KERNEL)
    pull.edit(pull_request={"url": None})
    deliveries = [
        ("ping", {"zen": "Keep it logically awesome."}),
        ("some_new_event", {}),
        issue.payload("pinned"),
        pull.payload("created", pull.comment(NO_KERNEL)),
        issue.payload("created", issue.comment("Same here", "bystander")),
        issue.payload("created", issue.comment("/triage recheck", "other[bot]")),
    ]
    assert [server.send(*delivery).status_code for delivery in deliveries] == [200] * 6
    assert not server.github.calls_to(repo.name)


def test_a_configured_server_has_no_page_and_logs_no_secret(server, repo):
    server.deliver(repo.open("Crash", NO_KERNEL))
    assert requests.get(server.url).status_code == 404
    for secret in (server.github.secret, server.github.pem.splitlines()[1], *server.github.tokens):
        assert secret not in server.log
