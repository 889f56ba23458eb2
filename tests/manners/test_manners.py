"""When the bot speaks, edits, withdraws and keeps away."""

import pytest

from bot.manners.marker import Marker
from tests.app.harness import MISSING_DLL, NO_KERNEL, OUT_OF_MEMORY
from tests.fake_github import shapes
from tests.reports import collect_env


def test_an_edit_changes_the_one_comment_and_swaps_the_labels(bot, answered):
    comment_id, labels = answered.comments[0]["id"], set(answered.labels)
    assert bot.rewrite(answered, MISSING_DLL).startswith("edited class=windows-missing-dll")
    assert [comment["id"] for comment in answered.comments] == [comment_id]
    assert "fbgemm.dll" in answered.answer
    assert answered.labels
    assert set(answered.labels) != labels


def test_the_reporters_later_log_counts_and_a_bystanders_does_not(bot, repo):
    issue = repo.open("It fails", "Help")
    issue.comment(MISSING_DLL, "bystander")
    assert "no diagnosis" in bot.look(issue)
    assert bot.say(issue, NO_KERNEL, "reporter").startswith("commented class=arch-list-mismatch")


def test_a_log_in_a_reply_is_not_part_of_the_environment_section(bot, repo):
    issue = repo.open("Wrong output", "### Bug\nValueError: bad shape\n### Environment\nLinux")
    assert bot.say(issue, NO_KERNEL, "reporter").startswith("commented class=arch-list-mismatch")


@pytest.mark.parametrize("opening", ["Thanks, that fixed it!", "My environment now:"])
def test_the_environment_after_the_fix_does_not_rewrite_the_comment(bot, repo, opening):
    issue = repo.open("Crash", f"{NO_KERNEL}\nPyTorch version: 2.5.1+cu124\nOS: Ubuntu 24.04\nGPU: RTX 5090")
    bot.look(issue)
    assert bot.say(issue, opening + collect_env("2.11.0+cu128", "12.8"), "reporter").startswith("unchanged")


def test_it_withdraws_when_the_evidence_goes_and_returns_with_it(bot, answered):
    original, labels = answered.answer, list(answered.labels)
    answered.comment("".join(f"> {line}\n" for line in original.splitlines()) + "\nThanks")

    assert bot.rewrite(answered, "It was something else.").startswith("withdrawn")
    marker, line = answered.answer.splitlines()
    assert (Marker.read(marker).state, "Withdrawn" in line, answered.labels) == ("withdrawn", True, [])
    assert bot.look(answered).startswith("unchanged")

    bot.rewrite(answered, NO_KERNEL)
    assert (answered.answer, answered.labels) == (original, labels)


def test_a_maintainers_edit_of_the_comment_stands(bot, answered):
    answered.comments[0]["body"] += "\n\nSee our FAQ too."
    assert bot.look(answered).startswith("unchanged")
    assert answered.answer.endswith("FAQ too.")


def test_a_deleted_comment_is_never_reposted(bot, answered):
    answered.comments.clear()
    assert "was deleted" in bot.rewrite(answered, MISSING_DLL)
    bot.restart()
    assert "was deleted" in bot.rewrite(answered, NO_KERNEL)
    assert not answered.comments_by()


def test_a_pasted_marker_does_not_pass_for_our_comment(bot, repo, answered):
    issue = repo.open("Crash", NO_KERNEL)
    issue.comment(answered.answer, "bystander")
    assert bot.look(issue).startswith("commented")


def test_our_comment_is_found_on_a_later_page(bot, repo):
    issue = repo.open("Crash", NO_KERNEL)
    for _ in range(120):
        issue.comment("+1", "bystander")
    bot.look(issue)
    assert bot.look(issue).startswith("unchanged")
    assert len(bot.github.calls_to("/collaborators")) == 2


def test_a_label_only_verdict_is_not_taken_for_a_deleted_comment(bot, repo):
    issue = repo.open("Crash", OUT_OF_MEMORY)
    assert bot.look(issue).startswith("labelled class=cuda-oom")
    (silent_label,) = issue.labels
    assert not issue.comments
    assert bot.rewrite(issue, NO_KERNEL).startswith("commented")
    assert silent_label not in issue.labels


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"state": "closed"}, "closed"),
        ({"locked": True}, "locked"),
        ({"pull_request": shapes.pull_request()}, "pull request"),
        ({"user": shapes.user("ci[bot]")}, "a bot opened"),
        ({"user": shapes.user("maintainer")}, "a maintainer opened"),
        ({"user": shapes.user("triager")}, "a maintainer opened"),
        ({"created_at": shapes.timestamp(days=7, minutes=1)}, "more than 7 days"),
    ],
)
@pytest.mark.parametrize("body", [NO_KERNEL, OUT_OF_MEMORY], ids=["comment", "label"])
def test_issues_that_it_leaves_alone(bot, repo, fields, reason, body):
    issue = repo.open("Crash", body)
    issue.edit(**fields)
    assert reason in bot.look(issue)
    assert not bot.github.writes(repo)


