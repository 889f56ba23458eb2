"""`triage diagnose --attach`."""

import gzip
import json
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.attachments.terminal import saved, terminal

ERROR = "OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized."


@pytest.fixture
def diagnose(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *options):
        for name, data in files.items():
            (tmp_path / name).write_bytes(data)
        arguments = ["diagnose", "-", *(f"--attach={name}" for name in files), *options]
        return CliRunner().invoke(main, arguments, input="It does not start.")

    return run


def class_of(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["class"]


def test_a_log_is_diagnosed_and_a_broken_file_costs_only_itself(diagnose):
    result = diagnose({"old.gz": b"\x1f\x8b\x08", "run.log.gz": gzip.compress(ERROR.encode())}, "--format=json")
    assert class_of(result) == "omp-duplicate-runtime"
    assert result.stderr == "old.gz was not read: the archive is damaged or has a password\n"


@pytest.mark.usefixtures("ocr")
def test_a_screenshot_is_diagnosed(diagnose):
    result = diagnose({"shot.png": saved(terminal(ERROR, columns=50))}, "--format=json")
    assert class_of(result) == "omp-duplicate-runtime"


def test_without_the_extra_it_says_how_to_get_it_and_reads_the_rest(diagnose, monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    result = diagnose({"shot.png": b"\x89PNG", "run.log": ERROR.encode()}, "--format=json")
    assert class_of(result) == "omp-duplicate-runtime"
    assert 'pip install ".[ocr]"' in result.stderr


def test_a_config_that_turns_attachments_off_is_obeyed_as_the_app_would(diagnose, tmp_path):
    (tmp_path / "triage.yml").write_text("attachments: false")
    result = diagnose({"run.log": ERROR.encode()}, "--format=json", "--config=triage.yml")
    assert class_of(result) is None
    assert "attachments: false" in result.stderr
