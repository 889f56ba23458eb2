"""Each repository's .github/triage.yml, as the bot finds and applies it."""

import pytest

from bot.github.errors import Refused
from tests.app.harness import NO_KERNEL

OWN_RULE = """
rules:
  - id: old-plugin
    title: The plugin is older than the host
    match: ['plugin ABI \\d+ is not supported']
    fix: Upgrade the plugin.
    labels: [area/plugin]
    examples:
      match: ['RuntimeError: plugin ABI 3 is not supported']
      no_match: ['Which plugin ABI is supported?']
"""
OLD_PLUGIN = "RuntimeError: plugin ABI 3 is not supported"


def test_a_repositorys_rule_works_there_and_nowhere_else(bot, repo):
    repo.config = OWN_RULE
    here, there = repo.open("Crash", OLD_PLUGIN), bot.github.repo().open("Crash", OLD_PLUGIN)
    bot.look(here)
    assert ("Upgrade the plugin." in here.answer, here.labels) == (True, ["area/plugin"])
    assert "no diagnosis" in bot.look(there)

    here.edit(body="Never mind")
    bot.look(here)
    assert here.labels == []


def test_a_change_applies_to_the_next_event_and_no_change_costs_a_304(bot, repo):
    repo.config = "mode: shadow"
    issue = repo.open("Crash", NO_KERNEL)
    assert bot.look(issue).startswith("shadow class=arch-list-mismatch")
    assert bot.say(issue, "/triage recheck").startswith("shadow")
    assert not bot.github.writes(repo)

    repo.config = "mode: comment"
    assert bot.look(issue).startswith("commented")
    assert [call.status for call in bot.github.calls_to(f"{repo.name}/contents/.*yml")] == [200, 304, 200]


def test_label_mode_labels_and_unlabels_without_a_comment(bot, repo):
    repo.config = "mode: label"
    issue = repo.open("Crash", NO_KERNEL)
    bot.look(issue)
    assert issue.labels
    issue.edit(body="Never mind")
    bot.look(issue)
    assert (issue.labels, issue.comments) == ([], [])


def test_a_mapped_label_keeps_the_repositorys_look(bot, repo):
    repo.config = OWN_RULE + "labels: {area/plugin: Plugins}"
    repo.label("plugins").update(color="123456")
    issue = repo.open("Crash", OLD_PLUGIN)
    bot.look(issue)
    assert (issue.labels, repo.label("plugins")["color"]) == (["plugins"], "123456")


def test_the_skip_list(bot, repo):
    repo.config = "skip_labels: [Tracking]"
    issue = repo.open("Crash", NO_KERNEL)
    issue.add_label("tracking")
    assert "skip label tracking" in bot.look(issue)
    issue.remove_label("tracking")
    assert bot.look(issue).startswith("commented")


def test_a_rule_in_shadow_is_recorded_and_writes_nothing(bot, repo):
    repo.config = "rules: [{id: arch-list-mismatch, mode: shadow}]"
    assert bot.look(repo.open("Crash", NO_KERNEL)).startswith("shadow class=arch-list-mismatch")
    assert not bot.github.writes(repo)


@pytest.mark.parametrize(
    "broken",
    ["mode: [", "mod: shadow", "mode:", "#" * 200_000 * 6, "_extends: gone"],
    ids=["yaml", "key", "blank", "size", "base"],
)
def test_a_broken_file_means_neither_the_defaults_nor_the_last_good_one(bot, repo, broken):
    repo.config = "mode: comment"
    assert bot.look(repo.open("Crash", NO_KERNEL)).startswith("commented")
    repo.config = broken
    bot.github.calls.clear()
    assert "is broken" in bot.look(repo.open("Crash", NO_KERNEL))
    assert [call.path for call in bot.github.writes(repo)] == [f"/repos/{repo.name}/check-runs"]


def test_a_broken_file_fails_a_check_once_for_each_commit_until_it_is_mended(bot, repo):
    repo.config = "skip_labels: bug\n'@team`': shadow"
    issue = repo.open("Crash", NO_KERNEL)
    bot.look(issue)
    bot.look(issue)
    (check,) = repo.checks
    assert (check["head_sha"], check["conclusion"]) == (repo.head, "failure")
    assert "- `` .github/triage.yml:2: unknown key '@\u200bteam`' ``" in check["output"]["summary"]

    repo.head = "b" * 40
    bot.look(issue)
    repo.config = "mode: comment"
    assert bot.look(issue).startswith("commented")
    assert [(check["head_sha"][0], check["conclusion"]) for check in repo.checks[1:]] == [
        ("b", "failure"),
        ("b", "success"),
    ]


