"""A log that the reporter edits into the issue after a maintainer has spoken."""

import pytest

from bot.github.errors import Unavailable
from tests.app.harness import NO_KERNEL


@pytest.fixture
def asked(repo):
    issue = repo.open("It fails", "Help", days=30)
    issue.comment("Please add the log", "maintainer", days=20)
    return issue


@pytest.mark.parametrize("who", ["bot", "action"])
def test_it_is_answered_once(request, who, asked):
    bot = request.getfixturevalue(who)
    assert bot.rewrite(asked, NO_KERNEL).startswith("commented class=arch-list-mismatch")
    assert bot.look(asked).startswith("unchanged")


def test_it_is_answered_when_a_comment_points_to_it(bot, asked):
    asked.rewrite(NO_KERNEL)
    assert bot.say(asked, "I added it above", "reporter").startswith("commented")


def test_it_is_as_old_as_the_edit(bot, asked):
    asked.rewrite(NO_KERNEL, days=10)
    assert "more than 7 days" in bot.look(asked)


def test_an_edit_that_brings_nothing_new_is_left_to_the_maintainer(bot, asked):
    asked.rewrite(NO_KERNEL, days=25)
    assert "a maintainer has replied" in bot.rewrite(asked, f"{NO_KERNEL}\nThanks!")


@pytest.mark.parametrize(
    ("place", "change"),
    [(0, {"diff": "1 line added"}), (1, {"diff": None, "deletedAt": "2025-01-01T00:00:00Z"})],
    ids=["summaries", "deleted"],
)
def test_a_history_without_the_earlier_text_means_silence(bot, asked, place, change):
    asked.rewrite(NO_KERNEL)
    asked.edits[place] |= change
    assert "a maintainer has replied" in bot.look(asked)


def test_a_refused_history_means_silence_and_a_limited_one_another_try(bot, asked):
    bot.github.graphql_errors.append({"type": "FORBIDDEN"})
    assert "a maintainer has replied" in bot.rewrite(asked, NO_KERNEL)
    bot.github.graphql_errors[0] = {"type": "RATE_LIMITED"}
    with pytest.raises(Unavailable):
        bot.look(asked)
