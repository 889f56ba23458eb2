"""It does not fight over labels, with people or with other workflows."""

import pytest

from bot.github.errors import Refused
from bot.manners.marker import Marker
from bot.rulebook.catalogue import shipped_rules, with_cause
from tests.app.harness import MISSING_DLL, NO_KERNEL, OUT_OF_MEMORY
from tests.fake_github import shapes

WRONG_BUILD = "install: wrong build"


def test_a_label_that_a_person_removed_stays_off(bot, answered):
    label = answered.labels[0]
    answered.remove_label(label)
    bot.rewrite(answered, "Nothing")
    bot.rewrite(answered, NO_KERNEL)
    assert label not in answered.labels


def test_a_label_that_a_person_applied_stays_on(bot, repo, answered):
    label = answered.labels[0]
    answered.remove_label(label)
    answered.add_label(label.upper())
    answered.add_label("bug")
    bot.rewrite(answered, "Nothing")
    assert answered.labels == [label, "bug"]


def test_a_deleted_label_is_not_put_back(bot, repo, answered):
    repo.delete_label(WRONG_BUILD)
    assert bot.look(answered).startswith("unchanged")
    assert not repo.labels


def test_a_label_that_is_missing_for_a_new_issue_is_created_with_its_look(bot, repo, answered):
    look = repo.label(WRONG_BUILD)["color"]
    repo.delete_label(WRONG_BUILD)
    bot.look(repo.open("Crash", NO_KERNEL))
    assert repo.label(WRONG_BUILD)["color"] == look != "ededed"


def test_a_renamed_label_is_followed(bot, repo, answered):
    repo.rename_label(WRONG_BUILD, "Bad wheel")
    fresh = repo.open("Crash", NO_KERNEL)
    bot.look(fresh)
    for issue in (answered, fresh):
        assert bot.look(issue).startswith("unchanged")
        assert issue.labels == ["Bad wheel"]
    assert list(repo.labels) == ["bad wheel"]

    bot.say(answered, "/triage wrong")
    fresh.remove_label("Bad wheel")
    bot.look(fresh)
    assert answered.labels == fresh.labels == []


def test_a_label_that_was_renamed_and_described_anew_is_not_put_back(bot, repo, answered):
    repo.label(WRONG_BUILD)["description"] = "Ours now"
    repo.rename_label(WRONG_BUILD, "wheel")
    assert bot.look(answered).startswith("unchanged")
    assert answered.labels == ["wheel"]


def test_an_archived_label_is_left_out(bot, repo):
    repo.archive_label(WRONG_BUILD)
    issue = repo.open("Crash", NO_KERNEL)
    assert bot.look(issue).startswith("commented")
    assert bot.look(issue).startswith("unchanged")
    assert not bot.github.calls_to("POST .*/labels")

    issue.comments.clear()
    bot.restart()
    assert "was deleted" in bot.look(issue)


def test_a_label_that_github_refuses_does_not_hold_up_the_rest(bot, repo, caplog):
    repo.config = "rules: [{id: arch-list-mismatch, labels: [old, new]}]"
    repo.archive_label("old")
    bot.github.fail("GET .*/labels/old", 404)  # As if it were archived a moment later.
    issue = repo.open("Crash", NO_KERNEL)
    bot.say(issue, "/triage recheck")
    assert issue.labels == ["new"]
    assert issue.reactions[issue.comments[0]["id"]]
    assert '"code": "invalid"' in caplog.text


def test_a_label_event_with_no_name_is_passed_over(bot, repo):
    issue = repo.open("Crash", NO_KERNEL)
    issue.events.append(shapes.label_event("labeled", {"name": None, "color": None}, "maintainer"))
    assert bot.look(issue).startswith("commented")


