"""The first-run page, served by a real `triage serve` with no settings, in a browser."""

import contextlib
import gzip
import subprocess

import pytest
import requests
from playwright.sync_api import expect

from bot.web.page import MAX_REQUEST_BYTES, create_preview_app
from tests.app.harness import BIN, NO_KERNEL, free_port, wait_until
from tests.attachments.terminal import saved, terminal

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
    page.on("console", lambda message: "status of 400" in message.text or problems.append(message.text))
    page.on("request", lambda request: request.url.startswith(url) or problems.append(request.url))
    page.goto(url)
    yield page
    assert problems == []


def pick(preview, name):
    preview.get_by_role("button", name=name).click()


def type_config(preview, config):
    preview.get_by_text("Try your own rules").click()
    preview.get_by_role("textbox", name="Config").fill(config)


def clipboard(preview):
    return preview.evaluate("navigator.clipboard.readText()")


def test_it_starts_empty_and_an_example_shows_its_comment_evidence_and_facts(preview):
    expect(preview.locator("#result")).to_contain_text("Paste an issue")
    expect(preview.get_by_label("Body")).to_be_empty()
    pick(preview, "GPU too new")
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
    preview.get_by_role("textbox", name="Config").fill(CONFIG.replace("fix:", "fiks:"))
    expect(result.locator(".problem")).to_contain_text("triage.yml:6")
    preview.get_by_role("textbox", name="Config").fill(CONFIG)
    expect(result.locator("#comment")).to_contain_text("Shake it. <script>")
    expect(result.locator("#evidence")).to_contain_text("<img src=x>")
    expect(result.locator("img, script")).to_have_count(0)
    preview.get_by_role("button", name="Windows DLL").click()
    expect(preview.get_by_role("textbox", name="Config")).to_have_value(CONFIG)


def test_what_is_typed_survives_a_reload_and_back(preview, url):
    preview.get_by_label("Title").fill("Help \ud83d")
    preview.get_by_label("Body").fill("RuntimeError: widget 4 is jammed")
    type_config(preview, CONFIG)
    preview.reload()
    expect(preview.locator("#class")).to_have_text("jammed")
    preview.goto(f"{url}/static/page.css")
    preview.go_back()
    expect(preview.locator("#class")).to_have_text("jammed")
    expect(preview.get_by_role("textbox", name="Config")).to_have_value(CONFIG)


@pytest.mark.parametrize("overwriter", ["A rule of your own", "Clear"])
def test_what_is_overwritten_can_be_brought_back(preview, overwriter):
    preview.get_by_label("Body").fill("Mine")
    type_config(preview, CONFIG)
    pick(preview, overwriter)
    pick(preview, "Windows DLL")
    preview.reload()
    pick(preview, "Undo")
    expect(preview.get_by_label("Body")).to_have_value("Mine")
    expect(preview.get_by_role("textbox", name="Config")).to_have_value(CONFIG)
    expect(preview.locator("#undo")).to_be_hidden()


def test_an_examples_title_stays_through_an_edit_but_not_under_another_body(preview):
    pick(preview, "GPU too new")
    preview.get_by_label("Body").press("x")
    expect(preview.get_by_label("Title")).to_have_value("Training crashes on my new RTX 5090")
    preview.get_by_label("Body").fill(NO_KERNEL)
    expect(preview.get_by_label("Title")).to_be_empty()
    expect(preview.locator("#evidence")).to_contain_text("no kernel image")
    expect(preview.locator("#result")).not_to_contain_text("5090")


def test_the_comment_and_a_command_are_copied_by_keyboard(preview):
    preview.context.grant_permissions(["clipboard-read", "clipboard-write"])
    preview.get_by_label("Body").fill("RuntimeError: widget 4 is jammed")
    type_config(preview, CONFIG.partition("fix:")[0] + "fix: \"Run **this**:\\n\\n```\\nshake '<it>'\\n```\"")
    preview.get_by_role("button", name="Copy as Markdown").press("Enter")
    expect(preview.locator(":focus")).to_have_attribute("data-copied", "Copied")
    assert clipboard(preview).startswith("**The widget is jammed.**\n\n`RuntimeError")
    for text in ("RuntimeError: widget 4 is jammed", "shake '<it>'"):
        preview.keyboard.press("Tab")
        preview.keyboard.press("Enter")
        expect(preview.locator(":focus")).to_have_attribute("data-copied", "Copied")
        assert clipboard(preview) == text


def test_silence_about_a_known_message_is_explained(preview):
    preview.get_by_label("Title").fill("Feature request: support my card")
    preview.get_by_label("Body").fill(NO_KERNEL)
    expect(preview.locator("#silence")).to_contain_text("arch-list-mismatch")


def test_a_missing_quote_is_marked_on_its_own_line(preview):
    type_config(preview, CONFIG.replace("jammed']", "jammed]") + "    labels: ['widgets']\n")
    expect(preview.locator("#gutter .faulty")).to_have_text("5")


