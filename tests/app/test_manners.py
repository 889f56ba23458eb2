"""An issue's life through the real server. tests/manners has the cases."""

from tests.app.harness import MISSING_DLL, NO_KERNEL


def test_it_answers_edits_and_obeys(server, repo):
    issue = repo.open("It fails", "Help")
    assert "no diagnosis" in server.deliver(issue)
    issue.comment("Please paste the log", "maintainer")
    assert server.say(issue, NO_KERNEL, "reporter").startswith("commented class=arch-list-mismatch")

    log = issue.comments[1]
    log["body"] = MISSING_DLL
    assert server.deliver(issue, "edited", log).startswith("edited class=windows-missing-dll")
    assert server.say(issue, "/triage wrong").startswith("withdrawn")
    assert ("Withdrawn" in issue.answer, issue.labels) == (True, [])


def test_it_follows_the_config_as_it_changes(server, repo):
    issue = repo.open("Crash", NO_KERNEL)
    repo.config = "mod: shadow"
    assert "is broken" in server.deliver(issue)
    assert repo.checks[-1]["conclusion"] == "failure"
    repo.config = "mode: label"
    assert server.deliver(issue, "edited").startswith("labelled")