def test_without_the_permission_for_checks_the_log_says_so(bot, repo, caplog):
    repo.config = "mod: shadow"
    bot.github.fail("check-runs", 403, message="Resource not accessible by integration")
    assert "is broken" in bot.look(repo.open("Crash", NO_KERNEL))
    assert "Checks: write" in caplog.text


@pytest.mark.parametrize("path", [".github/triage.yml", ".github/triage.yaml"])
def test_the_owners_file_holds_where_a_repository_has_none(bot, repo, path):
    issue = repo.open("Crash", NO_KERNEL)
    owners = bot.github.repo("acme/.github")
    assert "no diagnosis" in bot.look(repo.open("Hello", "Hello"))
    owners.files[path] = "mode: shadow"
    assert bot.look(issue).startswith("shadow")
    repo.files[path] = "mode: label"
    assert bot.look(issue).startswith("labelled")


def test_extends_takes_each_key_from_the_nearest_file(bot, repo):
    bot.github.repo("acme/.github").config = "_extends: other/shared:bots/base.yml\nskip_labels: [near]"
    shared = bot.github.repo("other/shared")
    shared.files["bots/base.yml"] = f"mode: off\nskip_labels: [far]{OWN_RULE}"
    repo.config = "_extends: .github\nmode: comment"
    issue = repo.open("Crash", OLD_PLUGIN)
    issue.add_label("far")
    assert bot.look(issue).startswith("commented class=old-plugin")

    shared.files["bots/base.yml"] = OWN_RULE.replace("Upgrade", "Update")
    assert bot.look(issue).startswith("edited")
    issue.add_label("near")
    assert "skip label near" in bot.look(issue)


def test_a_check_does_not_quote_another_repositorys_file(bot, repo, caplog):
    private = bot.github.repo("acme/.github")
    private.private, private.installation = True, repo.installation
    private.config = "mode: shadow\ncodename: x"
    assert "is broken" in bot.look(repo.open("Crash", NO_KERNEL))
    summary = repo.checks[0]["output"]["summary"]
    assert "acme/.github:.github/triage.yml:2" in summary
    assert ("codename" in summary, "codename" in caplog.text) == (False, True)


def test_two_spellings_of_the_file_are_a_mistake(bot, repo):
    repo.config = "mode: comment"
    bot.look(repo.open("Hello", "Hello"))
    repo.files[".github/triage.yaml"] = "mode: shadow"
    assert "is broken" in bot.look(repo.open("Crash", NO_KERNEL))


def test_the_permission_for_a_single_file_is_enough(bot, repo):
    bot.github.fail("triage.yaml", 403, times=9, message="Resource not accessible by integration")
    assert bot.look(repo.open("Crash", NO_KERNEL)).startswith("commented")


def test_mode_off_writes_nothing(bot, repo):
    repo.config = "mode: off"
    assert "mode is off" in bot.say(repo.open("Crash", NO_KERNEL), "/triage recheck")
    assert not bot.github.writes(repo)


@pytest.mark.parametrize("listed", ["bug, wontfix", "[bug, wontfix]", "\n- bug,wontfix", "['a, b', 'wontfix ']"])
def test_skip_labels_may_be_written_with_commas(bot, repo, listed):
    repo.config = f"skip_labels: {listed}"
    issue = repo.open("Crash", NO_KERNEL)
    issue.add_label("wontfix")
    assert "skip label wontfix" in bot.look(issue)


@pytest.mark.parametrize("nothing", ["none", "None", "false", "NULL", "off", "no", "~", "", "''"])
def test_a_label_mapped_to_nothing_is_not_applied(bot, repo, nothing):
    repo.config = f"{OWN_RULE}labels:\n  area/plugin: {nothing}"
    assert bot.look(repo.open("Crash", OLD_PLUGIN)).startswith("commented")
    assert not repo.labels


def test_an_unreadable_file_never_means_the_defaults(bot, repo):
    bot.github.fail(f"{repo.name}/contents", 403, message="Resource not accessible by integration")
    with pytest.raises(Refused, match="not accessible"):
        bot.look(repo.open("Crash", NO_KERNEL))
    assert not bot.github.writes(repo)


@pytest.mark.parametrize(
    "config", ["labels: {'out of memory': bug, usage: bug}", "rules: [{id: cuda-oom, mode: 'off'}]"]
)
def test_a_label_that_came_alone_is_never_taken_for_a_deleted_comment(bot, repo, config):
    repo.config = config.replace("'off'", "label")
    issue = repo.open("Crash", "torch.OutOfMemoryError: CUDA out of memory.")
    assert bot.look(issue).startswith("labelled")
    repo.config = config
    issue.edit(body=NO_KERNEL)
    assert bot.look(issue).startswith("commented")
