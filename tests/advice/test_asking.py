"""With `ask_for_environment`, a set-up report with no readable error is asked for the one thing that is missing."""

import pytest

from bot.report.issue import Attachment, Issue, Reply
from tests.reports import NO_KERNEL, collect_env, triage, triager

ASKING = "ask_for_environment: true"
SHOT = "![image](https://github.com/user-attachments/assets/00000000-0000-0000-0000-000000000000)"


@pytest.mark.parametrize(
    ("title", "body", "asks_for"),
    [
        ("My node is missing", "0.0 seconds (IMPORT FAILED): custom_nodes/ours", "the traceback that ends in"),
        ("Build", "RuntimeError: Error compiling objects for extension", "the first `error` or `FAILED:`"),
        ("Help", "error: subprocess-exited-with-error\nERROR: Failed building wheel for apex", "[end of output]"),
        ("run.bat fails", SHOT, "the error as text"),
        ("启动不了", SHOT, "the error as text"),
        ("Installation fails", "I tried twice.", "whole console output"),
        ("Cannot install torch", "", "python -m torch.utils.collect_env"),
    ],
)
def test_it_asks_for_what_is_missing(title, body, asks_for):
    verdict = triage(body, title, ASKING)
    assert (verdict.class_id, verdict.labels) == (None, ())
    assert asks_for in verdict.comment
    assert triage(body, title).comment is None


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Installation fails", f"{SHOT}\nKeyError: 'channels'"),
        ("Import fails with KeyError: 'channels'", ""),
        ("Import fails", "It says that the module has no attribute foo."),
        ("Installation fails", "I have worked out why. " * 30),
        ("Add a dark theme", SHOT),
        ("[Feature] Say why an install fails", ""),
        ("TensorFlow installation fails", ""),
        ("The server crashes under load", SHOT + collect_env()),
    ],
)
def test_it_does_not_ask(title, body):
    assert triage(body, title, ASKING).comment is None


def test_it_asks_for_no_environment_that_is_there_and_otherwise_for_the_projects_own():
    assert "collect_env" not in triage(collect_env(), "Installation fails", ASKING).comment
    assert "acme doctor" in triage("", "Installation fails", f"{ASKING}\nenvironment_command: acme doctor").comment


def test_an_answer_ends_the_asking():
    issue = Issue("run.bat fails", SHOT)
    assert triager(ASKING).triage(issue._replace(replies=(Reply(NO_KERNEL, True),))).class_id == "arch-list-mismatch"
    read = Attachment("image", "shot.png", "KeyError: 'channels'")
    assert triager(ASKING).triage(issue._replace(attachments=(read,))).comment is None
