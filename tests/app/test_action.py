"""action.yml, and the workflow that the manual gives for it."""

import json
import re
import shutil
import subprocess

import pytest
import yaml

from tests.app.harness import BIN, MISSING_DLL, NO_KERNEL, ROOT, environment
from tests.conftest import require
from tests.fake_github.server import ACTIONS_TOKEN

ME = "github-actions[bot]"


@pytest.fixture
def run(github, tmp_path):
    """Runs the Action's last step as a runner would, and returns its exit status and job summary."""
    step = yaml.safe_load((ROOT / "action.yml").read_bytes())["runs"]["steps"][-1]
    (tmp_path / "torch-triage").symlink_to(BIN.parent)  # Where the step before it installs.

    def run_step(repo, event, payload):
        (tmp_path / "event.json").write_text(json.dumps(payload | {"installation": None}))
        (tmp_path / "summary.md").write_text("")
        env = environment(
            github,
            RUNNER_TEMP=str(tmp_path),
            GITHUB_REPOSITORY=repo.name,
            GITHUB_EVENT_NAME=event,
            GITHUB_EVENT_PATH="event.json",
            GITHUB_STEP_SUMMARY="summary.md",
            **{name: value.replace("${{ github.token }}", ACTIONS_TOKEN) for name, value in step["env"].items()},
        )
        status = subprocess.run(["bash", "-e", "-c", step["run"]], cwd=tmp_path, env=env, timeout=60).returncode
        return status, (tmp_path / "summary.md").read_text()

    return run_step


def test_it_comments_once_edits_and_reports(github, run):
    repo = github.repo()
    issue = repo.open("Crash", NO_KERNEL)
    issue.add_label("needs triage", ME)  # Another workflow's.
    github.fail("POST .*/comments", stored=True)
    assert run(repo, *issue.payload())[0] == 0
    assert len(issue.labels) > 1

    issue.edit(body=MISSING_DLL)
    status, summary = run(repo, *issue.payload("created", issue.comment("Same here", "bystander")))
    assert (status, "| `windows-missing-dll` | `edited` |" in summary) == (0, True)
    (comment,) = issue.comments_by(ME)
    assert "fbgemm.dll" in comment["body"]
    assert "needs triage" in issue.labels

    issue.reactions[comment["id"]].add(("-1", "reporter"))
    assert "| `windows-missing-dll` | `1` | `0` | `1` | `0` |" in run(repo, "workflow_dispatch", {})[1]

    issue.comments.remove(comment)
    assert "was deleted" in run(repo, *issue.payload("edited"))[1]
    assert not issue.comments_by(ME)


def test_a_broken_config_fails_the_run_and_writes_nothing(github, run):
    repo = github.repo()
    repo.config = "mod: shadow"
    status, summary = run(repo, *repo.open("Crash", NO_KERNEL).payload())
    assert (status, ".github/triage.yml:1" in summary, github.writes(repo)) == (1, True, [])


def test_a_missing_permission_fails_the_run(github, run):
    repo = github.repo()
    github.fail("POST .*/comments", 403, message="Resource not accessible by integration")
    status, summary = run(repo, *repo.open("Crash", NO_KERNEL).payload())
    assert (status, "not accessible" in summary) == (1, True)


def test_actionlint_accepts_the_action_and_the_manuals_workflow(tmp_path):
    actionlint = require(shutil.which("actionlint"), "actionlint on PATH")
    (workflow,) = re.findall(r"```yaml\n(name: Triage.*?)```", (ROOT / "docs/deploying.md").read_text(), re.DOTALL)
    workflows = tmp_path / ".github/workflows"
    workflows.mkdir(parents=True)
    (tmp_path / ".git").mkdir()
    shutil.copy(ROOT / "action.yml", tmp_path)
    (workflows / "triage.yml").write_text(re.sub(r"uses: \S+", "uses: ./", workflow))
    # actionlint does not look inside a composite action's steps, so they are checked as a job's too.
    steps = yaml.safe_load((ROOT / "action.yml").read_bytes())["runs"]["steps"]
    job = {"on": "issues", "jobs": {"steps": {"runs-on": "ubuntu-latest", "steps": steps}}}
    (workflows / "steps.yml").write_text(yaml.safe_dump(job))
    result = subprocess.run([actionlint], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stdout + result.stderr) == (0, "")
