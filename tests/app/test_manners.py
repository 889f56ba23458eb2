"""When the bot speaks, edits, withdraws and keeps away."""

import pytest

from bot.manners.marker import Marker
from tests.app.harness import MISSING_DLL, NO_KERNEL
from tests.fake_github import shapes
from tests.reports import collect_env

OUT_OF_MEMORY = "```\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB\n```"


@pytest.fixture
def answered(server, repo):
    issue = repo.open("Crash", NO_KERNEL)
    assert server.deliver(issue).startswith("commented")
    return issue


def rewrite(server, issue, body):
    issue.edit(body=body)
    return server.deliver(issue, "edited")


def test_an_edit_changes_the_one_comment_and_swaps_the_labels(server, answered):
    comment_id, labels = answered.comments[0]["id"], set(answered.labels)
    assert rewrite(server, answered, MISSING_DLL).startswith("edited class=windows-missing-dll")
    assert [comment["id"] for comment in answered.comments] == [comment_id]
    assert "fbgemm.dll" in answered.answer
    assert answered.labels
    assert set(answered.labels) != labels


def test_the_reporters_later_log_counts_and_a_bystanders_does_not(server, repo):
    issue = repo.open("It fails", "Help")
    issue.comment(MISSING_DLL, "bystander")
    assert "no diagnosis" in server.deliver(issue)
    assert server.say(issue, NO_KERNEL, "reporter").startswith("commented class=arch-list-mismatch")


def test_a_log_in_a_reply_is_not_part_of_the_environment_section(server, repo):
    issue = repo.open("Wrong output", "### Bug\nValueError: bad shape\n### Environment\nLinux")
    assert server.say(issue, NO_KERNEL, "reporter").startswith("commented class=arch-list-mismatch")


@pytest.mark.parametrize("opening", ["Thanks, that fixed it!", "My environment now:"])
def test_the_environment_after_the_fix_does_not_rewrite_the_comment(server, repo, opening):
    issue = repo.open("Crash", f"{NO_KERNEL}\nPyTorch version: 2.5.1+cu124\nOS: Ubuntu 24.04\nGPU: RTX 5090")
    server.deliver(issue)
    assert server.say(issue, opening + collect_env("2.11.0+cu128", "12.8"), "reporter").startswith("unchanged")


def test_it_withdraws_when_the_evidence_goes_and_returns_with_it(server, answered):
    original, labels = answered.answer, list(answered.labels)
    answered.comment("".join(f"> {line}\n" for line in original.splitlines()) + "\nThanks")

    assert rewrite(server, answered, "It was something else.").startswith("withdrawn")
    marker, line = answered.answer.splitlines()
    assert (Marker.read(marker).state, "Withdrawn" in line, answered.labels) == ("withdrawn", True, [])
    assert server.deliver(answered, "edited").startswith("unchanged")

    rewrite(server, answered, NO_KERNEL)
    assert (answered.answer, answered.labels) == (original, labels)


def test_a_label_that_a_person_removed_stays_off(server, answered):
    label = answered.labels[0]
    answered.remove_label(label)
    rewrite(server, answered, "Nothing")
    rewrite(server, answered, NO_KERNEL)
    assert label not in answered.labels


def test_a_label_that_a_person_applied_stays_on(server, repo, answered):
    label = answered.labels[0]
    answered.remove_label(label)
    answered.add_label(label.upper())
    answered.add_label("bug")
    rewrite(server, answered, "Nothing")
    assert answered.labels == [label, "bug"]


def test_a_maintainers_edit_of_the_comment_stands(server, answered):
    answered.comments[0]["body"] += "\n\nSee our FAQ too."
    assert server.deliver(answered, "edited").startswith("unchanged")
    assert answered.answer.endswith("FAQ too.")


def test_a_deleted_comment_is_never_reposted(server, answered):
    answered.comments.clear()
    assert "was deleted" in rewrite(server, answered, MISSING_DLL)
    assert "was deleted" in server.say(answered, "/triage recheck")
    assert not answered.comments_by()


def test_a_pasted_marker_does_not_pass_for_our_comment(server, repo, answered):
    issue = repo.open("Crash", NO_KERNEL)
    issue.comment(answered.answer, "bystander")
    assert server.deliver(issue).startswith("commented")


