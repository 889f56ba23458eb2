"""A command does what it says, or is visibly refused."""

import pytest

from bot.manners import commands
from bot.manners.marker import Marker
from tests.app.harness import MISSING_DLL, NO_KERNEL, OUT_OF_MEMORY
from tests.fake_github.world import BOT


def answers(issue, position=-1):
    """The bot's reactions to a maintainer's comment."""
    command = issue.comments_by("maintainer")[position]
    return {content for content, login in issue.reactions[command["id"]] if login == BOT}


def test_recheck_overrides_age_author_and_earlier_replies(bot, repo):
    issue = repo.open("Crash", NO_KERNEL, "maintainer", days=400)
    issue.comment("Looking into it", "triager")
    assert bot.say(issue, "Let me try the bot.\r\n/triage recheck\r\n", "triager").startswith("commented")
    assert issue.comment_json(issue.comments[1])["reactions"]["+1"] == 1


def test_recheck_is_no_standing_invitation(bot, repo):
    issue = repo.open("It fails", "Help", days=400)
    issue.comment("/triage recheck", "maintainer", days=8)
    assert "more than 7 days" in bot.rewrite(issue, NO_KERNEL)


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
def test_what_is_no_command(bot, answered, text, author):
    assert bot.say(answered, text, author).startswith("unchanged")


def test_wrong_outlasts_edits_and_is_a_correction(bot, answered):
    assert bot.say(answered, "/triage wrong").startswith("withdrawn")
    retracted = answered.answer
    assert (Marker.read(retracted).corrected, answered.labels) == ("arch-list-mismatch", [])

    answered.comments.pop()
    bot.rewrite(answered, MISSING_DLL)
    bot.say(answered, "/triage recheck")
    assert (answered.answer, answered.labels, answers(answered)) == (retracted, [], {"confused"})


def test_wrong_takes_off_a_lone_label_for_good(bot, repo):
    issue = repo.open("Crash", OUT_OF_MEMORY)
    bot.look(issue)
    assert bot.say(issue, "/triage wrong").startswith("withdrawn class=cuda-oom")
    bot.rewrite(issue, NO_KERNEL)
    assert (issue.labels, issue.comments_by()) == ([], [])


def test_as_replaces_the_class_and_outlasts_edits(bot, answered):
    assert bot.say(answered, "/triage as `conda-cpu-build`").startswith("edited class=conda-cpu-build")
    answered.comments.pop()
    bot.rewrite(answered, MISSING_DLL)
    marker = Marker.read(answered.answer)
    assert (marker.class_id, marker.corrected) == ("conda-cpu-build", "arch-list-mismatch")


@pytest.mark.parametrize("text", ["/triage as no-such-class", "/triage as", "/triage"])
def test_a_command_that_is_not_understood_gets_a_puzzled_face(bot, answered, text):
    assert bot.say(answered, text).startswith("unchanged")
    assert answers(answered) == {"confused"}


@pytest.mark.parametrize("wrong_is_deleted", [False, True])
def test_as_after_wrong_gives_the_right_answer(bot, answered, wrong_is_deleted):
    bot.say(answered, "/triage wrong")
    if wrong_is_deleted:
        answered.comments.pop()
    assert bot.say(answered, "/triage as conda-cpu-build").startswith("edited class=conda-cpu-build")
    assert bot.look(answered).startswith("unchanged")
    marker = Marker.read(answered.answer)
    assert (marker.state, marker.corrected, answers(answered)) == ("active", "arch-list-mismatch", {"+1"})
    assert answered.labels


def test_an_old_as_does_not_undo_a_wrong_that_was_deleted(bot, answered):
    bot.say(answered, "/triage as conda-cpu-build")
    bot.say(answered, "/triage wrong")
    answered.comments.pop()
    bot.look(answered)
    assert Marker.read(answered.answer).state == "wrong"


def test_as_after_wrong_holds_in_label_mode(bot, repo, answered):
    repo.config = "mode: label"
    bot.say(answered, "/triage wrong")
    bot.say(answered, "/triage as cuda-oom")
    assert bot.look(answered).startswith("unchanged")
    assert answered.labels == ["out of memory"]


def test_after_a_deletion_recheck_is_refused_and_as_comments_once(bot, answered):
    answered.comments.clear()
    assert "was deleted" in bot.say(answered, "/triage recheck")
    assert answers(answered) == {"confused"}
    assert bot.say(answered, "/triage as conda-cpu-build").startswith("commented")

    answered.comments.remove(*answered.comments_by())
    bot.restart()
    bot.look(answered)
    assert not answered.comments_by()


@pytest.mark.parametrize("command", ["/triage recheck", "/triage as conda-cpu-build"])
@pytest.mark.parametrize("bar", [{"state": "closed"}, {"locked": True}, {}], ids=["closed", "locked", "skip label"])
def test_a_command_that_cannot_be_obeyed_is_refused(bot, repo, command, bar):
    issue = repo.open("Crash", NO_KERNEL)
    issue.edit(**bar)
    issue.add_label("no-bot")
    repo.config = "" if bar else "skip_labels: no-bot"
    bot.say(issue, command)
    bot.look(issue)
    assert (answers(issue), len(bot.github.writes(repo))) == ({"confused"}, 1)


def test_as_is_refused_when_nothing_would_show(bot, repo):
    repo.config = "mode: label\nlabels: {out of memory: null}"
    issue = repo.open("It fails", "Help")
    bot.say(issue, "/triage as cuda-oom")
    assert answers(issue) == {"confused"}


def test_a_recheck_that_finds_nothing_was_still_obeyed(bot, repo):
    issue = repo.open("It fails", "Help")
    assert "no diagnosis" in bot.say(issue, "/triage recheck")
    issue.edit(state="closed")
    bot.look(issue)
    assert answers(issue) == {"+1"}


def test_each_command_is_answered_whoever_else_has_reacted(bot, answered):
    answered.reactions[answered.comment("/triage recheck", "maintainer")["id"]].add(("+1", "reporter"))
    bot.say(answered, "/triage as nothing")
    assert (answers(answered, 0), answers(answered, 1)) == ({"+1"}, {"confused"})


def test_a_mended_command_is_obeyed(bot, answered):
    bot.say(answered, "/triage wrong")
    bot.say(answered, "/triage as conda-cpu")
    answered.comments[-1]["body"] += "-build"
    assert bot.look(answered).startswith("edited class=conda-cpu-build")
    assert "+1" in answers(answered)


def test_a_maintainer_can_invite_it_to_their_own_issue(bot, repo):
    issue = repo.open("Crash", NO_KERNEL, "maintainer")
    issue.comment("No idea", "triager")
    assert bot.say(issue, "/triage recheck").startswith("commented")


def test_a_strangers_markdown_is_never_parsed(bot, answered, monkeypatch):
    monkeypatch.setattr(commands, "_MARKDOWN", None)
    assert bot.say(answered, "/triage wrong\n" + "- a\n" * 16_000, "bystander").startswith("unchanged")
