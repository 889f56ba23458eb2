"""`triage discover`: drafts that go on matching, and that come with an answer."""

import json

import pytest
import yaml

from tests.discovery.test_discover import crash, said

LOCKED = "OSError: the cache folder is locked by another run"
NO_HANDLER = "ValueError: the router has no handler for this path"
SLIP = "AttributeError: 'Router' object has no attribute 'routes'"


@pytest.fixture
def patterns(triage, dump):
    return lambda issues: [
        rule["match"][0] for rule in yaml.safe_load(triage("discover", dump(issues)).stdout)["rules"]
    ]


@pytest.mark.parametrize(
    ("messages", "pattern"),
    [
        (
            ["architectures ['BigNet'] cannot be served yet", "architectures SmallNet cannot be served yet"],
            r"architectures \S+ cannot be served yet",
        ),
        (
            ["gate size is not a multiple of the block", "down width is not a multiple of the block"],
            "is not a multiple of the block",
        ),
        (
            ["could not map the shared buffer", "could not map the shared buffer on this device"],
            "could not map the shared buffer",
        ),
        (["the format 'int3' has no loader here"] * 2, "the format 'int3' has no loader here"),
        (["the peer gave up on us.", "RuntimeError('the peer gave up on us.')"], "the peer gave up on us"),
    ],
)
def test_a_message_is_widened_as_far_as_its_reports_differ(patterns, messages, pattern):
    assert patterns([crash(f"ValueError: {message}") for message in messages]) == [pattern]


@pytest.mark.parametrize(
    "errors",
    [
        [f"ops.cc:3:1: error: '{name}' was not declared in this scope" for name in ("stride", "offset")],
        [SLIP, "AttributeError: 'Router' object has no attribute 'table'"],
        [
            "ValueError: page size must be divisible by the chunk length",
            "ValueError: rank count must be divisible by 8",
        ],
    ],
)
def test_messages_that_only_share_a_phrase_stay_apart(patterns, errors):
    assert patterns(map(crash, errors)) == []


def test_a_widened_draft_matches_a_value_that_it_has_not_seen(triage, dump, tmp_path):
    first, second, later = (crash(f"ValueError: no loader is known for '{name}' weights") for name in "abc")
    (tmp_path / "drafts.yml").write_text(triage("discover", dump([first, second])).stdout, encoding="utf-8")
    record = json.loads(triage("replay", dump([later]), "--config", "drafts.yml", "--format", "jsonl").stdout)
    assert record["shadow"].startswith("no-loader")


def test_a_message_that_goes_on_to_name_different_causes_ranks_last(patterns):
    causes = ["input has the wrong rank here", "kernel was never registered at all", "weights are missing from disk"]
    wrapped = [crash(f"ValueError: A step of the graph gave a bad status. Details: {cause}") for cause in causes]
    assert patterns([*wrapped, *[crash(LOCKED)] * 2])[0] == "the cache folder is locked by another run"


def test_reports_over_months_lead_a_larger_burst(patterns):
    steady = [crash(LOCKED, created_at=day) for day in ("2025-01-01", "2025-03-01", "2025-06-01")]
    burst = [crash(NO_HANDLER, created_at="2025-06-01")] * 6
    assert [pattern[:9] for pattern in patterns(burst + steady)] == ["the cache", "the route"]


def test_a_slip_fades_sooner_than_a_check_and_brings_its_condition(triage, dump):
    slips = [crash(f"{SLIP}\n\nvision=={version}", created_at="2025-04-01") for version in ("1.2", "1.3", "1.3")]
    issues = [*slips, *[crash(LOCKED, created_at="2025-04-01")] * 2, crash("", created_at="2025-06-01")]
    out = triage("discover", dump(issues)).stdout
    assert [rule["id"].split("-")[0] for rule in yaml.safe_load(out)["rules"]] == ["cache", "router"]
    assert out.count("when: {vision: '<=1.3'}") == 1


@pytest.mark.parametrize(
    ("error", "reply", "is_drafted"),
    [
        (LOCKED, said("Set `CACHE_DIR` to a folder of your own."), True),
        (LOCKED, said("Setting CACHE_DIR works for me", "NONE"), True),
        (LOCKED, said("Setting CACHE_DIR worked for me, but it still fails at night", "NONE"), False),
        (LOCKED, said("Try `--force`", "NONE"), False),
        (LOCKED, said("Most users see `OSError` there."), False),
        (SLIP, said("Fixed in 1.4"), False),
    ],
)
def test_one_issue_makes_a_draft_if_a_check_was_answered(patterns, error, reply, is_drafted):
    assert bool(patterns([crash(error, comments=[reply])])) == is_drafted


def test_a_users_workaround_is_shown_as_a_users(triage, dump):
    issues = dump([crash(LOCKED, comments=[said("I solved it by removing `cache.lock`", "NONE"), said("Thanks")])])
    assert "a user in #1: I solved it by removing `cache.lock`" in triage("discover", issues).stdout