@pytest.fixture(params=["bot", "action"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("command", ["/triage recheck", "/triage as conda-cpu-build"])
def test_after_label_mode_labels_are_kept_up_and_a_command_brings_the_comment(either, repo, command):
    repo.config = "mode: label"
    issue = repo.open("Crash", NO_KERNEL)
    either.look(issue)
    repo.config = "mode: comment"
    assert either.rewrite(issue, MISSING_DLL).startswith("labelled")
    assert (len(issue.labels), WRONG_BUILD in issue.labels, issue.comments) == (1, False, [])
    assert either.say(issue, command).startswith("commented")


@pytest.mark.parametrize("config", ["", f"labels: {{'{WRONG_BUILD}': null}}"], ids=["labelled", "unlabelled"])
def test_a_deletion_is_remembered_with_no_database(either, repo, config):
    repo.config = config
    issue = repo.open("Crash", NO_KERNEL)
    assert either.look(issue).startswith("commented")
    issue.comments.clear()
    either.restart()
    assert "was deleted" in either.look(issue)


def test_the_action_is_not_silenced_by_another_workflow(action, repo):
    issue = repo.open("Crash", NO_KERNEL)
    issue.add_label(WRONG_BUILD, action.login)
    issue.reactions[None].add(("eyes", action.login))
    quotation = issue.comment(f"You wrote:\n{Marker(class_id='cuda-oom').above('Hello')}", action.login)
    assert action.look(issue).startswith("commented")
    assert issue.comments[0] == quotation


@pytest.mark.parametrize("body", [NO_KERNEL, OUT_OF_MEMORY], ids=["comment", "label"])
def test_the_action_removes_its_own_labels_and_no_other_workflows(action, repo, body):
    issue = repo.open("Crash", body)
    issue.add_label("usage", action.login)
    action.look(issue)
    issue.add_label("install: system", action.login)
    assert len(issue.labels) == 3
    action.rewrite(issue, "Never mind")
    assert issue.labels == ["usage", "install: system"]


def test_the_action_does_not_put_back_what_another_workflow_removed(action, repo):
    issue = repo.open("Crash", NO_KERNEL)
    action.look(issue)
    issue.remove_label(WRONG_BUILD, action.login)
    assert action.look(issue).startswith("unchanged")


def test_the_action_takes_off_a_signature_that_it_left(action, repo):
    issue = repo.open("Crash", NO_KERNEL)
    action.github.fail("DELETE .*/labels/torch-triage", 403)
    with pytest.raises(Refused):
        action.look(issue)
    action.look(issue)
    assert issue.labels == [WRONG_BUILD]


def test_the_first_releases_action_left_no_signature_and_its_labels_are_still_ours(action, repo, answered):
    issue = repo.open("Crash", NO_KERNEL)
    issue.comment(answered.answer, action.login)
    issue.add_label(WRONG_BUILD, action.login)
    issue.add_label("usage", action.login)
    assert action.look(issue).startswith("unchanged")
    action.rewrite(issue, "Never mind")
    assert issue.labels == ["usage"]


@pytest.mark.parametrize("order", [1, -1], ids=["to the App", "to the Action"])
def test_moving_between_the_action_and_the_app_keeps_the_one_comment(action, bot, repo, order):
    first, second = [action, bot][::order]
    issue = repo.open("Crash", NO_KERNEL)
    first.look(issue)
    assert second.look(issue).startswith("unchanged")
    assert second.rewrite(issue, MISSING_DLL).startswith("edited")
    assert (len(issue.comments), len(issue.labels), WRONG_BUILD in issue.labels) == (1, 1, False)

    issue.comments.clear()
    assert "was deleted" in second.look(issue)


def test_a_cause_that_only_labels_does_not_pass_for_a_deleted_comment(bot, repo):
    repo.config = """
rules:
  - id: old-plugin
    title: The plugin is too old
    match: 'plugin ABI is not supported'
    fix: Upgrade the plugin.
    labels: [plugin]
    causes: [{id: unsure, unless: 'host 2', mode: label}]
"""
    issue = repo.open("Crash", "RuntimeError: plugin ABI is not supported")
    assert bot.look(issue).startswith("labelled")
    assert bot.rewrite(issue, "On host 2:\nRuntimeError: plugin ABI is not supported").startswith("commented")
    issue.comments.pop()
    bot.restart()
    assert "was deleted" in bot.look(issue)


def test_only_two_shipped_labels_come_without_a_comment():
    """On issues that earlier releases answered, any other label is the only trace of a deleted comment."""
    advised = [with_cause(rule, cause) for rule in shipped_rules().values() for cause in (None, *rule.causes)]
    silent = {label for rule in advised if rule.mode == "label" for label in rule.labels}
    assert silent == {"install: unclear", "out of memory"}
