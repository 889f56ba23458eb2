"""The sweep finds what deliveries missed, and spends little on the rest."""

from tests.app.harness import MISSING_DLL, NO_KERNEL, Server, old_issue, wait_for_answers, wait_until


def sweep(server, repo):
    """Restart, and return the requests about single issues."""
    server.kill()
    swept = f"Swept installation {repo.installation}"
    sweeps, before = server.log.count(swept), len(server.github.calls_to(r"/issues/\d"))
    server.start()
    wait_until(lambda: server.log.count(swept) > sweeps)
    server.wait_until_idle()
    return server.github.calls_to(r"/issues/\d")[before:]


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


def test_an_unchanged_issue_costs_no_request_and_every_missed_change_is_found(github, tmp_path):
    with Server(github, tmp_path) as server:
        repo = github.repo()
        repo.config = "skip_labels: [later]\nrules: [{id: own, title: Own, match: 'frobnicator sulks', fix: Wait.}]"
        answered, quiet, edited, replied, skipped = (repo.open("Crash", "It broke.") for _ in range(5))
        answered.edit(body=NO_KERNEL)
        skipped.edit(body=NO_KERNEL)
        skipped.add_label("later")
        for issue in repo.issues.values():
            server.deliver(issue)
        server.wait_until_idle()
        quiet.comment("Same here", "bystander")
        assert sweep(server, repo) == []

        edited.edit(body=MISSING_DLL)
        replied.comment(NO_KERNEL)
        skipped.remove_label("later")
        assert {call.path.split("/")[5] for call in sweep(server, repo)} == {"3", "4", "5"}
        wait_for_answers(edited, replied, skipped)

        repo.config = repo.config.replace("frobnicator sulks", "It broke")
        assert sweep(server, repo)
        assert "Wait." in quiet.answer


def test_a_backlog_is_spread_out_and_a_webhook_goes_before_it(github, tmp_path):
    repo = github.repo()
    issues = [repo.open("Crash", NO_KERNEL) for _ in range(200)]
    with Server(github, tmp_path) as server:
        wait_until(lambda: "200 issues need a look" in server.log)
        assert server.deliver(issues[0]).startswith("commented")  # The sweep goes newest first.
        ((spread,),) = server.sql("SELECT max(due_at) - min(due_at) FROM triage_jobs_v2")
        assert spread > 150
