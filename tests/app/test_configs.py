"""Each repository's .github/triage.yml, as the server applies it."""

import pytest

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


def test_a_repositorys_rule_works_there_and_nowhere_else(server, repo):
    repo.config = OWN_RULE
    here, there = repo.open("Crash", OLD_PLUGIN), server.github.repo().open("Crash", OLD_PLUGIN)
    server.deliver(here)
    assert ("Upgrade the plugin." in here.answer, here.labels) == (True, ["area/plugin"])
    assert "no diagnosis" in server.deliver(there)

    here.edit(body="Never mind")
    server.deliver(here, "edited")
    assert here.labels == []


def test_a_change_applies_to_the_next_event_and_no_change_costs_a_304(server, repo):
    repo.config = "mode: shadow"
    issue = repo.open("Crash", NO_KERNEL)
    assert server.deliver(issue).startswith("shadow class=arch-list-mismatch")
    assert server.say(issue, "/triage recheck").startswith("shadow")
    assert not server.github.writes(repo)

    repo.config = "mode: comment"
    assert server.deliver(issue, "edited").startswith("commented")
    assert [call.status for call in server.github.calls_to(f"{repo.name}/contents")] == [200, 304, 200]


def test_label_mode_labels_and_unlabels_without_a_comment(server, repo):
    repo.config = "mode: label"
    issue = repo.open("Crash", NO_KERNEL)
    server.deliver(issue)
    assert issue.labels
    issue.edit(body="Never mind")
    server.deliver(issue, "edited")
    assert (issue.labels, issue.comments) == ([], [])


def test_a_mapped_label_keeps_the_repositorys_look(server, repo):
    repo.config = OWN_RULE + "labels: {area/plugin: Plugins}"
    repo.label("plugins").update(color="123456")
    issue = repo.open("Crash", OLD_PLUGIN)
    server.deliver(issue)
    assert (issue.labels, repo.label("plugins")["color"]) == (["plugins"], "123456")


def test_the_skip_list(server, repo):
    repo.config = "skip_labels: [Tracking]"
    issue = repo.open("Crash", NO_KERNEL)
    issue.add_label("tracking")
    assert "skip label tracking" in server.deliver(issue)
    issue.remove_label("tracking")
    assert server.deliver(issue, "unlabeled").startswith("commented")


def test_a_rule_in_shadow_is_recorded_and_writes_nothing(server, repo):
    repo.config = "rules: [{id: arch-list-mismatch, mode: shadow}]"
    assert server.deliver(repo.open("Crash", NO_KERNEL)).startswith("shadow class=arch-list-mismatch")
    assert not server.github.writes(repo)


@pytest.mark.parametrize("broken", ["mode: [", "mod: shadow", "#" * 200_000 * 6], ids=["yaml", "key", "size"])
def test_a_broken_file_never_means_the_defaults(server, repo, broken):
    repo.config = broken
    assert "is broken" in server.deliver(repo.open("Crash", NO_KERNEL))
    repo.config = "mode: shadow"
    server.deliver(repo.open("Crash", NO_KERNEL))
    repo.config = broken
    assert server.deliver(repo.open("Crash", NO_KERNEL)).startswith("shadow")
    assert not server.github.writes(repo)


def test_an_unreadable_file_never_means_the_defaults(server, repo):
    server.github.fail(f"{repo.name}/contents", 403, message="Resource not accessible by integration")
    assert "not accessible" in server.deliver(repo.open("Crash", NO_KERNEL))
    assert not server.github.writes(repo)


@pytest.mark.parametrize(
    "config", ["labels: {'out of memory': bug, usage: bug}", "rules: [{id: cuda-oom, mode: 'off'}]"]
)
def test_a_label_that_came_alone_is_never_taken_for_a_deleted_comment(server, repo, config):
    repo.config = config.replace("'off'", "label")
    issue = repo.open("Crash", "torch.OutOfMemoryError: CUDA out of memory.")
    assert server.deliver(issue).startswith("labelled")
    repo.config = config
    issue.edit(body=NO_KERNEL)
    assert server.deliver(issue, "edited").startswith("commented")
