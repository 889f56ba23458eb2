"""`triage fetch`."""

import json
import subprocess

import pytest

from tests.app.harness import BIN, environment, triage, wait_until
from tests.fake_github import shapes


@pytest.fixture
def repo(github):
    repo = github.repo("acme/vision")
    for number in range(1, 261):
        issue = repo.open(f"Issue {number}", "é\u2028\ud83d")
        issue.edit(state="closed" if number % 2 else "open")
        if number > 250:
            issue.edit(pull_request=shapes.pull_request())
    return repo


def numbers(dump):
    return [json.loads(line)["number"] for line in dump.read_text().splitlines()]


def test_it_pages_and_waits_out_a_rate_limit(github, repo, tmp_path):
    github.fail("GET", 403, headers={"Retry-After": "1"}, when=lambda: len(github.calls) == 1)
    result = triage("fetch", "https://github.com/acme/vision/issues", cwd=tmp_path, env=environment(github))
    assert (result.returncode, result.stdout) == (0, "")
    assert "rate limit" in result.stderr
    assert "Wrote 250 issues to acme-vision.jsonl, leaving out 10 pull requests" in result.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["acme-vision.jsonl"]
    assert numbers(tmp_path / "acme-vision.jsonl") == list(range(1, 251))


def test_it_resumes_after_a_kill_in_mid_line(github, repo, tmp_path):
    command, dump = ["fetch", "acme/vision", "-o", "dump.jsonl"], tmp_path / "dump.jsonl"
    fault = github.fail("GET", 429, headers={"Retry-After": "600"}, when=lambda: len(github.calls) == 2)
    with subprocess.Popen([BIN / "triage", *command], cwd=tmp_path, env=environment(github)) as fetch:
        try:
            wait_until(lambda: fault.times == 0)
        finally:
            fetch.kill()
    dump.write_bytes(dump.read_bytes() + b'{"number": 2')

    assert triage(*command, cwd=tmp_path, env=environment(github)).returncode == 0
    assert numbers(dump) == list(range(1, 251))
    assert [call.status for call in github.calls] == [200, 200, 429, 200]


def test_it_overwrites_nothing(github, repo, tmp_path):
    (tmp_path / "acme-vision.jsonl").write_text("mine")
    assert "exists" in triage("fetch", "acme/vision", cwd=tmp_path, env=environment(github)).stderr
    assert (tmp_path / "acme-vision.jsonl").read_text() == "mine"


@pytest.mark.parametrize(("name", "message"), [("acme/gone", "Check the name"), ("vision", "pytorch/vision")])
def test_a_wrong_name_gets_a_message_and_no_file(github, tmp_path, name, message):
    result = triage("fetch", name, cwd=tmp_path, env=environment(github))
    assert (result.returncode > 0, message in result.stderr, list(tmp_path.iterdir())) == (True, True, [])
