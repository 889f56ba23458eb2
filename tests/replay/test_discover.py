"""`triage discover`: what it groups, and that its drafts work as they are."""

import json
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bot.replay.signatures import signatures
from bot.report.issue import Issue

AFTERMATH = "RuntimeError: Engine process failed to start. See the log above."


def crash(error, title="It crashes", **more):
    log = f'Traceback (most recent call last):\n  File "run.py", line 3\n{error}\n{AFTERMATH}'
    return {"title": title, "body": f"```\n{log}\n```"} | more


ISSUES = [
    crash("ValueError: shard 3 of /home/ann/data/a.bin is corrupt after 1.5 GiB"),
    crash("[rank1]: app.LoadError: shard 12 of /mnt/b.bin is corrupt after 20 MiB", comments=9),
    crash("RuntimeError: worker error: shard 7 of C:\\Users\\Bo\\c.bin is corrupt after 3 GiB"),
    crash("KeyError: 'rope_theta'", title="KeyError: 'rope_theta'"),
    crash("KeyError: 'rope_theta'"),
    crash("OSError: this happened to one person only"),
    *[crash("TypeError: 'NoneType' object is not subscriptable")] * 4,
    *[crash("RuntimeError: plugin ABI 3 is not supported")] * 5,
]


@pytest.fixture
def drafts(triage, dump, plugin_config, tmp_path):
    (tmp_path / "drafts.yml").write_text(
        triage("discover", dump(ISSUES), "--config", plugin_config).stdout, encoding="utf-8"
    )
    return tmp_path / "drafts.yml"


def test_recurring_errors_become_drafts_and_boilerplate_does_not(drafts):
    shard, rope = yaml.safe_load(drafts.read_bytes())["rules"]
    assert shard["match"] == [r"shard [\d.]+ of \S+ is corrupt after"]
    assert (shard["mode"], shard["canonical"]) == ("shadow", "https://github.com/acme/vision/issues/2")
    assert len(shard["examples"]["match"]) == 3
    assert (rope["id"], rope["canonical"]) == (
        "keyerror-rope-theta",
        "https://github.com/acme/vision/issues/4",
    )
    assert "/home/ann" not in drafts.read_text(encoding="utf-8")


def test_drafts_pass_the_check_and_match_their_issues_in_shadow(triage, drafts):
    triage("rules", "check", drafts)
    out = triage("replay", "issues.jsonl", "--config", drafts, "--format", "jsonl").stdout
    records = [json.loads(line) for line in out.splitlines()]
    assert [record["number"] for record in records if record["shadow"]] == [1, 2, 3, 4, 5]
    assert not any(record["comment"] for record in records)


def test_the_issue_that_the_others_cite_is_canonical(triage, dump):
    error = "OSError: the cache folder is locked by another run"
    issues = [crash(error, comments=20), crash(error), crash(f"{error}\nSame as #2")]
    (rule,) = yaml.safe_load(triage("discover", dump(issues)).stdout)["rules"]
    assert rule["canonical"].endswith("/issues/2")


def test_no_draft_takes_a_message_that_a_shipped_rule_weighs(triage, dump):
    error = "ModuleNotFoundError: No module named '{}'"
    issues = [{"title": "Help", "body": error.format(name)} for name in ["torch", "torch", "acme", "acme"]]
    rules = yaml.safe_load(triage("discover", dump(issues), "--top", "1").stdout)["rules"]
    assert [rule["match"] for rule in rules] == [["No module named 'acme'"]]


def test_with_nothing_recurring_the_config_is_empty(triage, dump):
    done = triage("discover", dump(ISSUES[5:6]))
    assert yaml.safe_load(done.stdout) == {"rules": []}
    assert "no error recurs" in done.stderr


@pytest.mark.parametrize(
    "line",
    [
        'raise ValueError("the shard is not valid here")',
        "except KeyError: return the default value instead",
        "W loader.cc:64] Could not load a library; dlerror: libfoo.so: cannot open shared object file",
        "FileNotFoundError: [Errno 2] No such file or directory: '/tmp/x'",
        "subprocess.CalledProcessError: Command 'ninja' returned non-zero exit status 1.",
    ],
)
def test_code_warnings_and_aftermath_are_not_errors(line):
    assert signatures(Issue("Help", line)) == []


@given(st.lists(st.sampled_from([*"()[]{}\\/.*+?|^$'\" 1,", "0x1f", "2 GiB", " word ", "a.so", "Error: "])))
def test_a_pattern_matches_its_own_example(pieces):
    for signature in signatures(Issue("Help", f"ValueError: the loader gave up on {''.join(pieces)}")):
        assert re.search(signature.pattern, signature.example)
