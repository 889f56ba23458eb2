"""Title, body, comments and attachments stay apart."""

import pytest

from bot.report.issue import Attachment, Issue, Reply
from tests.reports import NO_CUDA, NO_KERNEL, collect_env, triager


def triage(body="It does not start.", *, replies=(), attachments=()):
    return triager().triage(Issue("Help", body, replies=tuple(replies), attachments=tuple(attachments)))


def test_evidence_says_where_it_is_from():
    verdict = triage(replies=[Reply("Which error?", False), Reply(f"This one:\n{NO_KERNEL}", True)])
    assert verdict.record()["evidence"] == [{"line": 2, "text": NO_KERNEL, "source": "comment", "position": 1}]


@pytest.mark.parametrize(
    "replies",
    [
        [Reply(NO_KERNEL, False)],
        [Reply("Is it this?", False), Reply(f"> {NO_KERNEL}\nNo.", True)],
        [Reply(f"Solved it! It was {NO_KERNEL}", True)],
        [Reply(f"That fixed it. It was {NO_KERNEL}", True)],
    ],
)
def test_only_the_reporters_own_trouble_counts(replies):
    assert triage(replies=replies).class_id is None


def test_an_open_fence_or_section_does_not_reach_into_a_comment():
    assert triage("### Environment\n<!-- left open", replies=[Reply(NO_KERNEL, True)]).class_id == "arch-list-mismatch"


def test_a_comment_can_supply_the_machine():
    assert triage(NO_KERNEL, replies=[Reply(collect_env(), True)]).cause == "gpu-too-new"


def test_a_torch_installed_since_is_not_blamed_for_the_old_error():
    later = Reply(collect_env("2.8.0+cu128", "12.8"), True)
    assert triage(NO_KERNEL + "\ntorch: 2.5.1+cu124\nGPU: RTX 5090", replies=[later]).cause == "gpu-too-new"


def test_talk_does_not_drown_a_diagnosis():
    verdict = triage(NO_CUDA, replies=[Reply("How do I run it on CPU?\nKeyError: 'device'", True)])
    assert verdict.class_id == "pip-cpu-wheel"


def test_a_long_log_is_searched_whole():
    half = "step 1: loss 0.25\n" * 100_000
    verdict = triage(attachments=[Attachment("log", "train.log", f"{half}{NO_KERNEL}\n{half}")])
    assert (verdict.evidence[0].line, verdict.evidence[0].source) == (100_001, "log")


@pytest.mark.parametrize(
    ("read", "expected"),
    [
        ("RuntimeError:CUDA error:no kerne1 image is avai1able for executi0n", "arch-list-mismatch"),
        ("0SError: CUDA HOME environment variable isnot set.", "cuda-home-unset"),
        ("ModuleNotFoundError: No module named 'torchvision.transforms.functional tensor", "functional-tensor-removed"),
    ],
)
def test_a_screenshot_is_matched_through_its_misreadings(read, expected):
    verdict = triage(attachments=[Attachment("image", "shot.png", read)])
    assert verdict.class_id == expected
    assert "Read from your screenshot: `" in verdict.comment
    assert triage(read).class_id != expected


def test_an_unknown_module_in_a_screenshot_is_judged_as_in_text():
    shot = Attachment("image", "shot.png", "ModuleNotFoundError: No module named 'paintbox'")
    verdict = triage(attachments=[shot])
    assert verdict.class_id == "missing-python-dependency"
    assert not any("paintbox" in command for command in verdict.commands)


@pytest.mark.parametrize("version", ["２.５.１", "2.٥.1"])
def test_digits_of_other_scripts_are_read_as_numbers(version):
    assert triage(f"torch version: {version}").facts.torch == "2.5.1"
