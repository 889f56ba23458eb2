"""Nothing lost and nothing doubled: faults at GitHub, killed servers, and several servers at once."""

import contextlib
import math
import sqlite3
import threading

import pytest

from tests.app.harness import NO_KERNEL, Server, wait_until
from tests.fake_github.world import BOT


def wait_for_answers(*issues):
    wait_until(lambda: all(issue.labels for issue in issues))
    assert [len(issue.comments_by()) for issue in issues] == [1] * len(issues)


def old_issue(repo):
    """Too old for the sweep, so only its stored job can answer it."""
    return repo.open("Crash", NO_KERNEL, days=4)


@contextlib.contextmanager
def held_at(github, method, path_end):
    """Carry the next such request out and keep its reply back. Yields an event that is set meanwhile."""
    reached, release = threading.Event(), threading.Event()

    def hold(call):
        if call.method == method and call.path.endswith(path_end) and not reached.is_set():
            reached.set()
            release.wait()

    github.before_reply = hold
    try:
        yield reached
    finally:
        release.set()


@pytest.mark.parametrize("stored", [True, False])
@pytest.mark.parametrize("call", ["POST .*{}/issues/1/comments", "POST .*{}/issues/1/labels", "GET .*{}/contents"])
def test_a_502_loses_and_doubles_nothing(server, repo, call, stored):
    fault = server.github.fail(call.format(repo.name), stored=stored)
    server.send(*(issue := old_issue(repo)).payload())
    wait_for_answers(issue)
    assert fault.times == 0


def test_a_post_that_github_stored_too_late_to_be_seen_is_cleared_away(server, repo):
    server.deliver(issue := old_issue(repo))
    first = issue.comments[0]
    issue.comment(first["body"], BOT)
    server.deliver(issue, "edited")
    assert issue.comments == [first]


@pytest.mark.parametrize("status", [403, 429])
def test_a_rate_limit_is_waited_out(server, repo, status):
    server.github.fail(f"POST .*{repo.name}/issues/1/comments", status, headers={"Retry-After": "1"})
    server.send(*(issue := old_issue(repo)).payload())
    wait_for_answers(issue)
    limited, again = server.github.calls_to(f"POST .*{repo.name}/issues/1/comments")
    assert again.at - limited.at >= 1


def test_a_limited_installation_holds_up_no_other_and_is_not_pestered(server, repo):
    server.github.fail(f"{repo.name}/", 429, times=math.inf, headers={"Retry-After": "3000"})
    server.send(*old_issue(repo).payload())
    wait_until(lambda: f"{repo.name}#1 retry in" in server.log)
    for _ in range(20):
        server.send(*old_issue(repo).payload())
    assert server.deliver(old_issue(server.github.repo())).startswith("commented")
    wait_until(lambda: server.log.count(f"{repo.name}#") == 21)
    assert len(server.github.calls_to(f"{repo.name}/")) == 1


def test_a_token_is_reused_until_github_rejects_it(server, repo):
    for _ in range(2):
        server.deliver(old_issue(repo))
    server.github.tokens.clear()
    assert server.deliver(old_issue(repo)).startswith("commented")
    assert len(server.github.calls_to(f"/installations/{repo.installation}/access_tokens")) == 2


def test_a_renamed_repository_is_followed(server, repo):
    delivery = (issue := old_issue(repo)).payload()
    repo.rename(f"new-owner/name-{repo.id}")
    assert server.settle(issue, *delivery).startswith("commented")


def test_a_transferred_issue_is_left_to_its_new_repository(server, repo):
    other = server.github.repo()
    other.installation = repo.installation
    issue = old_issue(repo)
    issue.transferred_to = old_issue(other)
    assert "transferred" in server.deliver(issue)
    assert not server.github.writes(other)


def test_what_is_gone_is_dropped(server, repo):
    issue = old_issue(repo)
    issue.deleted = True
    assert "410" in server.deliver(issue)
    server.github.repos.remove(repo)
    assert "404" in server.deliver(issue)
    assert f"{repo.name}#1 retry" not in server.log


def test_a_killed_server_finishes_its_job_wherever_it_was(github, tmp_path):
    repo = github.repo()
    with Server(github, tmp_path) as server:
        for point in [("GET", "/events"), ("POST", "/comments"), ("POST", "/labels")]:
            issue = old_issue(repo)
            with held_at(github, *point) as reached:
                server.send(*issue.payload())
                assert reached.wait(30)
                server.kill()
            server.start()
            wait_until(lambda issue=issue: server.decisions(issue))
            wait_for_answers(issue)


