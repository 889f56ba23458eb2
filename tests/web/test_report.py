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
def open_report(page, triage, plugin_config, tmp_path):
    path, problems, requests = tmp_path / "report.html", [], set()
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: requests.add(request.url))

    def open_report(*arguments, status=0):
        done = triage("replay", *arguments, "--config", plugin_config, "--format", "html", status=status)
        path.write_text(done.stdout, encoding="utf-8")
        page.goto(path.as_uri())
        return page

    yield open_report
    assert (problems, requests) == ([], {path.as_uri()})


@pytest.fixture
def report(open_report, dump):
    return open_report(dump(ISSUES))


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
    expect(issue.locator("dd").first).to_contain_text("plugin ABI 3 is not supported </script>")
    expect(issue.locator(".comment")).to_contain_text("Upgrade the plugin.")
    expect(report.locator("img")).to_have_count(0)


def test_the_filters_and_the_list_agree_after_back_and_a_reload(report):
    titles, search = report.locator("#list bdi"), report.get_by_label("Search")
    report.get_by_role("button", name="old-plugin").click()
    search.fill("viewer")
    report.get_by_role("button", name="no-licence").click()
    expect(titles).to_have_text(["Stuck"])
    for move in (report.go_back, report.reload):
        move()
        expect(titles).to_have_text(["Viewer crash"])
        expect(search).to_have_value("viewer")
        expect(report.get_by_label("Class", exact=True)).to_have_value("old-plugin")


def test_a_comparison_shows_both_sides_and_a_rule_that_is_gone(open_report, dump, plugin_config, tmp_path):
    config = (tmp_path / plugin_config).read_text()
    (tmp_path / "old.yml").write_text(config.replace("Upgrade", "Update"))
    (tmp_path / plugin_config).write_text(config.partition("  - id: no-licence")[0])
    report = open_report(dump(ISSUES), "--against", "old.yml")
    expect(report.locator("#configs")).to_contain_text("Before: old.yml. After: triage.yml.")
    report.locator("#list bdi").first.click()
    expect(report.locator(".removed")).to_have_text("Update the plugin.")
    expect(report.locator(".added")).to_have_text("Upgrade the plugin.")
    expect(report.locator("thead .figure")).to_have_text(["Changed", "Before", "After"])
    expect(report.locator("tr:has-text('The licence server is down') .figure")).to_have_text(["1", "1", "0"])
    report.get_by_role("button", name="no-licence").click()
    expect(report.locator("#list bdi")).to_have_text(["Stuck"])


def test_a_comparison_without_differences_says_so(open_report, dump, plugin_config):
    report = open_report(dump(ISSUES), "--against", plugin_config)
    expect(report.locator("#empty")).to_have_text("Both configs give every issue the same verdict.")


def test_what_was_not_read_is_said(open_report, dump, tmp_path):
    name = dump([{"title": "Look", "body": "https://github.com/user-attachments/files/1/run.log"}])
    with (tmp_path / name).open("a") as file:
        file.write("oops\n")
    report = open_report(name, status=1)
    expect(report.locator("#faults")).to_contain_text("1 record could not be read")
    expect(report.locator("#faults")).to_contain_text("issues.jsonl:2: not valid JSON")
    expect(report.locator("#notes")).to_contain_text("The attachments of 1 undiagnosed issue were not read")
    expect(report.locator("#empty")).to_contain_text("silent on every issue")


def test_a_class_that_only_labels_is_explained_and_found_by_its_label(open_report, dump, plugin_config, tmp_path):
    with (tmp_path / plugin_config).open("a") as file:
        file.write("    mode: label\n    labels: [infrastructure]\n")
    report = open_report(dump(ISSUES))
    expect(report.locator("tr:has-text('only labels') button")).to_have_text("no-licence")
    report.get_by_label("Search").fill("infrastructure")
    report.locator("#list bdi").click()
    expect(report.locator(".outcome")).to_contain_text("this class only labels")
    report.get_by_label("Search").fill("zebra")
    expect(report.locator("#empty")).to_contain_text("None of these issues has all of the words “zebra”")
