"""Starting the server, setting the App up, and `triage stats`."""

import base64
import json
import re
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

import pytest
import requests
import yaml

from tests.app.harness import (
    BIN,
    MISSING_DLL,
    NO_KERNEL,
    ROOT,
    Server,
    app_settings,
    environment,
    triage,
)

NO_APP = {"APP_ID": "", "PRIVATE_KEY": "", "WEBHOOK_SECRET": ""}


@pytest.mark.parametrize(("options", "settings"), [((), NO_APP), (("--preview",), {})])
def test_the_preview_takes_no_webhooks_and_no_other_address(github, tmp_path, options, settings):
    settings = settings | {"TRIAGE_HOST": "127.0.0.2"}
    with Server(github, tmp_path, command=("triage", "serve", *options), **settings) as server:
        assert "<textarea" in requests.get(server.url).text
        assert server.send("ping", {}).status_code == 404
    assert not github.calls


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (
            {"PRIVATE_KEY": "", "WEBHOOK_SECRET": " "},
            "Missing settings: PRIVATE_KEY or PRIVATE_KEY_PATH, WEBHOOK_SECRET",
        ),
        ({"PRIVATE_KEY": "hunter2"}, "PRIVATE_KEY does not give an RSA private key"),
        ({"PRIVATE_KEY": "", "PRIVATE_KEY_PATH": "gone.pem"}, "PRIVATE_KEY_PATH cannot be read"),
        ({"DATABASE_URL": "mysql://u:hunter2@127.0.0.1/x"}, "DATABASE_URL must be"),
        ({"DATABASE_URL": "sqlite:///no/such/folder.sqlite"}, "Cannot open the database"),
        ({"PORT": "http"}, "PORT must be"),
        ({"GITHUB_API_URL": "hunter2"}, "GITHUB_API_URL must be"),
        ({"TRIAGE_WRITE_PACING": "never"}, "TRIAGE_WRITE_PACING must be on or off"),
    ],
)
def test_bad_settings_are_named(github, tmp_path, settings, message):
    result = triage("serve", cwd=tmp_path, env=environment(github, **app_settings(github) | settings))
    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: {message}")
    assert "hunter2" not in result.stderr


@pytest.mark.parametrize(("form", "encoding"), [("lines", "utf-8-sig"), ("base64", "utf-16"), ("path", "cp1252")])
def test_the_key_in_each_form_from_an_env_file_saved_on_windows(github, tmp_path, form, encoding):
    (tmp_path / "app.pem").write_text(github.pem)
    key = {
        "lines": f'PRIVATE_KEY="{github.pem}"',
        "base64": f"PRIVATE_KEY={base64.b64encode(github.pem.encode()).decode()}",
        "path": "PRIVATE_KEY_PATH=app.pem",
    }[form]
    (tmp_path / ".env").write_text(
        f"APP_ID={github.app_id}\n{key}\nWEBHOOK_SECRET=x\n# Clé\n", encoding, newline="\r\n"
    )
    github.repo()
    assert "By class" in triage("stats", cwd=tmp_path, env=environment(github)).stdout


def test_a_secret_in_an_env_file_is_taken_as_it_is_written(github, tmp_path):
    github.secret = "a${PATH}b"
    (tmp_path / ".env").write_text(f"WEBHOOK_SECRET={github.secret}")
    with Server(github, tmp_path, WEBHOOK_SECRET="") as server:
        assert server.send("ping", {}).status_code == 200


