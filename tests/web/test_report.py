"""The HTML report, in a browser."""

import pytest
from playwright.sync_api import expect

HOSTILE = '</script><img src=x onerror="document.title=1"><!--'
ISSUES = [
    {"title": HOSTILE, "body": f"Error: plugin ABI 3 is not supported {HOSTILE}", "created_at": "2024-01-05"},
    {"title": "Viewer crash", "body": "Error: plugin ABI 4 is not supported", "created_at": "2024-12-20"},
    {"title": "Stuck", "body": "OSError: licence server did not answer", "created_at": "2024-12-21"},
    *[{"title": "Add a dark theme", "body": "Please."}] * 150,
]


@pytest.fixture
def report(page, triage, dump, plugin_config, tmp_path):
    path = tmp_path / "report.html"
    done = triage("replay", dump(ISSUES), "--config", plugin_config, "--format", "html")
    path.write_text(done.stdout, encoding="utf-8")
    problems, requests = [], []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(path.as_uri())
    yield page
    assert (problems, requests) == ([], [path.as_uri()])


def test_classes_show_by_frequency_and_over_time(report):
    expect(report.locator("h1")).to_have_text("153 issues, 3 diagnosed (2.0%)")
    expect(report.locator("#classes button")).to_have_text(["old-plugin", "no-licence"])
    expect(report.locator(".period")).to_have_count(12)
    slices = report.locator(".period div").evaluate_all("slices => slices.map(slice => slice.title)")
    assert slices == ["2024-01: 1 old-plugin", "2024-12: 1 old-plugin", "2024-12: 1 no-licence"]


def test_the_list_filters_by_class_and_by_words(report):
    titles = report.locator("#list bdi")
    expect(titles).to_have_count(3)
    report.get_by_role("button", name="no-licence").click()
    expect(titles).to_have_text(["Stuck"])
    report.get_by_label("Class", exact=True).select_option("All issues")
    expect(titles).to_have_count(100)
    report.get_by_role("button", name="Show more").click()
    expect(titles).to_have_count(153)
    report.get_by_label("Search").fill("abi VIEWER")
    expect(titles).to_have_text(["Viewer crash"])


def test_an_issue_opens_to_its_evidence_and_comment_as_text(report):
    issue = report.locator("#list details").first
    expect(issue.locator("bdi")).to_have_text(HOSTILE)
    expect(issue.get_by_role("link")).to_have_attribute("href", "https://github.com/acme/vision/issues/1")
    issue.locator("bdi").click()
    expect(issue.locator("pre").first).to_contain_text("plugin ABI 3 is not supported </script>")
    expect(issue.locator(".comment")).to_contain_text("Upgrade the plugin.")
    expect(report.locator("img")).to_have_count(0)