def test_a_maintainers_reply_stops_a_first_comment_but_not_an_edit(bot, repo, answered):
    fresh = repo.open("Crash", NO_KERNEL)
    for issue in (fresh, answered):
        issue.comment("Looking into it", "maintainer")
    assert "a maintainer has replied" in bot.look(fresh)
    assert bot.rewrite(answered, MISSING_DLL).startswith("edited")


def test_it_answers_the_log_that_a_maintainer_asked_for(bot, repo):
    issue = repo.open("It fails", "Help", days=30)
    issue.comment("Please paste the log", "maintainer", days=29)
    assert bot.say(issue, NO_KERNEL, "reporter").startswith("commented class=arch-list-mismatch")


@pytest.mark.parametrize(
    "thread",
    [
        [("Please paste the log", "maintainer"), (NO_KERNEL, "reporter"), ("Rebuild it", "triager")],
        [(NO_KERNEL, "reporter"), ("Rebuild it", "maintainer"), ("Any news?", "reporter")],
        [(NO_KERNEL, "reporter"), ("Rebuild it", "maintainer"), (f"Still:\n{NO_KERNEL}", "reporter")],
    ],
    ids=["answered", "more talk", "pasted again"],
)
def test_it_defers_to_a_maintainer_who_has_spoken_after_the_evidence(bot, repo, thread):
    issue = repo.open("It fails", "Help")
    for text, author in thread:
        issue.comment(text, author)
    assert "a maintainer has replied" in bot.look(issue)


def test_a_log_that_nobody_asked_for_does_not_make_an_old_issue_new(bot, repo):
    assert "more than 7 days" in bot.say(repo.open("It fails", "Help", days=30), NO_KERNEL, "reporter")


def test_a_hidden_comment_is_not_diagnosed(bot, repo):
    issue = repo.open("It fails", "Help")
    issue.hide(issue.comment(NO_KERNEL))
    assert "no diagnosis" in bot.look(issue)


def test_one_deleted_account_is_not_taken_for_another(bot, repo):
    issue = repo.open("It fails", "Help")
    issue.fields["user"] = issue.comment(NO_KERNEL)["user"] = None
    assert "no diagnosis" in bot.look(issue)


@pytest.mark.parametrize("crowd", [0, 20])
@pytest.mark.parametrize(("base", "outcome"), [("triage", "skipped"), ("write", "skipped"), ("read", "commented")])
def test_a_custom_role_counts_as_the_role_that_it_is_built_on(bot, repo, base, outcome, crowd):
    repo.roles["helper"], repo.custom_roles["support"] = "support", base
    issue = repo.open("Crash", NO_KERNEL)
    issue.comment("Rebuild it", "helper")
    for number in range(crowd):
        issue.comment("+1", f"bystander{number}")
    assert bot.look(issue).startswith(outcome)


@pytest.mark.parametrize("text", ["+1", "/triage wrong"])
def test_a_crowd_costs_few_calls(bot, repo, text):
    issue = repo.open("Crash", NO_KERNEL)
    for number in range(500):
        issue.comment(text, f"bystander{number}")
    assert bot.look(issue).startswith("commented")
    assert len(bot.github.calls_to("/collaborators")) == 9


def test_a_token_that_may_not_list_collaborators_asks_for_each(bot, repo):
    bot.github.fail("/collaborators$", 403, times=9)
    issue = repo.open("Crash", NO_KERNEL)
    for author in ["triager", *(f"bystander{number}" for number in range(12))]:
        issue.comment("Hm", author)
    assert "a maintainer has replied" in bot.look(issue)


def test_a_requested_log_is_as_old_as_its_comment(bot, repo):
    issue = repo.open("It fails", "Help", days=30)
    issue.comment("Please paste the log", "maintainer", days=29)
    issue.hide(issue.comment("Buy now", "spammer", days=29))
    issue.comment(NO_KERNEL, days=28)
    assert "more than 7 days" in bot.say(issue, "Any news?", "reporter")


@pytest.mark.parametrize(
    "talk",
    [
        "It would be a nice feature to support this. Please add it to the roadmap.",
        "Meanwhile I tried another script:\n```\nTraceback (most recent call last):\n"
        '  File "train.py", line 3, in <module>\n    main()\nKeyError: "lr"\n```',
    ],
    ids=["prose", "another error"],
)
def test_later_talk_does_not_drown_the_diagnosis(bot, answered, talk):
    assert bot.say(answered, talk, "reporter").startswith("unchanged class=arch-list-mismatch")


def test_an_error_in_a_reply_that_says_solved_is_not_diagnosed(bot, repo):
    assert "no diagnosis" in bot.say(repo.open("It fails", "Help"), f"Works now! I had:\n{NO_KERNEL}", "reporter")


@pytest.mark.parametrize(("others", "outcome"), [([], "commented"), (["bystander"], "skipped")])
def test_a_quotation_counts_only_until_someone_else_has_spoken(bot, repo, others, outcome):
    issue = repo.open("It fails", "Help")
    for author in others:
        issue.comment(NO_KERNEL, author)
    assert bot.say(issue, f"> {NO_KERNEL.splitlines()[1]}", "reporter").startswith(outcome)
