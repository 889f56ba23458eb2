"""Nothing lost and nothing doubled: faults at GitHub, killed servers, and several servers at once."""

import contextlib
import math
import signal
import sqlite3
import threading
import time

import psycopg
import pytest
import sqlalchemy as sa

from bot.app.jobs import Job, Jobs
from bot.app.workers import Workers
from tests.app.harness import (
    MISSING_DLL,
    NO_KERNEL,
    Server,
    full_disk,
    held_at,
    old_issue,
    read_only,
    wait_for_answers,
    wait_until,
)
from tests.fake_github.world import BOT

SLOW_RULE = r"rules: [{id: slow, title: Slow, match: 'job (a|aa)+ failed\d', fix: Wait.}]"
SLOW_BODY = f"RuntimeError: job {'a' * 60} x failed0"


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


def test_what_is_gone_is_dropped(github, tmp_path):
    issue = old_issue(repo := github.repo())
    issue.deleted = True
    with Server(github, tmp_path) as server:
        assert "410" in server.deliver(issue)
        server.wait_until_idle()
        assert "retry" not in server.log

        github.repos.remove(repo)
        server.sql("UPDATE triage_jobs_v2 SET due_at = 0, tries = 4 WHERE number = 1")
        wait_until(lambda: "retry in 8.0 s" in server.log)
        server.sql("UPDATE triage_jobs_v2 SET due_at = 0 WHERE number = 1")
        wait_until(lambda: '#1 dropped reason="GitHub answered 404' in server.log)
        server.wait_until_idle()


def test_an_issue_that_a_replica_does_not_know_yet_is_waited_for(server, repo):
    server.github.fail(f"GET .*{repo.name}/issues/1$", 404, times=2, message="Not Found")
    server.send(*(issue := old_issue(repo)).payload())
    wait_for_answers(issue)


def test_a_token_that_a_replica_does_not_know_yet_is_kept(github, tmp_path):
    github.token_lag = 1.5
    issue = old_issue(github.repo())
    with Server(github, tmp_path) as server:
        server.send(*issue.payload())
        wait_for_answers(issue)
    assert 401 in [call.status for call in github.calls]
    assert len(github.tokens) == 1


def test_a_newly_granted_permission_works_at_once(github, tmp_path):
    github.may_write = False
    issue = old_issue(github.repo())
    with Server(github, tmp_path) as server:
        assert "not accessible" in server.deliver(issue)
        github.may_write = True
        assert server.deliver(issue, "edited").startswith("commented")


def test_rejected_credentials_show_in_the_log_and_the_health_and_lose_no_job(github, tmp_path):
    issue = old_issue(github.repo())
    server = Server(github, tmp_path)
    github.app_id += 1
    with server:
        server.send(*issue.payload())
        wait_until(lambda: "#1 retry in" in server.log)
        assert "Check APP_ID" in server.log
        assert server.health == 503
        github.app_id -= 1
        wait_for_answers(issue)
        assert server.health == 200


def test_a_comment_that_was_submitted_too_quickly_waits(server, repo):
    errors = [{"resource": "IssueComment", "code": "abuse", "field": "base", "message": "was submitted too quickly"}]
    server.github.fail(f"POST .*{repo.name}/issues/1/comments", 422, message="Validation Failed", errors=errors)
    server.send(*old_issue(repo).payload())
    assert wait_until(lambda: f"{repo.name}#1 retry in 60.0 s" in server.log)


def test_a_look_that_ran_out_of_time_is_repeated(server, repo):
    repo.config = SLOW_RULE
    issue = repo.open("Crash", SLOW_BODY, days=4)
    assert "ran out of time" in server.deliver(issue)
    repo.config = repo.config.replace("(a|aa)+", "a+ x")  # No event tells of it.
    sooner = "UPDATE triage_jobs_v2 SET due_at = 0 WHERE repo_id = ? AND hold IS NULL AND due_at > 0 RETURNING 1"
    wait_until(lambda: server.sql(sooner, repo.id))
    assert wait_until(issue.comments_by)


def test_quick_edits_merge_and_the_last_one_counts(github, tmp_path):
    issue = old_issue(github.repo())
    with Server(github, tmp_path) as server:
        for count in range(60):
            issue.edit(body=f"{MISSING_DLL if count == 59 else NO_KERNEL}\nEdit {count}")
            server.send(*issue.payload("edited"))
        server.wait_until_idle()
        assert "fbgemm.dll" in issue.answer
        assert len(server.decisions(issue)) <= 8


