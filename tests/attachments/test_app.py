"""The App and the Action with attachments, beside a fake GitHub."""

import contextlib
import gzip
import json
import sys
import threading
from pathlib import Path

import pytest

from bot.github.errors import Unavailable
from tests.app.harness import MISSING_DLL, ROOT, Server, environment, triage, wait_until
from tests.attachments.terminal import saved, terminal
from tests.fake_github.server import ACTIONS_TOKEN, FakeGitHub
from tests.manners.conftest import action, bot, github, repo, running  # noqa: F401

# ruff: noqa: F811 (the fixtures above)

LOG = b"OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized."
COMMENTED = "commented class=omp-duplicate-runtime"
NO_DIAGNOSIS = "skipped class=None reason=no diagnosis"
ENVIRONMENT = "PyTorch version: 2.5.1\nPython version: 3.11.9"


@pytest.fixture
def log(github):
    return github.uploads.file("run.log.gz", gzip.compress(LOG))


@pytest.fixture
def issue(repo, log):
    return repo.open("It does not start", f"See {log}")


def test_a_log_is_read_once_and_its_answer_goes_with_its_link(bot, issue, log):
    assert bot.look(issue).startswith(COMMENTED)
    assert bot.say(issue, "Any news?", "reporter").startswith("unchanged")
    bot.say(issue, ENVIRONMENT, "reporter")
    assert log.downloads == 1
    assert bot.rewrite(issue, "Never mind.").startswith("withdrawn")


def test_a_file_that_gives_no_diagnosis_is_read_once_too(bot, github, repo):
    files = [github.uploads.file("run.log", b"All is well."), github.uploads.file("run.zip", b"PK\x03\x04")]
    issue = repo.open("It is slow", " ".join(map(str, files)))
    assert [bot.look(issue), bot.look(issue)] == [NO_DIAGNOSIS] * 2
    assert [file.downloads for file in files] == [1, 1]


def test_the_action_knows_from_its_comment_what_it_has_read(action, issue, log):
    issue.repo.config = "rules: [{id: no-route, title: No route, match: has no handler, fix: Add one.}]"
    assert action.look(issue).startswith(COMMENTED)
    assert action.say(issue, "Any news?", "reporter").startswith("unchanged")
    assert log.downloads == 1
    action.say(issue, "/triage recheck")
    assert log.downloads == 2
    action.say(issue, ENVIRONMENT, "reporter")  # The advice may depend on it.
    assert log.downloads == 3
    issue.repo.config = "rules: [{id: omp-duplicate-runtime, mode: off}]"
    assert action.look(issue).startswith("withdrawn")


def test_nothing_is_fetched_that_could_not_matter(bot, github, repo, log):
    diagnosed = repo.open("Crash", str(log))
    diagnosed.comment(MISSING_DLL)
    bystanders = repo.open("Crash", "It does not start.")
    bystanders.comment(str(log), "bystander")
    bystanders.comment(f"> {log}\n\nIs that the same?")
    bystanders.comment(f"That fixed it. I used to get {log}")
    switched_off = github.repo()
    switched_off.config = "attachments: false"
    for issue in [
        diagnosed,
        bystanders,
        repo.open("Crash", str(log), "maintainer"),
        repo.open("Crash", str(log), days=8),
        switched_off.open("Crash", str(log)),
    ]:
        bot.look(issue)
    assert log.requests == 0


def test_a_log_that_a_maintainer_asked_for_is_answered(bot, repo, log):
    issue = repo.open("Crash", "It does not start.")
    issue.comment("Please attach the log.", "maintainer")
    assert bot.say(issue, str(log), "reporter").startswith(COMMENTED)


def test_a_missing_huge_broken_or_failing_file_costs_only_itself(bot, github, repo, log):
    others = [
        github.uploads.file("gone.log", b"", status=404),
        github.uploads.file("huge.log", bytes(26 << 20)),
        github.uploads.file("broken.zip", b"PK\x03\x04"),
        github.uploads.file("failing.log", b"", status=503),
    ]
    assert bot.look(repo.open("Crash", " ".join(map(str, [*others, log])))).startswith(COMMENTED)


def test_of_too_many_links_the_first_and_last_are_read(bot, github, repo):
    files = [github.uploads.file("run.log", b"All is well.") for _ in range(10)]
    bot.look(repo.open("Crash", " ".join(map(str, files))))
    assert [file.downloads for file in files] == [1, 1, 1, 1, 0, 0, 1, 1, 1, 1]


def test_another_origin_is_never_requested(bot, github, repo):
    with FakeGitHub() as elsewhere:
        theirs = elsewhere.uploads.file("run.log", LOG)
        ours = github.uploads.file("run.log", LOG, moved_to=theirs.url)
        assert bot.look(repo.open("Crash", f"{theirs} {ours}")) == NO_DIAGNOSIS
    assert (ours.requests, theirs.requests) == (1, 0)