def test_our_comment_is_found_on_a_later_page(server, repo):
    issue = repo.open("Crash", NO_KERNEL)
    for _ in range(120):
        issue.comment("+1", "bystander")
    server.deliver(issue)
    assert server.deliver(issue, "edited").startswith("unchanged")
    assert len(server.github.calls_to(f"{repo.name}/collaborators")) == 2


def test_a_label_only_verdict_is_not_taken_for_a_deleted_comment(server, repo):
    issue = repo.open("Crash", OUT_OF_MEMORY)
    assert server.deliver(issue).startswith("labelled class=cuda-oom")
    (silent_label,) = issue.labels
    assert not issue.comments
    assert rewrite(server, issue, NO_KERNEL).startswith("commented")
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
def test_issues_that_it_leaves_alone(server, repo, fields, reason, body):
    issue = repo.open("Crash", body)
    delivery = issue.payload()
    issue.edit(**fields)
    assert reason in server.settle(issue, *delivery)
    assert not server.github.writes(repo)


def test_a_maintainers_reply_stops_a_first_comment_but_not_an_edit(server, repo, answered):
    fresh = repo.open("Crash", NO_KERNEL)
    for issue in (fresh, answered):
        issue.comment("Looking into it", "maintainer")
    assert "a maintainer has replied" in server.deliver(fresh)
    assert rewrite(server, answered, MISSING_DLL).startswith("edited")


def test_recheck_overrides_age_author_and_earlier_replies(server, repo):
    issue = repo.open("Crash", NO_KERNEL, "maintainer", days=400)
    issue.comment("Looking into it", "triager")
    assert server.say(issue, "Let me try the bot.\r\n/triage recheck\r\n", "triager").startswith("commented")
    assert issue.comment_json(issue.comments[1])["reactions"]["+1"] == 1


def test_recheck_is_no_standing_invitation(server, repo):
    issue = repo.open("It fails", "Help", days=400)
    issue.comment("/triage recheck", "maintainer", days=8)
    assert "more than 7 days" in rewrite(server, issue, NO_KERNEL)


@pytest.mark.parametrize(
    ("text", "author"),
    [
        ("/triage wrong", "reader"),
        ("/triage wrong", "reporter"),
        ("> /triage wrong", "maintainer"),
        ("```\n/triage wrong\n```", "maintainer"),
        ("You could say /triage wrong", "maintainer"),
    ],
)
def test_what_is_no_command(server, answered, text, author):
    assert server.say(answered, text, author).startswith("unchanged")


def test_wrong_is_final_and_is_a_correction(server, answered):
    assert server.say(answered, "/triage wrong").startswith("withdrawn")
    retracted = answered.answer
    assert (Marker.read(retracted).corrected, answered.labels) == ("arch-list-mismatch", [])

    answered.comments.pop()
    rewrite(server, answered, MISSING_DLL)
    server.say(answered, "/triage recheck")
    assert (answered.answer, answered.labels) == (retracted, [])


def test_wrong_takes_off_a_lone_label_for_good(server, repo):
    issue = repo.open("Crash", OUT_OF_MEMORY)
    server.deliver(issue)
    assert server.say(issue, "/triage wrong").startswith("withdrawn class=cuda-oom")
    rewrite(server, issue, NO_KERNEL)
    assert (issue.labels, issue.comments_by()) == ([], [])


def test_as_replaces_the_class_and_outlasts_edits(server, answered):
    assert server.say(answered, "/triage as `conda-cpu-build`").startswith("edited class=conda-cpu-build")
    answered.comments.pop()
    rewrite(server, answered, MISSING_DLL)
    marker = Marker.read(answered.answer)
    assert (marker.class_id, marker.corrected) == ("conda-cpu-build", "arch-list-mismatch")


@pytest.mark.parametrize("text", ["/triage as no-such-class", "/triage as", "/triage"])
def test_a_command_that_is_not_understood_gets_a_puzzled_face(server, answered, text):
    assert server.say(answered, text).startswith("unchanged")
    assert answered.comment_json(answered.comments[-1])["reactions"]["confused"] == 1