def test_a_rule_whose_example_fails_is_refused_at_its_line(preview):
    type_config(preview, CONFIG + "    examples:\n      match: ['RuntimeError: widget four is jammed']\n")
    expect(preview.locator("#problems")).to_contain_text("jammed: this example does not match")
    expect(preview.locator("#gutter .faulty")).to_have_text("8")
    pick(preview, "triage.yml:8")
    preview.keyboard.insert_text("      match: ['RuntimeError: widget 4 is jammed']")
    expect(preview.locator("#checked")).to_be_visible()
    expect(preview.locator("#gutter .faulty")).to_have_count(0)


def test_addresses_and_references_are_links(preview):
    preview.get_by_label("Repository").fill("acme/vision")
    preview.get_by_label("Body").fill("RuntimeError: widget 4 is jammed")
    fix = "fix: 'See #12, a/b#3, https://example.com/x#4 and [#5](https://example.com/y), not `#6` or setup.py.'"
    type_config(preview, CONFIG.partition("fix:")[0] + fix)
    expect(preview.locator("#comment")).to_contain_text("setup.py")
    assert preview.locator("#comment p:has-text('setup.py') a").evaluate_all("all => all.map(a => a.href)") == [
        "https://github.com/acme/vision/issues/12",
        "https://github.com/a/b/issues/3",
        "https://example.com/x#4",
        "https://example.com/y",
    ]


def test_a_phone_shows_that_it_is_at_work_and_then_the_verdict(preview):
    preview.set_viewport_size({"width": 375, "height": 667})
    expect(preview.locator("#result")).to_contain_text("Paste an issue")
    held = []
    preview.route("**/diagnose", lambda route: held.append(route))
    with preview.expect_request("**/diagnose"):
        pick(preview, "GPU too new")
    status = preview.locator("#status")
    expect(status).to_have_text("Diagnosing…")
    expect(status).to_be_in_viewport()
    held[0].continue_()
    expect(status).to_have_text("arch-list-mismatch")
    status.click()
    expect(preview.locator("#comment")).to_be_in_viewport()
    assert preview.evaluate("document.documentElement.scrollWidth") == 375


def hand_over(preview, event, name, data):
    preview.evaluate(
        """([kind, name, bytes]) => {
            const files = new DataTransfer();
            files.items.add(new File([new Uint8Array(bytes)], name));
            const options = { bubbles: true, clipboardData: files, dataTransfer: files };
            document.body.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
        }""",
        [event, name, list(data)],
    )


def test_a_dropped_log_is_read_kept_and_removed(preview):
    hand_over(preview, "drop", "run.log.gz", gzip.compress(f"Starting\n{NO_KERNEL}".encode()))
    expect(preview.locator("#class")).to_contain_text("arch-list-mismatch")
    preview.reload()
    expect(preview.locator("#evidence")).to_contain_text("run.log.gz, line 3")
    pick(preview, "Remove run.log.gz")
    expect(preview.locator("#result")).to_contain_text("Paste an issue")


def test_a_pasted_screenshot_is_read_without_the_examples_machine(preview, ocr):
    pick(preview, "Windows DLL")
    hand_over(preview, "paste", "image.png", saved(terminal(NO_KERNEL)))
    expect(preview.locator("#class")).to_contain_text("arch-list-mismatch", timeout=60_000)
    expect(preview.locator("#facts")).to_contain_text("None found")


def test_a_file_that_cannot_be_read_costs_only_itself(preview):
    files = {"weights.bin": bytes(range(256)), "run.log": NO_KERNEL.encode()}
    chosen = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    preview.locator("#files").set_input_files(chosen)
    expect(preview.locator("#class")).to_contain_text("arch-list-mismatch")
    expect(preview.locator("#warnings")).to_contain_text("weights.bin was not read: it is not text")


def test_a_config_that_would_not_comment_says_so(url):
    reply = requests.post(f"{url}/diagnose", json={"body": NO_KERNEL, "config": "mode: shadow"}, timeout=30)
    assert "none of this is written to GitHub" in reply.text


@pytest.mark.parametrize(
    ("path", "options", "status"),
    [
        ("/diagnose", {"json": {}, "headers": {"Host": "example.com"}}, 400),
        ("/diagnose", {"data": {"body": "a form on another site"}}, 415),
        ("/diagnose", {"json": {"body": 3}}, 400),
        ("/diagnose", {"json": []}, 400),
        ("/diagnose", {"data": "[" * 100_000, "headers": {"Content-Type": "application/json"}}, 400),
        ("/read", {"data": {"body": "a form on another site"}}, 415),
        ("/webhook", {"json": {}}, 404),
    ],
)
def test_other_requests_are_refused(url, path, options, status):
    assert requests.post(url + path, timeout=30, **options).status_code == status


def test_too_much_text_is_refused_with_the_limit():
    reply = create_preview_app(None).test_client().post("/diagnose", json={"body": "x" * MAX_REQUEST_BYTES})
    assert (reply.status_code, reply.text) == (413, "This is over 64 MiB.")
