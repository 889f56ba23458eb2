"""`triage replay`, as people and programs call it."""

import csv
import io
import json
import multiprocessing
import os
import pty
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from bot.replay.dumps import read_issues
from bot.replay.formats import FORMATS
from bot.replay.parallel import PortableTriager, map_entries
from bot.replay.runner import judge
from bot.rulebook.config import load_config

PLUGIN = {"title": "It will not start", "body": "Log:\nRuntimeError: plugin ABI 3 is not supported"}
LICENCE = {"title": "Stuck", "body": "OSError: licence server did not answer"}
QUIET = {"title": "Add a dark theme", "body": "It would be easier on the eyes."}
ARCH = {"title": "Build fails", "body": "Unknown CUDA Architecture Name 9.0a in CUDA_SELECT_NVCC_ARCH_FLAGS"}
SCREENSHOT = "\n![](https://user-images.githubusercontent.com/1/error.png)"
MANY = [issue | {"body": issue["body"] + "\nMore words." * 400} for issue in [PLUGIN, QUIET, ARCH] * 100]


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def table_rows(text):
    return [line.split() for line in text.splitlines()]


def test_jsonl_has_a_record_for_every_issue_in_order(triage, dump):
    done = triage("replay", dump([QUIET, ARCH]), "--format", "jsonl")
    quiet, arch = records(done)
    assert (quiet["number"], quiet["class"], quiet["facts"]["gpus"]) == (1, None, [])
    assert (arch["repo"], arch["class"], arch["source"]) == ("acme/vision", "invalid-cuda-arch-name", "rule")
    assert "2 issues, 1 diagnosed (50.0%)." in done.stderr


def test_the_table_lists_diagnoses_then_classes_by_frequency(triage, dump, plugin_config):
    out = triage("replay", dump([LICENCE, PLUGIN, QUIET, PLUGIN]), "--config", plugin_config).stdout
    rows = table_rows(out)
    assert ["acme/vision#1", "no-licence", "Stuck"] in rows
    assert rows.index(["old-plugin", "2"]) + 1 == rows.index(["no-licence", "1"])
    assert QUIET["title"] not in out
    assert "Precision" not in out


def test_expected_fields_give_precision_and_recall(triage, dump, plugin_config):
    issues = [
        PLUGIN | {"expected": "old-plugin"},
        PLUGIN | {"expected": None},  # Wrong.
        PLUGIN | {"expected": "no-licence", "also_ok": ["old-plugin"]},
        PLUGIN,  # Not scored.
        QUIET | {"expected": "old-plugin"},  # Missed.
        QUIET | {"expected": "old-plugin", "also_ok": [None]},
    ]
    rows = table_rows(triage("replay", dump(issues), "--config", plugin_config).stdout)
    assert ["old-plugin", "4", "0.667", "(2/3)", "0.500", "(1/2)"] in rows
    assert ["no-licence", "0", "-", "1.000", "(1/1)"] in rows
    assert ["All", "classes", "4", "0.667", "(2/3)", "0.667", "(2/3)"] in rows


def test_a_label_that_the_dump_never_expects_is_not_scored(triage, dump):
    out_of_memory = {
        "title": "Crash",
        "body": "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2 GiB",
    }
    issues = [out_of_memory | {"expected": None}]
    assert ["cuda-oom", "1", "0", "-", "-"] in table_rows(triage("replay", dump(issues)).stdout)
    issues.append(out_of_memory | {"expected": "cuda-oom"})
    assert "0.500 (1/2)" in triage("replay", dump(issues)).stdout


def test_the_table_tells_a_label_from_a_comment(triage, dump):
    out_of_memory = {"title": "Crash", "body": "torch.OutOfMemoryError: CUDA out of memory."}
    out = triage("replay", dump([out_of_memory, ARCH])).stdout
    assert ["acme/vision#1", "cuda-oom", "(no", "comment)", "Crash"] in table_rows(out)
    assert out.count("(no comment)") == 1
    assert ["All", "classes", "2", "1"] in table_rows(out)


def test_one_date_splits_a_dump_without_loss_or_overlap(triage, dump):
    issues = dump([QUIET | {"created_at": f"2025-03-0{day}T12:00:00Z"} for day in (1, 2, 3)])
    earlier, later = (
        triage("replay", issues, side, "2025-3-2", "--format", "jsonl") for side in ("--before", "--since")
    )
    assert [[record["number"] for record in records(done)] for done in (earlier, later)] == [[1], [2, 3]]
    assert "Left out 2 issues from 2025-03-02 or later." in earlier.stderr
    assert "--since" in triage("replay", issues, "--since", "March", status=2).stderr


