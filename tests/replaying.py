"""Running the real `triage` command on dumps that a test writes."""

import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def triage(tmp_path):
    def run(*arguments, stdin=None, status=0):
        done = subprocess.run(
            [Path(sys.executable).with_name("triage"), *arguments],
            input=stdin,
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture
def dump(tmp_path):
    """Write issues, numbered from 1 in acme/vision, as JSON Lines. Returns the file's name."""

    def write(issues):
        records = ({"repo": "acme/vision", "number": n} | issue for n, issue in enumerate(issues, 1))
        (tmp_path / "issues.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
        return "issues.jsonl"

    return write


@pytest.fixture
def plugin_config(tmp_path):
    """A config whose two rules keep these tests apart from the wording of the shipped ones."""
    (tmp_path / "triage.yml").write_text(
        r"""
rules:
  - id: old-plugin
    title: The plugin is too old
    match: ['plugin ABI \d+ is not supported']
    fix: Upgrade the plugin.
    labels: [plugin]
  - id: no-licence
    title: The licence server is down
    match: ['licence server did not answer']
    fix: Start the licence server.
"""
    )
    return "triage.yml"
