"""What a release stored opens in every later one.

stored_v1/ was written by release 0.1.0, and must never be written again. Its server had commented on
acme/vision#1 to #3, was told that #3 was wrong, and was killed with #4 in hand and acme/audio#1 rate-limited.
"""

import contextlib
import json
import sqlite3
import time
from pathlib import Path

import psycopg
import pytest

from tests.app.harness import MISSING_DLL, Server, old_issue, wait_for_answers, wait_until
from tests.fake_github.world import BOT

STORED = Path(__file__).parent / "stored_v1"


def repository(github, name, repo_id, installation):
    repo = github.repo(name)
    github.installations[installation] = github.installations.pop(repo.installation) | {"id": installation}
    repo.id, repo.installation = repo_id, installation
    return repo


def database_1(kind):
    dump = (STORED / f"{kind}.sql").read_text()
    with_unknown_field = dump.replace('"acme/audio",', '"acme/audio","colour":"red",')
    return f"{with_unknown_field} UPDATE triage_decisions_v1 SET at = {time.time()};"  # Or they would be pruned.


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        with contextlib.closing(sqlite3.connect(tmp_path / "triage.sqlite")) as db:
            db.executescript(database_1("sqlite"))
        return "sqlite:///triage.sqlite"
    with psycopg.connect(url := request.getfixturevalue("postgres")) as db:
        db.execute(database_1("postgresql"))
    return url


def test_the_first_releases_jobs_decisions_markers_and_model(github, tmp_path, database_url):
    vision, audio = repository(github, "acme/vision", 7001, 9001), repository(github, "acme/audio", 7002, 9002)
    active, deleted, wrong, running, delayed = map(old_issue, [vision] * 4 + [audio])
    comments = json.loads((STORED / "comments.json").read_bytes())
    active.comment(comments["active"], BOT)
    wrong.comment(comments["wrong"], BOT)

    with Server(github, tmp_path, DATABASE_URL=database_url, TRIAGE_MODEL=str(STORED / "classifier.npz")) as server:
        wait_for_answers(running, delayed)
        assert not github.calls_to("acme/vision/issues/[123]")

        active.edit(body=MISSING_DLL)
        for issue in (active, deleted, wrong):
            server.deliver(issue, "edited")
        assert "fbgemm.dll" in active.answer
        assert not deleted.comments  # Only the stored decision says that there was one.
        assert "marked this automated diagnosis as wrong" in wrong.answer

        taught = vision.open("torch frobnicator is sulking", "", days=4)
        assert "class=ninja-missing" in server.deliver(taught)


def test_a_job_with_an_unknown_field_runs_and_keeps_it(github, tmp_path):
    """As when a later release shares the database. Whoever must change these columns must carry the rows over."""
    issue = old_issue(repo := github.repo())
    with Server(github, tmp_path) as server:
        server.sql("ALTER TABLE triage_jobs_v2 ADD COLUMN colour TEXT")
        server.sql(
            "INSERT INTO triage_jobs_v2"
            " (repo_id, number, installation, repo, due_at, tries, hold, held_until, rested_at, revision, colour)"
            " VALUES (?, 1, ?, ?, 0, 1, 'of the dead', 0, 0, NULL, 'red')",
            *(repo.id, repo.installation, repo.name),
        )
        wait_for_answers(issue)
        assert server.sql("SELECT colour FROM triage_jobs_v2 WHERE number = 1") == [("red",)]
        decisions = "SELECT number, outcome, class_id, corrected FROM triage_decisions_v1"
        assert wait_until(lambda: server.sql(decisions)) == [(1, "commented", "arch-list-mismatch", None)]