def test_against_lists_only_what_changed(triage, dump, plugin_config, tmp_path):
    config = (tmp_path / plugin_config).read_text()
    (tmp_path / "old.yml").write_text(config.replace("Upgrade", "Update").replace("did not", "will not"))
    command = (
        "replay",
        dump([ARCH, PLUGIN, QUIET, LICENCE]),
        "--config",
        plugin_config,
        "--against",
        "old.yml",
    )
    reworded, gained = records(triage(*command, "--format", "jsonl"))
    assert (reworded["number"], reworded["changed"]) == (2, ["comment"])
    assert (gained["before"]["class"], gained["class"]) == (None, "no-licence")
    out = triage(*command).stdout
    assert "old-plugin: comment changed" in out
    assert "none -> no-licence" in out
    assert "2 changed" in out


def test_only_the_reporters_comments_are_diagnosed(triage, dump, plugin_config):
    asked = {"title": "It will not start", "body": "No idea why.", "user": {"login": "ann"}}
    issues = [asked | {"comments": [{"user": {"login": name}, "body": PLUGIN["body"]}]} for name in ("ann", "bo")]
    done = triage("replay", dump(issues), "--config", plugin_config, "--format", "jsonl")
    assert [record["class"] for record in records(done)] == ["old-plugin", None]


def test_any_number_of_jobs_gives_the_same_output(triage, dump, plugin_config):
    command = ("replay", dump(MANY), "--config", plugin_config, "--format", "jsonl", "--jobs")
    one, three = triage(*command, "1"), triage(*command, "3")
    assert [record["number"] for record in records(three)] == list(range(1, 301))
    assert (one.stdout, one.stderr) == (three.stdout, three.stderr)


def test_workers_need_not_be_forked(dump, plugin_config, tmp_path, request):
    request.addfinalizer(partial(multiprocessing.set_start_method, None, force=True))
    multiprocessing.set_start_method("spawn", force=True)
    triager = PortableTriager(load_config(tmp_path / plugin_config), None)
    work = partial(judge, triager, None, FORMATS["jsonl"].row)
    entries = list(read_issues([tmp_path / dump(MANY)]))
    assert list(map_entries(work, entries, 2)) == list(map(work, entries))


def test_bad_records_fail_the_run_but_not_the_others(triage):
    text = f"{json.dumps(ARCH)}\n{{oops\n{json.dumps(QUIET)}\n"
    done = triage("replay", "-", "--format", "jsonl", stdin=text, status=1)
    assert len(records(done)) == 2
    assert "<stdin>:2: not valid JSON" in done.stderr
    assert "1 record could not be read" in done.stderr


@pytest.mark.parametrize(
    ("issues", "note"),
    [
        ([{"title": "a"}, QUIET], "no body for 1 issue"),
        ([{"title": "a", "body": ""}] * 2, "no body for 2 issues"),
        ([QUIET, QUIET | {"pull_request": {}}], "Skipped 1 pull request."),
        ([{"title": "a", "body": SCREENSHOT}, ARCH | {"body": ARCH["body"] + SCREENSHOT}], "of 1 undiagnosed issue"),
        ([], "holds no issues"),
    ],
)
def test_what_was_not_read_is_said(triage, dump, issues, note):
    assert note in triage("replay", dump(issues)).stderr


@pytest.mark.parametrize("name", ["table", "jsonl", "csv", "html"])
def test_surrogates_survive_and_control_codes_stay_text(triage, dump, plugin_config, name):
    issue = {"title": "cut \ud83d \x1b[2J\u202e", "body": PLUGIN["body"] + " \udc00"}
    out = triage("replay", dump([issue]), "--config", plugin_config, "--format", name).stdout
    assert r"cut \ud83d" in out
    assert "\x1b" not in out
    assert "\u202e" not in out


def test_csv_cells_are_never_formulas(triage, dump, plugin_config):
    titles = ["=1+1", "\t@SUM(A1)", "-2+3", 'plain, "quoted"']
    issues = dump([PLUGIN | {"title": title} for title in titles])
    out = triage("replay", issues, "--config", plugin_config, "--format", "csv").stdout
    rows = list(csv.DictReader(io.StringIO(out)))
    assert [row["title"] for row in rows] == ["'=1+1", "'@SUM(A1)", "'-2+3", 'plain, "quoted"']
    assert (rows[0]["number"], rows[0]["class"], rows[0]["labels"]) == ("1", "old-plugin", "plugin")
    assert "Upgrade the plugin." in rows[0]["comment"]


def test_a_terminal_gets_a_progress_bar(dump, tmp_path):
    screen, terminal = pty.openpty()
    command = [Path(sys.executable).with_name("triage"), "replay", tmp_path / dump([QUIET])]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    assert b"100%" in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)


def test_a_reader_that_leaves_early_ends_it_quietly(dump, tmp_path):
    command = [
        Path(sys.executable).with_name("triage"),
        "replay",
        tmp_path / dump(MANY * 3),
        "--format=jsonl",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
