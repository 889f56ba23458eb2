"""`triage fetch`."""

import json
import subprocess

import pytest

from bot.github import comment_pages
from bot.github.client import Client
from bot.github.dump import Download
from bot.github.errors import Refused
from tests.app.harness import BIN, NO_KERNEL, environment, triage, wait_until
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


def threads(dump):
    return {issue["number"]: issue["comments"] for issue in map(json.loads, dump.read_text().splitlines())}


def test_it_saves_the_visible_comments_and_replay_reads_them(github, repo, tmp_path):
    issue = repo.issues[2]
    asked = issue.comment("The log, please", "maintainer")
    asked["author_association"] = "MEMBER"
    issue.hide(issue.comment("Buy now", "spammer"))
    issue.comment(NO_KERNEL)
    issue.comment("Me too")["user"] = None
    repo.issues[260].comment("On a pull request")

    assert "They have 3 comments" in triage("fetch", "acme/vision", cwd=tmp_path, env=environment(github)).stderr
    (dump,) = tmp_path.iterdir()
    first, second, third = threads(dump)[2]
    assert (first["user"]["login"], second["body"], third["user"], threads(dump)[1]) == (
        "maintainer",
        NO_KERNEL,
        None,
        [],
    )
    assert all(first[name] == asked[name] for name in ("author_association", "created_at", "body"))
    assert "arch-list-mismatch" in triage("replay", dump.name, cwd=tmp_path, env=environment(github)).stdout


def test_comments_can_be_left_out(github, repo, tmp_path):
    repo.issues[1].comment("Hello")
    triage("fetch", "acme/vision", "--no-comments", cwd=tmp_path, env=environment(github))
    assert (threads(tmp_path / "acme-vision.jsonl")[1], github.calls_to("/comments")) == (1, [])


@pytest.mark.parametrize(
    "damage", [lambda file: file.write_bytes(file.read_bytes() + b'{"id'), lambda file: file.unlink()]
)
def test_comments_resume_and_go_past_the_end_of_githubs_list(github, repo, tmp_path, monkeypatch, damage):
    monkeypatch.setattr(comment_pages, "PAGES_AT_A_TIME", 2)
    repo.list_ends_after = 300
    for number in range(700):
        repo.issues[1 + number % 2].comment(str(number), minutes=700 - number)
    dump = tmp_path / "dump.jsonl"

    def download():
        return Download(Client(github.api_url), repo.name, dump, print).run(with_comments=True)

    github.fail("/comments", 403, when=lambda: len(github.calls_to("/comments")) == 3)
    with pytest.raises(Refused):
        download()
    damage(tmp_path / "dump.jsonl.comments")
    assert download().comments == 700
    assert [comment["body"] for comment in threads(dump)[2]] == [str(number) for number in range(1, 700, 2)]
    assert list(tmp_path.iterdir()) == [dump]
