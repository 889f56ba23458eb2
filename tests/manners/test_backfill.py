"""`triage backfill`."""

import json

import pytest
from click.testing import CliRunner

from bot.app import backfill as backfilling
from bot.cli import main
from tests.app.harness import MISSING_DLL, NO_KERNEL, OUT_OF_MEMORY, app_settings
from tests.fake_github import shapes
from tests.fake_github.server import ACTIONS_TOKEN


@pytest.fixture
def backfill(github, repo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, settings=None):
        given = app_settings(github) if settings is None else settings
        unset = dict.fromkeys([*app_settings(github), "PRIVATE_KEY_PATH", "GITHUB_TOKEN", "GH_TOKEN"])
        env = unset | {"GITHUB_API_URL": github.api_url, "TRIAGE_WRITE_PACING": "off"} | given
        return CliRunner().invoke(main, ["backfill", repo.name, *arguments], env=env, catch_exceptions=False)

    return run


@pytest.fixture
def backlog(repo):
    """Three issues to act on, and then those to leave."""
    _, late_log, _, answered, closed, pull, _ = issues = [
        repo.open(f"Crash\x1b[2J {number}", body, days=300 - number)
        for number, body in enumerate([NO_KERNEL, "Help", OUT_OF_MEMORY, NO_KERNEL, NO_KERNEL, NO_KERNEL, "Hello"])
    ]
    late_log.comment("The log, please", "maintainer", days=200)
    late_log.comment(MISSING_DLL, days=199)
    answered.comment("Rebuild it", "maintainer", days=200)
    closed.edit(state="closed")
    pull.edit(pull_request=shapes.pull_request())
    return issues


def test_it_shows_what_it_would_do_and_writes_nothing(backfill, backlog, github, repo, tmp_path):
    result = backfill()
    assert [line.split()[:4] for line in result.stdout.splitlines()] == [
        ["#3", "would", "label", "cuda-oom"],
        ["#2", "would", "comment", "windows-missing-dll"],
        ["#1", "would", "comment", "arch-list-mismatch"],
    ]
    assert "1  skipped: a maintainer has replied" in result.stderr
    assert "\x1b" not in result.stdout
    assert (result.exit_code, github.writes(repo), list(tmp_path.iterdir())) == (0, [], [])


def test_it_writes_what_it_showed_once_and_the_app_keeps_that_up(backfill, backlog, bot, github, repo):
    shown = {record["number"]: record for record in map(json.loads, backfill("--format", "jsonl").stdout.splitlines())}
    assert not any(record["written"] for record in shown.values())
    github.fail("POST .*/1/comments", stored=True)
    assert "2  commented" in backfill("--write").stderr
    assert [len(issue.comments_by()) for issue in backlog] == [1, 1, 0, 0, 0, 0, 0]
    assert (backlog[0].answer.partition("\n")[2], backlog[0].labels) == (shown[1]["comment"], shown[1]["add_labels"])

    backlog[1].comments.pop()
    github.calls.clear()
    assert (backfill("--write").stdout, github.writes(repo)) == ("", [])
    assert bot.rewrite(backlog[0], MISSING_DLL).startswith("edited")


def test_it_takes_back_what_no_longer_applies(backfill, backlog):
    backfill("--write")
    for issue in backlog[0], backlog[2]:
        issue.edit(body="Never mind")
    assert "2  withdrawn" in backfill("--write").stderr
    assert backlog[0].labels == backlog[2].labels == []


def test_it_rests_a_second_for_each_write(backfill, backlog, github, repo, monkeypatch):
    rests = []
    monkeypatch.setattr(backfilling, "sleep", rests.append)
    backfill("--write", settings=app_settings(github) | {"TRIAGE_WRITE_PACING": "on"})
    assert sum(rests) == len(github.writes(repo)) > 0


@pytest.mark.parametrize(("config", "status"), [("mode: shadow", 0), ("mode: off", 0), ("mod: shadow", 1)])
def test_a_change_of_config_stops_it(backfill, backlog, github, repo, monkeypatch, config, status):
    monkeypatch.setattr(backfilling, "sleep", lambda _: backlog[2].labels and setattr(repo, "config", config))
    assert backfill("--write").exit_code == status
    assert not github.calls_to("POST .*/comments")


def test_a_config_can_be_tried_but_not_written_by(backfill, backlog, tmp_path):
    (tmp_path / "trial.yml").write_text("mode: label")
    assert "3  would label" in backfill("--config", "trial.yml").stderr
    assert backfill("--config", "trial.yml", "--write").exit_code == 2


def test_limit_and_since_take_the_newest(backfill, backlog):
    since = backlog[2].fields["created_at"][:10]
    assert backfill("--limit", "3").stdout == backfill("--since", since).stdout
    assert backfill("--limit", "3").stdout.startswith("#3 ")


def test_a_refusal_on_one_issue_does_not_stop_the_rest(backfill, backlog, github):
    github.fail("POST .*/2/comments", 403, times=9, message="Commenting is disabled")
    result = backfill("--write")
    assert (result.exit_code, "Commenting is disabled" in result.stdout, bool(backlog[0].answer)) == (1, True, True)


def test_a_missing_permission_ends_it(backfill, backlog, github):
    github.fail("POST /repos", 403, times=99, message="Resource not accessible by integration")
    assert "permissions of the App" in backfill("--write").stderr


def test_a_persons_token_may_look_and_a_workflows_may_write(backfill, backlog, github, repo):
    github.tokens["ghp_mine"] = repo.installation
    assert "2  would comment" in backfill(settings={"GITHUB_TOKEN": "ghp_mine"}).stderr
    assert "would be yours" in backfill("--write", settings={"GITHUB_TOKEN": "ghp_mine"}).stderr
    assert "GITHUB_TOKEN" in backfill(settings={}).stderr
    assert not github.writes(repo)
    for _ in range(2):
        backfill("--write", settings={"GITHUB_TOKEN": ACTIONS_TOKEN})
    assert len(backlog[0].comments_by("github-actions[bot]")) == 1


def test_issues_with_nothing_to_do_cost_no_requests_of_their_own(backfill, github, repo):
    for _ in range(150):
        repo.open("Idea", "A dark theme", days=9).comment("+1", "bystander")
    assert "150  skipped: no diagnosis" in backfill().stderr
    assert len(github.calls_to("/issues")) == 5


def test_a_few_open_issues_do_not_cost_the_whole_history(backfill, github, repo):
    issue = repo.open("It fails", "Help", days=9)
    issue.comment(NO_KERNEL)
    closed = repo.open("Old", "Talk")
    closed.edit(state="closed")
    for _ in range(500):
        closed.comment("+1")
    assert "1  would comment" in backfill().stderr
    assert len(github.calls_to("/issues/comments")) == 1
