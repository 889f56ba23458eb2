"""The first-run page, served by a real `triage serve` with no settings, in a browser."""

import contextlib
import subprocess

import pytest
import requests
from playwright.sync_api import expect

from bot.web.page import MAX_REQUEST_BYTES, create_preview_app
from tests.app.harness import BIN, NO_KERNEL, free_port, wait_until

CONFIG = r"""
rules:
  - id: jammed
    title: The widget is jammed
    match: ['widget \d+ is jammed']
    fix: Shake it. <script>document.title = "run"</script> ![x](http://127.0.0.1:9/x.png)
"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    port = free_port()
    address = f"http://127.0.0.1:{port}"

    def is_up():
        assert process.poll() is None
        with contextlib.suppress(requests.ConnectionError):
            return requests.get(f"{address}/healthz", timeout=30).ok

    folder = tmp_path_factory.mktemp("preview")
    with subprocess.Popen([BIN / "triage", "serve"], cwd=folder, env={"PORT": str(port)}) as process:
        try:
            wait_until(is_up)
            yield address
        finally:
            process.terminate()


@pytest.fixture
def preview(page, url):
    problems = []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: request.url.startswith(url) or problems.append(request.url))
    page.goto(url)
    yield page
    assert problems == []


def test_it_opens_on_an_example_with_its_comment_evidence_and_facts(preview):
    expect(preview.locator("#class")).to_contain_text("arch-list-mismatch")
    expect(preview.locator("#comment pre").last).to_contain_text("pip install")
    expect(preview.locator("#evidence")).to_contain_text("no kernel image is available")
    expect(preview.locator("#facts")).to_contain_text("NVIDIA GeForce RTX 5090")
    expect(preview.locator("#labels .label").first).to_be_visible()
    preview.get_by_text("Why this verdict").click()
    expect(preview.locator("#explanation ul")).to_contain_text("arch-list-mismatch")


def test_each_example_shows_what_its_name_promises(preview):
    promised = {
        "Windows DLL": "windows-missing-dll",
        "No error message": "conda-cpu-build",
        "Extension build": "unsupported-gpu-arch",
        "A rule of your own": "old-plugin",
        "A feature request": "The bot would stay silent.",
        "GPU too new": "arch-list-mismatch",
    }
    expect(preview.locator("nav button")).to_have_count(len(promised))
    for name, verdict in promised.items():
        preview.get_by_role("button", name=name).click()
        expect(preview.locator("#result")).to_contain_text(verdict, use_inner_text=True)


def test_a_rule_is_tried_as_it_is_typed_and_all_text_stays_text(preview):
    result = preview.locator("#result")
    preview.get_by_label("Title").fill("Help")
    preview.get_by_label("Body").fill("RuntimeError: widget 4 is jammed <img src=x>")
    expect(result).to_contain_text("stay silent")
    preview.get_by_text("Try your own rules").click()
    preview.get_by_label("Config").fill(CONFIG.replace("fix:", "fiks:"))
    expect(result.locator(".problem")).to_contain_text("triage.yml:6")
    preview.get_by_label("Config").fill(CONFIG)
    expect(result.locator("#comment")).to_contain_text("Shake it. <script>")
    expect(result.locator("#evidence")).to_contain_text("<img src=x>")
    expect(result.locator("img, script")).to_have_count(0)
    preview.get_by_role("button", name="Windows DLL").click()
    expect(preview.get_by_label("Config")).to_have_value(CONFIG)


def test_a_config_that_would_not_comment_says_so(url):
    reply = requests.post(f"{url}/diagnose", json={"body": NO_KERNEL, "config": "mode: shadow"}, timeout=30)
    assert "none of this is written to GitHub" in reply.text


def test_lone_surrogates_are_harmless(url):
    fields = {"title": "\ud83d", "body": NO_KERNEL + "\udc00", "config": "# \ud83d"}
    assert "arch-list-mismatch" in requests.post(f"{url}/diagnose", json=fields, timeout=30).text


@pytest.mark.parametrize(
    ("path", "options", "status"),
    [
        ("/diagnose", {"json": {}, "headers": {"Host": "example.com"}}, 400),
        ("/diagnose", {"data": {"body": "a form on another site"}}, 415),
        ("/diagnose", {"json": {"body": 3}}, 400),
        ("/diagnose", {"json": []}, 400),
        ("/diagnose", {"data": "[" * 100_000, "headers": {"Content-Type": "application/json"}}, 400),
        ("/webhook", {"json": {}}, 404),
    ],
)
def test_other_requests_are_refused(url, path, options, status):
    assert requests.post(url + path, timeout=30, **options).status_code == status


def test_too_much_text_is_refused_with_the_limit():
    reply = create_preview_app(None).test_client().post("/diagnose", json={"body": "x" * MAX_REQUEST_BYTES})
    assert (reply.status_code, reply.text) == (413, "The text is over 4 MiB.")