def test_a_job_that_cannot_be_stored_gets_a_5xx(github, tmp_path):
    with (
        Server(github, tmp_path) as server,
        contextlib.closing(sqlite3.connect(tmp_path / "triage.sqlite")) as db,
    ):
        db.execute("BEGIN EXCLUSIVE")
        assert server.send(*old_issue(github.repo()).payload()).status_code == 503


def test_a_new_database_sweeps_recent_issues_and_respects_deletions(github, tmp_path):
    repo, new, unlabelled = github.repo(), github.repo(installed_days_ago=1), github.repo()
    unlabelled.config = "rules: [{id: arch-list-mismatch, labels: []}]"
    deleted = [repo.open("Crash", NO_KERNEL), unlabelled.open("Crash", NO_KERNEL)]
    with Server(github, tmp_path, DATABASE_URL="sqlite:///lost.sqlite") as server:
        wait_until(lambda: all(map(server.decisions, deleted)))
    for issue in deleted:
        issue.comments.remove(*issue.comments_by())

    missed = [repo.open("Crash", NO_KERNEL, days=2), new.open("Crash", NO_KERNEL, hours=1)]
    too_old = [old_issue(repo), new.open("Crash", NO_KERNEL, days=2)]
    too_old[0].edit(title="Still crashes")
    github.fail("GET /app/installations", times=3)
    with Server(github, tmp_path) as server:
        wait_until(lambda: all(map(server.decisions, deleted + missed)))
        wait_for_answers(*missed)
        assert not any(issue.comments for issue in deleted + too_old)


def test_old_jobs_and_decisions_are_pruned(github, tmp_path):
    with (
        Server(github, tmp_path) as server,
        contextlib.closing(sqlite3.connect(tmp_path / "triage.sqlite")) as db,
    ):
        server.deliver(old_issue(github.repo()))
        wait_until(lambda: db.execute("SELECT status FROM workflow_status").fetchall() == [("SUCCESS",)])
        server.kill()
        db.executescript("UPDATE workflow_status SET created_at = 1; UPDATE triage_decisions_v1 SET at = 1")
        server.start()
        rows = "SELECT 1 FROM workflow_status UNION SELECT 1 FROM triage_decisions_v1"
        assert wait_until(lambda: not db.execute(rows).fetchall())


def test_stored_jobs_and_decisions_keep_their_format(server, repo):
    """Databases outlive releases. Whoever must change this test must also carry the old rows over."""
    server.deliver(old_issue(repo))
    with contextlib.closing(sqlite3.connect(server.folder / "triage.sqlite")) as db:
        job = db.execute(
            "SELECT name, application_version, queue_name, serialization, i.inputs FROM workflow_status"
            " JOIN workflow_input i USING (workflow_uuid) WHERE queue_partition_key = ?",
            [f"{repo.id}#1"],
        ).fetchone()
        columns = "number, outcome, reason, class_id, corrected"
        decision = wait_until(
            lambda: db.execute(f"SELECT {columns} FROM triage_decisions_v1 WHERE repo_id = ?", [repo.id]).fetchone()
        )
    assert job[:4] == ("settle", "1", "issues", "portable_json")
    fields = f'"installation":{repo.installation},"repo_id":{repo.id},"repo":"{repo.name}","number":1,"failures":0'
    assert f"[{{{fields}}}]" in job[4]
    assert decision == (1, "commented", "decided by the rule", "arch-list-mismatch", None)


def test_servers_on_postgresql_share_the_queue_and_a_retired_ones_jobs(github, tmp_path, postgres):
    repo = github.repo()
    one, two = (Server(github, tmp_path, DATABASE_URL=postgres, TRIAGE_SERVER_NAME=name) for name in ("one", "two"))
    with one:
        stranded = old_issue(repo)
        with held_at(github, "POST", "/comments") as reached:
            one.send(*stranded.payload())
            assert reached.wait(30)
    with two:
        assert two.run("retire").stdout == "one\t1 unfinished\n"
        assert not stranded.labels
        assert two.run("retire", "one").stdout == "Jobs handed over from one: 1\n"
        wait_for_answers(stranded)

        with one:
            github.latency = 0.03  # Room for a race, were there one.
            issues = [old_issue(repo) for _ in range(20)]
            for issue in issues:
                for server in (one, two):
                    server.send(*issue.payload())
            wait_until(lambda: all(len(one.decisions(issue) + two.decisions(issue)) == 2 for issue in issues))
            wait_for_answers(*issues)
            assert all(any(map(server.decisions, issues)) for server in (one, two))