def test_a_failed_download_is_tried_again(bot, issue, log):
    log.status = 503
    with pytest.raises(Unavailable, match="503"):
        bot.look(issue)
    log.status = 200
    assert bot.look(issue).startswith(COMMENTED)


@pytest.mark.parametrize("status", [503, 403, 404])
def test_a_failed_download_never_withdraws_the_comment(bot, github, issue, log, status):
    bot.look(issue)
    writes = github.writes(issue.repo)
    bot.restart()
    log.status = status
    issue.comment(ENVIRONMENT)
    for _ in range(13):
        with contextlib.suppress(Unavailable):
            decision = bot.look(issue)
    assert decision.endswith("an attachment could not be read again")
    assert github.writes(issue.repo) == writes


def test_nobody_is_asked_for_an_error_that_they_have_attached(bot, repo, log):
    repo.config = "ask_for_environment: true"
    asked, shown = (repo.open("Cannot install torch", f"The installation fails. {more}") for more in ("", log))
    assert bot.look(asked).startswith("commented class=None")
    assert bot.say(asked, str(log), "reporter").startswith("edited class=omp-duplicate-runtime")
    assert "In your attached log" in asked.answer

    bot.restart()
    log.status = 503
    with pytest.raises(Unavailable):
        bot.look(shown)
    assert not shown.comments


def test_without_ocr_a_screenshot_is_not_downloaded_and_logs_are_read(bot, github, repo, log, monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    image = github.uploads.image(b"\x89PNG")
    assert bot.look(repo.open("Crash", f"{image} {log}")).startswith(COMMENTED)
    assert image.requests == 0


@pytest.mark.usefixtures("ocr")
def test_a_private_screenshot_is_read_by_its_signed_link_and_only_for_its_repository(bot, github, repo):
    image = github.uploads.image(saved(terminal(LOG.decode(), columns=60)), private=True)
    issue = repo.open("Crash", "It does not start.")
    assert bot.say(issue, str(image), "reporter").startswith(COMMENTED)
    assert bot.look(github.repo().open("Crash", image.url)) == NO_DIAGNOSIS


def test_slow_attachments_hold_up_no_other_issue_and_leave_no_text_in_the_database(tmp_path):
    release = threading.Event()
    with FakeGitHub() as github, Server(github, tmp_path) as server:
        github.uploads.before_download = lambda upload: release.wait(30)
        repo = github.repo()
        slow = [repo.open("Crash", str(github.uploads.file("run.log", LOG)), days=4) for _ in range(5)]
        for issue in slow:
            server.send(*issue.payload())
        wait_until(lambda: server.log.count("other attachments are being read") >= 3)
        assert server.deliver(repo.open("Crash", MISSING_DLL, days=4)).startswith("commented")
        assert not any(issue.comments for issue in slow)
        release.set()
        wait_until(lambda: all(issue.labels for issue in slow))
    assert not any(b"libiomp5md" in path.read_bytes() for path in tmp_path.glob("*.sqlite*"))


@pytest.mark.usefixtures("ocr")
def test_the_action_installs_ocr_only_for_a_screenshot_that_it_needs(github, repo, log, tmp_path):
    """OCR is hidden until a stand-in for pip has run."""
    (tmp_path / "sitecustomize.py").write_text(
        "import importlib.util, os\n"
        "find = importlib.util.find_spec\n"
        "importlib.util.find_spec = lambda name, *more: "
        "None if name == 'rapidocr' and not os.path.exists('installed') else find(name, *more)"
    )
    (tmp_path / "pip.py").write_text(
        "import os, sys\nassert 'GITHUB_TOKEN' not in os.environ\nopen('installed', 'w').write(sys.argv[-1])"
    )
    image = github.uploads.image(saved(terminal(LOG.decode(), columns=60)))
    for body, is_needed in [(str(log), False), (f"{image}\n{MISSING_DLL}", False), (str(image), True)]:
        issue = repo.open("Crash", body)
        (tmp_path / "event.json").write_text(json.dumps(issue.payload()[1]))
        runner = dict(ACTION_PATH=str(ROOT), TOKEN=ACTIONS_TOKEN, REPOSITORY=repo.name, STEP_SUMMARY="summary.md")
        runner |= dict(EVENT_NAME="issues", EVENT_PATH="event.json")
        settings = {f"GITHUB_{name}": value for name, value in runner.items()}
        run = triage("action", cwd=tmp_path, env=environment(github, PYTHONPATH=str(tmp_path), **settings))
        assert (run.returncode, len(issue.comments)) == (0, 1), run.stderr
        assert (tmp_path / "installed").exists() == is_needed
    assert "rapidocr==" in Path((tmp_path / "installed").read_text()).read_text()