def test_an_edit_during_a_look_gets_another(server, repo):
    issue = old_issue(repo)
    with held_at(server.github, "GET", "/events") as held:
        server.send(*issue.payload())
        wait_until(lambda: held)
        issue.edit(body=MISSING_DLL)
        server.send(*issue.payload("edited"))
    wait_until(lambda: len(server.decisions(issue)) == 2)
    assert "fbgemm.dll" in issue.answer


@pytest.mark.parametrize("busy", [1, 11])
def test_installations_with_many_slow_jobs_hold_up_no_other(github, tmp_path, busy):
    repos = [github.repo() for _ in range(busy)]
    with Server(github, tmp_path) as server:
        stuck = [old_issue(repo) for repo in repos for _ in range(20)]
        release = threading.Event()
        github.before_reply = lambda call: any(f"{repo.name}/" in call.path for repo in repos) and release.wait()
        try:
            for issue in stuck:
                server.send(*issue.payload())
            assert server.deliver(old_issue(github.repo())).startswith("commented")
            assert "retry" not in server.log  # No stuck call had to time out first.
        finally:
            release.set()


def test_any_number_of_installations_known_to_be_slow_leave_room_for_another(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.app.workers._SLOW_SECONDS", -1)
    jobs, release, begun = Jobs(sa.make_url(f"sqlite:///{tmp_path}/jobs.sqlite")), threading.Event(), []

    def work(job, confirm):
        begun.append(job)
        if job.number == 2:
            release.wait()
        return "settled"

    workers = Workers(jobs, work)
    workers.start()
    try:
        for number, started in [(1, 20), (2, 32)]:  # The first jobs make them known, and the second hang.
            for slow in range(1, 21):
                jobs.store(Job(slow, slow, "acme/slow", number))
            wait_until(lambda started=started: len(begun) >= started)
        jobs.store(other := Job(99, 99, "acme/quick", 1))
        wait_until(lambda: other in begun)
        assert len(begun) == 33
    finally:
        release.set()
        workers.stop()


def test_an_installation_with_slow_patterns_holds_up_no_other(github, tmp_path):
    slow = github.repo()
    slow.config = SLOW_RULE
    with Server(github, tmp_path) as server:
        for _ in range(40):
            server.send(*slow.open("Crash", SLOW_BODY, days=4).payload())
        assert server.deliver(old_issue(github.repo())).startswith("commented")
        assert server.log.count("ran out of time") < 24  # First come, first served would have ended these.


def test_a_killed_server_finishes_its_job_wherever_it_was(github, tmp_path):
    repo = github.repo()
    with Server(github, tmp_path) as server:
        for point in [("GET", "/events"), ("POST", "/comments"), ("POST", "/labels")]:
            issue = old_issue(repo)
            with held_at(github, *point) as held:
                server.send(*issue.payload())
                wait_until(lambda: held)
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


def test_sigterm_lets_a_running_job_end(github, tmp_path):
    issue = old_issue(github.repo())
    with Server(github, tmp_path) as server:
        with held_at(github, "GET", "/events") as held:
            server.send(*issue.payload())
            wait_until(lambda: held)
            server.process.terminate()
        assert server.process.wait(30) == 0
    assert issue.labels


def survives(outage, server):
    issue = old_issue(server.github.repo())
    with contextlib.ExitStack() as until_mended:
        with held_at(server.github, "GET", "/events") as held:
            server.send(*issue.payload())
            wait_until(lambda: held)
            until_mended.enter_context(outage)
        assert server.send(*issue.payload()).status_code == 503
        assert server.health == 503
        time.sleep(0.5)  # The job ends meanwhile, and cannot say so.
        assert not issue.comments
    wait_for_answers(issue)
    wait_until(lambda: server.health == 200)
    assert "Traceback" not in server.log


def test_a_full_disk_shows_in_the_health_and_loses_no_running_job(github, tmp_path, linux):
    with Server(github, tmp_path) as server:
        wait_until(lambda: "Sweeping" in server.log)
        time.sleep(0.2)  # The first sweep ends.
        survives(full_disk(server), server)


def test_a_read_only_postgresql_shows_in_the_health_and_loses_no_running_job(github, tmp_path, postgres):
    with Server(github, tmp_path, DATABASE_URL=postgres) as server:
        survives(read_only(postgres), server)
        with read_only(postgres):
            second = server.run("serve")
        assert second.stderr.startswith("Error: Cannot write to the database")
        assert "read-only" in second.stderr


def test_a_broken_queue_shows_in_the_health(github, tmp_path):
    with Server(github, tmp_path) as server:
        assert server.health == 200
        server.sql("DROP TABLE triage_jobs_v2")
        assert server.health == 503
    for part in tmp_path.glob("triage.sqlite*"):
        part.write_text("Not a database. " * 100)
    assert server.run("serve").stderr.startswith("Error: Cannot open the database")


def test_old_jobs_and_decisions_are_pruned(github, tmp_path):
    with Server(github, tmp_path) as server:
        server.deliver(old_issue(github.repo()))
        server.wait_until_idle()
        server.kill()
        server.sql("UPDATE triage_jobs_v2 SET rested_at = 1")
        server.sql("UPDATE triage_decisions_v1 SET at = 1")
        server.start()
        rows = "SELECT 1 FROM triage_jobs_v2 WHERE number = 1 UNION SELECT 1 FROM triage_decisions_v1"
        assert wait_until(lambda: not server.sql(rows))


def test_a_job_that_always_fails_is_given_up(server, repo):
    server.github.fail(f"{repo.name}/", times=math.inf)
    server.send(*old_issue(repo).payload())
    wait_until(lambda: f"{repo.name}#1 retry" in server.log)
    wait_until(
        lambda: server.sql(
            "UPDATE triage_jobs_v2 SET tries = 100, due_at = 0 WHERE repo_id = ? AND hold IS NULL RETURNING 1", repo.id
        )
    )
    assert wait_until(lambda: f"{repo.name}#1 given up" in server.log)


def test_servers_on_postgresql_share_the_queue_and_take_over_from_the_dead(github, tmp_path, postgres):
    repo = github.repo()
    one, two, three = (Server(github, tmp_path, DATABASE_URL=postgres, DYNO="web.1") for _ in range(3))
    stranded = old_issue(repo)
    with held_at(github, "POST", "/comments") as held, one:
        one.send(*stranded.payload())
        wait_until(lambda: held)
    with two, three:
        github.latency = 0.03  # Room for a race, were there one.
        issues = [old_issue(repo) for _ in range(20)]
        for issue in issues:
            for server in (two, three):
                server.send(*issue.payload())
        wait_for_answers(stranded, *issues)
        assert all(any(map(server.decisions, issues)) for server in (two, three))
        assert not github.calls_to("DELETE")


def test_one_job_is_taken_at_a_time_whatever_postgresql_plans(postgres):
    jobs = Jobs(sa.make_url(postgres).set(drivername="postgresql+psycopg"))
    with psycopg.connect(postgres, autocommit=True) as db:
        jobs.check()
        db.execute("ANALYZE")  # Of a nearly empty table: the planner then repeats a subquery for each row.
        for number in range(1, 20):
            jobs.store(Job(1, 1, "acme/vision", number))
        assert jobs.take(1).job.number == 1
        assert db.execute("SELECT count(hold) FROM triage_jobs_v2").fetchone() == (1,)
    jobs.engine.dispose()


def test_a_server_that_wakes_after_its_job_was_taken_over_writes_nothing(github, tmp_path, postgres):
    issue = old_issue(github.repo())
    frozen, other = (Server(github, tmp_path, DATABASE_URL=postgres) for _ in range(2))
    with frozen, psycopg.connect(postgres, autocommit=True) as db:
        with held_at(github, "GET", "/reporter/permission") as held:
            frozen.send(*issue.payload())
            wait_until(lambda: held)
            frozen.process.send_signal(signal.SIGSTOP)
        db.execute("UPDATE triage_jobs_v2 SET held_until = 0")  # As ten seconds would.
        with other:
            wait_for_answers(issue)
        frozen.process.send_signal(signal.SIGCONT)
        wait_until(lambda: "taken the job over" in frozen.log)
    assert len(issue.comments) == 1


def test_a_second_server_on_one_sqlite_file_leaves_the_firsts_job_alone(github, tmp_path):
    running, next_one = (old_issue(github.repo()) for _ in range(2))
    with Server(github, tmp_path) as first:
        with held_at(github, "GET", "/events") as held:
            first.send(*running.payload())
            wait_until(lambda: held)
            with Server(github, tmp_path) as second:
                second.send(*next_one.payload())
                wait_for_answers(next_one)
            assert len(github.calls_to(f"{running.repo.name}/issues/1$")) == 1
        wait_for_answers(running)
