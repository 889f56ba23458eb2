"""What is read from the messages of pip, uv and Poetry."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.report.installers import InstallerOutput, Wheel

NOT_FOUND = "ERROR: Could not find a version that satisfies the requirement"


@pytest.mark.parametrize(
    ("message", "demand", "asker", "offered"),
    [
        (f"{NOT_FOUND} Acme_Kit==1.2 (from versions: 1.10, 1.0rc1, 1.9)", "acme-kit==1.2", None, ["1.9", "1.10"]),
        (f'{NOT_FOUND} acme>=2; extra == "gpu" (from app[gpu]) (from versions: 1.0)', "acme>=2", "app", ["1.0"]),
        (f"{NOT_FOUND} acme (from -r requirements.txt (line 3)) (from versions: none)", "acme", None, []),
        (f"{NOT_FOUND} acme==9 (from versions: 1.0, 1.1, 1.", "acme==9", None, []),
        ("Because there is no version of acme{sys_platform == 'linux'}==1.0+cu121 and", "acme==1.0+cu121", None, []),
        ("Because only acme<=2.0 is available and you require acme>=3, we can", "acme>=3", None, ["2.0"]),
        ("Because app depends on acme (0.6.9) which doesn't match any versions", "acme==0.6.9", None, []),
        ("Unable to find installation candidates for acme (1.5)", "acme==1.5", None, []),
    ],
)
def test_an_unmet_requirement(message, demand, asker, offered):
    unmet = InstallerOutput(message).unmet
    assert (str(unmet.demand), unmet.demand.asker, list(map(str, unmet.offered))) == (demand, asker, offered)


def test_of_two_attempts_the_nearer_one_is_read_and_in_full():
    attempt = f"{NOT_FOUND} {{0}}==9 (from versions: {{1}})\nERROR: No matching distribution found for {{0}}==9\n"
    text = attempt.format("one", "1.0") + attempt.format("two", "2.0")
    unmet = InstallerOutput(text, text.rindex("No matching")).unmet
    assert (unmet.demand.name, str(unmet.offered[0])) == ("two", "2.0")


@pytest.mark.parametrize(
    "message",
    [
        "The user requested hub==0.19\nlib 4.4 depends on hub<1.0 and >=0.23",
        "Because lib==4.4 depends on hub>=0.23,<1.0 and you require lib==4.4, we can conclude that you require\n"
        "hub>=0.23,<1.0.\nAnd because you require hub==0.19, we can conclude that your requirements are unsatisfiable.",
        "Because app depends on lib (4.4) which depends on hub (>=0.23,<1.0), hub is required.\n"
        "So, because app depends on hub (0.19), version solving failed.",
    ],
)
def test_each_installer_states_the_same_conflict(message):
    sides = {(demand.asker, str(demand)) for demand in InstallerOutput(message).demands if demand.name == "hub"}
    assert sides == {(None, "hub==0.19"), ("lib 4.4", "hub>=0.23,<1.0")}


def test_a_wheel_in_a_link():
    wheel = InstallerOutput("https://example.com/v2/acme-2.8%2Bcu12-cp312-abi3-win_amd64.whl").wheel
    assert wheel == Wheel("acme-2.8%2Bcu12", "cp312", "abi3", "win_amd64")
    assert (wheel.system, wheel.processor) == ("Windows", "x86_64")


@pytest.mark.parametrize(
    ("ending", "failed"),
    [
        ("Getting requirements to build wheel ... error", "two"),
        ("ERROR: Failed building wheel for one", "one"),
        ("ERROR: Failed building wheel for three", None),
        ("Successfully installed one-1.0 two-2.0", None),
    ],
)
def test_the_source_archive_that_failed_to_build(ending, failed):
    build = InstallerOutput(f"Downloading one-1.0.tar.gz (1 MB)\nUsing cached two-2.0.zip\n{ending}").source_build
    assert (build and build.demand.name) == failed


PIECES = st.sampled_from(
    [
        *(
            NOT_FOUND,
            "(from versions:",
            "Requires-Python",
            "depends on",
            "you require",
            "Downloading",
            "Failed to build",
        ),
        *(
            " ",
            " a",
            " and ",
            "==",
            "~=",
            ">",
            "1",
            ".0",
            ".*",
            "+cu1",
            "rc1",
            "(",
            ")",
            ",",
            ":",
            "-",
            ".tar.gz",
            "\n",
        ),
    ]
)


@given(st.lists(PIECES, max_size=25).map("".join))
def test_no_jumble_of_their_words_is_an_error(text):
    output = InstallerOutput(text)
    demands = [*output.demands, *(found.demand for found in (output.unmet, output.source_build) if found)]
    assert all(demand.spelling in text and str(demand.floor) for demand in demands)