def test_setup_in_a_browser_and_then_the_procfile(github, tmp_path, page):
    (tmp_path / ".env").write_text("UNRELATED=kept")
    command = [BIN / "triage", "setup", "--url", "https://triage.example/", "--org", "acme"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment(github), stderr=subprocess.PIPE, text=True) as setup:
        try:
            address = setup.stderr.readline().split()[-1]
            assert requests.get(address.replace("/?state=", "/done?code=1&state=x")).status_code == 400
            page.goto(address)
            page.screenshot(path=tmp_path / "setup.png")
            page.get_by_role("button", name="Register on GitHub").click()
            assert page.get_by_role("link").get_attribute("href").endswith("/installations/new")
            assert setup.wait(30) == 0
        finally:
            setup.kill()

    manifest = github.registered
    assert (manifest["org"], manifest["hook_attributes"]) == (
        "acme",
        {"url": "https://triage.example/webhook"},
    )
    assert manifest["default_permissions"] == {
        "issues": "write",
        "contents": "read",
        "metadata": "read",
        "checks": "write",
    }
    assert manifest["default_events"] == ["issues", "issue_comment"]
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600
    assert (tmp_path / ".env").read_text().startswith("UNRELATED=kept\n")
    again = triage(*command[1:], cwd=tmp_path, env=environment(github))
    assert "already set up" in again.stderr

    shutil.copy(ROOT / "Procfile", tmp_path)
    with Server(github, tmp_path, command=("honcho", "start"), **NO_APP) as server:
        try:
            assert server.deliver(github.repo().open("Crash", NO_KERNEL, days=4)).startswith("commented")
        finally:
            server.process.terminate()  # Honcho's children are in groups of their own.
            server.process.wait(30)


def test_setup_refuses_an_address_that_github_cannot_reach(github, tmp_path):
    result = triage("setup", "--url", "http://localhost:3000", cwd=tmp_path, env=environment(github))
    assert (result.returncode, "GitHub can reach" in result.stderr) == (2, True)


def test_stats(server, repo):
    liked, wrong, old = (repo.open("Crash", NO_KERNEL, days=days) for days in (0, 0, 9))
    for issue in (liked, wrong, old):
        server.deliver(issue)
    liked.reactions[liked.comments[0]["id"]] |= {("+1", "a"), ("+1", "b"), ("+1", "c")}
    liked.comment(liked.answer, "bystander")
    server.say(wrong, "/triage wrong")
    repo.config = "mode: shadow"
    server.deliver(repo.open("Crash", MISSING_DLL))
    repo.config = "mod: shadow"

    shown = server.run("stats", repo.name).stdout
    assert re.search(r"arch-list-mismatch +2 +3 +0 +1 ", shown)
    assert re.search(r"4 +windows-missing-dll +shadow", shown)
    assert re.search(r"more than 7 days old +1 ", shown)
    assert ".github/triage.yml:1" in shown
    figures = json.loads(server.run("stats", repo.name, "--format", "json").stdout)
    assert figures["classes"] == [{"class": "arch-list-mismatch", "comments": 2, "up": 3, "down": 0, "corrections": 1}]
    assert [figures["verdicts"][0][name] for name in ("number", "outcome")] == [4, "shadow"]
    assert figures["skipped"] == [{"reason": "the issue is more than 7 days old", "issues": 1}]
    assert figures["config_error"].startswith(".github/triage.yml:1")
    assert "not installed on acme/other" in server.run("stats", "acme/other").stderr


def test_the_procfile_needs_only_the_requirements(github, tmp_path):
    """Such hosts install requirements.txt, and run the command in the checkout."""
    libraries = tmp_path / "libraries"
    libraries.mkdir()
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        if "torch_triage" not in entry.name and entry.name != "bot":
            (libraries / entry.name).symlink_to(entry)
    venv.create(tmp_path / "venv", symlinks=True)
    host = {"PATH": str(tmp_path / "venv/bin"), "PYTHONPATH": str(libraries)}
    for name in ("bot", "rules", "models"):
        (tmp_path / name).symlink_to(ROOT / name)
    command = (ROOT / "Procfile").read_text().removeprefix("web:").split()
    with Server(github, tmp_path, command=command, **host) as server:
        assert server.deliver(github.repo().open("Crash", NO_KERNEL, days=4)).startswith("commented")


def test_the_action_runs_where_actions_must_be_pinned_and_on_any_runner():
    steps = [step for step in yaml.safe_load((ROOT / "action.yml").read_bytes())["runs"]["steps"] if "uses" in step]
    assert steps
    for step in steps:
        assert re.fullmatch(r"\S+@[0-9a-f]{40}", step["uses"])
        # Outside GitHub's own images, Python finds its shared library only by the environment that this sets.
        assert step["with"].get("update-environment", True)
